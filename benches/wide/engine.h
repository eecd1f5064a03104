/* The engine that the workloads of the C API share. */
#ifndef WIDE_ENGINE_H
#define WIDE_ENGINE_H

#include <hedgerow.h>

#include "wide.h"

extern hge_engine *hge;
extern hge_node scene;

// A translucent texture of a random colour.
hge_texture plain_texture(int width, int height);

// `work` gets the frame's number.
template <typename Work> void measure_frames(Work work) {
    int number = 0;
    auto frame = [&] {
        hge_frame_begin(hge);
        work(++number);
        hge_director_draw(hge);
        hge_ui_draw(hge);
        hge_frame_end(hge);
    };
    for (int warm = 0; warm < 3; warm++) frame();
    measure(frame, 0.3);
}

#endif
