/* A render target that keeps what is drawn on it, so a moving sprite leaves a fading trail. */
#include <hedgerow.h>
#include <math.h>
#include <stdio.h>

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Render target"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture apple = hge_texture_load(hge, "apple.png");
    hge_texture trail = hge_texture_create_target(hge, 400, 300, NULL);

    while (hge_frame_begin(hge)) {
        float time = hge_timer_gettime(hge);
        hge_gfx_begin_target(hge, trail);
        hge_gfx_rect(hge, 0, 0, 400, 300, 0x10102030);
        hge_gfx_sprite(hge, apple, 200 + 150 * sinf(7 * time), 150 + 100 * sinf(11 * time), time, 1, 0xFFFFFFFF);
        hge_gfx_end_target(hge);
        for (int i = 0; i < 4; i++) hge_gfx_image(hge, trail, NULL, i % 2 * 400, i / 2 * 300, 400, 300, 0xFFFFFFFF);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
