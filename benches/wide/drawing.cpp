#include "engine.h"

static void scatter(int count, int textures, int least, int most) {
    struct Item {
        hge_texture texture;
        float x, y;
    };
    std::vector<hge_texture> made;
    std::vector<Item> items;
    while (textures--) made.push_back(plain_texture(least + below(most - least), least + below(most - least)));
    while (count--) items.push_back({made[below(made.size())], any_x(), any_y()});
    measure_frames([&](int frame) {
        for (const Item &item : items)
            hge_gfx_sprite(hge, item.texture, item.x, item.y, frame * 0.01f, 0.5f, 0xFFFFFFFF);
    });
}

WORKLOAD(mixed, 10000, "A sprite, from 200 textures of mixed sizes") { scatter(count, 200, 8, 128); }
WORKLOAD(pages, 10000, "A sprite, from 600 textures of about 200x200") { scatter(count, 600, 150, 250); }
WORKLOAD(large, 1000, "A sprite, from 8 textures of about 1500x1500") { scatter(count, 8, 1024, 2048); }

WORKLOAD(interleaved, 1000, "A word, a rectangle, a circle and a sprite, in turn") {
    hge_texture texture = plain_texture(32, 32);
    measure_frames([&](int) {
        for (int i = 0; i < count; i++) {
            float x = i * 37 % WIDTH, y = i * 53 % HEIGHT;
            hge_text_draw(hge, i % 2 ? "Gold" : "Silver", x, y, nullptr);
            hge_gfx_rect(hge, x, y, 20, 5, 0xFF00FF00);
            hge_gfx_circle(hge, x, y, 6, 0xFFFF0000);
            hge_gfx_sprite(hge, texture, x, y, 0, 1, 0xFFFFFFFF);
        }
    });
}

WORKLOAD(outlines, 1000, "A line, a rounded outline and a star") {
    const float star[] = {0, 20, 15, 15, 20, 0, 25, 15, 40, 20, 25, 25, 20, 40, 15, 25};
    measure_frames([&](int) {
        for (int i = 0; i < count; i++) {
            float x = i * 37 % WIDTH, y = i * 53 % HEIGHT;
            hge_gfx_line(hge, x, y, y, x, 2, 0xFFFFFFFF);
            hge_gfx_round_rect_outline(hge, x, y, 60, 30, 6, 2, 0xFFFF0000);
            hge_gfx_polygon(hge, star, 8, 0xFFFFFF00);
        }
    });
}

WORKLOAD(clips, 1000, "A clip, and a sprite that it cuts") {
    hge_texture texture = plain_texture(32, 32);
    measure_frames([&](int) {
        for (int i = 0; i < count; i++) {
            float x = i * 37 % WIDTH, y = i * 53 % HEIGHT;
            hge_gfx_set_clip(hge, x, y, 10, 10);
            hge_gfx_sprite(hge, texture, x, y, 0, 1, 0xFFFFFFFF);
        }
    });
}

WORKLOAD(targets, 100, "A target, drawn into and then drawn") {
    hge_texture texture = plain_texture(32, 32);
    std::vector<hge_texture> made;
    while (count--) made.push_back(hge_texture_create_target(hge, 64, 64, nullptr));
    measure_frames([&](int) {
        for (hge_texture target : made) {
            hge_gfx_begin_target(hge, target);
            hge_gfx_sprite(hge, texture, 9, 9, 0, 1, 0xFFFFFFFF);
            hge_gfx_end_target(hge);
            hge_gfx_sprite(hge, target, 99, 99, 0, 1, 0xFFFFFFFF);
        }
    });
}

WORKLOAD(locked, 200, "A row of 1,024 pixels, in a texture locked each frame") {
    hge_texture texture = plain_texture(1024, count);
    measure_frames([&](int frame) {
        uint32_t pitch, *pixels = hge_texture_lock(hge, texture, 0, 0, 1024, count, false, &pitch);
        std::fill_n(pixels, pitch * count, 0x80000000 | frame);
        hge_texture_unlock(hge, texture);
        hge_gfx_sprite(hge, texture, 0, 0, 0, 1, 0xFFFFFFFF);
    });
}

WORKLOAD(textures, 200, "A 64x64 texture, made, drawn and released") {
    measure_frames([&](int) {
        for (int i = 0; i < count; i++) {
            hge_texture texture = plain_texture(64, 64);
            hge_gfx_sprite(hge, texture, 0, 0, 0, 1, 0xFFFFFFFF);
            hge_release(hge, texture);
        }
    });
}
