/* The transform stack and clipping: a turning tree of apples, seen through a moving slot. */
#include <hedgerow.h>
#include <math.h>
#include <stdio.h>

static void branch(hge_engine *hge, hge_texture apple, int depth, float spread) {
    hge_gfx_line(hge, 0, 0, 0, -150, 16, 0xFF9A7050);
    hge_gfx_translate(hge, 0, -150);
    if (depth == 0) hge_gfx_sprite(hge, apple, 0, 0, 0, 3, 0xFFFFFFFF);
    for (int side = -1; depth > 0 && side <= 1; side += 2) {
        hge_gfx_push(hge);
        hge_gfx_rotate(hge, side * spread);
        hge_gfx_scale(hge, 0.72f, 0.72f);
        branch(hge, apple, depth - 1, spread);
        hge_gfx_pop(hge);
    }
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Transforms"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture apple = hge_texture_load(hge, "apple.png");

    while (hge_frame_begin(hge)) {
        float time = hge_timer_gettime(hge);
        hge_gfx_set_clip(hge, 100 + 50 * sinf(time), 40, 600, 520);
        hge_gfx_clear(hge, 0xFF27406B);
        hge_gfx_translate(hge, 400, 580);
        branch(hge, apple, 6, 0.5f + 0.1f * sinf(2 * time));
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
