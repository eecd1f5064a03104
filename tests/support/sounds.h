/* Listening to the mix of a headless engine, through the file that HEDGEROW_AUDIO writes. */
#ifndef SOUNDS_H
#define SOUNDS_H

#include "check.h"

enum { RATE = 44100, FRAME = RATE / 60, LEFT = 0, RIGHT = 1 };

#ifdef __cplusplus
extern "C" {
#endif

#define PLAY(sound, ...) hge_sound_play(hge, sound, &(hge_play_options){.size = sizeof(hge_play_options), __VA_ARGS__})

/* What the last `hear` heard, as pairs of left and right from -1 to 1. */
extern float (*heard)[2];
extern int heard_count;

void start_listening(void);
/* Runs frames, of FRAME samples each. */
void hear(int frames);
/* The peak of a sine with the power of what was heard. */
double level(int side);
/* From the times at which it rises through 0. */
double frequency(int side);
/* The largest difference between neighbours. */
double largest_step(int side);
hge_sound sine(double hertz, double amplitude, double seconds, uint32_t rate);
/* A sound whose every sample is `value`. */
hge_sound constant(float value, double seconds);
/* Writes NAME.mod, .xm, .s3m or .it by its ending: two orders of 64 rows of 0.12 seconds, in which the first channel
 * plays a sine of about 260 Hz with the first instrument; in the second order the second channel joins, an octave up
 * with the second instrument. */
void write_tracker(const char *name);

#ifdef __cplusplus
}
#endif
#endif
