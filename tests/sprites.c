/* Pictures, one at a time and in arrays, against where geometry says that each texel lands. */
#include "pixels.h"

/* The quartered texture, `width` by `height`, with its point (u, v) at (32, 30), turned by `angle`. */
static struct { float width, height, u, v, angle; } placed;

static uint32_t placed_quarters(float x, float y) {
    float across = (x - 32) * cosf(placed.angle) + (y - 30) * sinf(placed.angle);
    float down = (y - 30) * cosf(placed.angle) - (x - 32) * sinf(placed.angle);
    return quarter_at(across / placed.width + placed.u, down / placed.height + placed.v, 0.01f);
}

static void expect(float width, float height, float u, float v, float angle) {
    placed.width = width;
    placed.height = height;
    placed.u = u;
    placed.v = v;
    placed.angle = angle;
    PICTURE(placed_quarters);
    next_frame();
}

PIXEL_TEST(a_sprite_is_centred_scaled_and_turned_clockwise) {
    /* The first lies in the atlas; the second is too large for it. */
    for (int half = 8; half <= 512; half *= 64) {
        hge_texture texture = quartered_texture(half);
        hge_gfx_sprite(hge, texture, 32, 30, 0, 8.0f / half, WHITE);
        expect(16, 16, 0.5f, 0.5f, 0);
        hge_gfx_sprite(hge, texture, 32, 30, 0.5f, 20.0f / half, WHITE);
        expect(40, 40, 0.5f, 0.5f, 0.5f);
        hge_gfx_sprite(hge, texture, 32, 30, -1000, 16.0f / half, WHITE);
        expect(32, 32, 0.5f, 0.5f, -1000);
    }
}

PIXEL_TEST(a_region_a_pivot_and_a_mirror_place_the_texels) {
    hge_texture texture = quartered_texture(8);
    hge_gfx_sprite_region(hge, texture, &(hge_rect){4, 4, 8, 8}, 32, 30, 2, 3, WHITE);
    expect(24, 24, 0.5f, 0.5f, 2);
    hge_gfx_sprite_region(hge, texture, &(hge_rect){16, 0, -16, 16}, 32, 30, 0, 2, WHITE);
    expect(-32, 32, 0.5f, 0.5f, 0);
    hge_gfx_sprite_pivot(hge, texture, NULL, 32, 30, 4, 16, 1, 2, -1, WHITE);
    expect(32, -16, 0.25f, 1, 1);
    hge_gfx_image(hge, texture, NULL, 32, 30, 30, 10, WHITE);
    expect(30, 10, 0, 0, 0);
    hge_gfx_image(hge, texture, &(hge_rect){0.3f, 0.3f, 15.4f, 15.4f}, 32, 30, 30, 10, WHITE);
    expect(30, 10, 0, 0, 0);
}

PIXEL_TEST(the_transform_stack_nests) {
    hge_texture texture = quartered_texture(8);
    hge_gfx_translate(hge, 30, 30);
    hge_gfx_push(hge);
    hge_gfx_scale(hge, 9, 9);
    hge_gfx_pop(hge);
    hge_gfx_concat(hge, (float[]){1, 0, 0, 1, 2, 0});
    hge_gfx_rotate(hge, 0.4f);
    hge_gfx_scale(hge, 2, 2);
    hge_gfx_sprite(hge, texture, 0, 0, 0.3f, 1, WHITE);
    expect(32, 32, 0.5f, 0.5f, 0.7f);
    float matrix[6];
    hge_gfx_get_transform(hge, matrix);
    CHECK(matrix[0] == 1 && matrix[4] == 0);
    hge_gfx_set_transform(hge, (float[]){2, 0, 0, 1, 32, 30});
    hge_gfx_sprite(hge, texture, 0, 0, 0, 1, WHITE);
    expect(32, 16, 0.5f, 0.5f, 0);
    FAILS(hge_gfx_pop(hge), INVALID_STATE, "no hge_gfx_push");
}

PIXEL_TEST(an_array_draws_what_single_calls_draw) {
    hge_texture texture = quartered_texture(8);
    hge_sprite_item items[100] = {[99] = {30, 30, 0.7f, 3, -2, WHITE, 4, 4, 8, 8}};
    for (int count = 1; count <= 100; count += 99) {
        hge_gfx_translate(hge, 2, 0);
        hge_gfx_sprites(hge, texture, items + 100 - count, count);
        expect(24, -16, 0.5f, 0.5f, 0.7f);
    }
    for (int i = 0; i < 100; i++) items[i] = (hge_sprite_item){8, 8, 0, 1, 1, i < 2 ? 0x40FF8000 : 0, 0, 0, 0, 0};
    hge_gfx_clear(hge, 0xFF000040);
    hge_gfx_set_blend(hge, HGE_BLEND_ADD);
    hge_gfx_sprites(hge, texture, items, 100);
    PIXEL(15, 15, 0x804040);
    PIXEL(0, 0, 0x800040);
    PIXEL(16, 16, 0x000040);
    if (draw_path() == HGE_PATH_GPU) EQUAL(next_frame().instanced_sprites, 100);
}

static uint32_t numbered(float x, float y) {
    return BLACK | (9 * SIDE * SIDE + (int)y * SIDE + (int)x) * 401 % 0x1000000;
}

PIXEL_TEST(more_sprites_than_a_buffer_holds_keep_their_order) {
    hge_texture dot = solid_texture(1, 1, WHITE);
    static hge_sprite_item items[10 * SIDE * SIDE];
    for (size_t i = 0; i < COUNT(items); i++) {
        items[i] = (hge_sprite_item){i % SIDE + 0.5f, i / SIDE % SIDE + 0.5f, 0, 1, 1, BLACK | i * 401, 0, 0, 0, 0};
        hge_gfx_sprite(hge, dot, items[i].x, items[i].y, 0, 1, items[i].color);
    }
    PICTURE_WITHIN(numbered, 1);
    next_frame();
    hge_gfx_sprites(hge, dot, items, COUNT(items));
    PICTURE_WITHIN(numbered, 1);
}

PIXEL_TEST(a_long_run_of_sprites_follows_textures_blends_and_the_transform) {
    hge_texture quarters = quartered_texture(4), grey = solid_texture(4, 4, 0xFF404040);
    hge_gfx_translate(hge, 10, 0);
    for (int part = 0; part < 2; part++) {
        for (int i = 0; i < 1100; i++) hge_gfx_sprite(hge, grey, -99, 0, 0, 1, WHITE);
        hge_gfx_sprite(hge, quarters, 8, 8, PI / 2, 1, WHITE);
        hge_gfx_sprite(hge, grey, 20, 8, 0, 1, 0x80FFFFFF);
        hge_gfx_set_blend(hge, HGE_BLEND_ADD);
        hge_gfx_sprite(hge, grey, 20, 8, 0, 1, 0xFFFF0000);
        hge_gfx_set_blend(hge, HGE_BLEND_ALPHA);
        hge_gfx_translate(hge, 0, 20);
    }
    hge_gfx_sprite(hge, grey, 8, 8, 0, 1, WHITE);
    hge_gfx_rect(hge, 8, 8, 1, 1, BLUE);
    for (int y = 0; y < 40; y += 20) {
        PIXEL(20, y + 5, RED);
        PIXEL(20, y + 10, GREEN);
        PIXEL(30, y + 8, 0xFF602020);
    }
    PIXEL(17, 47, 0xFF404040);
    PIXEL(18, 48, BLUE);
    if (draw_path() == HGE_PATH_GPU) CHECK(next_frame().instanced_sprites > 6);
}

PIXEL_TEST(textures_shapes_and_adding_share_one_batch) {
    hge_texture textures[8];
    for (int i = 0; i < 8; i++) textures[i] = solid_texture(2, 2, BLACK | 16 * i);
    for (int i = 0; i < 64; i++) {
        hge_gfx_set_blend(hge, i % 2 ? HGE_BLEND_ADD : HGE_BLEND_ALPHA);
        hge_gfx_sprite(hge, textures[i % 8], 1 + i / 2 * 2, 1, 0, 1, WHITE);
        hge_gfx_rect(hge, i, 10, 1, 1, RED);
    }
    PIXEL(2, 0, 32 + 48);
    PIXEL(63, 1, 96 + 112);
    hge_stats stats = next_frame();
    if (draw_path() == HGE_PATH_GENERAL) CHECK(stats.general_quads == 128 && stats.breaks_by_texture > 60);
    else CHECK(stats.draw_calls == 1 && stats.fast_quads == 128 && stats.atlas_pages == 1);
}

static uint32_t sliced(float x, float y) {
    if (x < 2 || x > 52 || y < 4 || y > 34) return BLACK;
    int column = (x > 3) + (x > 50), row = (y > 7) + (y > 33);
    return BLACK | (column * 100 + 50) << 16 | (row * 100 + 50) << 8;
}

PIXEL_TEST(nine_slice_keeps_its_borders) {
    uint32_t pixels[25];
    for (int i = 0; i < 25; i++) {
        pixels[i] =
            BLACK | (((i % 5 > 0) + (i % 5 > 2)) * 100 + 50) << 16 | (((i / 5 > 2) + (i / 5 > 3)) * 100 + 50) << 8;
    }
    hge_texture texture = hge_texture_create(hge, 5, 5, pixels, NULL);
    hge_texture_set_filter(hge, texture, HGE_FILTER_NEAREST);
    hge_gfx_nine_slice(hge, texture, NULL, &(hge_rect){2, 4, 50, 30}, 1, 3, 2, 1, WHITE);
    PICTURE(sliced);
    FAILS(hge_gfx_nine_slice(hge, texture, NULL, &(hge_rect){0, 0, 9, 9}, 3, 0, 3, 0, WHITE), INVALID_ARGUMENT,
          "borders");
}

PIXEL_TEST(a_clip_limits_drawing_and_clearing_until_it_is_popped) {
    hge_gfx_push(hge);
    hge_gfx_scale(hge, 2, 2);
    hge_gfx_set_clip(hge, 2, 3, 10, 20);
    hge_gfx_intersect_clip(hge, 0, 5, 9, 99);
    hge_gfx_clear(hge, BLUE);
    COVERS(4, 10, 14, 36);
    hge_gfx_sprite(hge, solid_texture(99, 99, RED), 0, 0, 0, 1, WHITE);
    COVERS(4, 10, 14, 36);
    PIXEL(4, 10, RED);
    hge_gfx_pop(hge);
    hge_gfx_rect(hge, 60, 60, 1, 1, RED);
    COVERS(4, 10, 57, 51);
    hge_gfx_set_clip(hge, -9, -9, 5, 5);
    hge_gfx_clear(hge, WHITE);
    hge_gfx_reset_clip(hge);
    hge_gfx_rect(hge, 1, 1, 1, 1, RED);
    COVERS(1, 1, 60, 60);
}
