/* Every format, decoded at once and streamed: its frequency, level, pan, length, loop joins and seeking. */
#include <malloc.h>

#include "sounds.h"

/* Two seconds with 440 Hz at 0.5 on the left and 660 Hz at 0.25 on the right. */
#define MAKE_TONE "sox -R -r 44100 -n -b 24 -c 2 tone.wav synth 2 sine 440 sine 660 remix 1v0.5 2v0.25 && "

static const struct {
    const char *make;
    /* Whether the file says exactly where the sound starts and ends, and how much noise its coding adds. */
    bool is_exact;
    double noise;
} formats[] = {
    {"sox -D tone.wav -b 8 -t wav sound", true, 0.01},
    {"sox -D tone.wav -b 16 -t wav sound", true, 1e-4},
    {"cp tone.wav sound", true, 1e-4},
    {"cp tone.wav sound && printf '\\1\\0\\0\\0' | dd of=sound bs=1 seek=4 conv=notrunc status=none", true, 1e-4},
    {"sox tone.wav -b 32 -t wav sound", true, 1e-4},
    {"sox tone.wav -e float -b 32 -t wav sound", true, 1e-4},
    {"sox tone.wav -e ms-adpcm -t wav sound", false, 0},

    {"lame --quiet -V0 tone.wav sound", true, 0.04},
    {"sox tone.wav -C 192 -t mp2 sound", false, 0},
    {"sox tone.wav -C 128 -t mp3 plain && (printf 'RIFF\\0\\0\\1\\0WAVEfmt "
     "\\20\\0\\0\\0U\\0\\2\\0D\\254\\0\\0\\0\\0\\0\\0\\1\\0\\0\\0data\\0\\0\\1\\0'; cat plain) >sound",
     false, 0},
    {"sox tone.wav -C 8 -t ogg sound", true, 0.04},
    {"sox tone.wav -t flac sound", true, 1e-4},
    {"sox -D tone.wav -b 16 -t aiff sound", true, 1e-4},
    {"sox -D tone.wav -b 16 -t au sound", true, 1e-4},
    {"sox -D tone.wav -e mu-law -t au sound", true, 0.02},
};

/* What was heard is the tone from sample `first` on, with no break anywhere. */
static void check_tone(int first, int from, double noise) {
    for (int i = from; i < heard_count; i++)
        WITHIN(heard[i][LEFT], 0.5 * sin(2 * M_PI * 440 * (first + i) / RATE), noise);
}

REGISTER(a_file_is_told_by_its_content_and_plays_true, 2 * COUNT(formats)) {
    start_listening();
    shell(MAKE_TONE "%s", formats[variant / 2].make);
    hge_sound sound = variant % 2 ? hge_sound_load_stream(hge, "SOUND") : hge_sound_load(hge, "SOUND");
    bool is_exact = formats[variant / 2].is_exact;
    WITHIN(hge_sound_get_length(hge, sound), 2, is_exact ? 0 : 0.06);
    hge_channel channel = PLAY(sound, .looping = true);
    hear(6);
    hear(30);
    WITHIN(frequency(LEFT), 440, 0.2);
    WITHIN(frequency(RIGHT), 660, 0.3);
    WITHIN(level(LEFT), 0.5, 0.03);
    WITHIN(level(RIGHT), 0.25, 0.015);
    hge_channel_set_pan(hge, channel, 0.5f);
    hge_channel_set_pitch(hge, channel, 1.5f);
    hear(1);
    hear(20);
    WITHIN(frequency(LEFT), 660, 0.3);
    WITHIN(level(LEFT), 0.25, 0.015);
    WITHIN(level(RIGHT), 0.25, 0.015);

    hge_channel_stop(hge, channel, 0);
    hear(1);
    PLAY(sound, .looping = true);
    hear(260);
    if (is_exact) check_tone(0, 0, formats[variant / 2].noise);
    /* 1.1 to 1.35 seconds is a whole number of cycles. */
    hge_sound_stop(hge, sound);
    hear(1);
    PLAY(sound, .looping = true, .start = 1, .loop_start = 1.1, .loop_end = 1.35);
    hear(1);
    hear(60);
    if (is_exact) check_tone(FRAME, 0, formats[variant / 2].noise);
    WITHIN(frequency(LEFT), 440, 0.1);
    CHECK(largest_step(LEFT) < 0.05);
}

/* SoX's encoder is too rough for the test above, so this compares with its decoder. */
REGISTER(ima_adpcm, 2) {
    start_listening();
    shell(MAKE_TONE "sox tone.wav -e ima-adpcm ima.wav");
    PLAY(variant ? hge_sound_load_stream(hge, "ima.wav") : hge_sound_load(hge, "ima.wav"), .start = 1);
    hear(30);
    WITHIN(frequency(LEFT), 440, 0.2);
    shell("sox -m -v 1 mix.wav -v -1 '|sox ima.wav -p trim 1' -n trim 0.01 0.4 stat 2>&1 | grep -q 'Maximum amplitude: "
          "*0.00'");
}

static uint8_t frames[500][416];
static void put_bits(uint8_t *frame, int *at, uint32_t value, int count) {
    for (; count--; ++*at) frame[*at / 8] |= (value >> count & 1) << (7 - *at % 8);
}

/* No encoder writes layer 1 any more. Its lowest band holds every 32nd sample of a low tone. */
REGISTER(mpeg_layer_1, 2) {
    for (int frame = 0; frame < 500; frame++) {
        int at = 0;
        put_bits(frames[frame], &at, 0xFFFFC0C0, 32);
        put_bits(frames[frame], &at, 14, 4);
        at += 31 * 4;
        put_bits(frames[frame], &at, 3, 6);
        for (int i = 0; i < 12; i++)
            put_bits(frames[frame], &at, 16383 + lround(8192 * sin(2 * M_PI * 200 * 32 * (frame * 12 + i) / RATE)), 15);
    }
    start_listening();
    PLAY(hge_sound_load_memory(hge, frames, sizeof frames, variant), .pan = -1);
    hear(6);
    hear(30);
    WITHIN(frequency(LEFT), 200, 0.1);
    WITHIN(level(LEFT), 0.5, 0.01);
    EQUAL(level(RIGHT), 0);
}

TEST(another_rate_is_resampled_and_surround_is_folded_down) {
    start_listening();
    shell("sox -r 8000 -n -b 16 -c 6 six.wav synth 1 sine 300 remix 0 0 1v0.4 1v0.9 0 0 && sox -r "
          "96000 -n -c 1 high.flac synth 1 sine 5000 vol 0.5");
    hge_channel channel = PLAY(hge_sound_load(hge, "six.wav"), .volume = 1);
    hear(2);
    hear(30);
    WITHIN(frequency(RIGHT), 300, 0.05);
    WITHIN(level(LEFT), 0.4 * sqrt(0.5), 0.002);
    hge_channel_stop(hge, channel, 0);
    PLAY(hge_sound_load_stream(hge, "high.flac"), .volume = 1);
    hear(2);
    hear(30);
    WITHIN(frequency(LEFT), 5000, 0.5);
    WITHIN(level(RIGHT), 0.5, 0.002);
}

REGISTER(tracker_music_has_rows_volumes_and_loops, 4) {
    const char *name = (const char *[]){"a.mod", "a.xm", "a.s3m", "a.it"}[variant];
    double pitch = 8363.0 / 32;
    start_listening();
    write_tracker(name);
    rename(name, "music");
    hge_sound music = hge_sound_load(hge, "music");
    NEAR(hge_sound_get_length(hge, music), 128 * 0.12);
    EQUAL(hge_tracker_get_order_count(hge, music), 2);
    NEAR(hge_tracker_get_time(hge, music, 1, 10), 74 * 0.12);
    hge_channel channel = PLAY(music, .looping = true);
    uint32_t order, row;
    hear(6);
    hear(24);
    WITHIN(frequency(LEFT), pitch, 0.5);
    hge_tracker_get_row(hge, channel, &order, &row);
    CHECK(order == 0 && row == 4);
    double alone = level(LEFT);
    CHECK(alone > 0.1 && alone < 0.6 && level(RIGHT) < alone / 2);
    hge_tracker_set_volume(hge, music, HGE_TRACKER_CHANNEL, 0, 0.5f);
    hear(10);
    hear(24);
    WITHIN(level(LEFT), alone / 2, 0.005);

    hge_tracker_set_volume(hge, music, HGE_TRACKER_INSTRUMENT, 0, 0);
    hge_channel_seek(hge, channel, hge_tracker_get_time(hge, music, 1, 0));
    hear(6);
    hear(24);
    WITHIN(frequency(RIGHT), 2 * pitch, 1);
    WITHIN(level(RIGHT), alone, 0.01);
    hge_tracker_get_row(hge, channel, &order, &row);
    CHECK(order == 1 && row == 4);
    hge_tracker_set_volume(hge, music, HGE_TRACKER_INSTRUMENT, 1, 0);
    hear(10);
    hear(5);
    EQUAL(level(RIGHT), 0);
    hge_tracker_set_volume(hge, music, HGE_TRACKER_INSTRUMENT, 1, 1);
    hear(400);
    hear(40);
    CHECK(largest_step(RIGHT) < alone * 0.09);
    WITHIN(level(RIGHT), alone, 0.01);
    hge_tracker_get_row(hge, channel, &order, &row);
    CHECK(order == 0 && row == 3);
    hge_channel_stop(hge, channel, 0);
    channel = PLAY(music, .start = 15);
    hear(20);
    CHECK(hge_channel_is_playing(hge, channel));
    hear(3);
    CHECK(!hge_channel_is_playing(hge, channel));
    FAILS(hge_tracker_set_volume(hge, music, HGE_TRACKER_CHANNEL, 64, 1), INVALID_ARGUMENT, "past the");
    FAILS(hge_tracker_get_time(hge, music, 2, 0), INVALID_ARGUMENT, "never plays row 0 of order 2");
}

#ifdef __GLIBC__
static size_t in_use(void) { return mallinfo2().uordblks + mallinfo2().hblkhd; }

REGISTER(a_stream_from_an_encrypted_pack_takes_constant_memory, 2) {
    shell("sox -R -r 44100 -n -b 16 -c 2 long.wav synth 100 sine 440 vol 0.5 && zip -q -%d -P secret pack.zip long.wav "
          "&& rm long.wav",
          variant);
    start_listening();
    hge_resource_attachpack(hge, "pack.zip", "secret");
    hear(1);
    size_t before = in_use();
    PLAY(hge_sound_load_stream(hge, "long.wav"), .looping = true, .start = 99);
    hge_resource_removeallpacks(hge);
    run_frames(50);
    CHECK(in_use() < before + (1 << 20));
    hear(20);
    check_tone(50 * FRAME, 0, 2e-4);
}
#endif

TEST(a_bad_file_is_named_and_one_that_is_cut_short_plays_what_it_has) {
    start_listening();
    write_text("notes.wav", "These are not sounds.");
    write_text("empty.ogg", "");
    write_text("broken.xm", "Extended Module: and no more");
    FAILS(hge_sound_load(hge, "notes.wav"), UNSUPPORTED, "\"notes.wav\": it is not WAV, MP3");
    FAILS(hge_sound_load_stream(hge, "empty.ogg"), UNSUPPORTED, "\"empty.ogg\"");
    FAILS(hge_sound_load(hge, "broken.xm"), DAMAGED, "\"broken.xm\"");
    FAILS(hge_sound_load(hge, "absent.wav"), NOT_FOUND, "absent.wav");
    shell(MAKE_TONE "head -c 264680 tone.wav >cut.wav");
    WITHIN(hge_sound_get_length(hge, hge_sound_load_stream(hge, "cut.wav")), 1, 0.03);
    FAILS(hge_tracker_get_time(hge, sine(1, 1, 1, 100), 0, 0), INVALID_HANDLE, "not tracker music");
    FAILS(hge_sound_create(hge, (float[]){0}, 1, 0, RATE), UNSUPPORTED, "0 channels");
}

TEST(the_samples_of_hge_load) {
    start_windowless();
    CHECK(hge_sound_get_length(hge, hge_sound_load(hge, sample("hge/tutorials/menu.wav"))) > 0.01);
    CHECK(hge_sound_get_length(hge, hge_sound_load(hge, sample("hge/tutorials/menu.ogg"))) > 0.01);
}

TEST(the_tool_checks_and_plays_sounds) {
    write_tracker("a.it");
    write_text("bad.mp3", "text");
    shell(MAKE_TONE "cp tone.wav plain && " TOOL " check tone.wav plain a.it | grep -c '(sound)' | grep -q 3 && ! " TOOL
                    " check bad.mp3 2>why && grep -q bad.mp3 why");
    shell("mkdir shown && mv tone.wav shown && HEDGEROW_HEADLESS=1 HEDGEROW_FRAMES=60 HEDGEROW_AUDIO=mix.wav "
          "HEDGEROW_SCREENSHOT=seen.png " TOOL " view shown/tone.wav && "
          "sox mix.wav -n stat 2>&1 | grep -q 'Maximum amplitude: *0.[45][09]' && [ $(convert seen.png -format "
          "'%%[hex:p{300,360}]' info: | cut -c1-6) = 379C67 ]");
}
