/* Actions, against values worked out from their formulas. */
#include "scenes.h"

static hge_node node;

static void run(hge_action action) { CHECK(hge_node_run_action(hge, node, action)); }

TEST(moves_add_up_and_a_move_to_ends_at_its_target) {
    node = start_stepping();
    run(hge_action_move_by(hge, 1, 100, 0));
    run(hge_action_move_by(hge, 2, 0, 40));
    step(0.25f);
    AT(node, 25, 5);
    hge_node_set_position(hge, node, 1025, 5);
    step(9);
    AT(node, 1100, 40);
    run(hge_action_move_to(hge, 1, 100, 0));
    step(0.5f);
    AT(node, 600, 20);
    step(0.5f);
    AT(node, 100, 0);
    EQUAL(hge_node_get_action_count(hge, node), 0);
}

TEST(each_property_goes_where_it_is_aimed) {
    float x, y;
    node = start_stepping();
    hge_node_set_scale(hge, node, 2, 2);
    hge_node_set_color(hge, node, 0xFF102030);
    run(hge_action_rotate_to(hge, 2, 1.5f * PI));
    run(hge_action_scale_by(hge, 2, 3, 0.5f));
    run(hge_action_skew_to(hge, 2, 0.4f, 0));
    run(hge_action_fade_to(hge, 2, 0.5f));
    run(hge_action_tint_to(hge, 2, 0xFF30F010));
    step(1);
    NEAR(hge_node_get_rotation(hge, node), 0.75f * PI);
    NEAR(hge_node_get_opacity(hge, node), 0.75f);
    hge_node_get_scale(hge, node, &x, &y);
    NEAR(x, 4);
    NEAR(y, 1.5f);
    hge_node_get_skew(hge, node, &x, &y);
    NEAR(x, 0.2f);
    EQUAL(hge_node_get_color(hge, node), 0xFF208820);
    step(1);
    run(hge_action_turn_to(hge, 1, 0));
    run(hge_action_tint_by(hge, 1, 16, 100, -100));
    step(1);
    NEAR(hge_node_get_rotation(hge, node), 2 * PI);
    EQUAL(hge_node_get_color(hge, node), 0xFF40FF00);
    run(hge_action_rotate_axes_by(hge, 1, 0, 1));
    run(hge_action_skew_by(hge, 1, 0.1f, 0.1f));
    run(hge_action_scale_to(hge, 1, 1, 7));
    step(1);
    hge_node_get_axis_rotation(hge, node, &x, &y);
    NEAR(y - x, 1);
    hge_node_get_skew(hge, node, &x, &y);
    NEAR(x, 0.5f);
    hge_node_get_scale(hge, node, &x, &y);
    NEAR(y, 7);
}

REGISTER(paths_follow_their_curves_and_a_jump_rises_on_screen, 2) {
    node = start_stepping();
    hge_scene_set_y_up(hge, scene, variant);
    run(hge_action_jump_by(hge, 1, 80, 0, 10, 2));
    step(0.125f);
    AT(node, 10, (variant ? 1 : -1) * 40 * 0.25f * 0.75f);
    step(1);
    AT(node, 80, 0);
    run(hge_action_bezier_to(hge, 1, 80, 80, 160, 80, 160, 0));
    step(0.5f);
    AT(node, 120, 60);
    step(1);
    /* Catmull-Rom halfway between b and c is (-a + 9b + 9c - d) / 16. */
    run(hge_action_spline_by(hge, 3, (float[]){0, 0, 16, 0, 16, 32, 64, 32}, 4, 0));
    step(1);
    AT(node, 176, 0);
    step(0.5f);
    AT(node, 160 + 14, 16);
    step(9);
    AT(node, 224, 32);
}

TEST(eases_match_their_formulas) {
    start_windowless();
    for (float t = 0.05f; t < 1; t += 0.1f) {
        float s = 1.70158f, u = t - 1, c = t < 1 / 2.75f ? 0 : t < 2 / 2.75f ? 1.5f : t < 2.5f / 2.75f ? 2.25f : 2.625f;
        float bounce = 7.5625f * powf(t - c / 2.75f, 2) + (c == 0       ? 0
                                                           : c == 1.5f  ? 0.75f
                                                           : c == 2.25f ? 0.9375f
                                                                        : 0.984375f);
        const float wanted[][3] = {
            {HGE_EASE_POWER_IN, 3, t * t * t},
            {HGE_EASE_POWER_IN_OUT, 0, t < 0.5f ? 2 * t * t : 1 - 2 * u * u},
            {HGE_EASE_SINE_OUT, 0, sinf(PI * t / 2)},
            {HGE_EASE_SINE_IN_OUT, 0, (1 - cosf(PI * t)) / 2},
            {HGE_EASE_EXPONENTIAL_OUT, 0, 1 - exp2f(-10 * t)},
            {HGE_EASE_CIRCLE_IN, 0, 1 - sqrtf(1 - t * t)},
            {HGE_EASE_ELASTIC_OUT, 0, 1 + exp2f(-10 * t) * sinf(2 * PI * (t - 0.075f) / 0.3f)},
            {HGE_EASE_ELASTIC_IN, 0.5f, -exp2f(10 * u) * sinf(2 * PI * (u - 0.125f) / 0.5f)},
            {HGE_EASE_BACK_IN, 0, t * t * ((s + 1) * t - s)},
            {HGE_EASE_BOUNCE_OUT, 0, bounce},
        };
        for (size_t i = 0; i < COUNT(wanted); i++)
            NEAR(hge_ease_apply(hge, wanted[i][0], wanted[i][1], t), wanted[i][2]);
    }
    for (uint32_t ease = 0; ease <= HGE_EASE_BOUNCE_IN_OUT; ease++) {
        EQUAL(hge_ease_apply(hge, ease, 0, 0), 0);
        EQUAL(hge_ease_apply(hge, ease, 0, 1), 1);
    }
}

TEST(a_sequence_loses_no_time_and_skips_nothing) {
    node = start_stepping();
    run(SEQUENCE(
        noting("a"), noting("b"), hge_action_move_by(hge, 1, 10, 0), noting("c"), hge_action_move_by(hge, 1, 0, 10),
        hge_action_repeat(hge, hge_action_then(hge, noting("r"), hge_action_delay(hge, 1)), 3), noting("end")));
    step(0);
    NOTES("a b");
    step(1.5f);
    NOTES("c");
    AT(node, 10, 5);
    step(100);
    NOTES("r r r end");
    AT(node, 10, 10);
    run(hge_action_repeat(hge, noting("x"), 3));
    run(hge_action_repeat(hge, noting("never"), 0));
    step(0);
    NOTES("x x x");
}

TEST(forever_keeps_its_phase_for_an_hour_and_can_end_a_sequence) {
    node = start_stepping();
    hge_action out = hge_action_move_by(hge, 0.25f, 100, 0);
    run(hge_action_then(hge, hge_action_delay(hge, 1),
                        hge_action_forever(hge, hge_action_then(hge, out, hge_action_reverse(hge, out)))));
    for (int i = 0; i < 3600 * 8 / 3; i++) step(0.375f);
    step(0.125f);
    AT(node, 50, 0);
    run(hge_action_forever(hge, noting("tick")));
    step(1);
    step(1);
    NOTES("tick tick");
}

TEST(a_spawn_ends_with_its_longest_part_and_reverses_in_time) {
    node = start_stepping();
    hge_action both = hge_action_with(hge, hge_action_then(hge, hge_action_move_by(hge, 1, 10, 0), noting("short")),
                                      hge_action_ease(hge, hge_action_move_by(hge, 2, 0, 40), HGE_EASE_POWER_IN, 2));
    run(hge_action_then(hge, both, hge_action_reverse(hge, both)));
    step(1);
    AT(node, 10, 10);
    step(0.5f);
    NOTES("short");
    AT(node, 10, 22.5f);
    step(1);
    AT(node, 10, 22.5f);
    step(1);
    NOTES("short");
    AT(node, 5, 2.5f);
    step(1);
    AT(node, 0, 0);
    FAILS(hge_action_reverse(hge, hge_action_move_to(hge, 1, 0, 0)), INVALID_ARGUMENT, "_by");
    FAILS(hge_action_ease(hge, hge_action_forever(hge, both), HGE_EASE_SINE_IN, 0), INVALID_ARGUMENT, "never ends");
}

TEST(an_overshooting_ease_runs_past_the_end_and_calls_once) {
    node = start_stepping();
    run(hge_action_ease(hge, hge_action_then(hge, hge_action_move_by(hge, 1, 100, 0), noting("done")),
                        HGE_EASE_BACK_OUT, 0));
    step(0.6f);
    AT(node, 100 * (1 + 0.16f * (1.70158f - 2.70158f * 0.4f)), 0);
    NOTES("");
    step(0.4f);
    AT(node, 100, 0);
    NOTES("done");
}

TEST(speeds_tags_copies_and_targets) {
    node = start_stepping();
    hge_node other = add(scene, hge_node_create(hge), 0, 0);
    hge_action move = hge_action_set_tag(hge, hge_action_move_by(hge, 10, 100, 0), 7);
    hge_action copy = hge_action_copy(hge, move);
    hge_action_set_tag(hge, copy, 8);
    hge_action_set_speed(hge, copy, 2);
    run(move);
    run(copy);
    run(hge_action_then(hge, hge_action_targeted(hge, other, hge_action_speed(hge, move, 5)), noting("on")));
    step(1);
    AT(node, 30, 0);
    AT(other, 50, 0);
    EQUAL(hge_node_find_action(hge, node, 8), copy);
    hge_node_stop_actions_by_tag(hge, node, 8);
    hge_node_remove_from_parent(hge, other);
    step(1);
    AT(node, 40, 0);
    NOTES("on");
    hge_node_stop_action(hge, node, move);
    run_frames(1);
    EQUAL(object_count(), 2);
}

TEST(instants_and_a_blink_that_is_stopped_in_the_dark) {
    node = start_stepping();
    run(hge_action_blink(hge, 1, 2));
    step(0.1f);
    CHECK(!hge_node_is_visible(hge, node));
    step(0.2f);
    CHECK(hge_node_is_visible(hge, node));
    step(0.3f);
    CHECK(!hge_node_is_visible(hge, node));
    hge_node_stop_action(hge, node, 0);
    CHECK(hge_node_is_visible(hge, node));
    run(SEQUENCE(hge_action_reverse(hge, hge_action_show(hge)), hge_action_place(hge, 3, 4)));
    step(0);
    CHECK(!hge_node_is_visible(hge, node));
    AT(node, 3, 4);
    run(hge_action_toggle_visible(hge));
    step(0);
    CHECK(hge_node_is_visible(hge, node));
}

TEST(follow_centres_its_target_within_bounds) {
    node = start_stepping();
    hge_node hero = add(node, hge_node_create(hge), 1000, 100);
    run(hge_action_follow(hge, hero, &(hge_rect){0, 0, 2000, 2000}));
    step(0);
    AT(node, -600, 0);
}

static void stop_all(hge_engine *engine, hge_node target, void *user) {
    hge_node_stop_action(engine, target, 0);
    note("%s", (const char *)user);
}

TEST(an_action_that_stops_its_sequence_runs_no_further_step) {
    node = start_stepping();
    run(SEQUENCE(hge_action_call(hge, stop_all, "stop", note_release), noting("next"), hge_action_place(hge, 9, 9)));
    run(noting("sibling"));
    run_frames(2);
    NOTES("stop ~stop");
    AT(node, 0, 0);
}

static void custom(hge_engine *engine, hge_node target, uint32_t phase, float t, void *user) {
    (void)engine, (void)target, (void)user;
    note(phase == HGE_ACTION_UPDATE ? "%g" : phase == HGE_ACTION_START ? "start" : "finish", t);
}

TEST(a_hosts_action_nests_eases_and_reverses) {
    node = start_stepping();
    hge_action own = hge_action_custom(hge, 1, custom, NULL, NULL);
    run(hge_action_then(hge, hge_action_ease(hge, own, HGE_EASE_POWER_IN, 0), hge_action_reverse(hge, own)));
    step(0.5f);
    step(0.75f);
    step(1);
    NOTES("start 0.25 1 finish start 0.75 0 finish");
}

static void halve(hge_engine *engine, hge_node target, const hge_hook_call *call, void *user) {
    (void)user;
    if (call->kind == HGE_HOOK_POSITION) hge_node_set_position(engine, target, call->x / 2, call->y);
    else note("%u:%g:%X", call->kind, call->x, call->value);
}

TEST(setter_hooks_stand_in_for_what_actions_set) {
    node = start_stepping();
    hge_node_set_hook(hge, node, 0x3F800, halve, NULL, NULL);
    run(SEQUENCE(hge_action_place(hge, 10, 4), hge_action_rotate_to(hge, 0, 2), hge_action_scale_to(hge, 0, 3, 3),
                 hge_action_skew_to(hge, 0, 1, 0), hge_action_tint_to(hge, 0, RED), hge_action_fade_to(hge, 0, 0.5f),
                 hge_action_show(hge)));
    step(0);
    AT(node, 5, 4);
    EQUAL(hge_node_get_rotation(hge, node), 0);
    NOTES("4096:2:0 8192:3:0 16384:1:0 32768:0:FFFF0000 65536:0.5:0 131072:0:1");
}

TEST(actions_past_the_stated_limits_are_refused) {
    hge_action deep = hge_action_delay(start_windowless(), 0), wide = deep;
    for (int i = 1; i < 256; i++) deep = hge_action_repeat(hge, deep, 1);
    FAILS(hge_action_repeat(hge, deep, 1), LIMIT, "256 deep");
    for (int i = 1; i < 20; i++) wide = hge_action_with(hge, wide, wide);
    FAILS(hge_action_with(hge, wide, wide), LIMIT, "1048576");
}

/* A linear ease changes nothing, but keeps a run from being stepped as a flat record. */
TEST(small_steps_give_the_same_values_however_a_run_is_stepped) {
    hge_node nodes[] = {start_stepping(), add(scene, hge_node_create(hge), 0, 0)};
    hge_action all = hge_action_with(
        hge, hge_action_move_by(hge, 1, 100, 50),
        SEQUENCE(hge_action_rotate_by(hge, 0.3f, 2), hge_action_delay(hge, 0.2f),
                 hge_action_with(hge, hge_action_scale_by(hge, 0.4f, 2, 2), hge_action_fade_to(hge, 0.8f, 0))));
    hge_action runs[] = {hge_action_speed(hge, hge_action_repeat(hge, all, 2), 1.5f), 0};
    runs[1] = hge_action_ease(hge, runs[0], HGE_EASE_LINEAR, 0);
    for (int i = 0; i < 2; i++) hge_node_run_action(hge, nodes[i], runs[i]);
    for (int frame = 0; frame < 200; frame++) {
        float scales[2];
        for (int i = 0; i < 2; i++) {
            if (frame == 20)
                hge_node_set_position(hge, nodes[i], position_of(nodes[i], 0) + 64, position_of(nodes[i], 1));
            hge_action_set_speed(hge, runs[i], frame > 30 && frame < 50 ? 0.5f : 1);
            hge_node_set_paused(hge, nodes[i], frame / 10 == 6);
            hge_node_get_scale(hge, nodes[i], scales + i, NULL);
        }
        AT(nodes[0], position_of(nodes[1], 0), position_of(nodes[1], 1));
        NEAR(scales[0], scales[1]);
        NEAR(hge_node_get_rotation(hge, nodes[0]), hge_node_get_rotation(hge, nodes[1]));
        NEAR(hge_node_get_opacity(hge, nodes[0]), hge_node_get_opacity(hge, nodes[1]));
        step(1 / 60.0f);
    }
    WITHIN(position_of(nodes[0], 0), 264, 1e-4);
    EQUAL(position_of(nodes[0], 1), 100);
}
