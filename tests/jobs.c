/* Loading in the background. */
#include "pixels.h"

static void note_done(hge_engine *engine, hge_job job, void *user) {
    note("%s:%u", (const char *)user, hge_job_get_state(engine, job));
}

TEST(jobs_call_back_in_order_even_when_forgotten) {
    shell("seq 300000 >slow && printf quick >quick");
    start_windowless();
    hge_release(hge, hge_job_load_file(hge, "slow", note_done, "slow", note_release));
    hge_job quick = hge_job_load_file(hge, "quick", note_done, "quick", note_release);
    EQUAL(hge_job_get_progress(hge), 0);
    FAILS(hge_job_get_bytes(hge, quick, NULL), INVALID_STATE, "has not finished");
    hge_job_wait_all(hge);
    NOTES("slow:2 ~slow quick:2 ~quick");
    EQUAL(hge_job_get_progress(hge), 1);
    SAME(hge_job_get_bytes(hge, quick, NULL), "quick");
    run_frames(1);
    EQUAL(object_count(), 1);
}

TEST(progress_counts_the_jobs_that_are_over) {
    write_text("f", "x");
    start_windowless();
    hge_job jobs[4];
    for (int i = 0; i < 4; i++) jobs[i] = hge_job_load_file(hge, "f", NULL, NULL, NULL);
    hge_job_wait(hge, jobs[2]);
    EQUAL(hge_job_get_progress(hge), 0.25);
}

TEST(a_cancelled_job_does_not_call_back_and_a_failed_one_keeps_its_error) {
    write_text("text.png", "not a picture");
    start_windowless();
    hge_job cancelled = hge_job_load_file(hge, "text.png", note_done, "cancelled", note_release);
    hge_job failed = hge_job_load_texture(hge, "text.png", NULL, note_done, "failed", NULL);
    hge_job_cancel(hge, cancelled);
    FAILS(hge_job_wait(hge, failed), UNSUPPORTED, "\"text.png\"");
    FAILS(hge_job_wait(hge, cancelled), CANCELLED, "cancelled");
    FAILS(hge_job_get_texture(hge, failed), UNSUPPORTED, "\"text.png\"");
    NOTES("~cancelled failed:3");
}

TEST(a_large_texture_is_uploaded_over_several_frames_and_then_reported) {
    start_drawing(false);
    hge_texture_save(hge, quartered_texture(1024), "large.png");
    hge_job job = hge_job_load_texture(hge, "large.png", NULL, NULL, NULL, NULL);
    int uploading = 0;
    hge_event event = {.size = sizeof event};
    while (!hge_event_poll(hge, &event)) uploading += next_frame().texture_bytes > 0;
    CHECK(event.kind == HGE_EVENT_JOB_DONE && event.object == job);
    EQUAL(uploading, 3); /* 4 million texels, a million in each frame */
    hge_gfx_image(hge, hge_job_get_texture(hge, job), NULL, 0, 0, SIDE, SIDE, WHITE);
    PIXEL(5, 5, RED);
    PIXEL(60, 60, YELLOW);
}

TEST(destroying_the_engine_releases_unfinished_jobs) {
    shell("seq 100000 >f");
    start_windowless();
    for (int i = 0; i < 3; i++) hge_job_load_file(hge, "f", note_done, "job", note_release);
    hge_engine_destroy(hge);
    NOTES("~job ~job ~job");
}
