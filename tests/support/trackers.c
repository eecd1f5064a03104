/* Writing a small piece of music in each tracker format. */
#include "sounds.h"

static uint8_t bytes[8192];
enum { CYCLE = 32 };

static void put(size_t at, const void *from, size_t size) { memcpy(bytes + at, from, size); }
#define BYTES(at, ...) put(at, (uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))
#define WORDS(at, ...) put(at, (uint16_t[]){__VA_ARGS__}, sizeof((uint16_t[]){__VA_ARGS__}))
#define LONGS(at, ...) put(at, (uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}))

static size_t put_cycle(size_t at, int offset, bool as_differences) {
    for (int i = 0, last = 0; i < CYCLE; i++) {
        int sample = lround(100 * sin(2 * M_PI * i / CYCLE));
        bytes[at + i] = sample + offset - (as_differences ? last : 0);
        last = sample;
    }
    return at + CYCLE;
}

static size_t make_mod(void) {
    for (int i = 0; i < 31; i++) BYTES(42 + 30 * i, 0, i < 2 ? CYCLE / 2 : 0, 0, 64, 0, 0, 0, i < 2 ? CYCLE / 2 : 1);
    BYTES(950, 2, 127, 0, 1);
    put(1080, "M.K.", 4);
    BYTES(1084, 428 >> 8, 428 & 255, 0x10, 0);
    BYTES(2108, 428 >> 8, 428 & 255, 0x10, 0, 0, 214, 0x20, 0);
    return put_cycle(put_cycle(3132, 0, false), 0, false);
}

static size_t make_xm(void) {
    put(0, "Extended Module: ", 17);
    BYTES(37, 0x1A);
    WORDS(58, 0x104, 276, 0, 2, 0, 2, 2, 2, 1, 6, 125);
    BYTES(80, 0, 1);
    size_t at = 336;
    for (int pattern = 0; pattern < 2; pattern++, at += 9 + 640) {
        LONGS(at, 9);
        WORDS(at + 5, 64, 640);
        BYTES(at + 9, 49, 1, 0, 0, 0, pattern * 61, pattern * 2);
    }
    for (int instrument = 0; instrument < 2; instrument++) {
        LONGS(at, 263);
        WORDS(at + 27, 1, 40);
        LONGS(at + 263, CYCLE, 0, CYCLE);
        BYTES(at + 275, 64, 0, 1, 255 * instrument);
        at = put_cycle(at + 303, 0, true);
    }
    return at;
}

static size_t make_s3m(void) {
    BYTES(28, 0x1A, 16);
    WORDS(32, 2, 2, 2, 0, 0x1320, 2);
    put(44, "SCRM", 4);
    BYTES(48, 64, 6, 125, 0xB0);
    memset(bytes + 64, 255, 32);
    BYTES(64, 0, 8);
    BYTES(96, 0, 1);
    WORDS(98, 8, 16, 24, 32);
    for (int i = 0; i < 2; i++) {
        size_t instrument = 128 + 128 * i, pattern = 384 + 128 * i;
        BYTES(instrument, 1);
        WORDS(instrument + 14, 40);
        LONGS(instrument + 16, CYCLE, 0, CYCLE);
        BYTES(instrument + 28, 64, 0, 0, 1);
        LONGS(instrument + 32, 8363);
        put(instrument + 76, "SCRS", 4);
        WORDS(pattern, 2 + 64 + 3 + 3 * i);
        BYTES(pattern + 2, 32, 0x40, 1, 33 * i, 0x50 * i, 2 * i);
    }
    return put_cycle(640, 128, false);
}

static size_t make_it(void) {
    put(0, "IMPM", 4);
    WORDS(32, 3, 0, 2, 2, 0x214, 0x214, 9);
    BYTES(48, 128, 48, 6, 125, 128);
    memset(bytes + 64, 128 + 32, 64);
    BYTES(64, 0, 64);
    memset(bytes + 128, 64, 64);
    BYTES(192, 0, 1, 255);
    LONGS(195, 256, 384, 512, 640);
    for (int i = 0; i < 2; i++) {
        size_t sample = 256 + 128 * i, pattern = 512 + 128 * i;
        put(sample, "IMPS", 4);
        BYTES(sample + 17, 64, 0x11, 64);
        BYTES(sample + 46, 1);
        LONGS(sample + 48, CYCLE, 0, CYCLE, 8363, 0, 0, 768);
        WORDS(pattern, 64 + 4 + 4 * i, 64);
        BYTES(pattern + 8, 0x81, 3, 60, 1, 0x82 * i, 3 * i, 72 * i, 2 * i);
    }
    return put_cycle(768, 0, false);
}

void write_tracker(const char *name) {
    const char *ending = strrchr(name, '.');
    memset(bytes, 0, sizeof bytes);
    write_file(name, bytes,
               ending[1] == 'm'   ? make_mod()
               : ending[1] == 'x' ? make_xm()
               : ending[1] == 's' ? make_s3m()
                                  : make_it());
}
