/* The stack of scenes, the order of their events, and transitions. */
#include "scenes.h"

enum { LIFECYCLE = 63 };

static void note_event(hge_engine *engine, hge_node node, const hge_hook_call *call, void *name) {
    (void)engine, (void)node;
    static const char *events[] = {"enter", "shown", "leaving", "exit", "back", "fore", "added", "removed"};
    note("%s.%s", (const char *)name, events[__builtin_ctz(call->kind)]);
}

static hge_node watched(char *name) {
    hge_node node = hge_scene_create(hge);
    hge_node_set_hook(hge, node, LIFECYCLE, note_event, name, note_release);
    return node;
}

TEST(scenes_get_their_events_in_the_documented_order) {
    start_windowless();
    hge_node a = watched("a"), b = watched("b"), c = watched("c");
    add(a, watched("kid"), 0, 0);
    hge_director_run(hge, a);
    hge_release(hge, a);
    NOTES("a.enter kid.enter a.shown kid.shown");
    hge_director_push(hge, b, HGE_TRANSITION_NONE, 0);
    hge_release(hge, b);
    NOTES("a.leaving kid.leaving a.exit kid.exit b.enter b.shown");
    hge_director_replace(hge, c, HGE_TRANSITION_FADE, 0.5f);
    hge_release(hge, c);
    NOTES("b.leaving c.enter");
    run_frames(29);
    CHECK(hge_director_is_in_transition(hge) && hge_node_is_running(hge, b) && hge_director_get_depth(hge) == 2);
    run_frames(1);
    NOTES("b.exit c.shown ~b");
    hge_director_pop(hge, HGE_TRANSITION_NONE, 0);
    NOTES("c.leaving c.exit a.enter kid.enter a.shown kid.shown ~c");
    INJECT(.kind = HGE_EVENT_MINIMIZED);
    INJECT(.kind = HGE_EVENT_RESTORED);
    INJECT(.kind = HGE_EVENT_RESTORED);
    run_frames(1);
    NOTES("a.back kid.back a.fore kid.fore");
    hge_director_pop(hge, HGE_TRANSITION_NONE, 0);
    CHECK(!hge_frame_begin(hge) && object_count() == 0);
}

TEST(a_child_enters_and_exits_with_its_parent_which_is_told) {
    hge_node parent = start_stepping(), child = watched("x");
    hge_node_set_hook(hge, parent, HGE_HOOK_CHILD_ADDED | HGE_HOOK_CHILD_REMOVED, note_event, "p", NULL);
    add(parent, child, 0, 0);
    NOTES("p.added x.enter x.shown");
    hge_node_run_action(hge, child, hge_action_then(hge, hge_action_remove(hge), noting("after")));
    step(0);
    NOTES("x.leaving x.exit p.removed after ~x");
    FAILS(hge_node_add_child(hge, hge_node_create(hge), scene), INVALID_ARGUMENT, "director");
    FAILS(hge_director_run(hge, parent), INVALID_ARGUMENT, "has a parent");
}

static void go_on(hge_engine *engine, hge_node node, const hge_hook_call *call, void *next) {
    (void)node, (void)call;
    hge_director_replace(engine, *(hge_node *)next, HGE_TRANSITION_NONE, 0);
    note("asked");
}

TEST(a_change_asked_for_during_another_waits_and_one_during_a_transition_finishes_it) {
    start_windowless();
    hge_node a = watched("a"), b = watched("b"), c = watched("c");
    hge_node_set_hook(hge, a, HGE_HOOK_ENTER, go_on, &b, NULL);
    hge_director_run(hge, a);
    NOTES("asked a.shown a.leaving a.exit b.enter b.shown");
    hge_director_push(hge, c, HGE_TRANSITION_ZOOM, 5);
    hge_director_pop_to(hge, 1, HGE_TRANSITION_NONE, 0);
    NOTES("b.leaving c.enter b.exit c.shown c.leaving c.exit b.enter b.shown");
}

TEST(pause_and_time_scale_act_on_actions_and_a_covered_scene_stands_still) {
    hge_node node = start_stepping(), overlay = hge_node_create(hge);
    hge_director_add_root(hge, overlay, true);
    hge_action move = hge_action_move_by(hge, 10, 600, 0);
    hge_node_run_action(hge, node, move);
    hge_node_run_action(hge, overlay, move);
    run_frames(3);
    AT(node, 3, 0);
    hge_director_set_paused(hge, true);
    run_frames(3);
    AT(node, 3, 0);
    hge_director_set_paused(hge, false);
    hge_director_set_time_scale(hge, 2);
    run_frames(3);
    AT(node, 9, 0);
    hge_director_push(hge, hge_scene_create(hge), 0, 0);
    run_frames(3);
    AT(node, 9, 0);
    AT(overlay, 15, 0);
    hge_director_pop(hge, 0, 0);
    run_frames(1);
    AT(node, 11, 0);
    hge_director_end(hge);
    CHECK(!hge_frame_begin(hge) && !hge_is_valid(hge, node));
}

/* Shows the frame that is so many sixtieths into a transition of a second, from red to blue. */
static void pass(uint32_t transition, int frames) {
    hge_node next = hge_autorelease(hge, hge_scene_create(hge));
    start_scene(y_up);
    add_box(scene, RED, 0, 0, SIDE, SIDE);
    add_box(next, BLUE, 0, 0, SIDE, SIDE);
    add_box(next, GREEN, 0, 0, 8, 8);
    hge_director_replace(hge, next, transition, 1);
    while (--frames) next_frame();
    show();
}

SCENE_TEST(transitions_are_where_their_formulas_put_them) {
    pass(HGE_TRANSITION_FADE, 15);
    PIXEL(32, 32, rgb(0.5f, 0, 0));
    pass(HGE_TRANSITION_FADE, 45);
    PIXEL(32, 32, rgb(0, 0, 0.5f));
    pass(HGE_TRANSITION_CROSS_FADE, 15);
    PIXEL(32, 32, rgb(0.75f, 0, 0.25f));
    pass(HGE_TRANSITION_SLIDE_LEFT, 30);
    PIXEL(31, 2, RED);
    PIXEL(32, 2, GREEN);
    PIXEL(40, 2, BLUE);
    pass(HGE_TRANSITION_SLIDE_UP, 30);
    PIXEL(2, 31, RED);
    PIXEL(2, 32, GREEN);
    pass(HGE_TRANSITION_MOVE_RIGHT, 30);
    PIXEL(31, 2, BLUE);
    PIXEL(32, 2, RED);
    pass(HGE_TRANSITION_MOVE_DOWN, 30);
    PIXEL(2, 31, BLUE);
    PIXEL(2, 32, RED);
    pass(HGE_TRANSITION_WIPE_RIGHT, 15);
    PIXEL(2, 2, GREEN);
    PIXEL(15, 20, BLUE);
    PIXEL(16, 20, RED);
    pass(HGE_TRANSITION_WIPE_UP, 15);
    PIXEL(20, 47, RED);
    PIXEL(20, 48, BLUE);
    pass(HGE_TRANSITION_ZOOM, 15);
    COVERS(16, 16, 32, 32);
    PIXEL(32, 32, RED);
    pass(HGE_TRANSITION_FLIP_X, 55);
    PIXEL(5, 5, GREEN);
    PIXEL(32, 32, BLUE);
    pass(HGE_TRANSITION_SPLIT_ROWS, 30);
    PIXEL(20, 4, BLUE);
    PIXEL(40, 4, RED);
    PIXEL(20, 15, RED);
    pass(HGE_TRANSITION_TILES, 30);
    PIXEL(3, 3, GREEN);
    PIXEL(62, 62, RED);
    pass(HGE_TRANSITION_PAGE_TURN, 15);
    PIXEL(3, 3, RED);
    PIXEL(62, 62, BLUE);
}

SCENE_TEST(every_transition_leads_from_the_old_picture_to_the_new) {
    for (uint32_t transition = 1; transition <= HGE_TRANSITION_PAGE_TURN_BACK; transition++) {
        pass(transition, 1);
        PIXEL_WITHIN(30, 30, RED, 10);
        pass(transition, 59);
        PIXEL_WITHIN(30, 30, BLUE, 10);
    }
}

SCENE_TEST(a_camera_follows_within_its_bounds_and_parallax_lags) {
    hge_node camera = add(scene, hge_camera_create(hge), 32, 32), far = add_box(camera, BLUE, 100, 20, 4, 4);
    hge_node hero = add_box(camera, RED, 200, 100, 4, 4);
    hge_node_set_parallax(hge, far, 0.5f, 0);
    hge_camera_follow(hge, camera, hero, 0);
    /* The view starts at 168, of which the far box follows half. */
    show();
    PIXEL(33, y_up ? 30 : 33, RED);
    PIXEL(17, y_up ? 42 : 21, BLUE);
    COVERS(16, y_up ? 28 : 20, 20, 16);
    hge_node_set_visible(hge, far, false);
    hge_node_set_scale(hge, camera, 2, 2);
    hge_camera_set_bounds(hge, camera, &(hge_rect){0, 0, 208, 1000});
    show();
    COVERS(48, y_up ? 24 : 32, 8, 8);
    hge_camera_set_bounds(hge, camera, NULL);
    hge_camera_look_at(hge, camera, 100, 100);
    hge_camera_follow(hge, camera, hero, 2);
    step(2);
    float x;
    hge_camera_get_center(hge, camera, &x, NULL);
    NEAR(x, 200 - 100 * expf(-1));
    hge_node_remove_from_parent(hge, hero);
    step(2);
    hge_camera_get_center(hge, camera, &x, NULL);
    NEAR(x, 200 - 100 * expf(-1));
}
