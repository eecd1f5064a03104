/* A real window, driven from outside by xdotool, and from inside SDL for what X cannot fake. */
#include "pixels.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

static hge_event event = {.size = sizeof event};

#define XDO(commands) shell("w=$(xdotool search --sync --onlyvisible --name '^Tested') && xdotool " commands)

/* Runs frames until one has an event of this kind. The frame is left open. */
static void await(uint32_t kind) {
    for (int frame = 0; frame < 1000; frame++, next_frame()) {
        while (hge_event_poll(hge, &event)) {
            if (event.kind == kind) return;
        }
    }
    fail(__FILE__, __LINE__, "no event of kind %u came", kind);
}

static void open_window(void) {
    shell("setxkbmap us && xdotool mousemove 0 0");
    hge_frame_begin(
        start((hge_config){.title = "Tested", .width = 200, .height = 100, .resizable = true, .manual_quit = true}));
    XDO("windowactivate --sync $w");
    for (int i = 0; i < 5 || !hge_window_has_focus(hge); i++) next_frame();
}

static void settle(void) {
    for (int i = 0; i < 15; i++) next_frame();
}

TEST(what_is_drawn_reaches_the_display_upright) {
    open_window();
    hge_texture texture = quartered_texture(4);
    for (int i = 0; i < 5; i++, next_frame()) hge_gfx_image(hge, texture, NULL, 0, 0, 200, 100, WHITE);
    shell("import -window $(xdotool search --name '^Tested') PNG24:seen.png");
    uint32_t pixels[200 * 100];
    hge_texture_read(hge, hge_texture_load(hge, "seen.png"), 0, 0, 0, 0, pixels, COUNT(pixels));
    CHECK(pixels[0] == RED && pixels[199] == GREEN && pixels[COUNT(pixels) - 1] == YELLOW);
}

TEST(the_mouse_follows_the_design_resolution_in_a_resized_window) {
    open_window();
    XDO("windowsize --sync $w 600 200");
    await(HGE_EVENT_RESIZE);
    CHECK(event.x == 600 && event.y == 200);
    XDO("mousemove --window $w 140 60 click --repeat 2 --delay 30 3 click 4");
    await(HGE_EVENT_MOUSE_DOWN);
    CHECK(event.code == HGE_MOUSE_RIGHT && event.x == 20 && event.y == 30 && hge_mouse_is_over(hge));
    await(HGE_EVENT_MOUSE_DOWN);
    EQUAL(event.count, 2);
    await(HGE_EVENT_WHEEL);
    EQUAL(event.dy, 1);
    hge_mouse_set_position(hge, 50, 25);
    settle();
    float x, y;
    hge_mouse_get_position(hge, &x, &y);
    CHECK(x == 50 && y == 25);
    hge_gfx_clear(hge, RED);
    COVERS(100, 0, 400, 200);
}

/* X's key code 25 is the key that a US layout calls W. */
REGISTER(the_place_of_a_key_its_symbol_and_its_text_are_apart, 3) {
    const char *layouts[] = {"us", "fr", "ru"}, *typed[] = {"w", "z", "ц"};
    const uint32_t symbols[] = {'w', 'z', 0x446};
    open_window();
    shell("xdotool key shift && setxkbmap %s", layouts[variant]);
    settle();
    hge_ime_start(hge, 0, 0, 1, 10);
    settle();
    shell("xdotool keydown 25");
    await(HGE_EVENT_KEY_DOWN);
    hge_event key = event;
    bool held = hge_key_is_down(hge, HGE_KEY_W) && hge_key_is_down(hge, HGE_KEY_LAYOUT | symbols[variant]);
    shell("xdotool keyup 25");
    CHECK(key.code == HGE_KEY_W && key.symbol == symbols[variant] && held);
    await(HGE_EVENT_TEXT);
    SAME(event.text, typed[variant]);
    EQUAL(hge_key_get_symbol(hge, HGE_KEY_W), symbols[variant]);
}

TEST(a_held_key_is_released_when_the_window_is_minimised) {
    open_window();
    shell("xdotool keydown Left");
    await(HGE_EVENT_KEY_DOWN);
    XDO("windowminimize --sync $w");
    await(HGE_EVENT_FOCUS_LOST);
    shell("xdotool keyup Left");
    CHECK(!hge_key_is_down(hge, HGE_KEY_LEFT) && !hge_window_has_focus(hge));
}

TEST(closing_the_window_is_a_quit_event) {
    open_window();
    shell("xdotool key alt+F4");
    await(HGE_EVENT_QUIT);
    CHECK(hge_window_is_open(hge));
}

TEST(fullscreen_covers_the_monitor_and_comes_back) {
    open_window();
    uint32_t width, height;
    hge_window_get_monitor_size(hge, &width, &height);
    CHECK(width == 1280 && height == 900);
    for (int on = 1; on >= 0; on--) {
        hge_window_set_fullscreen(hge, on);
        do await(HGE_EVENT_RESIZE);
        while (event.x != (on ? 1280 : 200));
        hge_gfx_clear(hge, RED);
        COVERS(0, on ? 130 : 0, on ? 1280 : 200, on ? 640 : 100);
    }
}

TEST(the_title_icon_size_and_cursor_reach_the_window_system) {
    open_window();
    hge_window_set_title(hge, "Tested 100%s ёж");
    hge_window_set_icon(hge, quartered_texture(12));
    hge_window_set_minimum_size(hge, 50, 40);
    hge_window_set_size(hge, 320, 240);
    settle();
    shell("LC_ALL=C.UTF-8 xprop -id $(xdotool search --name '^Tested') >properties && grep -q 'Tested 100%%s ёж' "
          "properties &&"
          "grep -q 'Icon (24 x 24)' properties && grep -q 'minimum size: 50 by 40' properties");
    XDO("getwindowgeometry $w | grep -q 320x240");
    SDL_Cursor *arrow = SDL_GetCursor();
    hge_cursor_set_image(hge, quartered_texture(8), 3, 3);
    CHECK(SDL_GetCursor() != arrow);
    hge_cursor_set_shape(hge, HGE_CURSOR_HAND);
    hge_cursor_set_visible(hge, false);
    CHECK(!SDL_ShowCursor(SDL_QUERY));
    hge_mouse_set_relative(hge, true);
    CHECK(SDL_GetRelativeMouseMode());
}

TEST(the_clipboard_is_shared_with_other_programs) {
    open_window();
    char text[16];
    shell("printf 'из X' | xclip -selection clipboard -loops 9 >/dev/null 2>&1");
    for (int i = 0; i < 100 && hge_clipboard_get_text(hge, text, sizeof text) < 2; i++) next_frame();
    SAME(text, "из X");
    hge_clipboard_set_text(hge, "to ёж");
    settle();
    shell("(xclip -o -selection clipboard >part && mv part pasted) &");
    while (!hge_resource_exists(hge, "pasted")) next_frame();
    SAME(hge_resource_load(hge, "pasted", NULL), "to ёж");
}

TEST(a_message_box_returns_the_chosen_button) {
    start((hge_config){.no_window = true});
    shell("(for try in $(seq 200); do xdotool getactivewindow key Escape && break; sleep 0.1; done) 2>/dev/null &");
    EQUAL(hge_system_message_box(hge, HGE_BOX_WARNING, "Question", "Save?", "Save|Discard|Cancel"), 3);
}

TEST(an_address_reaches_the_opener_as_one_argument) {
    write_text("xdg-open", "#!/bin/sh\nprintf '%s|' \"$@\" >part; /bin/mv part opened\n");
    shell("chmod +x xdg-open");
    setenv("PATH", ".", 1);
    hge_system_open_url(start((hge_config){.no_window = true}), "https://example.org/a b;$(touch c)");
    while (!hge_resource_exists(hge, "opened")) run_frames(1);
    SAME(hge_resource_load(hge, "opened", NULL), "https://example.org/a b;$(touch c)|");
}

static void push(SDL_Event raw) { SDL_PeepEvents(&raw, 1, SDL_ADDEVENT, 0, 0); }

TEST(long_compositions_and_split_commits_arrive_whole) {
    open_window();
    const char *text = "これは三十二バイトより長い文です";
    CHECK(SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, SDL_FALSE));
    push((SDL_Event){.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text), .start = 3, .length = 2}});
    await(HGE_EVENT_COMPOSITION);
    SAME(event.text, text);
    CHECK(event.code == 3 && event.count == 2);
    for (size_t at = 0; at < strlen(text); at += 31) {
        SDL_Event piece = {.text = {.type = SDL_TEXTINPUT}};
        SDL_strlcpy(piece.text.text, text + at, 32);
        push(piece);
    }
    await(HGE_EVENT_TEXT);
    SAME(event.text, text);
    EQUAL(hge_ime_get_composition(hge, NULL, 0), 1);
}

TEST(events_and_codes_of_a_newer_sdl_are_plain_numbers) {
    open_window();
    push((SDL_Event){.type = 0x7777});
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = 200}});
    push((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = 9999}}});
    push((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = 444, .sym = 0x4000FFFF}}});
    push((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = 17}});
    push((SDL_Event){.tfinger = {.type = SDL_FINGERDOWN, .fingerId = 4, .x = 0.25f, .y = 0.5f}});
    await(HGE_EVENT_KEY_DOWN);
    CHECK(event.code == 444 && event.symbol == 0);
    await(HGE_EVENT_MOUSE_DOWN);
    EQUAL(event.code, 17);
    await(HGE_EVENT_TOUCH_DOWN);
    CHECK(event.device == 4 && event.x == 50 && event.y == 50);
}

TEST(a_controller_is_plugged_in_used_and_pulled_out) {
    open_window();
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    SDL_Joystick *stick = SDL_JoystickOpen(index);
    await(HGE_EVENT_CONTROLLER_ADDED);
    CHECK(event.device == 0 && hge_controller_is_connected(hge, 0));
    CHECK(hge_controller_get_name(hge, 0, NULL, 0) > 1 && !hge_controller_rumble(hge, 0, 1, 1, 0.1f));
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_X, 1);
    await(HGE_EVENT_CONTROLLER_DOWN);
    CHECK(hge_controller_was_pressed(hge, 0, HGE_BUTTON_X));
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, -32768);
    settle();
    EQUAL(hge_controller_get_axis(hge, 0, HGE_AXIS_LEFT_Y), -1);
    SDL_JoystickDetachVirtual(index);
    await(HGE_EVENT_CONTROLLER_REMOVED);
    CHECK(!hge_controller_is_connected(hge, 0) && !hge_controller_is_down(hge, 0, HGE_BUTTON_X));
    EQUAL(hge_controller_get_axis(hge, 0, HGE_AXIS_LEFT_Y), 0);
}

TEST(a_hosts_own_sdl_survives_the_engine) {
    SDL_InitSubSystem(SDL_INIT_VIDEO);
    open_window();
    push((SDL_Event){.type = SDL_USEREVENT});
    next_frame();
    hge_engine_destroy(hge);
    CHECK(SDL_WasInit(SDL_INIT_VIDEO) && SDL_HasEvent(SDL_USEREVENT));
}
