// Held drawing. Allegro's colours are premultiplied, so adding is a tint with no alpha and does not end a batch.
#include "contest.h"

#include <allegro5/allegro.h>

static std::vector<ALLEGRO_BITMAP *> textures;

void open_window() {
    al_init();
    al_set_new_display_flags(ALLEGRO_OPENGL);
    al_set_new_display_option(ALLEGRO_VSYNC, 2, ALLEGRO_SUGGEST);
    require(al_create_display(WIDTH, HEIGHT), "Allegro's display");
    al_set_new_bitmap_flags(ALLEGRO_MIN_LINEAR | ALLEGRO_MAG_LINEAR);
}

void add_texture(const uint8_t *rgba, int width, int height) {
    textures.push_back(al_create_bitmap(width, height));
    ALLEGRO_LOCKED_REGION *locked =
        al_lock_bitmap(textures.back(), ALLEGRO_PIXEL_FORMAT_ABGR_8888_LE, ALLEGRO_LOCK_WRITEONLY);
    for (int y = 0; y < height; y++) {
        uint8_t *row = static_cast<uint8_t *>(locked->data) + y * locked->pitch;
        for (int i = 0; i < 4 * width; i++) row[i] = i % 4 == 3 ? rgba[i] : (rgba[i] * rgba[i | 3] + 127) / 255;
        rgba += 4 * width;
    }
    al_unlock_bitmap(textures.back());
}

void draw_frame(const Workload &workload, void (*finish)()) {
    al_clear_to_color(al_map_rgb(0, 0, 0));
    if (workload.backdrop) al_draw_bitmap(textures[BACKDROP], 0, 0, 0);
    al_hold_bitmap_drawing(true);
    for (const Sprite &s : workload.sprites) {
        float alpha = s.alpha / 255.0f, scale = alpha / 255;
        ALLEGRO_COLOR tint{s.red * scale, s.green * scale, s.blue * scale, s.additive ? 0 : alpha};
        al_draw_tinted_rotated_bitmap(textures[s.texture], tint, SIDE / 2, SIDE / 2, s.x, s.y, s.angle + workload.turn,
                                      0);
    }
    al_hold_bitmap_drawing(false);
    finish();
    al_flip_display();
}
