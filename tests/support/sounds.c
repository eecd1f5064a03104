#include "sounds.h"

float (*heard)[2];
int heard_count;

void start_listening(void) {
    setenv("HEDGEROW_AUDIO", "mix.wav", 1);
    start_windowless();
}

void hear(int frames) {
    run_frames(frames);
    heard_count = frames * FRAME;
    heard = realloc(heard, heard_count * sizeof *heard);
    FILE *file = fopen("mix.wav", "rb");
    CHECK(file && !fseek(file, -4L * heard_count, SEEK_END));
    for (int i = 0; i < heard_count; i++) {
        int16_t pair[2];
        CHECK(fread(pair, sizeof pair, 1, file));
        heard[i][0] = pair[0] / 32768.0f;
        heard[i][1] = pair[1] / 32768.0f;
    }
    fclose(file);
}

double level(int side) {
    double power = 0;
    for (int i = 0; i < heard_count; i++) power += heard[i][side] * heard[i][side];
    return sqrt(2 * power / heard_count);
}

double frequency(int side) {
    double first = 0, last = 0, low = -level(side) / 2;
    int rises = 0, armed = 0;
    for (int i = 1; i < heard_count; i++) {
        float before = heard[i - 1][side], after = heard[i][side];
        armed |= before < low;
        if (!armed || before >= 0 || after < 0) continue;
        last = i + before / (before - after);
        armed = 0;
        if (!rises++) first = last;
    }
    return rises > 1 ? (rises - 1) * RATE / (last - first) : 0;
}

double largest_step(int side) {
    double largest = 0;
    for (int i = 1; i < heard_count; i++) largest = fmax(largest, fabs(heard[i][side] - heard[i - 1][side]));
    return largest;
}

static hge_sound wave(double hertz, double phase, double amplitude, double seconds, uint32_t rate) {
    size_t count = lround(seconds * rate);
    float *samples = malloc(count * sizeof *samples);
    for (size_t i = 0; i < count; i++) samples[i] = amplitude * sin(phase + 2 * M_PI * hertz * i / rate);
    hge_sound sound = hge_sound_create(hge, samples, count, 1, rate);
    free(samples);
    return sound;
}

hge_sound sine(double hertz, double amplitude, double seconds, uint32_t rate) {
    return wave(hertz, 0, amplitude, seconds, rate);
}

hge_sound constant(float value, double seconds) { return wave(0, M_PI / 2, value, seconds, RATE); }
