/* SDL's device, which here writes to a file in real time; losing it; and having none. */
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "sounds.h"

void *__libc_malloc(size_t size);
void __libc_free(void *memory);
static atomic_int is_counting, on_device_thread;

static void count(void) {
    char name[16] = "";
    if (is_counting && !pthread_getname_np(pthread_self(), name, sizeof name))
        on_device_thread += !strncmp(name, "SDLAudio", 8);
}

void *malloc(size_t size) {
    count();
    return __libc_malloc(size);
}

void free(void *memory) {
    if (memory) {
        count();
        __libc_free(memory);
    }
}

static hge_sound start_with(const char *driver, const char *file) {
    setenv("SDL_AUDIODRIVER", driver, 1);
    setenv("SDL_DISKAUDIOFILE", file, 1);
    CHECK(freopen("/dev/null", "w", stderr));
    start((hge_config){.no_window = true});
    shell("sox -r 44100 -n -c 1 tone.flac synth 30 sine 440 vol 0.5");
    return hge_sound_load_stream(hge, "tone.flac");
}

static void wait_until(hge_channel channel, double seconds) {
    for (int frame = 0; hge_channel_get_position(hge, channel) < seconds; frame++) {
        CHECK(frame < 1200);
        run_frames(1);
    }
}

/* The quarter of a second of the device's output from its first sound on. */
static void check_tone_in(const char *name) {
    FILE *file = fopen(name, "rb");
    heard = malloc((heard_count = RATE / 4) * sizeof *heard);
    do CHECK(fread(heard, sizeof *heard, 1, file));
    while (heard[0][LEFT] < 0.49);
    CHECK(fread(heard, sizeof *heard, heard_count, file));
    WITHIN(frequency(LEFT), 440, 1);
    WITHIN(level(RIGHT), 0.5, 0.01);
}

/* While it records, the engine mixes frame by frame and queues that for the device. */
REGISTER(the_device_plays_the_mix, 2) {
    if (variant) setenv("HEDGEROW_RECORD", "play.txt", 1);
    hge_channel channel = hge_sound_play(hge, start_with("disk", "out.raw"), NULL);
    CHECK(hge_audio_has_device(hge));
    wait_until(channel, 0.6);
    hge_engine_destroy(hge);
    if (variant) shell("sox -t f32 -r 44100 -c 2 out.raw -n stat 2>&1 | grep -q 'Maximum amplitude: *0.50'");
    else check_tone_in("out.raw");
}

TEST(the_device_s_thread_neither_allocates_nor_frees) {
    hge_sound stream = start_with("disk", "out.raw"), effect = sine(500, 0.1, 0.02, 22050);
    write_tracker("a.it");
    hge_sound_play(hge, hge_sound_load(hge, "a.it"), NULL);
    hge_channel channel = hge_sound_play(hge, stream, NULL);
    wait_until(channel, 0.1);
    is_counting = 1;
    for (int frame = 0; frame < 40; frame++, run_frames(1)) {
        hge_sound other = sine(300, 0.1, 0.01, RATE);
        PLAY(other, .pitch = 2);
        hge_release(hge, other);
        PLAY(effect, .looping = true);
        hge_channel_seek(hge, channel, frame / 2.0);
        if (frame % 8 == 0) {
            hge_group_stop(hge, HGE_GROUP_EFFECTS, 0);
            hge_channel_stop(hge, PLAY(stream, .volume = 1), 0.02f);
        }
    }
    is_counting = 0;
    EQUAL(on_device_thread, 0);
    shell("grep -qs SDLAudio /proc/%d/task/*/comm", getpid());
}

TEST(with_no_device_time_advances_even_without_frames) {
    hge_channel channel = PLAY(start_with("absent", ""), .start = 29.8);
    CHECK(!hge_audio_has_device(hge));
    SAME(strtok(last_logged, ":"), "there is no sound device, so the game is silent");
    int waits = 0;
    while (hge_channel_is_playing(hge, channel)) {
        CHECK(++waits < 1000);
        usleep(10000);
    }
    CHECK(waits > 1);
}

TEST(a_lost_device_is_replaced_and_the_position_is_kept) {
    hge_channel channel = PLAY(start_with("disk", "/dev/full"), .start = 10);
    for (int frame = 0; !strstr(last_logged, "has gone"); frame++) {
        CHECK(frame < 600);
        run_frames(1);
    }
    setenv("SDL_DISKAUDIOFILE", "second.raw", 1);
    for (int frame = 0; !hge_audio_has_device(hge); frame++) {
        CHECK(frame < 600);
        run_frames(1);
    }
    double place = hge_channel_get_position(hge, channel);
    CHECK(place > 10.1);
    wait_until(channel, place + 0.6);
    hge_engine_destroy(hge);
    check_tone_in("second.raw");
}
