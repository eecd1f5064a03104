/* Music that loops, and an effect that is panned and pitched by where the mouse is clicked. Space pauses the music. */
#include <hedgerow.h>
#include <stdio.h>

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Sound", .width = 640, .height = 360};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_sound pluck = hge_sound_load(hge, "apple.ogg"), tune = hge_sound_load_stream(hge, "tune.ogg");
    hge_channel music =
        hge_sound_play(hge, tune, &(hge_play_options){.size = sizeof(hge_play_options), .looping = true, .fade_in = 1});

    while (hge_frame_begin(hge)) {
        float x, y;
        hge_mouse_get_position(hge, &x, &y);
        if (hge_mouse_was_pressed(hge, HGE_MOUSE_LEFT) && x >= 0 && x <= 640 && y <= 360) {
            hge_sound_play(
                hge, pluck,
                &(hge_play_options){.size = sizeof(hge_play_options), .pan = x / 320 - 1, .pitch = 2 - y / 240});
        }
        if (hge_key_was_pressed(hge, HGE_KEY_SPACE))
            hge_channel_set_paused(hge, music, !hge_channel_is_paused(hge, music));

        hge_gfx_clear(hge, 0xFF15181D);
        hge_text_draw(hge, "Click anywhere. Space pauses the music.", 20, 20, NULL);
        hge_gfx_rect(hge, 0, 340, 640 * hge_channel_get_position(hge, music) / hge_channel_get_length(hge, music), 20,
                     0xFF379C67);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
