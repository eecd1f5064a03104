/* Twenty thousand glowing sprites in one call. */
#include <hedgerow.h>
#include <math.h>
#include <stdio.h>

enum { COUNT = 20000 };
static hge_sprite_item stars[COUNT];

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Sprite array"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture glow = hge_texture_load(hge, "glow.png");

    hge_gfx_set_blend(hge, HGE_BLEND_ADD);
    while (hge_frame_begin(hge)) {
        float time = hge_timer_gettime(hge);
        for (int i = 0; i < COUNT; i++) {
            float out = sqrtf((float)i / COUNT), angle = i * 2.39996f + time * (1 - out);
            uint32_t color = 0x60004020 | (uint32_t)(255 * (1 - out)) << 16 | (uint32_t)(200 * out);
            stars[i] = (hge_sprite_item){.x = 400 + 380 * out * cosf(angle),
                                         .y = 300 + 280 * out * sinf(angle),
                                         .scale_x = 0.4f,
                                         .scale_y = 0.4f,
                                         .color = color};
        }
        hge_gfx_sprites(hge, glow, stars, COUNT);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
