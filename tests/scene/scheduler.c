/* Updates and timers. */
#include "scenes.h"

static hge_task victim;

static void tick(hge_engine *engine, hge_node node, float seconds, void *name) {
    (void)engine, (void)node;
    note("%s:%g", (const char *)name, seconds);
}

static void count(hge_engine *engine, hge_node node, float seconds, void *calls) {
    (void)engine, (void)node, (void)seconds;
    ++*(int *)calls;
}

static void cancel(hge_engine *engine, hge_node node, float seconds, void *name) {
    (void)seconds;
    hge_task_cancel(engine, victim);
    hge_schedule_once(engine, node, 0, tick, "new", NULL);
    FAILS(hge_scheduler_step(engine, 1), INVALID_STATE, "own step");
    note("%s", (const char *)name);
}

TEST(a_step_runs_actions_then_updates_by_priority_then_timers) {
    hge_node node = start_stepping();
    hge_schedule_once(hge, node, 0, tick, "timer", note_release);
    hge_schedule_update(hge, node, 5, tick, "late", NULL);
    hge_schedule_update(hge, 0, -1, tick, "early", NULL);
    hge_schedule_update(hge, node, 5, tick, "later", note_release);
    hge_node_run_action(hge, node, noting("action"));
    step(1);
    NOTES("action early:1 late:1 later:1 timer:1 ~timer");
    hge_node_set_paused(hge, node, true);
    step(1);
    NOTES("early:1");
    hge_node_remove_from_parent(hge, node);
    NOTES("~later");
}

TEST(a_timer_does_not_drift_and_catches_up) {
    int calls = 0;
    hge_node node = start_stepping();
    hge_task timer = hge_schedule_timer(hge, node, 0, 0.07f, 0, count, &calls, NULL);
    run_frames(60 * 70 + 1);
    EQUAL(calls, 1000);
    hge_task_set_interval(hge, timer, 1e-9f);
    step(1);
    EQUAL(calls, 2000);
    hge_node_unschedule(hge, node);
    CHECK(!hge_is_valid(hge, timer));
    hge_schedule_timer(hge, node, 1, 0.25f, 3, tick, "t", note_release);
    step(0.75f);
    NOTES("");
    step(9);
    NOTES("t:1 t:0.25 t:0.25 ~t");
}

TEST(a_cancelled_task_is_not_called_again_and_a_new_one_waits_a_step) {
    hge_node node = start_stepping();
    hge_task first = hge_schedule_update(hge, node, 0, cancel, "first", note_release);
    victim = hge_schedule_update(hge, node, 0, tick, "victim", note_release);
    step(1);
    NOTES("~victim first");
    victim = first;
    step(1);
    NOTES("first new:1 ~first");
}

TEST(a_manual_scheduler_waits_for_its_host) {
    int calls = 0;
    hge_node node = start_stepping();
    hge_schedule_update(hge, node, 0, count, &calls, NULL);
    hge_scheduler_set_manual(hge, true);
    run_frames(5);
    step(1);
    EQUAL(calls, 1);
    FAILS(hge_schedule_once(hge, node, -1, tick, "kept", note_release), INVALID_ARGUMENT, "delay");
    NOTES("");
}
