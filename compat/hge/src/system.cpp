// The engine's references, states, log and random numbers.
#include "core.h"

States hedgerow::hge::states;
HGE hedgerow::hge::api;
HGE *hgeReference::hge = &api, *hgeReference::hge_ = &api;

static int references;
static HWND parent;
static uint32_t chance;
static char message[256], texts[HGE_LOGFILE - HGE_ICON + 1][1024] = {"", "HGE"};

static char (&text_of_state(hgeStringState state))[1024] { return texts[state - HGE_ICON]; }

static void write_log(const char *line) {
    FILE *file = *text_of_state(HGE_LOGFILE) ? fopen(game_path(text_of_state(HGE_LOGFILE)).c_str(), "a") : nullptr;
    if (file) {
        fprintf(file, "%s\n", line);
        fclose(file);
    }
}

HGE *hgeCreate(int version) {
    // Games bring their own copy of the header, from 1.5 to the 1.9 fork.
    if (version < 0x150 || version > 0x190) return nullptr;
    references++;
    return &api;
}

void HGE::Release() {
    if (references > 0 && !--references) {
        System_Shutdown();
        Resource_RemoveAllPacks();
    }
}

static void apply_volumes() {
    hge_group_set_volume(engine(), HGE_GROUP_EFFECTS, std::clamp(states[HGE_FXVOLUME], 0, 100) / 100.0f, 0);
    hge_group_set_volume(engine(), HGE_GROUP_MUSIC, std::clamp(states[HGE_MUSVOLUME], 0, 100) / 100.0f, 0);
    hge_group_set_volume(engine(), HGE_GROUP_STREAMS, std::clamp(states[HGE_STREAMVOLUME], 0, 100) / 100.0f, 0);
}

bool HGE::System_Initiate() {
    if (states.is_open) return true;
    int width = states[HGE_SCREENWIDTH], height = states[HGE_SCREENHEIGHT];
    bool is_sized = settings().width > 0 && settings().height > 0;
    states.is_open = noting_failure(
        hge_screen_set_design(engine(), float(width), float(height), HGE_SCALE_SHOW_ALL) &&
        hge_window_set_size(engine(), is_sized ? settings().width : width, is_sized ? settings().height : height) &&
        hge_window_set_title(engine(), to_utf8(text_of_state(HGE_TITLE)).c_str()) &&
        hge_window_set_fullscreen(engine(), !states.switches[HGE_WINDOWED] && !is_sized && !parent) &&
        hge_cursor_set_visible(engine(), !states.switches[HGE_HIDEMOUSE]) &&
        hge_window_set_context(engine(), states.switches[HGE_ZBUFFER], false, true) &&
        (parent ? hge_window_open_inside(engine(), uintptr_t(parent)) : hge_window_open(engine())));
    if (!states.is_open) return false;
    hge_ime_start(engine(), 0, 0, 0, 0);
    apply_frame_rate();
    apply_volumes();
    Random_Seed();
    System_Log("HGE 1.8 on Hedgerow %s, %d by %d", hge_version(), width, height);
    return true;
}

void HGE::System_Shutdown() {
    if (!std::exchange(states.is_open, false)) return;
    abandon_scene();
    forget_input();
    free_sounds();
    free_textures();
    hge_window_close(engine());
}

char *HGE::System_GetErrorMessage() { return message; }

void HGE::System_Log(const char *pattern, ...) {
    HEDGEROW_FORMAT(line, pattern);
    write_log(line.c_str());
}

bool HGE::System_Launch(const char *url) { return noting_failure(hge_system_open_url(engine(), to_utf8(url).c_str())); }

void HGE::System_Snapshot(const char *name) {
    char numbered[32];
    for (int number = 0; !name; number++) {
        sprintf_s(numbered, "shot%03d.bmp", number);
        if (_access(game_path(numbered).c_str(), 0)) name = numbered;
    }
    if (ensure_frame()) {
        flush();
        hge_gfx_save_screenshot(engine(), disk_path(name).c_str());
    }
}

void HGE::System_SetState(hgeBoolState state, bool value) {
    if (state < HGE_WINDOWED || state > HGE_SHOWSPLASH || (states.is_open && state == HGE_ZBUFFER)) return;
    if (std::exchange(states.switches[state], value) == value || !states.is_open) return;
    if (state == HGE_TEXTUREFILTER) flush();
    if (state == HGE_WINDOWED) hge_window_set_fullscreen(engine(), !value);
    if (state == HGE_HIDEMOUSE) hge_cursor_set_visible(engine(), !value);
    if (state == HGE_USESOUND && !value) Channel_StopAll();
}

void HGE::System_SetState(hgeFuncState state, hgeCallback value) {
    if (state >= HGE_FRAMEFUNC && state <= HGE_EXITFUNC) states.callbacks[state] = value;
}

void HGE::System_SetState(hgeHwndState state, HWND value) {
    if (state == HGE_HWNDPARENT && !states.is_open) parent = value;
}

void HGE::System_SetState(hgeIntState state, int value) {
    if (state < (states.is_open ? HGE_FXVOLUME : HGE_SCREENWIDTH) || state > HGE_FPS) return;
    states[state] = value;
    if (states.is_open) {
        if (state == HGE_FPS) apply_frame_rate();
        else apply_volumes();
    }
}

void HGE::System_SetState(hgeStringState state, const char *value) {
    // An icon is the name or the number of a resource in a Windows program.
    if (state <= HGE_ICON || state > HGE_LOGFILE) return;
    bool is_file = state != HGE_TITLE && value && *value;
    strcpy_s(text_of_state(state), is_file ? game_path(value).c_str() : std::string(value ? value : "").c_str());
    if (state == HGE_TITLE && states.is_open) SetWindowText(nullptr, value);
    if (state != HGE_LOGFILE || !is_file) return;
    if (FILE *emptied = fopen(text_of_state(state), "w")) {
        fclose(emptied);
        log_listener = write_log;
    } else {
        *text_of_state(state) = 0;
    }
}

bool HGE::System_GetState(hgeBoolState state) {
    return state >= HGE_WINDOWED && state <= HGE_SHOWSPLASH && states.switches[state];
}

hgeCallback HGE::System_GetState(hgeFuncState state) {
    return state <= HGE_EXITFUNC ? states.callbacks[state] : nullptr;
}

HWND HGE::System_GetState(hgeHwndState state) { return state == HGE_HWNDPARENT ? parent : GetActiveWindow(); }

int HGE::System_GetState(hgeIntState state) {
    if (state != HGE_POWERSTATUS) return state >= HGE_SCREENWIDTH && state <= HGE_FPS ? states[state] : 0;
    int32_t percent;
    uint32_t power = hge_system_get_battery(engine(), &percent, nullptr);
    return power == HGE_POWER_UNKNOWN ? HGEPWR_UNSUPPORTED : power == HGE_POWER_ON_BATTERY ? percent : HGEPWR_AC;
}

const char *HGE::System_GetState(hgeStringState state) {
    return state == HGE_TITLE || (state >= HGE_ICON && state <= HGE_LOGFILE && *text_of_state(state))
               ? text_of_state(state)
               : nullptr;
}

static uint32_t next_chance() { return chance = 214013 * chance + 2531011; }

void HGE::Random_Seed(int seed) { chance = seed ? seed : hge_random_int(engine(), 1, INT32_MAX); }

int HGE::Random_Int(int least, int most) {
    uint32_t drawn = next_chance(), count = uint32_t(most) - uint32_t(least) + 1;
    drawn ^= drawn >> 15;
    return int(uint32_t(least) + (count ? drawn % count : 0));
}

float HGE::Random_Float(float least, float most) {
    return least + float(next_chance() >> 16) * (1.0f / 65535) * (most - least);
}
