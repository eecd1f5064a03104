/* Who gets an event, in what order, and what the manager says of it. */
#include "widgets.h"

static hge_node button, panel;

static void start_panel(void) {
    start_windowless();
    panel = widget_at(0, "panel", "panel", 100, 100, 300, 200);
    button = widget_at(panel, "button", "a", 10, 20, 80, 30);
}

TEST(a_click_comes_in_order_and_only_the_ui_s_own_area_consumes) {
    start_panel();
    watch(HGE_UI_ALL);
    CHECK(!move_to(5, 5) && !click_at(5, 5) && !hge_ui_wants_mouse(hge));
    NOTES("");
    CHECK(move_to(120, 130) && hge_ui_get_hovered(hge) == button);
    NOTES("a:in a:move");
    CHECK(mouse_down(120, 130) && hge_ui_get_active(hge) == button);
    NOTES("a:focus a:down");
    CHECK(mouse_up(120, 130) && !hge_ui_get_active(hge));
    NOTES("a:up a:click");
    CHECK(move_to(300, 200));
    NOTES("a:out panel:in panel:move");
    CHECK(UI(.kind = HGE_EVENT_WHEEL, .dy = 1));
    NOTES("panel:wheel");
    CHECK(!type("x") && !key(HGE_KEY_W, 0));
    NOTES("a:char a:press a:release");
    CHECK(key(HGE_KEY_SPACE, 0));
    NOTES("a:press a:click a:release");
    click_at(5, 5);
    NOTES("panel:out a:blur");
}

TEST(a_press_captures_and_a_release_elsewhere_is_no_click) {
    start_panel();
    widget_at(panel, "button", "b", 100, 20, 80, 30);
    mouse_down(120, 130);
    watch(HGE_UI_ALL);
    CHECK(move_to(210, 130) && move_to(700, 500));
    NOTES("a:out a:move a:move");
    CHECK(mouse_up(210, 130));
    NOTES("a:up b:in");
}

TEST(the_queue_holds_what_no_listener_consumed_with_its_details) {
    start_panel();
    for (uint32_t code = HGE_MOUSE_RIGHT; code >= HGE_MOUSE_LEFT; code--) {
        for (int twice = 0; twice < 2; twice++) {
            UI(.kind = HGE_EVENT_MOUSE_DOWN, .code = code, .x = 115, .y = 127);
            UI(.kind = HGE_EVENT_MOUSE_UP, .code = code, .x = 115, .y = 127);
        }
    }
    hge_ui_event event = {.size = sizeof event};
    while (hge_ui_poll(hge, &event)) {
        if (event.kind & (HGE_UI_MOUSE_DOWN | HGE_UI_CLICK)) {
            note("%s%ux%u", event.kind == HGE_UI_CLICK ? "click" : "", event.code, event.count);
            CHECK(event.x == 5 && event.y == 7);
        }
    }
    NOTES("3x1 3x2 2x1 2x2 1x1 click1x1 1x2 click1x2");
    type("é");
    run_frames(1);
    CHECK(hge_ui_poll(hge, &event));
    SAME(event.text, "é");
    type("x");
    run_frames(2);
    CHECK(!hge_ui_poll(hge, &event));
}

TEST(an_event_rises_through_the_chain_until_one_consumes_it) {
    start_panel();
    hge_node box = widget_at(panel, "check_box", "c", 10, 100, 80, 30);
    hge_ui_listen(hge, 0, HGE_UI_CLICK, note_event, "global", NULL);
    hge_task stop = hge_ui_listen(hge, panel, HGE_UI_CLICK, note_event, "Panel", note_release);
    hge_ui_listen(hge, box, HGE_UI_CLICK, note_event, "first", NULL);
    hge_ui_listen(hge, box, HGE_UI_CLICK, note_event, "second", NULL);
    click_on(box);
    NOTES("first:click second:click Panel:click");
    CHECK(!hge_widget_is_checked(hge, box));
    hge_task_cancel(hge, stop);
    NOTES("~Panel");
    click_on(box);
    NOTES("first:click second:click global:click");
    CHECK(hge_widget_is_checked(hge, box));
}

REGISTER(a_hidden_or_disabled_widget_gets_nothing_and_loses_what_it_had, 4) {
    start_panel();
    mouse_down(120, 130);
    hge_ui_listen(hge, button, HGE_UI_RESIZED - 1, note_event, NULL, NULL);
    hge_node which = variant % 2 ? panel : button;
    if (variant < 2) hge_widget_set_enabled(hge, which, false);
    else hge_node_set_visible(hge, which, false);
    CHECK(!hge_ui_get_focus(hge) && !hge_ui_get_active(hge) && mouse_up(120, 130));
    EQUAL(click_at(120, 130), variant != 3);
    key(HGE_KEY_TAB, 0);
    key(HGE_KEY_ENTER, 0);
    NOTES("");
    FAILS(hge_ui_set_focus(hge, button), INVALID_STATE, "hidden, disabled");
}

TEST(a_widget_removed_while_pressed_loses_its_capture_even_if_it_comes_back) {
    start_panel();
    mouse_down(120, 130);
    watch(HGE_UI_MOUSE_UP | HGE_UI_CLICK);
    hge_node_add_child(hge, panel, button);
    CHECK(mouse_up(120, 130));
    NOTES("");
}

static bool remove_panel(hge_engine *engine, const hge_ui_event *event, void *user) {
    (void)event;
    (void)user;
    hge_node_remove_from_parent(engine, panel);
    return false;
}

/* Once for each kind of input event. */
REGISTER(removing_a_widget_inside_its_own_listener_is_safe, 12) {
    start_panel();
    hge_ui_listen(hge, button, 1 << variant, remove_panel, "listener", note_release);
    move_to(120, 130);
    click_at(120, 130);
    UI(.kind = HGE_EVENT_WHEEL, .dy = 1);
    type("x");
    key(HGE_KEY_ENTER, 0);
    click_at(5, 5);
    run_frames(2);
    NOTES("~listener");
    CHECK(!hge_is_valid(hge, button) && !hge_ui_get_focus(hge) && !hge_ui_wants_mouse(hge));
    EQUAL(object_count(), 1);
}

static bool touched(hge_engine *engine, hge_node node, const hge_touch *touch, void *user) {
    (void)engine;
    (void)node;
    (void)user;
    note("touch%u", touch->phase);
    return true;
}

static void engine_click(float x, float y) {
    INJECT(.kind = HGE_EVENT_MOUSE_DOWN, .code = HGE_MOUSE_LEFT, .x = x, .y = y);
    INJECT(.kind = HGE_EVENT_MOUSE_UP, .code = HGE_MOUSE_LEFT, .x = x, .y = y);
    hge_frame_begin(hge);
    for (hge_event event = {.size = sizeof event}; hge_event_poll(hge, &event);) note(event.consumed ? "used" : "free");
    hge_frame_end(hge);
}

TEST(the_engine_s_input_goes_to_the_ui_before_the_scene) {
    start_panel();
    watch(HGE_UI_CLICK);
    hge_touch_listen(hge, 0, 0, 0, touched, NULL, NULL);
    widget_at(0, "text_label", "score", 0, 0, 50, 50);
    engine_click(120, 130);
    NOTES("a:click used used");
    engine_click(5, 5);
    NOTES("touch1 touch3 free free");
    INJECT(.kind = HGE_EVENT_MOUSE_DOWN, .code = HGE_MOUSE_LEFT, .x = 120, .y = 130);
    INJECT(.kind = HGE_EVENT_FOCUS_LOST);
    run_frames(1);
    NOTES("");
    hge_ui_set_manual_input(hge, true);
    engine_click(120, 130);
    NOTES("touch1 touch3 free free");
}

REGISTER(widgets_and_sprites_sit_in_each_other_and_actions_move_them, 2) {
    start_windowless();
    start_scene(variant);
    watch(HGE_UI_CLICK);
    hge_node sprite = add(scene, hge_sprite_create(hge, solid_texture(100, 100, RED)), 400, 300);
    button = widget_at(sprite, "button", "a", 0, 40, 50, 20);
    hge_node inside = add(button, hge_sprite_create(hge, solid_texture(8, 8, RED)), 10, 10);
    hge_node_set_rotation(hge, sprite, PI / 2);
    hge_node_set_scale(hge, sprite, 2, 2);
    CHECK(click_at(400, 250) && !click_at(350, 300));
    NOTES("a:click");
    hge_ui_listen(hge, button, HGE_UI_MOVED, note_event, NULL, NULL);
    hge_node_run_action(hge, button, hge_action_move_by(hge, 1, 50, 0));
    step(1);
    CHECK(hge_ui_get_widget_at(hge, 400, 350) == button && !hge_ui_get_widget_at(hge, 400, 250));
    NOTES("a:moved");
    hge_node deep = widget(inside, "check_box", "");
    CHECK(hge_widget_get_parent(hge, deep) == button && hge_widget_get_top(hge, deep) == button &&
          !hge_widget_get_parent(hge, button));
    CHECK(hge_node_is_inside(hge, deep, sprite) && !hge_node_is_inside(hge, sprite, deep) &&
          !hge_node_is_widget(hge, sprite));
    FAILS(hge_widget_set_text(hge, sprite, ""), INVALID_HANDLE, "is a sprite, not a widget");
    hge_director_push(hge, hge_scene_create(hge), HGE_TRANSITION_FADE, 1);
    CHECK(!click_at(400, 350));
}

TEST(a_modal_window_blocks_the_rest_and_gives_the_focus_back) {
    start_panel();
    click_on(button);
    watch(HGE_UI_CLICK | HGE_UI_CLOSED);
    hge_node dialog = hge_ui_show_dialog(hge, "Title", "Sure?", "Yes|No");
    hge_node_set_name(hge, dialog, "dialog");
    SAME(text_of(hge_ui_get_focus(hge)), "Yes");
    CHECK(click_on(button) && click_at(1, 1) && key(HGE_KEY_W, 0) && hge_ui_wants_keyboard(hge));
    NOTES("");
    for (int i = 0; i < 3; i++) key(HGE_KEY_TAB, 0);
    key(HGE_KEY_ENTER, 0);
    NOTES(":click dialog:closed1");
    CHECK(!hge_is_valid(hge, dialog));
    SAME(focus_name(), "a");
    hge_ui_show_dialog(hge, "", "", NULL);
    hge_ui_show_dialog(hge, "", "", "Second");
    key(HGE_KEY_ESCAPE, 0);
    NOTES(":closed");
    SAME(text_of(hge_ui_get_focus(hge)), "OK");
    key(HGE_KEY_ESCAPE, 0);
    NOTES(":closed");
    CHECK(!click_at(1, 1));
}

static void pad(uint32_t code) {
    UI(.kind = HGE_EVENT_CONTROLLER_DOWN, .code = code);
    UI(.kind = HGE_EVENT_CONTROLLER_UP, .code = code);
    note("%s", focus_name());
}

TEST(tab_arrows_and_a_controller_reach_every_widget) {
    start_windowless();
    hge_node grid = container(0, "box", HGE_LAYOUT_GRID);
    const char *kinds[] = {"button", "check_box", "combo_box",    "edit_box", "text_label",
                           "slider", "toggle",    "radio_button", "list_box"};
    for (int i = 0; i < 9; i++) widget_at(grid, kinds[i], (char[]){'1' + i, 0}, 0, 0, 90, 30);
    for (int i = 0; i < 9; i++) {
        key(HGE_KEY_TAB, 0);
        note("%s", focus_name());
    }
    NOTES("1 2 3 4 6 7 8 9 1");
    key(HGE_KEY_TAB, HGE_MOD_SHIFT);
    SAME(focus_name(), "9");
    const uint32_t arrows[] = {HGE_KEY_UP,   HGE_KEY_UP, HGE_KEY_LEFT, HGE_KEY_DOWN,
                               HGE_KEY_LEFT, HGE_KEY_UP, HGE_KEY_UP};
    for (size_t i = 0; i < COUNT(arrows); i++) {
        key(arrows[i], 0);
        note("%s", focus_name());
    }
    NOTES("6 3 2 8 7 4 1");
    watch(HGE_UI_SELECTED);
    pad(HGE_BUTTON_RIGHT);
    pad(HGE_BUTTON_A);
    pad(HGE_BUTTON_RIGHT_SHOULDER);
    pad(HGE_BUTTON_LEFT_SHOULDER);
    NOTES("2 2:on 2 3 2");
    hge_ui_set_focus(hge, hge_widget_find(hge, 0, "1"));
    UI(.kind = HGE_EVENT_CONTROLLER_AXIS, .code = HGE_AXIS_LEFT_Y, .value = 0.9f);
    SAME(focus_name(), "4");
    run_frames(20);
    SAME(focus_name(), "4");
    run_frames(6);
    SAME(focus_name(), "7");
    UI(.kind = HGE_EVENT_CONTROLLER_AXIS, .code = HGE_AXIS_LEFT_Y);
    run_frames(60);
    SAME(focus_name(), "7");
}

static uint32_t chaos(uint32_t below) { return hge_random_int(hge, 0, below - 1); }
static hge_node crowd[64];

static bool meddle(hge_engine *engine, const hge_ui_event *event, void *user) {
    const char *kinds[] = {"window",    "button",      "radio_button", "edit_box", "text_area", "list_box",
                           "combo_box", "scroll_view", "tabs",         "menu",     "menu_item", "slider"};
    hge_node *slot = &crowd[chaos(COUNT(crowd))], node = event && chaos(2) ? event->widget : *slot;
    if (event && chaos(6)) return false;
    if (!hge_is_valid(engine, node)) {
        hge_node parent = crowd[chaos(COUNT(crowd))];
        *slot = widget_at(hge_is_valid(engine, parent) ? parent : 0, kinds[chaos(COUNT(kinds))], "añb é\nx", chaos(60),
                          chaos(60), 0, 0);
        hge_widget_add_item(engine, *slot, "one");
        hge_layout_set(engine, *slot, chaos(7));
        (void)user;
        return false;
    }
    switch (chaos(12)) {
    case 0: hge_node_remove_from_parent(engine, node); return false;
    case 1: hge_node_set_visible(engine, node, chaos(4)); return false;
    case 2: hge_widget_set_flags(engine, node, 1 << chaos(18), chaos(2)); return false;
    case 3: hge_widget_set_text(engine, node, chaos(2) ? "" : "日本語 text"); return false;
    case 4: hge_widget_clear_items(engine, node); return false;
    case 5: hge_widget_close(engine, node, 0); return false;
    case 6: hge_ui_close_popups(engine); return false;
    default: return !chaos(9);
    }
}

REGISTER(any_input_with_listeners_that_change_anything_fails_nothing_and_leaks_nothing, 8) {
    start_headless(200, 200);
    hge_random_seed(hge, variant);
    hge_ui_listen(hge, 0, HGE_UI_ALL, meddle, NULL, NULL);
    const uint32_t keys[] = {HGE_KEY_TAB,  HGE_KEY_ENTER,     HGE_KEY_ESCAPE, HGE_KEY_LEFT, HGE_KEY_RIGHT, HGE_KEY_UP,
                             HGE_KEY_DOWN, HGE_KEY_BACKSPACE, HGE_KEY_END,    HGE_KEY_Z,    HGE_KEY_X,     HGE_KEY_V};
    const uint32_t kinds[] = {HGE_EVENT_MOUSE_MOVE, HGE_EVENT_MOUSE_DOWN,  HGE_EVENT_MOUSE_UP, HGE_EVENT_WHEEL,
                              HGE_EVENT_TEXT,       HGE_EVENT_COMPOSITION, HGE_EVENT_KEY_DOWN, HGE_EVENT_KEY_DOWN};
    for (int turn = 0, x = 0, y = 0; turn < 6000; turn++) {
        uint32_t kind = kinds[chaos(COUNT(kinds))];
        if (kind == HGE_EVENT_MOUSE_MOVE) {
            x = chaos(200);
            y = chaos(200);
        }
        UI(.kind = kind,
           .code = kind == HGE_EVENT_KEY_DOWN ? keys[chaos(COUNT(keys))]
                   : chaos(4)                 ? 1
                                              : 3,
           .x = x, .y = y, .dy = -1, .modifiers = chaos(4), .text = chaos(2) ? "é" : "");
        meddle(hge, NULL, NULL);
        if (turn % 100 == 0) {
            hge_frame_begin(hge);
            hge_ui_draw(hge);
            hge_frame_end(hge);
        }
    }
    hge_node_remove_children(hge, hge_ui_get_root(hge));
    EQUAL(object_count(), 2);
}
