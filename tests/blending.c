/* Blend modes, factors, colour-add and depth, against their formulas. */
#include "pixels.h"

static const uint32_t TEXEL = 0xC0E08030, TINT = 0xA0C0FF90, BEHIND = 0xFF4070A0;

static float mode_result(uint32_t mode, float source, float alpha, float behind) {
    switch (mode) {
    case HGE_BLEND_ALPHA: return source * alpha + behind * (1 - alpha);
    case HGE_BLEND_ADD: return behind + source * alpha;
    case HGE_BLEND_MULTIPLY: return behind * (source * alpha + 1 - alpha);
    case HGE_BLEND_SCREEN: return 1 - (1 - behind) * (1 - source * alpha);
    case HGE_BLEND_SUBTRACT: return behind - source * alpha;
    default: return source * alpha;
    }
}

static float tinted(int which) { return channel(TEXEL, which) * channel(TINT, which); }

PIXEL_TEST(every_mode_follows_its_formula_for_sprites_shapes_and_premultiplied_textures) {
    hge_texture straight = solid_texture(4, 4, TEXEL), large = solid_texture(600, 4, TEXEL);
    hge_texture_options options = {.size = sizeof options, .premultiplied = true};
    hge_texture premultiplied = hge_texture_create(hge, 1, 1, (uint32_t[]){0xC0A96024}, &options);
    uint32_t product = (rgb(tinted(0), tinted(1), tinted(2)) & 0xFFFFFF) | lroundf(255 * tinted(3)) << 24;
    for (uint32_t mode = 0; mode <= HGE_BLEND_REPLACE; mode++, next_frame()) {
        hge_gfx_clear(hge, BEHIND);
        hge_gfx_set_blend(hge, mode);
        hge_gfx_sprite(hge, straight, 2, 2, 0, 1, TINT);
        hge_gfx_image(hge, large, NULL, 4, 0, 4, 4, TINT);
        hge_gfx_image(hge, premultiplied, NULL, 8, 0, 4, 4, TINT);
        hge_gfx_rect(hge, 12, 0, 4, 4, product);
        float wanted[3];
        for (int i = 0; i < 3; i++) wanted[i] = mode_result(mode, tinted(i), tinted(3), channel(BEHIND, i));
        for (int x = 0; x < 16; x++) PIXEL(x, 1, rgb(wanted[0], wanted[1], wanted[2]));
        PIXEL(16, 1, BEHIND);
    }
}

static const uint32_t FACTORS[] = {0, 1, 0x300, 0x301, 0x302, 0x303, 0x304, 0x305, 0x306, 0x307, 0x308};

static float factor(int which, int at) {
    float source = tinted(at), alpha = tinted(3), behind = channel(BEHIND, at);
    return (float[]){0, 1, source, 1 - source, alpha, 1 - alpha, 1, 0, behind, 1 - behind, 0}[which];
}

static uint32_t by_factors(float x, float y) {
    if (x > COUNT(FACTORS) || y > COUNT(FACTORS)) return BEHIND;
    float wanted[3];
    for (int i = 0; i < 3; i++) wanted[i] = tinted(i) * factor(x, i) + channel(BEHIND, i) * factor(y, i);
    return rgb(wanted[0], wanted[1], wanted[2]);
}

PIXEL_TEST(every_pair_of_factors_works_on_straight_colour) {
    hge_texture texture = solid_texture(4, 4, TEXEL);
    hge_gfx_clear(hge, BEHIND);
    for (size_t i = 0; i < COUNT(FACTORS) * COUNT(FACTORS); i++) {
        size_t x = i % COUNT(FACTORS), y = i / COUNT(FACTORS);
        hge_gfx_set_blend_factors(hge, FACTORS[x], FACTORS[y], FACTORS[x], FACTORS[y]);
        hge_gfx_image(hge, texture, NULL, x, y, 1, 1, TINT);
    }
    PICTURE(by_factors);
}

PIXEL_TEST(colour_add_adds_the_colour_and_still_multiplies_alpha) {
    hge_gfx_clear(hge, BEHIND);
    hge_gfx_set_color_add(hge, true);
    hge_gfx_sprite(hge, solid_texture(4, 4, TEXEL), 2, 2, 0, 1, 0xA0402010);
    float wanted[3];
    for (int i = 0; i < 3; i++) {
        float sum = fminf(1, channel(TEXEL, i) + channel(0x402010, i));
        wanted[i] = mode_result(HGE_BLEND_ALPHA, sum, tinted(3), channel(BEHIND, i));
    }
    PIXEL(1, 1, rgb(wanted[0], wanted[1], wanted[2]));
}

PIXEL_TEST(an_opaque_texture_still_fades_and_adds) {
    hge_texture backdrop = solid_texture(600, 600, 0xFF804020);
    hge_gfx_clear(hge, 0xFF202020);
    hge_gfx_image(hge, backdrop, NULL, 0, 0, 4, 4, WHITE);
    hge_gfx_image(hge, backdrop, NULL, 4, 0, 4, 4, 0x80FFFFFF);
    hge_gfx_set_blend(hge, HGE_BLEND_ADD);
    hge_gfx_image(hge, backdrop, NULL, 8, 0, 4, 4, WHITE);
    PIXEL(1, 1, 0x804020);
    PIXEL(5, 1, 0x503020);
    PIXEL(9, 1, 0xA06040);
}

REGISTER(depth_hides_what_is_further_but_not_behind_transparent_texels, 2 * PATHS) {
    start_drawing(true);
    hge_texture half = hge_texture_create(hge, 2, 1, (uint32_t[]){RED, 0}, NULL);
    hge_texture_set_filter(hge, half, HGE_FILTER_NEAREST);
    hge_gfx_set_depth(hge, HGE_DEPTH_WRITE);
    hge_gfx_set_z(hge, 0.3f);
    hge_gfx_image(hge, half, NULL, 0, 0, 16, 16, WHITE);
    hge_gfx_set_z(hge, 0.6f);
    hge_gfx_rect(hge, 0, 0, 16, 16, GREEN);
    PIXEL(2, 2, RED);
    PIXEL(12, 2, GREEN);
    hge_gfx_set_depth(hge, HGE_DEPTH_TEST);
    hge_gfx_set_z(hge, 0.1f);
    hge_gfx_rect(hge, 0, 0, 16, 8, WHITE);
    hge_gfx_set_z(hge, 0.5f);
    hge_gfx_rect(hge, 0, 0, 16, 4, BLUE);
    PIXEL(2, 2, WHITE);
    PIXEL(12, 2, BLUE);
    hge_gfx_clear(hge, BLACK);
    hge_gfx_set_z(hge, 1);
    hge_gfx_rect(hge, 0, 0, 4, 4, YELLOW);
    PIXEL(2, 2, YELLOW);
}

PIXEL_TEST(depth_without_a_buffer_is_an_error) {
    hge_gfx_set_depth(hge, HGE_DEPTH_WRITE);
    FAILS(hge_gfx_rect(hge, 0, 0, 4, 4, RED), INVALID_STATE, "depth buffer");
}
