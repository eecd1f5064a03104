// Clocks, and chance.
#include "legacy.h"

#include <atomic>
#include <sys/time.h>
#include <windows.h>

#undef srand

using namespace hedgerow;

// Where a run must be the same every time, time is that of the frames. Sleeping adds to it, and so does asking for it,
// or a game that spins on the clock would never go on.
static std::atomic<int64_t> added_microseconds;
static const std::thread::id GAME_THREAD = std::this_thread::get_id();

static bool follows_frames() { return std::this_thread::get_id() == GAME_THREAD && hge_engine_is_headless(engine()); }

static int64_t microseconds() {
    if (follows_frames()) return int64_t(hge_timer_gettime(engine()) * 1e6) + ++added_microseconds;
    static const auto start = std::chrono::steady_clock::now();
    return (std::chrono::steady_clock::now() - start) / std::chrono::microseconds(1);
}

// The machine seems to have been up for a minute, since games take 0 to mean never.
DWORD GetTickCount() { return DWORD(60000 + microseconds() / 1000); }
clock_t hedgerow_clock() { return microseconds() / 1000; }

BOOL QueryPerformanceCounter(LARGE_INTEGER *count) {
    count->QuadPart = microseconds();
    return TRUE;
}

BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) {
    rate->QuadPart = 1000000;
    return TRUE;
}

void Sleep(DWORD milliseconds) {
    if (follows_frames()) {
        added_microseconds += 1000 * int64_t(milliseconds);
        std::this_thread::yield();
    } else {
        std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
    }
}

static SYSTEMTIME date(tm *(*split)(const time_t *, tm *)) {
    timeval now;
    tm parts;
    gettimeofday(&now, nullptr);
    split(&now.tv_sec, &parts);
    return {WORD(parts.tm_year + 1900), WORD(parts.tm_mon + 1), WORD(parts.tm_wday), WORD(parts.tm_mday),
            WORD(parts.tm_hour),        WORD(parts.tm_min),     WORD(parts.tm_sec),  WORD(now.tv_usec / 1000)};
}

void GetLocalTime(SYSTEMTIME *now) { *now = date(localtime_r); }
void GetSystemTime(SYSTEMTIME *now) { *now = date(gmtime_r); }

static thread_local uint32_t chance = 1;

int hedgerow_rand() { return (chance = chance * 214013 + 2531011) >> 16 & RAND_MAX; }

// A seed from the time of day comes from the engine instead, which repeats it in a replay.
void hedgerow_srand(unsigned seed) {
    if (unsigned(time(nullptr)) - seed < 2 && std::this_thread::get_id() == GAME_THREAD) {
        static const unsigned start = hge_random_int(engine(), 0, INT32_MAX);
        seed = start + unsigned(hge_timer_gettime(engine()));
    }
    srand(chance = seed);
}
