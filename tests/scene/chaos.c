/* Seeded sequences that remove, move and release nodes, and stop actions, from inside every kind of callback. */
#include "scenes.h"

enum { NODES = 24 };

static hge_node nodes[NODES];
static bool owned[NODES], entered[NODES];
static int notices_due, budget, calls[6];

static int pick(int count) { return hge_random_int(hge, 0, count - 1); }

static void meddle(int kind);

static void notice(void *user) {
    (void)user;
    notices_due--;
    meddle(0);
}

static void on_call(hge_engine *engine, hge_node node, void *user) {
    (void)engine;
    (void)node;
    (void)user;
    meddle(1);
}

static void on_tick(hge_engine *engine, hge_node node, float seconds, void *user) {
    (void)seconds, (void)user;
    CHECK(hge_node_is_running(engine, node));
    meddle(2);
}

static void on_step(hge_engine *engine, hge_node node, uint32_t phase, float t, void *user) {
    (void)phase;
    (void)t;
    on_call(engine, node, user);
}

static bool on_touch(hge_engine *engine, hge_node node, const hge_touch *touch, void *user) {
    (void)engine, (void)node, (void)touch, (void)user;
    meddle(3);
    return pick(2);
}

static void on_random(hge_engine *engine, float *values, size_t count, void *user) {
    (void)engine, (void)user;
    memset(values, 0, count * sizeof *values);
    meddle(4);
}

static void on_hook(hge_engine *engine, hge_node node, const hge_hook_call *call, void *user) {
    bool *is_in = user;
    if (call->kind == HGE_HOOK_ENTER) {
        CHECK(!*is_in);
        *is_in = true;
    }
    if (call->kind == HGE_HOOK_EXIT) {
        CHECK(*is_in);
        *is_in = false;
    }
    meddle(5);
    if (call->kind == HGE_HOOK_VISIT && hge_is_valid(engine, node)) hge_node_visit_default(engine, node);
}

static void make(int at) {
    CHECK(!entered[at]);
    int kind = pick(6);
    nodes[at] = kind == 0   ? hge_particles_create_preset(hge, "rain")
                : kind == 1 ? hge_render_texture_create(hge, 8, 8)
                : kind == 2 ? hge_camera_create(hge)
                            : hge_color_layer_create(hge, RED);
    owned[at] = true;
    if (kind == 0) notices_due += hge_particles_set_random(hge, nodes[at], on_random, NULL, notice);
    notices_due += hge_node_set_hook(hge, nodes[at], HGE_HOOK_ENTER | HGE_HOOK_EXIT | pick(1 << 19), on_hook,
                                     entered + at, notice);
}

static void meddle(int kind) {
    calls[kind]++;
    if (budget-- <= 0) return;
    int at = pick(NODES);
    hge_node node = nodes[at], other = nodes[pick(NODES)];
    if (!hge_is_valid(hge, node)) return make(at);
    switch (pick(20)) {
    case 0: hge_node_remove_from_parent(hge, node); break;
    case 1: hge_node_remove_children(hge, node); break;
    case 2:
        if (owned[at]) {
            owned[at] = false;
            hge_release(hge, node);
        }
        break;
    case 3:
        hge_node_stop_action(hge, node, 0);
        hge_node_unschedule(hge, other);
        break;
    case 4:
        notices_due++;
        hge_schedule_timer(hge, node, 0, 0.01f, 3, on_tick, NULL, notice);
        break;
    case 5:
        notices_due++;
        hge_schedule_update(hge, node, pick(3), on_tick, NULL, notice);
        break;
    case 6:
        notices_due++;
        hge_touch_listen(hge, node, 0, pick(16), on_touch, NULL, notice);
        break;
    case 7:
        notices_due += 2;
        hge_node_run_action(hge, node,
                            SEQUENCE(hge_action_with(hge, hge_action_move_by(hge, 0.03f, 1, 0),
                                                     hge_action_custom(hge, 0.05f, on_step, NULL, notice)),
                                     hge_action_effect(hge, 0.02f, HGE_EFFECT_FLIP_X, NULL), hge_action_remove(hge),
                                     hge_action_call(hge, on_call, NULL, notice), hge_action_blink(hge, 0.1f, 1)));
        break;
    case 8: hge_director_replace(hge, node, pick(3), 0.03f); break;
    case 9:
        if (pick(2)) hge_director_push(hge, node, pick(2), 0.03f);
        else hge_director_pop_to(hge, 1, pick(2), 0.03f);
        break;
    case 10:
        if (pick(3)) hge_director_remove_root(hge, node);
        else hge_director_add_root(hge, node, true);
        break;
    case 11:
        hge_node_set_z(hge, node, pick(3) - 1);
        hge_node_set_clip(hge, node, pick(2));
        break;
    case 12: hge_node_set_stencil(hge, node, other, false, 0); break;
    default: hge_node_add_child(hge, pick(3) ? other : hge_director_get_scene(hge), node);
    }
}

static void refuse_faults(hge_engine *engine, uint32_t level, const char *line, void *user) {
    (void)engine, (void)level, (void)user;
    if (strstr(line, "internal fault") || strstr(line, "stepping") || strstr(line, "not matched"))
        fail("the log", 0, "%s", line);
}

REGISTER(whatever_callbacks_do_the_tree_stays_whole_and_everything_is_freed_once, 40) {
    start_headless(16, 16);
    hge_random_seed(hge, variant + 1);
    hge_log_set_callback(hge, refuse_faults, NULL, NULL);
    for (int frame = 0; frame < 300; frame++) {
        INJECT(.kind = HGE_EVENT_MOUSE_MOVE + pick(3), .code = HGE_MOUSE_LEFT, .x = 2, .y = 2);
        budget = 4;
        CHECK(hge_frame_begin(hge));
        budget = 6;
        meddle(0);
        meddle(0);
        meddle(0);
        budget = 3;
        CHECK(hge_director_draw(hge));
        budget = 0;
        CHECK(hge_frame_end(hge));
        for (int at = 0; at < NODES; at++) {
            bool runs = hge_is_valid(hge, nodes[at]) && hge_node_is_running(hge, nodes[at]);
            hge_node parent = hge_is_valid(hge, nodes[at]) ? hge_node_get_parent(hge, nodes[at]) : 0;
            CHECK(runs == entered[at] && (!parent || runs == hge_node_is_running(hge, parent)));
        }
    }
    hge_director_run(hge, 0);
    for (int at = 0; at < NODES; at++)
        if (hge_is_valid(hge, nodes[at])) hge_director_remove_root(hge, nodes[at]);
    for (int at = 0; at < NODES; at++) {
        CHECK(!entered[at]);
        hge_release(hge, owned[at] ? nodes[at] : 0);
    }
    run_frames(1);
    EQUAL(object_count(), 0);
    EQUAL(notices_due, 0);
    CHECK(calls[1] && calls[2] && calls[5]);
}
