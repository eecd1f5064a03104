/* Layouts, against rectangles worked out by hand. Children are of a kind that asks for the size in its text. */
#include "widgets.h"

static int measures, paints, layouts;
static hge_node parent;

static void measure(hge_engine *engine, hge_node node, float room, float *width, float *height, void *user) {
    (void)engine;
    (void)room;
    (void)user;
    measures++;
    sscanf(text_of(node), "%fx%f", width, height);
}

static void draw(hge_engine *engine, hge_node node, float width, float height, void *user) {
    (void)engine;
    (void)node;
    (void)width;
    (void)height;
    (void)user;
    paints++;
}

/* At the top left of the screen in either kind of scene, with a padding of 10 and a spacing of 4. */
static void start_layout(uint32_t layout, float width, float height) {
    start_windowless();
    start_scene(variant);
    hge_widget_register_kind(hge, "brick",
                             &(hge_widget_kind){.size = sizeof(hge_widget_kind), .measure = measure, .draw = draw},
                             NULL, NULL);
    parent = add_on_screen(hge_widget_create(hge, "box", NULL), 0, 0);
    hge_node_set_size(hge, parent, width, height);
    hge_layout_set(hge, parent, layout);
    hge_layout_set_padding(hge, parent, 10, 10, 10, 10);
    hge_layout_set_spacing(hge, parent, 4);
}

static hge_node brick(const char *size) { return widget(parent, "brick", size); }

REGISTER(a_column_fits_its_children_or_shares_out_its_room, 2) {
    start_layout(HGE_LAYOUT_VERTICAL, 0, 0);
    hge_node a = brick("50x20"), b = brick("80x30"), c = brick("20x10");
    hge_layout_set_place(hge, c, HGE_PLACE_END, HGE_PLACE_FILL);
    hge_node_set_anchor(hge, b, 0.5f, 0.5f);
    BOX(parent, 0, 0, 100, 88);
    BOX(a, 10, 10, 80, 20);
    BOX(b, 10, 34, 80, 30);
    BOX(c, 70, 68, 20, 10);
    hge_layout_set_stretch(hge, a, 1);
    hge_layout_set_stretch(hge, b, 3);
    hge_node_set_size(hge, parent, 120, 128);
    BOX(a, 10, 10, 100, 30);
    BOX(b, 10, 44, 100, 60);
    BOX(c, 90, 108, 20, 10);
    hge_node_set_visible(hge, b, false);
    BOX(a, 10, 10, 100, 94);
    float width, height;
    hge_widget_get_recommended_size(hge, parent, &width, &height);
    EQUAL(height, 54);
}

REGISTER(a_row_keeps_a_size_that_is_set_and_nests, 2) {
    start_layout(HGE_LAYOUT_HORIZONTAL, 200, 70);
    hge_node fixed = brick("1x1");
    hge_node inner = container(parent, "box", HGE_LAYOUT_VERTICAL);
    hge_node leaf = widget(inner, "brick", "30x15");
    hge_node_set_size(hge, fixed, 40, 20);
    hge_layout_set_stretch(hge, inner, 1);
    BOX(fixed, 10, 25, 40, 20);
    BOX(inner, 54, 10, 136, 50);
    BOX(leaf, 54, 10, 136, 15);
}

REGISTER(a_flow_wraps_and_keeps_sizes, 2) {
    start_layout(HGE_LAYOUT_FLOW, 124, 0);
    hge_node a = brick("50x20"), b = brick("50x10"), c = brick("10x10"), wide = brick("300x10");
    BOX(a, 10, 10, 50, 20);
    BOX(b, 64, 15, 50, 10);
    BOX(c, 10, 34, 10, 10);
    BOX(wide, 10, 48, 300, 10);
    EQUAL(box_of(parent).height, 68);
    hge_node_set_size(hge, parent, 123, 0);
    BOX(b, 10, 34, 50, 10);
    BOX(c, 64, 34, 10, 10);
}

REGISTER(a_grid_has_equal_cells, 2) {
    start_layout(HGE_LAYOUT_GRID, 0, 0);
    hge_layout_set_columns(hge, parent, 2);
    hge_node a = brick("50x10"), b = brick("10x30"), c = brick("10x10");
    BOX(a, 10, 10, 50, 30);
    BOX(b, 64, 10, 50, 30);
    BOX(c, 10, 44, 50, 30);
    BOX(parent, 0, 0, 124, 84);
    hge_node_set_size(hge, parent, 224, 224);
    BOX(b, 114, 10, 100, 100);
}

REGISTER(docked_children_take_their_sides_in_turn, 2) {
    start_layout(HGE_LAYOUT_DOCK, 0, 0);
    hge_node middle = brick("50x50");
    hge_node top = brick("10x20");
    hge_node left = brick("30x10");
    hge_node bottom = brick("10x10");
    hge_node right = brick("20x10");
    hge_layout_set_dock(hge, top, HGE_DOCK_TOP);
    hge_layout_set_dock(hge, left, HGE_DOCK_LEFT);
    hge_layout_set_dock(hge, bottom, HGE_DOCK_BOTTOM);
    hge_layout_set_dock(hge, right, HGE_DOCK_RIGHT);
    BOX(parent, 0, 0, 128, 108);
    BOX(middle, 44, 34, 50, 50);
    hge_node_set_size(hge, parent, 220, 220);
    BOX(top, 10, 10, 200, 20);
    BOX(left, 10, 34, 30, 176);
    BOX(bottom, 44, 200, 166, 10);
    BOX(right, 190, 34, 20, 162);
    BOX(middle, 44, 34, 142, 162);
}

static void diagonal(hge_engine *engine, hge_node node, const hge_node *children, hge_rect *rects, size_t count,
                     float width, float height, void *user) {
    (void)engine;
    (void)node;
    (void)children;
    (void)width;
    (void)height;
    (void)user;
    layouts++;
    for (size_t i = 1; i < count; i++) {
        rects[i].x = rects[i - 1].x + rects[i - 1].width;
        rects[i].y = rects[i - 1].y + rects[i - 1].height;
    }
}

REGISTER(the_centre_and_a_layout_of_the_host_s_redone_only_on_a_change, 2) {
    start_layout(HGE_LAYOUT_CENTER, 200, 100);
    hge_node a = brick("50x20"), b = brick("10x10");
    BOX(a, 75, 40, 50, 20);
    hge_layout_set_function(hge, parent, diagonal, "layout", note_release);
    hge_node_set_size(hge, parent, 0, 0);
    BOX(b, 60, 30, 10, 10);
    BOX(parent, 0, 0, 80, 50);
    measures = paints = layouts = 0;
    hge_node_set_position(hge, parent, 5, 5);
    hge_widget_set_text(hge, a, "50x20");
    run_frames(3);
    EQUAL(measures + paints + layouts, 0);
    hge_widget_set_value(hge, a, 1);
    run_frames(1);
    CHECK(paints == 1 && measures + layouts == 0);
    hge_widget_set_text(hge, b, "20x20");
    run_frames(1);
    CHECK(paints == 2 && measures == 1 && layouts > 0);
    hge_layout_set(hge, parent, HGE_LAYOUT_NONE);
    NOTES("~layout");
}

TEST(a_wrapped_label_is_as_tall_as_its_width_needs_and_the_root_follows_the_screen) {
    start_windowless();
    hge_screen_set_design(hge, 0, 0, HGE_SCALE_NONE);
    hge_node page = container(0, "box", HGE_LAYOUT_VERTICAL);
    hge_node label = widget(page, "text_label", "wrapped wrapped wrapped");
    hge_node centred = widget_at(0, "button", "", 0, 0, 40, 20);
    hge_widget_set_flags(hge, page, HGE_WIDGET_FILL, true);
    hge_widget_set_flags(hge, label, HGE_WIDGET_WRAP, true);
    hge_widget_set_flags(hge, centred, HGE_WIDGET_CENTERED, true);
    BOX(label, 0, 0, 800, 21);
    BOX(centred, 380, 290, 40, 20);
    hge_window_set_size(hge, 100, 200);
    run_frames(1);
    BOX(label, 0, 0, 100, 62);
    BOX(centred, 30, 90, 40, 20);
    hge_window_set_size(hge, 1, 200);
    run_frames(1);
    CHECK(box_of(label).height > 400);
}

TEST(nesting_past_the_limit_is_refused) {
    start_windowless();
    hge_node top = hge_widget_create(hge, "box", NULL), node = top;
    for (int i = 0; i < 200; i++) node = container(node, "box", HGE_LAYOUT_VERTICAL);
    FAILS(hge_ui_update(hge), LIMIT, "nested 128 deep");
    hge_release(hge, top);
    CHECK(hge_ui_update(hge));
}

#define NOTING(name)                                                  \
    static void name(hge_engine *engine, hge_node node, void *user) { \
        (void)engine, (void)node, (void)user, note(#name);            \
    }
NOTING(created)
NOTING(resized)
NOTING(moved)
NOTING(text)
NOTING(shown)
NOTING(hidden)
NOTING(focus)

TEST(a_kind_of_the_host_s_hears_of_everything) {
    start_windowless();
    hge_widget_kind kind = {sizeof kind, 0,     "toggle", created, NULL,   NULL, NULL,
                            resized,     moved, text,     shown,   hidden, focus};
    hge_widget_register_kind(hge, "mine", &kind, "kind", note_release);
    FAILS(hge_widget_register_kind(hge, "sprite", &kind, NULL, NULL), INVALID_ARGUMENT, "taken");
    FAILS(hge_widget_register_kind(hge, "a b", &kind, NULL, NULL), INVALID_ARGUMENT, "not a letter");
    hge_node node = widget(0, "mine", "x");
    NOTES("created");
    hge_ui_update(hge);
    NOTES("resized");
    hge_widget_set_text(hge, node, "longer");
    hge_node_set_position(hge, node, 9, 9);
    hge_ui_update(hge);
    NOTES("text moved resized");
    hge_node_set_visible(hge, node, false);
    hge_ui_update(hge);
    hge_node_set_visible(hge, node, true);
    click_on(node);
    NOTES("hidden shown focus");
    CHECK(hge_widget_is_checked(hge, node));
    hge_widget_unregister_kind(hge, "mine");
    NOTES("");
    FAILS(hge_node_save(hge, node, "mine.xml"), NOT_FOUND, "no longer registered");
    hge_node_remove_from_parent(hge, node);
    NOTES("~kind");
}
