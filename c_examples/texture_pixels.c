/* A texture whose pixels are written in every frame, tiled over the screen with sharp texels. */
#include <hedgerow.h>
#include <math.h>
#include <stdio.h>

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Texture pixels"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge) return puts(hge_last_error()), 1;
    hge_texture_options options = {
        .size = sizeof options, .filter = HGE_FILTER_NEAREST, .wrap_x = HGE_WRAP_MIRROR, .wrap_y = HGE_WRAP_MIRROR};
    hge_texture plasma = hge_texture_create(hge, 40, 30, NULL, &options);

    while (hge_frame_begin(hge)) {
        float time = hge_timer_gettime(hge);
        uint32_t pitch, *pixels = hge_texture_lock(hge, plasma, 0, 0, 0, 0, false, &pitch);
        for (int y = 0; y < 30; y++) {
            for (int x = 0; x < 40; x++) {
                uint32_t level = 127 + 63 * (sinf(x * 0.3f + time) + sinf(hypotf(x, y) * 0.4f - 2 * time));
                pixels[y * pitch + x] = 0xFF000080 | level << 16 | (255 - level) << 8;
            }
        }
        hge_texture_unlock(hge, plasma);
        hge_gfx_image(hge, plasma, &(hge_rect){0, 0, 80, 60}, 0, 0, 800, 600, 0xFFFFFFFF);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
