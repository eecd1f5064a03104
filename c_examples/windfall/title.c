/* The title screen, with the menu and the settings of menu.xml. */
#include <stdio.h>
#include <string.h>

#include "windfall.h"

void apply_settings(hge_engine *hge) {
    uint32_t scheme = hge_store_get_bool(hge, saved, "light", false) ? HGE_SCHEME_LIGHT : HGE_SCHEME_DARK;
    hge_ui_set_scheme(hge, hge_autorelease(hge, hge_scheme_create(hge, scheme)));
    hge_group_set_volume(hge, HGE_GROUP_STREAMS, hge_store_get_float(hge, saved, "music", 0.7), 0);
    hge_group_set_volume(hge, HGE_GROUP_EFFECTS, hge_store_get_float(hge, saved, "effects", 1), 0);
}

static bool answer(hge_engine *hge, const hge_ui_event *event, void *user) {
    char name[32];
    hge_node scene = hge_director_get_scene(hge);
    hge_node_get_name(hge, event->widget, name, sizeof name);
    (void)user;
    bool is_click = event->kind == HGE_UI_CLICK, is_on = event->kind == HGE_UI_SELECTED;
    if (is_click && !strcmp(name, "play")) hge_director_replace(hge, level_scene(hge), HGE_TRANSITION_PAGE_TURN, 0.8f);
    if (is_click && !strcmp(name, "settings"))
        hge_node_set_visible(hge, hge_widget_find(hge, scene, "settings window"), true);
    if (is_click && !strcmp(name, "quit")) hge_director_end(hge);
    if (is_on && !strcmp(name, "lives")) hge_store_set_int(hge, saved, name, 1 + 2 * event->index);
    if (!is_click && !strcmp(name, "fullscreen")) hge_window_set_fullscreen(hge, is_on);
    if (!is_click && !strcmp(name, "light")) hge_store_set_bool(hge, saved, name, is_on);
    if (event->kind == HGE_UI_SLIDER_MOVED) hge_store_set_float(hge, saved, name, event->value);
    if (!is_click) apply_settings(hge);
    if (!strcmp(name, "effects")) hge_sound_play(hge, apple_sound, NULL);
    return false;
}

static void quit_on_escape(hge_engine *hge, hge_node scene, float step, void *user) {
    (void)scene, (void)step, (void)user;
    for (hge_event event = {.size = sizeof event}; hge_event_poll(hge, &event);) {
        bool is_escape = event.kind == HGE_EVENT_KEY_DOWN && event.code == HGE_KEY_ESCAPE && !event.consumed;
        if (is_escape && !hge_director_is_in_transition(hge)) hge_director_end(hge);
    }
}

hge_node title_scene(hge_engine *hge, const char *news) {
    hge_node scene = hge_autorelease(hge, hge_scene_create(hge));
    add_landscape(hge, scene);
    hge_node title = add_label(hge, scene, "Windfall", 96, WIDTH / 2, -80);
    hge_node_run_action(hge, title, hge_action_ease(hge, hge_action_move_by(hge, 1, 0, 200), HGE_EASE_BOUNCE_OUT, 0));
    add_label(hge, scene, *news ? news : "Gather every apple, and mind the conkers", 24, WIDTH / 2, 210);

    char best[48];
    snprintf(best, sizeof best, "High score: %d", (int)hge_store_get_int(hge, saved, "best", 0));
    add_label(hge, scene, best, 24, WIDTH / 2, 560);

    hge_node menu = add(hge, scene, hge_node_load(hge, "menu.xml"), 0, 0);
    hge_widget_set_selected(hge, hge_widget_find(hge, menu, "lives"), hge_store_get_int(hge, saved, "lives", 3) / 2);
    hge_widget_set_checked(hge, hge_widget_find(hge, menu, "fullscreen"), hge_window_is_fullscreen(hge));
    hge_widget_set_checked(hge, hge_widget_find(hge, menu, "light"), hge_store_get_bool(hge, saved, "light", false));
    hge_widget_set_value(hge, hge_widget_find(hge, menu, "music"), hge_group_get_volume(hge, HGE_GROUP_STREAMS));
    hge_widget_set_value(hge, hge_widget_find(hge, menu, "effects"), hge_group_get_volume(hge, HGE_GROUP_EFFECTS));
    hge_ui_listen(hge, menu, HGE_UI_CLICK | HGE_UI_SLIDER_MOVED | HGE_UI_SELECTED | HGE_UI_DESELECTED, answer, NULL,
                  NULL);
    hge_ui_set_focus(hge, hge_widget_find(hge, menu, "play"));
    hge_schedule_update(hge, scene, 0, quit_on_escape, NULL, NULL);
    return scene;
}
