/* What each kind of widget does when it is used. A line of the built-in font is 21 units, and a row of a list 27. */
#include "widgets.h"

TEST(toggles_check_boxes_and_radio_groups) {
    start_windowless();
    watch(RESULTS);
    hge_node page = container(0, "box", HGE_LAYOUT_VERTICAL);
    const char *kinds[] = {"toggle", "check_box", "switch"};
    for (int i = 0; i < 3; i++) {
        hge_node box = widget(page, kinds[i], "t");
        click_on(box);
        CHECK(hge_widget_is_checked(hge, box));
        key(HGE_KEY_SPACE, 0);
        NOTES("t:on t:off");
    }
    hge_node group = widget(page, "radio_group", "");
    hge_node a = widget(group, "radio_button", "a");
    hge_node b = widget(group, "radio_button", "b");
    EQUAL(hge_widget_get_selected(hge, group), -1);
    click_on(b);
    click_on(b);
    click_on(a);
    NOTES("b:on1 b:off1 a:on0");
    hge_widget_set_checked(hge, b, true);
    NOTES("");
    CHECK(!hge_widget_is_checked(hge, a));
    EQUAL(hge_widget_get_selected(hge, group), 1);
    FAILS(hge_widget_set_selected(hge, group, 2), INVALID_ARGUMENT, "past the 2 items");
    FAILS(hge_widget_create(hge, "label", NULL), NOT_FOUND, "did you mean \"text_label\"");
}

TEST(a_slider_follows_the_pointer_and_keys_in_steps) {
    start_windowless();
    watch(RESULTS);
    /* The thumb is 18 wide, so its centre runs from 9 to 209. */
    hge_node slider = widget_at(0, "slider", "s", 0, 0, 218, 24);
    hge_node upright = widget_at(0, "slider", "u", 300, 0, 18, 224);
    hge_widget_set_range(hge, slider, -50, 50, 5, 0);
    hge_widget_set_flags(hge, upright, HGE_WIDGET_VERTICAL, true);
    mouse_down(160, 12);
    EQUAL(hge_widget_get_value(hge, slider), 25);
    move_to(161, 300);
    NOTES("s:slid");
    move_to(-40, 0);
    EQUAL(hge_widget_get_value(hge, slider), -50);
    mouse_up(-40, 0);
    key(HGE_KEY_LEFT, 0);
    key(HGE_KEY_RIGHT, 0);
    EQUAL(hge_widget_get_value(hge, slider), -45);
    NOTES("s:slid s:slid");
    key(HGE_KEY_END, 0);
    EQUAL(hge_widget_get_value(hge, slider), 50);
    click_at(309, 62);
    NEAR(hge_widget_get_value(hge, upright), 0.75);
    key(HGE_KEY_UP, 0);
    NEAR(hge_widget_get_value(hge, upright), 0.8);
    hge_widget_set_value(hge, slider, 13);
    EQUAL(hge_widget_get_value(hge, slider), 15);
    FAILS(hge_widget_set_value(hge, slider, NAN), INVALID_ARGUMENT, "NaN");
    FAILS(hge_widget_set_range(hge, slider, 1, 0, 0, 0), INVALID_ARGUMENT, "above the maximum");
}

REGISTER(a_window_is_dragged_resized_raised_and_closed, 2) {
    start_windowless();
    start_scene(variant);
    watch(RESULTS);
    hge_node window = widget_at(scene, "window", "w", 100, 200, 300, 200);
    hge_node other = widget_at(scene, "window", "o", 150, 200, 100, 100);
    hge_widget_set_flags(hge, window, HGE_WIDGET_RESIZABLE, true);
    mouse_down(110, 210);
    move_to(130, 170);
    mouse_up(130, 170);
    BOX(window, 120, 160, 300, 200);
    CHECK(hge_node_get_child(hge, scene, 0) == other);
    mouse_down(415, 355);
    move_to(455, 405);
    mouse_up(455, 405);
    BOX(window, 120, 160, 340, 250);
    mouse_down(130, 170);
    move_to(130, -500);
    mouse_up(130, -500);
    EQUAL(box_of(window).y, -10);
    click_at(442, 8);
    NOTES("w:closed");
    CHECK(!hge_node_is_visible(hge, window));
    hge_widget_close(hge, window, 3);
    hge_widget_close(hge, other, 3);
    NOTES("o:closed3");
}

static int asked;
static void source(hge_engine *engine, hge_node list, uint32_t index, char *buffer, size_t capacity, void *user) {
    (void)engine;
    (void)list;
    (void)user;
    asked++;
    snprintf(buffer, capacity, "row %u", index);
}

static double scroll_of(hge_node node) {
    double y;
    hge_widget_get_scroll(hge, node, NULL, &y);
    return y;
}

TEST(a_list_of_many_million_rows_asks_only_for_those_that_show) {
    start_windowless();
    watch(RESULTS);
    hge_node list = widget_at(0, "list_box", "l", 0, 0, 200, 8 + 10 * 27);
    hge_widget_set_item_source(hge, list, 50000000, source, "source", note_release);
    hge_ui_update(hge);
    EQUAL(asked, 10);
    run_frames(5);
    EQUAL(asked, 10);
    click_at(50, 4 + 2.5f * 27);
    key(HGE_KEY_DOWN, 0);
    NOTES("l:on2 l:off2 l:on3");
    key(HGE_KEY_END, 0);
    EQUAL(scroll_of(list), 27.0 * 49999990);
    take_notes();
    click_at(50, 4 + 0.5f * 27);
    key(HGE_KEY_ENTER, 0);
    NOTES("l:off49999999 l:on49999990 l:submit49999990");
    UI(.kind = HGE_EVENT_WHEEL, .dy = 1);
    EQUAL(scroll_of(list), 27.0 * 49999990 - 64);
    mouse_down(190, 139);
    mouse_up(190, 139);
    EQUAL(scroll_of(list), 27.0 * 49999990 / 2);
    CHECK(asked < 400);
    char text[32];
    hge_widget_get_item(hge, list, 77, text, sizeof text);
    SAME(text, "row 77");
    FAILS(hge_widget_add_item(hge, list, ""), INVALID_STATE, "from a source");
    hge_widget_clear_items(hge, list);
    NOTES("~source");
    EQUAL(hge_widget_get_selected(hge, list), -1);
    EQUAL(scroll_of(list), 0);
}

static hge_node with_items(hge_node node) {
    hge_widget_add_item(hge, node, "a");
    hge_widget_add_item(hge, node, "b");
    hge_widget_add_item(hge, node, "c");
    return node;
}

TEST(the_selection_stays_with_its_item) {
    start_windowless();
    hge_node list = with_items(widget(0, "list_box", ""));
    hge_widget_set_selected(hge, list, 1);
    hge_widget_insert_item(hge, list, 0, "new");
    EQUAL(hge_widget_get_selected(hge, list), 2);
    hge_widget_remove_item(hge, list, 1);
    EQUAL(hge_widget_get_selected(hge, list), 1);
    hge_widget_remove_item(hge, list, 1);
    EQUAL(hge_widget_get_selected(hge, list), -1);
    EQUAL(hge_widget_get_item_count(hge, list), 2);
    FAILS(hge_widget_insert_item(hge, list, 3, ""), INVALID_ARGUMENT, "past the 2 items");
}

TEST(a_combo_box_drops_its_list_outside_a_clip_and_upwards_at_the_bottom) {
    start_windowless();
    watch(RESULTS);
    hge_node view = widget_at(0, "scroll_view", "", 0, 0, 200, 60);
    hge_node combo = with_items(widget_at(view, "combo_box", "c", 10, 10, 150, 30));
    hge_node under = widget_at(0, "toggle", "under", 0, 70, 300, 100);
    click_on(combo);
    click_at(50, 43 + 4 + 1.5f * 27);
    NOTES("c:on1");
    EQUAL(hge_node_get_child_count(hge, combo), 0);
    click_on(combo);
    CHECK(click_at(250, 100) && !hge_widget_is_checked(hge, under));
    NOTES("");
    hge_ui_set_focus(hge, combo);
    key(HGE_KEY_ENTER, 0);
    key(HGE_KEY_DOWN, 0);
    key(HGE_KEY_ESCAPE, 0);
    NOTES("");
    key(HGE_KEY_ENTER, 0);
    key(HGE_KEY_DOWN, 0);
    key(HGE_KEY_ENTER, 0);
    NOTES("c:off1 c:on2");
    SAME(focus_name(), "c");
    hge_node_set_position(hge, view, 0, 540);
    click_on(combo);
    BOX(hge_node_get_child(hge, combo, 0), 10, 550 - 3 - 89, 150, 89);
    hge_node_set_visible(hge, view, false);
    CHECK(!click_at(700, 500));
    EQUAL(hge_node_get_child_count(hge, combo), 0);
}

REGISTER(a_scroll_view_scrolls_by_wheel_bar_finger_and_focus, 2) {
    start_windowless();
    start_scene(variant);
    watch(RESULTS);
    hge_node view = widget_at(scene, "scroll_view", "", 0, variant ? 500 : 0, 200, 100), rows[10];
    hge_layout_set(hge, view, HGE_LAYOUT_VERTICAL);
    hge_layout_set_padding(hge, view, 0, 0, 0, 0);
    hge_layout_set_spacing(hge, view, 0);
    for (int i = 0; i < 10; i++) rows[i] = widget_at(view, "toggle", (char[]){'0' + i, 0}, 0, 0, 0, 50);
    BOX(rows[1], 0, 50, 188, 50);
    CHECK(!click_at(50, 120));
    move_to(50, 50);
    UI(.kind = HGE_EVENT_WHEEL, .dy = -2);
    BOX(rows[3], 0, 22, 188, 50);
    click_at(50, 30);
    NOTES("3:on");
    mouse_down(194, 50);
    move_to(194, 400);
    mouse_up(194, 400);
    EQUAL(scroll_of(view), 400);
    key(HGE_KEY_TAB, 0);
    SAME(focus_name(), "0");
    EQUAL(scroll_of(view), 0);
    key(HGE_KEY_DOWN, 0);
    key(HGE_KEY_DOWN, 0);
    EQUAL(scroll_of(view), 56);
    UI(.kind = HGE_EVENT_TOUCH_DOWN, .x = 50, .y = 80);
    UI(.kind = HGE_EVENT_TOUCH_MOVE, .x = 50, .y = 50);
    UI(.kind = HGE_EVENT_TOUCH_UP, .x = 50, .y = 50);
    EQUAL(scroll_of(view), 86);
    NOTES("");
    hge_node_add_child(hge, hge_ui_get_root(hge), rows[0]);
    hge_node_set_position(hge, rows[0], 300, 300);
    EQUAL(box_of(rows[0]).y, 300);
}

TEST(tabs_show_one_page) {
    start_windowless();
    watch(RESULTS);
    hge_node tabs = widget_at(0, "tabs", "t", 0, 0, 300, 200);
    hge_node one = widget(tabs, "panel", "One");
    hge_node two = widget(tabs, "panel", "Two");
    BOX(one, 0, 45, 300, 145);
    CHECK(!hge_node_is_visible(hge, two));
    click_at(80, 15);
    NOTES("t:off0 t:on1");
    BOX(two, 0, 45, 300, 145);
    CHECK(!hge_node_is_visible(hge, one));
    key(HGE_KEY_LEFT, 0);
    NOTES("t:off1 t:on0");
    hge_widget_set_selected(hge, tabs, 1);
    hge_node_remove_from_parent(hge, two);
    hge_ui_update(hge);
    CHECK(hge_node_is_visible(hge, one));
}

static void hover(hge_node node) { move_to(box_of(node).x + 9, box_of(node).y + 9); }

TEST(menus_open_nest_and_close_by_pointer_and_keys) {
    start_windowless();
    watch(HGE_UI_CLICK | RESULTS);
    hge_node bar = widget(0, "menu_bar", "");
    hge_node file = widget(bar, "menu_item", "File");
    hge_node edit = widget(bar, "menu_item", "Edit");
    hge_node files = widget(file, "menu", "");
    hge_node edits = widget(edit, "menu", "");
    hge_node more = widget(files, "menu_item", "More");
    hge_node nested = widget(more, "menu", "");
    hge_node deep = widget(nested, "menu_item", "Deep");
    hge_node box = widget_at(0, "edit_box", "box", 0, 300, 0, 0);
    widget(files, "separator", "");
    widget(files, "menu_item", "Quit");
    hge_widget_set_flags(hge, widget(edits, "menu_item", "Grid"), HGE_WIDGET_CHECKABLE, true);
    click_on(box);
    take_notes();
    hover(edit);
    CHECK(!hge_node_is_visible(hge, edits));
    click_on(edit);
    hover(file);
    CHECK(hge_node_is_visible(hge, files) && !hge_node_is_visible(hge, edits));
    hover(more);
    CHECK(box_of(nested).x > box_of(more).x + box_of(more).width);
    click_on(deep);
    NOTES("Edit:click Deep:click");
    CHECK(!hge_node_is_visible(hge, files));
    SAME(focus_name(), "box");
    const uint32_t keys[] = {HGE_KEY_TAB,  HGE_KEY_ENTER, HGE_KEY_RIGHT, HGE_KEY_LEFT,
                             HGE_KEY_DOWN, HGE_KEY_RIGHT, HGE_KEY_ENTER};
    for (size_t i = 0; i < COUNT(keys); i++) {
        key(keys[i], 0);
        note("%s", focus_name());
    }
    NOTES("File File:click More Deep More Quit Grid Grid:click Grid:on File");

    hge_node context = widget(box, "menu", "");
    hge_ui_listen(hge, widget(context, "menu_item", "Paste"), HGE_UI_CLICK, note_event, "Handled", NULL);
    UI(.kind = HGE_EVENT_MOUSE_DOWN, .code = HGE_MOUSE_RIGHT, .x = 20, .y = 310);
    UI(.kind = HGE_EVENT_MOUSE_UP, .code = HGE_MOUSE_RIGHT, .x = 20, .y = 310);
    EQUAL(box_of(context).x, 20);
    key(HGE_KEY_DOWN, 0);
    key(HGE_KEY_ENTER, 0);
    NOTES("Handled:click");
    CHECK(!hge_node_is_visible(hge, context));
    hge_ui_open_menu(hge, context, 799, 599);
    EQUAL(box_of(context).x + box_of(context).width, 800);
}

TEST(a_tooltip_comes_after_a_wait_and_goes_with_the_pointer) {
    start_windowless();
    hge_node root = hge_ui_get_root(hge), label = widget_at(0, "text_label", "l", 0, 0, 100, 100);
    hge_widget_set_tooltip(hge, label, "<b>100%s</b>");
    move_to(40, 50);
    run_frames(25);
    EQUAL(hge_node_get_child_count(hge, root), 1);
    run_frames(10);
    SAME(text_of(hge_node_get_child(hge, root, 1)), "<b>100%s</b>");
    EQUAL(box_of(hge_node_get_child(hge, root, 1)).y, 70);
    move_to(400, 50);
    EQUAL(hge_node_get_child_count(hge, root), 1);
}
