/* Timing, shared by every contestant. A contestant is a program that runs one workload and prints one number. */
#ifndef MEASURE_H
#define MEASURE_H

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

inline double seconds(clockid_t clock) {
    timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

// Prints the median time of `work` in nanoseconds, after a run to warm up. By default that is the CPU time of the
// whole process, so the driver's threads count.
template <typename Work> void measure(Work work, double budget = 1, clockid_t clock = CLOCK_PROCESS_CPUTIME_ID) {
    work();
    std::vector<double> times;
    for (double end = seconds(CLOCK_MONOTONIC) + budget; times.size() < 5 || seconds(CLOCK_MONOTONIC) < end;) {
        double start = seconds(clock);
        work();
        times.push_back(seconds(clock) - start);
    }
    std::sort(times.begin(), times.end());
    std::printf("%.0f\n", times[times.size() / 2] * 1e9);
}

inline void require(bool holds, const char *what) {
    if (!holds) {
        std::fprintf(stderr, "failed: %s\n", what);
        std::exit(1);
    }
}

// The same numbers, from 0 to 1, in every program.
inline float next_random() {
    static uint64_t state = 1;
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    return (state >> 40) / 16777216.0f;
}

#endif
