/* Who gets a touch. */
#include "scenes.h"

static hge_task victim;

/* A name that starts with a capital claims. */
static bool listen(hge_engine *engine, hge_node node, const hge_touch *touch, void *user) {
    const char *name = user;
    note("%s%c%g,%g", name, " +>-x?"[touch->phase], touch -> x, touch -> y);
    if (!strcmp(name, "cancel")) hge_task_cancel(engine, victim);
    if (!strcmp(name, "Remove")) hge_node_remove_from_parent(engine, node);
    return *name < 'a';
}

static hge_node pad(char *name, float x, int priority, uint32_t flags) {
    hge_node node = hge_node_create(hge);
    hge_node_set_size(hge, node, 100, 100);
    add_on_screen(node, x, 0);
    victim = hge_touch_listen(hge, node, priority, flags, listen, name, note_release);
    return node;
}

static void mouse(uint32_t kind, float x, float y) {
    INJECT(.kind = kind, .code = kind == HGE_EVENT_MOUSE_MOVE ? 0 : HGE_MOUSE_LEFT, .x = x, .y = y);
    run_frames(1);
}

static void click(float x) {
    mouse(HGE_EVENT_MOUSE_DOWN, x, 50);
    mouse(HGE_EVENT_MOUSE_UP, x, 50);
}

REGISTER(the_node_on_top_claims_and_follows_a_touch_in_its_own_space, 2) {
    start_windowless();
    start_scene(variant);
    hge_node top = pad("Top", 50, 0, 0), under = pad("Under", 0, 0, 0);
    hge_node_set_z(hge, top, 1);
    mouse(HGE_EVENT_MOUSE_DOWN, 60, 10);
    mouse(HGE_EVENT_MOUSE_MOVE, 300, 20);
    mouse(HGE_EVENT_MOUSE_UP, 300, 20);
    NOTES(y_up ? "Top+10,90 Top>250,80 Top-250,80" : "Top+10,10 Top>250,20 Top-250,20");
    hge_node_set_visible(hge, top, false);
    click(60);
    NOTES("Under+60,50 Under-60,50");
    hge_node_set_size(hge, scene, 40, 600);
    hge_node_set_clip(hge, scene, true);
    click(60);
    NOTES("");
    CHECK(hge_node_contains_point(hge, under, 60, 50));
}

TEST(priority_sharing_and_observing) {
    start_stepping();
    pad("observer", 500, -9, HGE_LISTEN_OBSERVE | HGE_LISTEN_ANYWHERE);
    pad("Shares", 0, -2, HGE_LISTEN_SHARE);
    pad("declines", 0, -1, 0);
    pad("Low", 50, 0, 0);
    pad("Hidden", 50, 1, 0);
    click(60);
    NOTES("Shares+60,50 declines+60,50 Low+10,50 Shares-60,50 Low-10,50");
    click(300);
    NOTES("observer+-200,50 observer--200,50");
    hge_touch_listen(hge, 0, -5, 0, listen, "first", NULL);
    hge_touch_listen(hge, 0, -5, 0, listen, "Latest", NULL);
    click(60);
    NOTES("Latest+60,50 Latest-60,50");
}

TEST(each_finger_has_its_own_claim_and_is_not_also_the_mouse) {
    start_stepping();
    pad("A", 0, 0, 0);
    pad("B", 200, 0, 0);
    INJECT(.kind = HGE_EVENT_MOUSE_DOWN, .code = HGE_MOUSE_LEFT, .x = 1, .y = 1);
    INJECT(.kind = HGE_EVENT_TOUCH_DOWN, .device = 4, .x = 1, .y = 1);
    INJECT(.kind = HGE_EVENT_TOUCH_DOWN, .device = 5, .x = 202, .y = 2);
    INJECT(.kind = HGE_EVENT_TOUCH_MOVE, .device = 4, .x = 203, .y = 3);
    run_frames(1);
    NOTES("A+1,1 B+2,2 A>203,3");
    INJECT(.kind = HGE_EVENT_FOCUS_LOST);
    run_frames(1);
    NOTES("Ax203,3 Bx2,2");
}

TEST(a_listener_removed_during_dispatch_is_not_called_and_is_freed_once) {
    start_stepping();
    pad("cancel", 0, 0, 0);
    pad("Remove", 0, 1, HGE_LISTEN_SHARE);
    pad("Victim", 0, 2, 0);
    click(1);
    NOTES("cancel+1,50 Remove+1,50 ~Remove ~Victim");
}

TEST(a_node_that_leaves_while_pressed_loses_the_touch_and_a_transition_blocks_them) {
    start_stepping();
    hge_node node = pad("A", 0, 0, HGE_LISTEN_HOVER);
    mouse(HGE_EVENT_MOUSE_MOVE, 5, 5);
    mouse(HGE_EVENT_MOUSE_DOWN, 5, 5);
    NOTES("A?5,5 A+5,5");
    hge_node_add_child(hge, scene, node);
    mouse(HGE_EVENT_MOUSE_UP, 5, 5);
    NOTES("");
    hge_director_push(hge, hge_scene_create(hge), HGE_TRANSITION_FADE, 1);
    click(5);
    NOTES("");
}

TEST(picking_finds_what_is_drawn_last) {
    start_stepping();
    hge_node parent = add_box(scene, RED, 10, 10, 50, 50);
    hge_node behind = add_box(parent, RED, 0, 0, 90, 90);
    hge_node front = add_box(parent, RED, 0, 0, 9, 9);
    hge_node_set_z(hge, behind, -1);
    CHECK(hge_node_pick(hge, scene, 12, 12) == front && hge_node_pick(hge, scene, 30, 30) == parent);
    CHECK(hge_node_pick(hge, scene, 80, 80) == behind && !hge_node_pick(hge, scene, 200, 200));
}
