/* The rules that every call follows: handles, references, errors, threads and the engine's life. */
#include "pixels.h"

#include <pthread.h>
#include <time.h>

TEST(a_stale_foreign_or_wrong_handle_is_an_error) {
    hge_engine *other = start_windowless();
    hge_node foreign = hge_node_create(other), stale = hge_node_create(start_windowless());
    hge_release(hge, stale);
    hge_node reused = hge_node_create(hge);
    CHECK(reused != stale && reused < 1ull << 53 && hge_is_valid(hge, reused) && !hge_is_valid(hge, stale));
    FAILS(hge_node_set_tag(hge, stale, 1), INVALID_HANDLE, "has been freed");
    FAILS(hge_node_set_tag(hge, foreign, 1), INVALID_HANDLE, "another engine");
    FAILS(hge_node_set_tag(hge, solid_texture(1, 1, RED), 1), INVALID_HANDLE, "is a texture, not a node");
    FAILS(hge_node_set_tag(hge, 0, 1), INVALID_HANDLE, "hge_node_set_tag: the node is 0");
    FAILS(hge_retain(hge, ~0ull), INVALID_HANDLE, "not a handle");
    EQUAL(hge_node_get_tag(hge, reused), 0);
}

TEST(an_object_lives_while_the_host_or_another_object_holds_it) {
    start_windowless();
    hge_texture texture = solid_texture(1, 1, RED);
    hge_node parent = hge_node_create(hge), sprite = hge_sprite_create(hge, texture);
    hge_node_add_child(hge, parent, sprite);
    hge_release(hge, texture);
    hge_release(hge, sprite);
    FAILS(hge_release(hge, sprite), INVALID_STATE, "released more often");
    hge_autorelease(hge, hge_retain(hge, parent));
    hge_release(hge, parent);
    CHECK(hge_kind_of(hge, texture) == HGE_KIND_TEXTURE && object_count() == 3);
    run_frames(1);
    CHECK(!hge_is_valid(hge, texture) && object_count() == 0);
}

TEST(bad_arguments_are_errors) {
    hge_node node = hge_node_create(start_windowless());
    FAILS(hge_node_create(NULL), INVALID_ARGUMENT, "hge_node_create: the engine is NULL");
    FAILS(hge_texture_load(hge, NULL), INVALID_ARGUMENT, "name is NULL");
    FAILS(hge_node_set_name(hge, node, "\xFF"), INVALID_ARGUMENT, "not UTF-8");
    FAILS(hge_node_set_position(hge, node, NAN, 0), INVALID_ARGUMENT, "NaN");
    FAILS(hge_gfx_set_blend(hge, 99), INVALID_ARGUMENT, "99 is not one of HGE_BLEND_*");
    FAILS(hge_gfx_clear(hge, 0), INVALID_STATE, "no window");
    FAILS(hge_frame_end(hge), INVALID_STATE, "no frame");
    FAILS(hge_texture_create(hge, 16385, 1, NULL, NULL), LIMIT, "16384");
}

TEST(a_string_is_cut_between_characters_and_its_full_size_returned) {
    hge_node node = hge_node_create(start_windowless());
    char name[4];
    hge_node_set_name(hge, node, "ёжик");
    EQUAL(hge_node_get_name(hge, node, name, sizeof name), 9);
    SAME(name, "ё");
}

TEST(a_struct_of_an_older_or_newer_header_is_read_by_its_size) {
    struct {
        hge_config config;
        uint64_t future;
    } newer = {{.size = sizeof newer, .no_window = true}, 0};
    CHECK(hge = hge_engine_create(&newer.config));
    newer.future = 1;
    FAILS(hge_engine_create(&newer.config), UNSUPPORTED, "fields");
    FAILS(hge_engine_create(&(hge_config){.no_window = true}), INVALID_ARGUMENT, "sizeof");
    hge_stats older = {.size = 8, .draw_calls = 9, .fast_quads = 9};
    hge_gfx_get_stats(hge, &older);
    CHECK(older.draw_calls == 0 && older.fast_quads == 9);
}

static void note_line(hge_engine *engine, uint32_t level, const char *line, void *user) {
    (void)user;
    note("%u:%.16s", level, line);
    hge_release(engine, hge_node_create(engine));
}

TEST(the_log_gets_an_error_once_however_many_frames_repeat_it) {
    hge_log_set_callback(start_windowless(), note_line, "log", note_release);
    for (int i = 0; i < 200; i++) {
        hge_node_set_tag(hge, 0, 1);
        run_frames(1);
    }
    hge_log_write(hge, HGE_LOG_INFO, "100%s");
    hge_log_set_callback(hge, NULL, NULL, NULL);
    NOTES("3:hge_node_set_tag 1:100%s ~log");
}

static void *use_from_elsewhere(void *node) {
    SAME(hge_last_error(), "");
    FAILS(hge_node_set_tag(hge, *(hge_node *)node, 1), WRONG_THREAD, "another thread");
    FAILS(hge_engine_destroy(hge), WRONG_THREAD, "another thread");
    CHECK(hge_release(hge, *(hge_node *)node));
    return NULL;
}

TEST(another_thread_can_only_release_and_has_its_own_last_error) {
    hge_node node = hge_node_create(start_windowless());
    hge_node_set_user_data(hge, node, "node", note_release);
    FAILS(hge_retain(hge, 0), INVALID_HANDLE, "");
    pthread_t thread;
    pthread_create(&thread, NULL, use_from_elsewhere, &node);
    pthread_join(thread, NULL);
    CHECK(hge_last_error_code() == HGE_ERROR_INVALID_HANDLE && hge_is_valid(hge, node));
    errors_expected++;
    run_frames(1);
    NOTES("~node");
}

TEST(calls_after_the_engine_is_destroyed_are_harmless) {
    hge_node node = hge_node_create(start_windowless());
    hge_node_set_user_data(hge, node, "node", note_release);
    hge_engine_destroy(hge);
    NOTES("~node");
    CHECK(hge_release(hge, node) && !hge_is_valid(hge, node));
    FAILS(hge_node_create(hge), INVALID_STATE, "destroyed");
    FAILS(hge_resource_load(hge, "f", NULL), INVALID_STATE, "destroyed");
}

TEST(an_engine_can_start_again_in_one_process_but_only_one_has_a_window) {
    for (int i = 0; i < 3; i++) {
        start_drawing(false);
        FAILS(hge_engine_create(&(hge_config){.size = sizeof(hge_config), .headless = true}), INVALID_STATE,
              "another engine");
        hge_gfx_sprite(hge, solid_texture(4, 4, GREEN), 8, 8, 0, 1, WHITE);
        PIXEL(8, 8, GREEN);
        hge_engine_destroy(hge);
    }
}

#ifndef _WIN32
TEST(no_display_is_an_error_that_says_what_to_do) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    FAILS(hge_engine_create(NULL), PLATFORM, "HEDGEROW_HEADLESS=1");
}
#endif

static void paint(hge_engine *engine, void *frames) { hge_gfx_clear(engine, BLACK | ++*(int *)frames); }

TEST(the_environment_makes_any_program_headless_and_saves_its_last_frame) {
    setenv("HEDGEROW_HEADLESS", "1", 1);
    setenv("HEDGEROW_FRAMES", "90", 1);
    setenv("HEDGEROW_SCREENSHOT", "last.png", 1);
    int frames = 0;
    hge_engine_run(start((hge_config){.width = 30, .height = 20}), NULL, paint, &frames);
    CHECK(frames == 90 && hge_timer_getframe(hge) == 90 && hge_timer_getfps(hge) == 60 && hge_window_has_focus(hge));
    NEAR(hge_timer_gettime(hge), 1.5);
    NEAR(hge_timer_getdelta(hge), 1 / 60.0);
    uint32_t pixels[600];
    hge_texture_read(hge, hge_texture_load(hge, "last.png"), 0, 0, 0, 0, pixels, 600);
    EQUAL(pixels[599], BLACK | 90);

    setenv("HEDGEROW_FRAMES", "many", 1);
    FAILS(hge_engine_create(NULL), INVALID_ARGUMENT, "HEDGEROW_FRAMES");
    CHECK(!hge_engine_is_headless(start((hge_config){.no_window = true, .ignore_environment = true})));
}

TEST(a_frame_cap_makes_frames_wait) {
    struct timespec from, to;
    start((hge_config){.no_window = true, .fps = 100});
    clock_gettime(CLOCK_MONOTONIC, &from);
    run_frames(21);
    clock_gettime(CLOCK_MONOTONIC, &to);
    CHECK(to.tv_sec - from.tv_sec + (to.tv_nsec - from.tv_nsec) / 1e9 >= 0.2);
}

TEST(a_seed_gives_the_sequence_of_pcg32) {
    uint64_t increment = 1442695040888963407ull << 1 | 1, state = (increment + 42) * 6364136223846793005ull + increment;
    hge_random_seed(start_windowless(), 42);
    for (int i = 0; i < 100; i++, state = state * 6364136223846793005ull + increment) {
        uint32_t bits = (state >> 18 ^ state) >> 27, turn = state >> 59;
        EQUAL((uint32_t)hge_random_int(hge, INT32_MIN, INT32_MAX) ^ 1u << 31, bits >> turn | bits << (-turn & 31));
    }
    int seen = 0;
    for (int i = 0; i < 1000; i++) {
        float number = hge_random_float(hge, 2, 3);
        CHECK(number >= 2 && number < 3);
        seen |= 1 << (hge_random_int(hge, -1, 2) + 2);
    }
    EQUAL(seen, 0x1E);
}

static void *make_engine(void *unused) {
    start_windowless();
    return unused;
}

static void *try_engine(void *unused) {
    FAILS(hge_node_create(hge), WRONG_THREAD, "another thread");
    return unused;
}

static void use_at_exit(void) { CHECK(hge_node_create(hge)); }

TEST(a_later_thread_does_not_inherit_an_engine_and_exit_handlers_keep_theirs) {
    pthread_t thread;
    pthread_create(&thread, NULL, make_engine, NULL);
    pthread_join(thread, NULL);
    pthread_create(&thread, NULL, try_engine, NULL);
    pthread_join(thread, NULL);
    start_windowless();
    atexit(use_at_exit);
    exit(0);
}
