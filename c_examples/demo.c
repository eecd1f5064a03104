/* Windfall: gather every apple. Arrows, A and D or a stick run; Space jumps; Escape goes back.
 * Its scenes are in windfall/. */
#include <stdio.h>

#include "windfall/windfall.h"

hge_store saved;
hge_sound jump_sound, apple_sound, hurt_sound;

int main(void) {
    hge_config config = {
        .size = sizeof config, .title = "Windfall", .width = WIDTH, .height = HEIGHT, .resizable = true};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_window_set_icon(hge, hge_cache_add_texture(hge, "apple.png"));

    hge_cache_add_sheet(hge, "walk.json");
    const char *names[] = {"walk1", "walk2", "walk3", "walk4"};
    hge_sprite_frame frames[4];
    for (int i = 0; i < 4; i++) frames[i] = hge_cache_get(hge, HGE_KIND_SPRITE_FRAME, names[i]);
    hge_cache_put(hge, "walk", hge_autorelease(hge, hge_animation_create(hge, frames, NULL, 4, 12, HGE_PLAY_LOOP)));

    if (!(saved = hge_store_open(hge, "windfall"))) return puts(hge_last_error()), 1;
    jump_sound = hge_sound_load(hge, "jump.ogg");
    apple_sound = hge_sound_load(hge, "apple.ogg");
    hurt_sound = hge_sound_load(hge, "hurt.ogg");
    hge_play_options music = {.size = sizeof music, .looping = true, .fade_in = 2};
    apply_settings(hge);
    hge_sound_play(hge, hge_sound_load_stream(hge, "tune.ogg"), &music);

    hge_director_run(hge, title_scene(hge, ""));
    hge_engine_run(hge, NULL, NULL, NULL);
    hge_engine_destroy(hge);
}
