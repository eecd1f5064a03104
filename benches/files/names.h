/* The entries of the benchmark's packs. Every fifth is loaded. */
#ifndef NAMES_H
#define NAMES_H

#include <string>

enum { ENTRIES = 10000, STRIDE = 5, PICTURES = 16 };

inline std::string entry_name(int entry) {
    return "level" + std::to_string(entry % 97) + "/asset" + std::to_string(entry) + ".dat";
}

#endif
