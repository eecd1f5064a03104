/* Pixel tests. Each runs on every path of the renderer, on a core and on a compatibility context,
 * inside a frame of a headless screen that is SIDE pixels square. */
#ifndef PIXELS_H
#define PIXELS_H

#include "check.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SIDE = 64, PATHS = 3 };
#define BLACK 0xFF000000u
#define WHITE 0xFFFFFFFFu
#define RED 0xFFFF0000u
#define GREEN 0xFF00FF00u
#define BLUE 0xFF0000FFu
#define YELLOW 0xFFFFFF00u
/* What a picture's function returns for a pixel that may be anything, such as one on an edge. */
#define EITHER 0u

#define PIXEL_TEST(name)           \
    static void draw_##name(void); \
    REGISTER(name, 2 * PATHS) {    \
        start_drawing(false);      \
        draw_##name();             \
    }                              \
    static void draw_##name(void)

#define PIXEL(x, y, color) PIXEL_WITHIN(x, y, color, 2)
#define PIXEL_WITHIN(x, y, color, tolerance) check_pixel(__FILE__, __LINE__, x, y, color, tolerance)
/* The whole screen is as `picture` says for the centre of each pixel. */
#define PICTURE(picture) PICTURE_WITHIN(picture, 2)
#define PICTURE_WITHIN(picture, tolerance) check_picture(__FILE__, __LINE__, picture, tolerance)
/* What is not black fills exactly this box. */
#define COVERS(x, y, width, height) check_cover(__FILE__, __LINE__, x, y, width, height)

void start_drawing(bool depth_buffer);
uint32_t draw_path(void);
/* Ends the frame, begins another, and returns what the first cost. */
hge_stats next_frame(void);

hge_texture solid_texture(uint32_t width, uint32_t height, uint32_t color);
/* Red, green, and below them blue, yellow, each `half` texels square, and not filtered. */
hge_texture quartered_texture(uint32_t half);
/* The colour of that texture at (u, v), each from 0 to 1: black outside it, and EITHER within `margin` of an edge. */
uint32_t quarter_at(float u, float v, float margin);
/* From channels of 0 to 1, which are clamped. */
uint32_t rgb(float red, float green, float blue);
/* Channel 0 is red, and 3 alpha; from 0 to 1. */
float channel(uint32_t color, int which);
uint32_t pixel_at(int x, int y);
/* The box around what is not black. */
hge_rect covered(void);

void check_pixel(const char *file, int line, int x, int y, uint32_t wanted, int tolerance);
void check_picture(const char *file, int line, uint32_t (*picture)(float x, float y), int tolerance);
void check_cover(const char *file, int line, int x, int y, int width, int height);

#ifdef __cplusplus
}
#endif
#endif
