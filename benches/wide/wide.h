/* Workloads that are timed at three sizes, to show how their cost grows. Without arguments, a program lists its
 * workloads as "NAME USUAL_COUNT TITLE". With NAME and COUNT it runs one. */
#ifndef WIDE_H
#define WIDE_H

#include "../measure.h"

enum { WIDTH = 1280, HEIGHT = 720 };

struct Workload {
    const char *name, *title;
    int usual;
    void (*run)(int count);
};

inline std::vector<Workload> &workloads() {
    static std::vector<Workload> all;
    return all;
}

#define WORKLOAD(name, usual, title)                                                           \
    static void name(int count);                                                               \
    static const bool has_##name = (workloads().push_back({#name, title, usual, name}), true); \
    static void name(int count)

// The workload that the arguments name. With none, lists them and exits.
inline const Workload &chosen(int given, char **words) {
    for (const Workload &workload : workloads()) {
        if (given < 3) std::printf("%s %d %s\n", workload.name, workload.usual, workload.title);
        else if (words[1] == std::string(workload.name)) return workload;
    }
    std::exit(given >= 3);
}

inline int below(int limit) { return int(limit * next_random()); }
inline float any_x() { return WIDTH * next_random(); }
inline float any_y() { return HEIGHT * next_random(); }

#endif
