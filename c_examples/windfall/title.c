/* The title screen. */
#include "windfall.h"

static void wait_for_player(hge_engine *hge, hge_node scene, float step, void *user) {
    (void)scene, (void)step, (void)user;
    if (hge_director_is_in_transition(hge)) return;
    if (hge_key_was_pressed(hge, HGE_KEY_ESCAPE)) hge_director_end(hge);
    if (hge_key_was_pressed(hge, HGE_KEY_ENTER) || hge_mouse_was_pressed(hge, HGE_MOUSE_LEFT)) {
        hge_director_replace(hge, level_scene(hge), HGE_TRANSITION_PAGE_TURN, 0.8f);
    }
}

hge_node title_scene(hge_engine *hge, const char *news) {
    hge_node scene = hge_autorelease(hge, hge_scene_create(hge));
    add_landscape(hge, scene);
    hge_node title = add_label(hge, scene, "Windfall", 96, WIDTH / 2, -80);
    hge_node_run_action(hge, title, hge_action_ease(hge, hge_action_move_by(hge, 1, 0, 200), HGE_EASE_BOUNCE_OUT, 0));
    add_label(hge, scene, *news ? news : "Gather every apple, and mind the conkers", 24, WIDTH / 2, 210);
    add_label(hge, scene, "Press Enter", 28, WIDTH / 2, 545);
    hge_schedule_update(hge, scene, 0, wait_for_player, NULL, NULL);
    return scene;
}
