// Frames and time. The engine's frame begins with a step of the game's, or with a scene that is drawn outside one, and
// ends when a scene on the screen does.
#include "core.h"

static bool is_in_frame, is_quitting, is_active = true;
static int64_t last_millisecond, second_began, frames_in_second;
static float game_time, delta;
static int frame_rate;

static void call(hgeFuncState callback) {
    if (states.callbacks[callback]) states.callbacks[callback]();
}

static bool is_suspended() { return !is_active && !states.switches[HGE_DONTSUSPEND]; }

// HGE's frames last a whole number of milliseconds, and at least one.
static int fixed_step() { return states[HGE_FPS] > 0 ? 1000 / states[HGE_FPS] : 0; }

void hedgerow::hge::apply_frame_rate() {
    int capped = 1000 / std::max(fixed_step(), 1);
    hge_timer_setfps(engine(), is_suspended() ? 30 : states[HGE_FPS] == HGEFPS_VSYNC ? HGE_FPS_VSYNC : capped);
}

// What the window has reported, for the loop to pass on between the game's steps.
static std::deque<uint32_t> &notices() {
    static auto *waiting = new std::deque<uint32_t>;
    return *waiting;
}

bool hedgerow::hge::ensure_frame() {
    if (is_in_frame || is_quitting || !states.is_open) return is_in_frame;
    is_quitting = !(is_in_frame = hge_frame_begin(engine()));
    hge_event event = {};
    for (event.size = sizeof event; is_in_frame && hge_event_poll(engine(), &event);) {
        bool toggles = event.kind == HGE_EVENT_KEY_DOWN && event.code == HGE_KEY_ENTER && event.modifiers & HGE_MOD_ALT;
        if (event.kind == HGE_EVENT_QUIT || event.kind == HGE_EVENT_FOCUS_GAINED || event.kind == HGE_EVENT_FOCUS_LOST)
            notices().push_back(event.kind);
        else if (event.kind == HGE_EVENT_CHANNEL_DONE) forget_channel(event.object);
        else if (!toggles) take_event(event);
        else if (!event.count) api.System_SetState(HGE_WINDOWED, !states.switches[HGE_WINDOWED]);
    }
    return is_in_frame;
}

void hedgerow::hge::end_frame() {
    if (std::exchange(is_in_frame, false)) hge_frame_end(engine());
}

// Says whether the game goes on.
static bool pass_notices() {
    while (!notices().empty()) {
        uint32_t kind = notices().front();
        notices().pop_front();
        if (kind == HGE_EVENT_QUIT) {
            if (!states.callbacks[HGE_EXITFUNC] || states.callbacks[HGE_EXITFUNC]()) return false;
        } else if (is_active != (kind == HGE_EVENT_FOCUS_GAINED)) {
            is_active ^= true;
            apply_frame_rate();
            call(is_active ? HGE_FOCUSGAINFUNC : HGE_FOCUSLOSTFUNC);
        }
    }
    return true;
}

static void step_clock() {
    int64_t now = std::llround(hge_timer_gettime(engine()) * 1000);
    int64_t passed = std::max<int64_t>(now - last_millisecond, 1);
    last_millisecond += passed;
    if (is_suspended()) return;
    delta = float(passed <= 200 ? passed : fixed_step() ? fixed_step() : 10) / 1000;
    game_time += delta;
    frames_in_second++;
    if (now - second_began >= 1000) {
        frame_rate = int(std::exchange(frames_in_second, 0));
        second_began = now;
    }
}

// Says whether the game goes on.
static bool run_frame() {
    if (!ensure_frame() || !pass_notices()) return false;
    step_clock();
    if (!is_suspended()) {
        if (!states.callbacks[HGE_FRAMEFUNC] || states.callbacks[HGE_FRAMEFUNC]()) return false;
        call(HGE_RENDERFUNC);
    }
    forget_input();
    abandon_scene();
    return true;
}

bool HGE::System_Start() {
    const char *fault = !states.is_open                    ? "System_Initiate has not been called"
                        : !states.callbacks[HGE_FRAMEFUNC] ? "HGE_FRAMEFUNC is not set"
                                                           : nullptr;
    if (fault) {
        sprintf_s(System_GetErrorMessage(), 256, "System_Start: %s", fault);
        System_Log("%s", System_GetErrorMessage());
        return false;
    }
    while (run_frame()) {
        if (System_GetState(HGE_HWNDPARENT)) return true;
    }
    forget_input();
    abandon_scene();
    is_quitting = false;
    return true;
}

float HGE::Timer_GetTime() { return game_time; }
float HGE::Timer_GetDelta() { return delta; }
int HGE::Timer_GetFPS() { return frame_rate; }
