#include "pixels.h"

uint32_t draw_path(void) { return variant % PATHS; }

void start_drawing(bool depth_buffer) {
    start((hge_config){.width = SIDE,
                       .height = SIDE,
                       .headless = true,
                       .draw_path = draw_path(),
                       .gl_compatibility = variant >= PATHS,
                       .depth_buffer = depth_buffer});
    hge_frame_begin(hge);
}

hge_stats next_frame(void) {
    hge_stats stats = {.size = sizeof stats};
    CHECK(hge_frame_end(hge) && hge_gfx_get_stats(hge, &stats) && hge_frame_begin(hge));
    return stats;
}

hge_texture solid_texture(uint32_t width, uint32_t height, uint32_t color) {
    uint32_t *pixels = malloc(4 * width * height);
    for (uint32_t i = 0; i < width * height; i++) pixels[i] = color;
    hge_texture texture = hge_texture_create(hge, width, height, pixels, NULL);
    free(pixels);
    return texture;
}

uint32_t quarter_at(float u, float v, float margin) {
    if (fmaxf(fabsf(u - 0.5f), fabsf(v - 0.5f)) > 0.5f + margin) return BLACK;
    if (fminf(fabsf(remainderf(u, 0.5f)), fabsf(remainderf(v, 0.5f))) < margin) return EITHER;
    return v < 0.5f ? (u < 0.5f ? RED : GREEN) : (u < 0.5f ? BLUE : YELLOW);
}

hge_texture quartered_texture(uint32_t half) {
    uint32_t side = 2 * half, *pixels = malloc(4 * side * side);
    for (uint32_t i = 0; i < side * side; i++)
        pixels[i] = quarter_at((i % side + 0.5f) / side, (i / side + 0.5f) / side, 0);
    hge_texture_options options = {.size = sizeof options, .filter = HGE_FILTER_NEAREST};
    hge_texture texture = hge_texture_create(hge, side, side, pixels, &options);
    free(pixels);
    return texture;
}

static uint32_t byte_of(float value) { return lroundf(255 * fminf(1, fmaxf(0, value))); }

uint32_t rgb(float red, float green, float blue) {
    return BLACK | byte_of(red) << 16 | byte_of(green) << 8 | byte_of(blue);
}

float channel(uint32_t color, int which) { return (color >> (which == 3 ? 24 : 16 - 8 * which) & 0xFF) / 255.0f; }

uint32_t pixel_at(int x, int y) {
    uint32_t pixel;
    hge_gfx_read_pixels(hge, x, y, 1, 1, &pixel, 1);
    return pixel;
}

static uint32_t *screen(uint32_t *width, uint32_t *height) {
    hge_window_get_pixel_size(hge, width, height);
    uint32_t *pixels = malloc(4 * *width * *height);
    hge_gfx_read_pixels(hge, 0, 0, 0, 0, pixels, *width * *height);
    return pixels;
}

static void compare(const char *file, int line, int x, int y, uint32_t found, uint32_t wanted, int tolerance) {
    for (int which = 0; which < 3; which++) {
        if (fabsf(channel(found, which) - channel(wanted, which)) * 255 < tolerance + 0.5f) continue;
        hge_gfx_save_screenshot(hge, "found.png");
        fail(file, line, "pixel (%d, %d) is %08X, not %08X; see found.png", x, y, found, wanted);
    }
}

void check_pixel(const char *file, int line, int x, int y, uint32_t wanted, int tolerance) {
    compare(file, line, x, y, pixel_at(x, y), wanted, tolerance);
}

void check_picture(const char *file, int line, uint32_t (*picture)(float x, float y), int tolerance) {
    uint32_t width, height, *pixels = screen(&width, &height), compared = 0;
    for (uint32_t i = 0; i < width * height; i++) {
        uint32_t x = i % width, y = i / width, wanted = picture(x + 0.5f, y + 0.5f);
        if (wanted != EITHER) {
            compared++;
            compare(file, line, x, y, pixels[i], wanted, tolerance);
        }
    }
    if (compared < width * height / 2) fail(file, line, "the picture leaves most pixels open");
    free(pixels);
}

hge_rect covered(void) {
    uint32_t width, height, *pixels = screen(&width, &height);
    float left = width, top = height, right = 0, bottom = 0;
    for (uint32_t i = 0; i < width * height; i++) {
        if (pixels[i] == BLACK) continue;
        left = fminf(left, i % width);
        right = fmaxf(right, i % width + 1);
        top = fminf(top, i / width);
        bottom = fmaxf(bottom, i / width + 1);
    }
    free(pixels);
    return right ? (hge_rect){left, top, right - left, bottom - top} : (hge_rect){0, 0, 0, 0};
}

void check_cover(const char *file, int line, int x, int y, int width, int height) {
    hge_rect box = covered();
    if (box.x == x && box.y == y && box.width == width && box.height == height) return;
    hge_gfx_save_screenshot(hge, "found.png");
    fail(file, line, "%gx%g at (%g, %g) is covered, not %dx%d at (%d, %d); see found.png", box.width, box.height, box.x,
         box.y, width, height, x, y);
}
