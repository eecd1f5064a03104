// What both contestants mix: looping voices of one second of noise, each at its own pitch and pan, a frame at a time.
#ifndef VOICES_H
#define VOICES_H

#include "../measure.h"

enum { RATE = 44100, FRAME = RATE / 60 };

inline std::vector<float> noise(int channels) {
    std::vector<float> samples(RATE * channels);
    for (float &sample : samples) sample = (next_random() - 0.5f) / 32;
    return samples;
}

inline float next_pitch() { return 0.5f + 1.5f * next_random(); }
inline float next_pan() { return 2 * next_random() - 1; }

#endif
