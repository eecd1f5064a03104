/* Input as state and as events, driven by injection and by written replays. */
#include "pixels.h"

#define SEND(kind_name, ...) \
    hge_event_inject(hge, &(hge_event){.size = sizeof(hge_event), .kind = HGE_EVENT_##kind_name, __VA_ARGS__})

static void step(void) {
    if (hge_timer_getframe(hge)) hge_frame_end(hge);
    CHECK(hge_frame_begin(hge));
}

static const char *kinds(void) {
    for (hge_event event = {.size = sizeof event}; hge_event_poll(hge, &event);) note("%u/%u", event.kind, event.code);
    return take_notes();
}

static int key_state(uint32_t key) {
    return 100 * hge_key_was_pressed(hge, key) + 10 * hge_key_is_down(hge, key) + hge_key_was_released(hge, key);
}

TEST(a_key_has_edges_for_one_frame_and_a_quick_tap_is_not_lost) {
    start_windowless();
    SEND(KEY_DOWN, .code = HGE_KEY_A);
    SEND(KEY_DOWN, .code = HGE_KEY_B);
    SEND(KEY_UP, .code = HGE_KEY_B);
    step();
    EQUAL(key_state(HGE_KEY_A), 110);
    EQUAL(key_state(HGE_KEY_B), 101);
    SAME(kinds(), "2/4 2/5 3/5");
    SEND(KEY_DOWN, .code = HGE_KEY_A);
    SEND(KEY_DOWN, .code = HGE_KEY_RIGHT_SHIFT);
    SEND(KEY_DOWN, .code = 400);
    step();
    hge_event repeat = {.size = sizeof repeat};
    CHECK(hge_event_poll(hge, &repeat) && repeat.count == 1 && repeat.symbol == 'a' && repeat.modifiers == 0);
    CHECK(key_state(HGE_KEY_A) == 10 && key_state(400) == 110 && hge_key_get_modifiers(hge) == HGE_MOD_SHIFT);
    SEND(KEY_UP, .code = HGE_KEY_A);
    step();
    EQUAL(key_state(HGE_KEY_A), 1);
    FAILS(SEND(KEY_DOWN, .code = 512), INVALID_ARGUMENT, "512");
    char name[16];
    hge_key_get_name(hge, HGE_KEY_LEFT_SHIFT, name, sizeof name);
    SAME(name, "left_shift");
}

TEST(losing_focus_releases_everything_before_it_is_reported) {
    start_windowless();
    SEND(KEY_DOWN, .code = HGE_KEY_W);
    SEND(MOUSE_DOWN, .code = HGE_MOUSE_RIGHT);
    SEND(TOUCH_DOWN, .device = 7);
    step();
    SEND(FOCUS_LOST, .code = 0);
    step();
    SAME(kinds(), "3/26 8/3 14/0 21/0");
    CHECK(key_state(HGE_KEY_W) == 1 && hge_mouse_was_released(hge, HGE_MOUSE_RIGHT) && !hge_touch_get_count(hge));
}

TEST(motion_the_wheel_and_text_add_up_within_a_frame) {
    start_windowless();
    SEND(MOUSE_MOVE, .x = 10, .y = 10);
    step();
    SEND(MOUSE_MOVE, .x = 15, .y = 10);
    SEND(MOUSE_MOVE, .x = 13, .y = 30);
    SEND(WHEEL, .dy = 1);
    SEND(WHEEL, .dy = 0.5f);
    SEND(TEXT, .text = "a");
    SEND(TEXT, .text = "ё");
    SEND(COMPOSITION, .text = "に");
    step();
    float x, y;
    char text[8];
    hge_mouse_get_motion(hge, &x, &y);
    CHECK(x == 3 && y == 20);
    hge_mouse_get_wheel(hge, &x, &y);
    CHECK(x == 0 && y == 1.5f);
    hge_ime_get_typed(hge, text, sizeof text);
    SAME(text, "aё");
    step();
    hge_ime_get_typed(hge, text, sizeof text);
    SAME(text, "");
    hge_ime_get_composition(hge, text, sizeof text);
    SAME(text, "に");
}

TEST(fingers_are_listed_oldest_first) {
    start_windowless();
    for (uint32_t finger = 5; finger < 8; finger++) SEND(TOUCH_DOWN, .device = finger);
    SEND(TOUCH_UP, .device = 5);
    SEND(TOUCH_MOVE, .device = 7, .x = 9);
    step();
    uint32_t finger;
    float x;
    CHECK(hge_touch_get_count(hge) == 2 && hge_touch_get(hge, 1, &finger, &x, NULL) && finger == 7 && x == 9);
}

TEST(a_sticks_dead_zone_is_round) {
    start_windowless();
    hge_controller_set_dead_zone(hge, 0.2f);
    SEND(CONTROLLER_AXIS, .code = HGE_AXIS_LEFT_X, .value = 0.18f);
    step();
    EQUAL(hge_controller_get_axis(hge, 0, HGE_AXIS_LEFT_X), 0);
    SEND(CONTROLLER_AXIS, .code = HGE_AXIS_LEFT_Y, .value = -0.24f);
    step();
    NEAR(hge_controller_get_axis(hge, 0, HGE_AXIS_LEFT_X), 0.6 * (0.3 - 0.2) / 0.8);
}

REGISTER(quitting_ends_the_loop_unless_the_host_decides, 2) {
    start((hge_config){.no_window = true, .headless = true, .manual_quit = variant});
    SEND(QUIT, .code = 0);
    EQUAL(hge_frame_begin(hge), variant);
    if (variant) SAME(kinds(), "1/0");
}

/* A design of 40x40 in a window of 100x50 units. */
static const struct {
    uint32_t policy;
    float density, width, height;
    int square[4]; /* where the design's (10, 10, 10, 10) lands */
} FITS[] = {
    {HGE_SCALE_SHOW_ALL, 1.6f, 40, 40, {60, 20, 20, 20}},    {HGE_SCALE_EXACT_FIT, 1.6f, 40, 40, {40, 20, 40, 20}},
    {HGE_SCALE_NO_BORDER, 1.6f, 40, 40, {40, 0, 40, 40}},    {HGE_SCALE_FIXED_HEIGHT, 1.6f, 80, 40, {20, 20, 20, 20}},
    {HGE_SCALE_FIXED_WIDTH, 1.6f, 40, 20, {40, 40, 40, 40}}, {HGE_SCALE_INTEGER, 1, 40, 40, {40, 15, 10, 10}},
    {HGE_SCALE_NONE, 2, 100, 50, {20, 20, 20, 20}},
};

REGISTER(each_policy_places_drawing_and_clipping_alike_at_any_density, COUNT(FITS)) {
    start((hge_config){.width = 40, .height = 40, .headless = true, .scale_policy = FITS[variant].policy});
    SEND(RESIZE, .x = 100, .y = 50, .value = FITS[variant].density);
    step();
    const int *square = FITS[variant].square;
    float x, y;
    hge_screen_get_size(hge, &x, &y);
    NEAR(x, FITS[variant].width);
    NEAR(y, FITS[variant].height);
    hge_screen_to_pixels(hge, 10, 10, &x, &y);
    NEAR(x, square[0]);
    NEAR(y, square[1]);
    hge_gfx_rect(hge, 10, 10, 10, 10, RED);
    COVERS(square[0], square[1], square[2], square[3]);
    hge_gfx_set_clip(hge, 10, 10, 10, 10);
    hge_gfx_clear(hge, BLUE);
    COVERS(square[0], square[1], square[2], square[3]);
    hge_gfx_reset_clip(hge);
    hge_gfx_clear(hge, BLUE);
    if (FITS[variant].policy == HGE_SCALE_SHOW_ALL) COVERS(40, 0, 80, 80);
}

TEST(a_replay_that_a_person_wrote_plays_frame_by_frame) {
    write_text(
        "play.txt",
        "\xEF\xBB\xBF# walk, then click\r\nseed 42\r\n\r\nKEY_DOWN Right\r\nframes 3   # held\r\n"
        "key_up right\t# let go\r\nframes 1 0.5\r\nclipboard pasted\r\nmouse_down left 12.5 40\r\ntext hi there");
    setenv("HEDGEROW_REPLAY", "play.txt", 1);
    start_windowless();
    char text[16], pasted[16];
    while (hge_frame_begin(hge)) {
        note("%d", key_state(HGE_KEY_RIGHT));
        hge_ime_get_typed(hge, text, sizeof text);
        hge_clipboard_get_text(hge, pasted, sizeof pasted);
        hge_frame_end(hge);
    }
    NOTES("110 10 10 1 0");
    float x;
    CHECK(hge_mouse_get_position(hge, &x, NULL) && x == 12.5f && hge_mouse_is_down(hge, HGE_MOUSE_LEFT));
    SAME(text, "hi there");
    SAME(pasted, "pasted");
    NEAR(hge_timer_gettime(hge), 0.5 + 4 / 60.0);
}

TEST(a_mistake_in_a_replay_is_reported_with_its_line_before_the_game_starts) {
    setenv("HEDGEROW_REPLAY", "play.txt", 1);
    write_text("play.txt", "frames 2\n\nkey_down rihgt\n");
    FAILS(hge_engine_create(NULL), DAMAGED, "play.txt\": line 3: \"rihgt\" is not the name of a key");
    write_text("play.txt", "hedgerow-replay 2\n");
    FAILS(hge_engine_create(NULL), UNSUPPORTED, "format 2");
}

TEST(a_headless_engine_leaves_the_desktop_alone_and_only_web_addresses_open) {
    start_windowless();
    EQUAL(hge_system_message_box(hge, HGE_BOX_ERROR, "Title", "100%s", "Yes|No"), 1);
    SAME(last_logged, "Title: 100%s");
    CHECK(hge_system_open_url(hge, "HTTPS://example.org/?a=$(b)"));
    FAILS(hge_system_open_url(hge, "file:///bin/sh"), INVALID_ARGUMENT, "not an http");
    FAILS(hge_system_open_url(hge, "--help"), INVALID_ARGUMENT, "not an http");
    int32_t percent = 999;
    CHECK(hge_system_get_battery(hge, &percent, NULL) <= HGE_POWER_CHARGED && percent >= -1 && percent <= 100);
}
