#include "contest.h"

#include <hedgerow.h>

static hge_engine *hge;
static std::vector<hge_texture> textures;

void open_window() {
    hge_config config{};
    config.size = sizeof config;
    config.width = WIDTH;
    config.height = HEIGHT;
    config.fps = HGE_FPS_UNLIMITED;
    hge = hge_engine_create(&config);
    require(hge, hge_last_error());
}

void add_texture(const uint8_t *rgba, int width, int height) {
    std::vector<uint32_t> pixels;
    for (int i = 0; i < width * height; i++, rgba += 4)
        pixels.push_back(rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    textures.push_back(hge_texture_create(hge, width, height, pixels.data(), nullptr));
}

static uint32_t color(const Sprite &s) { return s.alpha << 24 | s.red << 16 | s.green << 8 | s.blue; }

void draw_frame(const Workload &workload, void (*finish)()) {
    hge_frame_begin(hge);
    if (workload.backdrop) hge_gfx_image(hge, textures[BACKDROP], nullptr, 0, 0, WIDTH, HEIGHT, 0xFFFFFFFF);
    if (workload.as_array) {
        static std::vector<hge_sprite_item> items(workload.sprites.size());
        hge_sprite_item *item = items.data();
        for (const Sprite &s : workload.sprites)
            *item++ = {s.x, s.y, s.angle + workload.turn, 1, 1, color(s), 0, 0, 0, 0};
        hge_gfx_sprites(hge, textures[0], items.data(), items.size());
    } else {
        for (const Sprite &s : workload.sprites) {
            if (workload.blend_changes) hge_gfx_set_blend(hge, s.additive ? HGE_BLEND_ADD : HGE_BLEND_ALPHA);
            hge_gfx_sprite(hge, textures[s.texture], s.x, s.y, s.angle + workload.turn, 1, color(s));
        }
    }
    hge_gfx_begin_gl(hge);
    finish();
    hge_gfx_end_gl(hge);
    hge_frame_end(hge);
}
