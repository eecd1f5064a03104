/* Any callback may call any function. */
#include "pixels.h"

static void note_draw(hge_engine *engine, hge_node node, void *user) {
    (void)engine, (void)node;
    note("%s", (const char *)user);
}

static hge_node hooked(hge_node parent, char *name, hge_object_fn draw) {
    hge_node node = hge_node_create(hge);
    hge_node_set_draw_hook(hge, node, draw, name, note_release);
    if (parent) {
        hge_node_add_child(hge, parent, node);
        hge_release(hge, node);
    }
    return node;
}

static void draw_around(hge_engine *engine, hge_node node, void *user) {
    (void)user;
    hge_gfx_rect(engine, -2, -2, 12, 12, BLUE);
    hge_node_draw_default(engine, node);
    hge_gfx_set_blend(engine, HGE_BLEND_SUBTRACT);
    hge_gfx_scale(engine, 0, 0);
}

static void visit_twice(hge_engine *engine, hge_node node, void *user) {
    (void)user;
    hge_node_visit_default(engine, node);
    hge_gfx_translate(engine, 0, 20);
    hge_node_visit_default(engine, node);
}

PIXEL_TEST(hooks_draw_in_their_space_call_the_defaults_and_leave_no_state_behind) {
    hge_node sprite = hge_sprite_create(hge, solid_texture(8, 8, RED));
    hge_node_set_position(hge, sprite, 14, 14);
    hge_node_set_draw_hook(hge, sprite, draw_around, NULL, NULL);
    hge_node_set_visit_hook(hge, sprite, visit_twice, NULL, NULL);
    hge_node_visit(hge, sprite);
    COVERS(8, 8, 12, 32);
    PIXEL(9, 9, BLUE);
    PIXEL(10, 10, RED);
    PIXEL(17, 37, RED);
    PIXEL(18, 38, BLUE);
    hge_gfx_rect(hge, 50, 50, 4, 4, GREEN);
    PIXEL(51, 51, GREEN);
}

static void remove_parent(hge_engine *engine, hge_node node, void *user) {
    hge_node_remove_from_parent(engine, hge_node_get_parent(engine, node));
    note("%s", (const char *)user);
}

TEST(a_hook_that_frees_its_own_parent_stops_that_branch_and_gets_its_notice_last) {
    start_drawing(false);
    hge_node root = hooked(0, "root", note_draw), parent = hooked(root, "parent", note_draw);
    hooked(hooked(parent, "cutter", remove_parent), "child", note_draw);
    hooked(parent, "sibling", note_draw);
    hooked(root, "uncle", note_draw);
    hge_node_visit(hge, root);
    NOTES("root parent ~parent ~child ~sibling cutter uncle ~cutter");
    EQUAL(object_count(), 2);
}

static void release_self(hge_engine *engine, hge_node node, void *user) {
    hge_release(engine, node);
    note("%s:%d", (const char *)user, hge_is_valid(engine, node));
}

static void replace_self(hge_engine *engine, hge_node node, void *user) {
    hge_node_set_draw_hook(engine, node, note_draw, "second", note_release);
    hooked(node, "added", note_draw);
    note("%s", (const char *)user);
}

TEST(a_hook_can_release_its_node_or_replace_itself) {
    start_drawing(false);
    hge_node_visit(hge, hooked(0, "gone", release_self));
    NOTES("gone:0 ~gone");
    hge_node node = hooked(0, "first", replace_self);
    hge_node_visit(hge, node);
    hge_node_visit(hge, node);
    NOTES("first ~first second added");
}

static void destroy_engine(hge_engine *engine, hge_node node, void *user) {
    hge_engine_destroy(engine);
    note("%s:%d", (const char *)user, hge_is_valid(engine, node));
}

TEST(destroying_the_engine_in_a_hook_waits_for_the_outermost_call) {
    start_headless(8, 8);
    hge_director_run(hge, hooked(0, "doom", destroy_engine));
    CHECK(hge_engine_run(hge, NULL, NULL, NULL));
    NOTES("doom:1 ~doom");
    FAILS(hge_frame_begin(hge), INVALID_STATE, "destroyed");
}

static void recurse(hge_engine *engine, hge_node node, void *depth) {
    ++*(int *)depth;
    hge_node_visit(engine, node);
}

TEST(endless_nesting_ends_at_the_stated_limit) {
    start_drawing(false);
    int depth = 0;
    hge_node node = hge_node_create(hge);
    hge_node_set_visit_hook(hge, node, recurse, &depth, NULL);
    errors_expected++;
    hge_node_visit(hge, node);
    CHECK(depth == 128 && hge_last_error_code() == HGE_ERROR_LIMIT);
}

static void release_next(void *next) { hge_release(hge, (hge_node)(uintptr_t)next); }

TEST(a_long_chain_of_release_notices_uses_no_stack) {
    hge_node last = hge_node_create(start_windowless());
    for (int i = 0; i < 100000; i++) {
        hge_node node = hge_node_create(hge);
        hge_node_set_user_data(hge, node, (void *)(uintptr_t)last, release_next);
        last = node;
    }
    hge_release(hge, last);
    EQUAL(object_count(), 0);
}
