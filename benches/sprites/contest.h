/* The sprite workloads. Each contestant defines the three functions, and contest.cpp has `main`. */
#ifndef CONTEST_H
#define CONTEST_H

#include "../measure.h"

enum { WIDTH = 1280, HEIGHT = 720, SIDE = 32, TEXTURES = 8, BACKDROP = TEXTURES };

struct Sprite {
    float x, y, angle;
    uint8_t red, green, blue, alpha;
    uint8_t texture;
    bool additive;
};

struct Workload {
    std::vector<Sprite> sprites;
    // Added to every angle. It changes in each frame, so that nothing can be kept from the last.
    float turn;
    // The contestant may hand over all sprites in one call.
    bool as_array;
    bool backdrop;
    bool blend_changes;
};

// Opens a window without vsync.
void open_window();
// Textures are numbered in the order of their adding. `rgba` is straight, and they are filtered.
void add_texture(const uint8_t *rgba, int width, int height);
// Clears to black and draws. Calls `finish` once everything has been handed to GL, and before showing the frame.
void draw_frame(const Workload &workload, void (*finish)());

#endif
