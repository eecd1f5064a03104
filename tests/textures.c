/* Textures: exact pixels, sampling, updates and targets. */
#include "pixels.h"

TEST(every_value_reads_back_exactly_after_drawing_and_saving) {
    start_drawing(false);
    static uint32_t pixels[65536], read[65536];
    for (uint32_t i = 0; i < 65536; i++) pixels[i] = i << 16 | (i * 7 & 0xFFFF);
    hge_texture texture = hge_texture_create(hge, 256, 256, pixels, NULL);
    hge_gfx_sprite(hge, texture, 0, 0, 0, 1, WHITE);
    next_frame();
    const char *names[] = {"a.png", "a.TGA", "a.bmp"};
    for (size_t i = 0; i < COUNT(names); i++) {
        hge_texture_save(hge, texture, names[i]);
        hge_texture_read(hge, hge_texture_load(hge, names[i]), 0, 0, 0, 0, read, COUNT(read));
        CHECK(!memcmp(read, pixels, sizeof read));
    }
    FAILS(hge_texture_read(hge, texture, 0, 0, 0, 0, read, 100), INVALID_ARGUMENT, "100");
    FAILS(hge_texture_read(hge, texture, 250, 0, 7, 1, read, 100), INVALID_ARGUMENT, "not inside");
    FAILS(hge_texture_save(hge, texture, "nowhere/a.png"), NOT_FOUND, "nowhere/a.png");
}

PIXEL_TEST(updates_and_locks_change_later_draws_only) {
    hge_texture texture = quartered_texture(1);
    for (int i = 0; i < 5; i++) {
        hge_gfx_image(hge, texture, NULL, 8 * i, 0, 8, 8, WHITE);
        hge_texture_update(hge, texture, 1, 0, 1, 1, (uint32_t[]){BLACK | 40 * (i + 1)});
    }
    uint32_t pitch, *pixels = hge_texture_lock(hge, texture, 1, 0, 1, 2, false, &pitch);
    CHECK(pixels[0] == (BLACK | 200) && pixels[pitch] == YELLOW);
    FAILS(hge_texture_lock(hge, texture, 0, 0, 0, 0, true, NULL), INVALID_STATE, "already locked");
    pixels[pitch] = 0x80FFFFFF;
    hge_texture_unlock(hge, texture);
    hge_gfx_image(hge, texture, NULL, 40, 0, 8, 8, WHITE);
    hge_release(hge, texture);
    hge_gfx_image(hge, quartered_texture(1), NULL, 48, 0, 8, 8, WHITE);
    PIXEL(6, 1, GREEN);
    PIXEL(14, 1, 40);
    PIXEL(38, 1, 160);
    PIXEL(46, 1, 200);
    PIXEL(46, 6, 0x808080);
    PIXEL(41, 1, RED);
}

static uint32_t wrap;

static uint32_t stretched_pair(float x, float y) {
    float from_first = x / 32 - 0.5f, second = fminf(1, fmaxf(0, from_first));
    if (wrap == HGE_WRAP_REPEAT) second = 1 - fabsf(1 - fabsf(from_first));
    (void)y;
    return rgb(1 - second, 0, second);
}

PIXEL_TEST(filtering_at_an_edge_sees_the_wrap_and_never_a_neighbour_in_the_atlas) {
    for (int i = 0; i < 9; i++) hge_gfx_sprite(hge, solid_texture(2, 1, GREEN), -9, 0, 0, 1, WHITE);
    hge_texture pair = hge_texture_create(hge, 2, 1, (uint32_t[]){RED, BLUE}, NULL);
    for (wrap = 0; wrap <= HGE_WRAP_MIRROR; wrap++, next_frame()) {
        hge_texture_set_wrap(hge, pair, wrap, wrap);
        hge_gfx_image(hge, pair, NULL, 0, 0, SIDE, SIDE, WHITE);
        PICTURE_WITHIN(stretched_pair, 6);
    }
}

PIXEL_TEST(filtering_leaves_no_fringe_of_a_transparent_texels_colour) {
    hge_gfx_image(hge, hge_texture_create(hge, 2, 1, (uint32_t[]){RED, 0x0000FF00}, NULL), NULL, 0, 0, SIDE, SIDE,
                  WHITE);
    PIXEL_WITHIN(32, 9, 0x7C0000, 6);
}

static uint32_t tiled(float x, float y) {
    float u = x / 16, v = y / 16;
    if (wrap == HGE_WRAP_CLAMP) return quarter_at(fminf(u, 0.9f), fminf(v, 0.9f), 0);
    if (wrap == HGE_WRAP_REPEAT) return quarter_at(fmodf(u, 1), fmodf(v, 1), 0);
    return quarter_at(fabsf(remainderf(u, 2)), fabsf(remainderf(v, 2)), 0);
}

PIXEL_TEST(a_source_larger_than_the_texture_follows_its_wrap) {
    hge_texture texture = quartered_texture(8);
    for (wrap = 0; wrap <= HGE_WRAP_MIRROR; wrap++, next_frame()) {
        hge_texture_set_wrap(hge, texture, wrap, wrap);
        hge_gfx_image(hge, texture, &(hge_rect){0, 0, SIDE, SIDE}, 0, 0, SIDE, SIDE, WHITE);
        PICTURE(tiled);
    }
}

PIXEL_TEST(mipmaps_average_a_small_picture_and_follow_updates) {
    static uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) pixels[i] = i % 8 ? BLACK : WHITE;
    hge_texture texture = hge_texture_create(hge, SIDE, SIDE, pixels, NULL);
    hge_gfx_image(hge, texture, NULL, 0, 0, 4, 4, WHITE);
    hge_texture_set_mipmaps(hge, texture, true);
    hge_gfx_image(hge, texture, NULL, 4, 0, 4, 4, WHITE);
    for (int i = 0; i < SIDE * SIDE; i++) pixels[i] = i % 4 ? BLACK : RED;
    hge_texture_update(hge, texture, 0, 0, 0, 0, pixels);
    hge_gfx_image(hge, texture, NULL, 8, 0, 4, 4, WHITE);
    PIXEL(1, 1, 0x808080);
    PIXEL(5, 1, 0x202020);
    PIXEL(9, 1, 0x400000);
}

PIXEL_TEST(padding_is_outside_the_image_but_inside_the_coordinates) {
    hge_texture_options options = {.size = sizeof options, .pad_to_power_of_two = true, .filter = HGE_FILTER_NEAREST};
    hge_texture texture = hge_texture_create(hge, 3, 1, (uint32_t[]){RED, GREEN, BLUE}, &options);
    uint32_t width, padded;
    hge_texture_get_size(hge, texture, &width, NULL);
    hge_texture_get_padded_size(hge, texture, &padded, NULL);
    CHECK(width == 3 && padded == 4);
    hge_gfx_sprite(hge, texture, 12, 4, 0, 8, WHITE);
    COVERS(0, 0, 24, 8);
    next_frame();
    hge_vertex quad[] = {
        {0, 0, 0, WHITE, 0, 0}, {40, 0, 0, WHITE, 1, 0}, {40, 8, 0, WHITE, 1, 1}, {0, 8, 0, WHITE, 0, 1}};
    hge_gfx_quads(hge, texture, quad, 4);
    COVERS(0, 0, 30, 8);
}

PIXEL_TEST(the_atlas_grows_and_gives_pages_back) {
    hge_texture textures[20];
    for (int i = 0; i < 20; i++)
        hge_gfx_image(hge, textures[i] = solid_texture(500, 500, BLACK | 10 * i), NULL, i, 0, 1, 1, WHITE);
    for (int i = 0; i < 20; i++) PIXEL(i, 0, 10 * i);
    EQUAL(next_frame().atlas_pages, draw_path() == HGE_PATH_GENERAL ? 0 : 2);
    for (int i = 0; i < 20; i++) hge_release(hge, textures[i]);
    EQUAL(next_frame().texture_bytes, draw_path() == HGE_PATH_GENERAL ? 0 : 16 << 20);
}

PIXEL_TEST(targets_are_upright_nest_and_keep_their_alpha) {
    hge_texture outer = hge_texture_create_target(hge, 32, 32, NULL);
    hge_texture inner = hge_texture_create_target(hge, 16, 16, NULL);
    hge_gfx_translate(hge, 8, 0);
    hge_gfx_begin_target(hge, outer);
    hge_gfx_begin_target(hge, inner);
    hge_gfx_set_clip(hge, 0, 0, 16, 12);
    hge_gfx_sprite(hge, quartered_texture(8), 8, 8, 0, 1, 0x80FFFFFF);
    FAILS(hge_gfx_sprite(hge, outer, 0, 0, 0, 1, WHITE), INVALID_STATE, "hge_gfx_end_target");
    hge_gfx_end_target(hge);
    hge_gfx_sprite(hge, inner, 8, 8, 0, 1, WHITE);
    hge_gfx_end_target(hge);
    hge_gfx_clear(hge, BLUE);
    hge_gfx_sprite(hge, outer, 16, 16, 0, 1, WHITE);
    PIXEL(9, 1, 0x80007F);
    PIXEL(22, 10, 0x80807F);
    PIXEL(22, 13, BLUE);
    PIXEL(7, 1, BLUE);
    uint32_t texel;
    hge_texture_read(hge, outer, 1, 1, 1, 1, &texel, 1);
    CHECK(texel == 0x80800000 && hge_texture_is_premultiplied(hge, outer));
    FAILS(hge_gfx_begin_target(hge, solid_texture(1, 1, RED)), INVALID_ARGUMENT, "not a target");
}

PIXEL_TEST(textures_and_targets_outlive_the_window) {
    hge_texture texture = solid_texture(4, 4, RED), target = hge_texture_create_target(hge, 4, 4, NULL);
    hge_gfx_sprite(hge, texture, 2, 2, 0, 1, WHITE);
    hge_frame_end(hge);
    hge_gfx_begin_target(hge, target);
    hge_gfx_clear(hge, GREEN);
    hge_gfx_end_target(hge);
    CHECK(hge_window_close(hge) && !hge_window_is_open(hge) && hge_window_open(hge) && hge_frame_begin(hge));
    hge_gfx_sprite(hge, texture, 2, 2, 0, 1, WHITE);
    hge_gfx_sprite(hge, target, 6, 2, 0, 1, WHITE);
    PIXEL(1, 1, RED);
    PIXEL(5, 1, GREEN);
}
