/* Channels, groups and voices, on the samples of the mix. */
#include "sounds.h"

#define NOW(side) heard[heard_count - 1][side]
/* A ramp of 5 ms from a level of 0.5. */
#define SMOOTH() CHECK(largest_step(LEFT) < 0.5 / 200)

TEST(a_sound_starts_with_its_frame_ends_with_its_last_sample_and_says_so) {
    start_listening();
    hear(1);
    hge_sound sound = constant(0.5f, 1000.0 / RATE);
    hge_channel channel = hge_sound_play(hge, sound, NULL);
    hge_release(hge, sound);
    hear(2);
    for (int i = 0; i < heard_count; i++) EQUAL(heard[i][RIGHT], i < 1000 ? 0.5 : 0);
    hge_event event = {.size = sizeof event};
    hge_frame_begin(hge);
    CHECK(hge_event_poll(hge, &event) && event.kind == HGE_EVENT_CHANNEL_DONE && event.object == channel &&
          event.code == HGE_END_FINISHED);
    CHECK(hge_channel_set_volume(hge, channel, 1) && hge_channel_get_sound(hge, channel) == sound);
    hge_frame_end(hge);
    EQUAL(object_count(), 0);
    CHECK(!hge_channel_is_playing(hge, channel) && hge_channel_stop(hge, channel, 0));
    FAILS(hge_channel_set_volume(hge, channel, 1), INVALID_HANDLE, "has been freed");
}

TEST(volume_pan_and_groups_multiply_and_the_sum_is_clamped) {
    start_listening();
    hge_sound sound = constant(0.5f, 10);
    hge_channel channel = PLAY(sound, .volume = 0.5f, .pan = -0.5f, .group = 7);
    hear(1);
    NEAR(NOW(LEFT), 0.25);
    NEAR(NOW(RIGHT), 0.125);
    hge_group_set_volume(hge, 7, 0.5f, 0);
    hge_group_set_volume(hge, 0, 0.5f, 0);
    hge_group_set_volume(hge, HGE_GROUP_EFFECTS, 2, 0);
    hear(2);
    NEAR(NOW(LEFT), 0.0625);
    PLAY(sound, .muted = true);
    PLAY(sound, .volume = 1);
    hear(1);
    NEAR(NOW(LEFT), 0.5625);
    EQUAL(hge_group_get_channel_count(hge, HGE_GROUP_EFFECTS), 2);
    hge_group_set_paused(hge, HGE_GROUP_EFFECTS, true);
    hear(1);
    NEAR(NOW(LEFT), 0.0625);
    hge_channel_set_volume(hge, channel, 16);
    hge_group_set_paused(hge, 0, false);
    hear(2);
    NEAR(NOW(LEFT), 1);
    hge_group_stop(hge, 0, 0);
    hear(3);
    EQUAL(NOW(LEFT), 0);
    EQUAL(hge_group_get_channel_count(hge, 0), 0);
    FAILS(PLAY(sound, .pitch = NAN), INVALID_ARGUMENT, "the pitch is NaN");
    FAILS(hge_group_set_volume(hge, 17, 1, 0), INVALID_ARGUMENT, "groups run from 1 to 16");
}

REGISTER(nothing_clicks_and_a_pause_keeps_the_place, 2) {
    start_listening();
    shell("sox -D -r 44100 -n -b 16 -c 1 flat.wav synth 5 sine 0 dcshift 0.5");
    hge_channel channel =
        PLAY(variant ? hge_sound_load_stream(hge, "flat.wav") : hge_sound_load(hge, "flat.wav"), .volume = 1);
    hear(30);
    WITHIN(hge_channel_get_position(hge, channel), 0.5, 1e-6);
    EQUAL(hge_channel_get_length(hge, channel), 5);
    hge_channel_set_volume(hge, channel, 0);
    hear(1);
    SMOOTH();
    CHECK(heard[0][LEFT] > 0.49 && NOW(LEFT) == 0);
    hge_channel_set_volume(hge, channel, 1);
    hear(1);
    SMOOTH();
    hge_channel_set_paused(hge, channel, true);
    hear(1);
    SMOOTH();
    CHECK(hge_channel_is_paused(hge, channel) && !hge_channel_is_playing(hge, channel));
    double place = hge_channel_get_position(hge, channel);
    hear(30);
    EQUAL(level(LEFT), 0);
    EQUAL(hge_channel_get_position(hge, channel), place);
    hge_channel_seek(hge, channel, 3);
    EQUAL(hge_channel_get_position(hge, channel), 3);
    hear(2);
    hge_channel_set_paused(hge, channel, false);
    hear(6);
    SMOOTH();
    WITHIN(hge_channel_get_position(hge, channel), 3.1, 1e-6);
    hge_channel_seek(hge, channel, 1);
    hear(6);
    SMOOTH();
    WITHIN(hge_channel_get_position(hge, channel), 1.09, 0.006);
    EQUAL(NOW(LEFT), 0.5);
    hge_channel_stop(hge, channel, 0);
    CHECK(!hge_channel_is_playing(hge, channel));
    hear(1);
    SMOOTH();
    CHECK(heard[0][LEFT] > 0.49 && NOW(LEFT) == 0);
}

TEST(slides_are_steady_and_a_fade_ends_in_a_stop) {
    start_listening();
    hge_channel channel = PLAY(constant(0.5f, 10), .fade_in = 1);
    hear(30);
    NEAR(heard[RATE / 4][LEFT], 0.125);
    NEAR(hge_channel_get(hge, channel, HGE_CONTROL_VOLUME), 0.5);
    CHECK(hge_channel_is_sliding(hge, channel));
    hear(30);
    CHECK(!hge_channel_is_sliding(hge, channel));
    hge_channel_slide(hge, channel, HGE_CONTROL_PAN, 1, 1);
    hge_channel_slide(hge, channel, HGE_CONTROL_PITCH, 3, 1);
    hear(60);
    NEAR(heard[RATE / 2][LEFT], 0.25);
    WITHIN(hge_channel_get_position(hge, channel), 3, 0.01);
    hge_channel_stop(hge, channel, 0.5f);
    hear(15);
    NEAR(NOW(RIGHT), 0.25);
    CHECK(hge_channel_is_playing(hge, channel));
    hear(17);
    CHECK(!hge_channel_is_playing(hge, channel));
}

REGISTER(an_intro_plays_once_and_loop_points_that_overshoot_are_clamped, 2) {
    start_listening();
    uint8_t file[24 + 100] = {'.', 's', 'n', 'd', 0, 0, 0, 24, 0, 0, 0, 100, 0, 0, 0, 2, 0, 0, 0xAC, 0x44, 0, 0, 0, 1};
    for (int i = 0; i < 100; i++) file[24 + i] = i;
    hge_sound ramp = hge_sound_load_memory(hge, file, sizeof file, variant);
    const int points[][4] = {{30, 70, 30, 70}, {30, 500, 30, 100}, {400, 500, 0, 100}, {99, 0, 99, 100}};
    for (size_t which = 0; which < COUNT(points); which++) {
        PLAY(ramp, .looping = true, .loop_start = (double)points[which][0] / RATE,
             .loop_end = (double)points[which][1] / RATE);
        hear(2);
        int start = points[which][2], end = points[which][3];
        for (int i = 0; i < heard_count; i++)
            EQUAL(heard[i][LEFT] * 128, i < end ? i : start + (i - start) % (end - start));
        hge_sound_stop(hge, ramp);
        hear(1);
    }
}

static void note_end(hge_engine *engine, hge_channel channel, void *name) {
    (void)engine;
    (void)channel;
    note("%s", (char *)name);
}

static hge_channel named(hge_channel channel, char *name) {
    hge_channel_set_callback(hge, channel, note_end, name, NULL);
    return channel;
}

TEST(the_least_important_voice_is_stolen) {
    start_listening();
    write_tracker("a.mod");
    hge_audio_set_voice_limit(hge, 5);
    hge_sound sound = constant(0.1f, 10);
    named(PLAY(hge_sound_load(hge, "a.mod"), .volume = 0.01f, .priority = -9), "music");
    named(PLAY(sound, .volume = 0.1f, .priority = 1), "important");
    named(PLAY(sound, .volume = 1), "older");
    named(PLAY(sound, .volume = 1), "newer");
    named(PLAY(sound, .volume = 0.5f), "quiet");
    for (int i = 0; i < 3; i++) PLAY(sound, .priority = 2);
    hear(1);
    NOTES("quiet older newer");
    FAILS(PLAY(sound, .priority = 0), LIMIT, "something more important");
    hge_audio_set_voice_limit(hge, 1024);
    hge_sound_set_voice_limit(hge, sound, 4);
    PLAY(sound, .priority = 2);
    hear(1);
    NOTES("important");
    hge_sound_set_voice_limit(hge, sound, 0);
    for (int i = 0; i < 3000; i++) PLAY(sound, .priority = 2);
    hear(2);
    EQUAL(hge_group_get_channel_count(hge, 0), 1024);
    EQUAL(object_count(), 1026);
}

TEST(every_run_writes_the_same_mix) {
    shell("sox -r 22050 -n tone.ogg synth 1 sine 300-900");
    write_tracker("a.xm");
    for (int run = 0; run < 2; run++) {
        start_listening();
        PLAY(hge_sound_load(hge, "a.xm"), .pitch = 1.1f);
        hge_channel channel = PLAY(hge_sound_load_stream(hge, "tone.ogg"), .looping = true, .volume = 0.3f);
        for (int i = 0; i < 20; i++) {
            run_frames(6);
            hge_channel_seek(hge, channel, hge_random_float(hge, 0, 1));
        }
        hge_engine_destroy(hge);
        shell("mv mix.wav %d.wav", run);
    }
    shell("cmp 0.wav 1.wav && [ $(soxi -s 0.wav) = 88200 ] && [ $(soxi -c 0.wav) = 2 ] && [ $(soxi -b 0.wav) = 16 ]");
}
