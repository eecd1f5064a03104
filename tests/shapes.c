/* Shapes and vertices, against the distance of each pixel from the exact outline. */
#include "pixels.h"

/* Half transparent, so that a pixel that is covered twice shows. */
#define INK 0x80FFFFFF

/* Negative inside the shape. */
static float (*distance)(float x, float y);
static float thickness;

static uint32_t by_distance(float x, float y) {
    float from_edge = distance(x, y);
    if (thickness) from_edge = fmaxf(from_edge, -thickness - from_edge);
    return fabsf(from_edge) < 0.15f ? EITHER : from_edge < 0 ? 0xFF808080 : BLACK;
}

#define SHAPE(function, outline) (distance = function, thickness = outline, PICTURE(by_distance), next_frame())

static float box(float x, float y) { return fmaxf(fabsf(x - 30) - 20, fabsf(y - 25) - 15); }
static float circle(float x, float y) { return hypotf(x - 30, y - 32) - 25; }

static float round_box(float x, float y) {
    float across = fabsf(x - 30) - 12, down = fabsf(y - 25) - 7;
    return hypotf(fmaxf(across, 0), fmaxf(down, 0)) + fminf(0, fmaxf(across, down)) - 8;
}

static float ellipse(float x, float y) { return 14 * (hypotf((x - 32) / 28, (y - 30) / 14) - 1); }

static float oval_ring(float x, float y) {
    return fmaxf(ellipse(x, y), 10 * (1 - hypotf((x - 32) / 24, (y - 30) / 10)));
}

/* From straight down, clockwise through left, to straight up. */
static float left_half(float x, float y) { return fmaxf(circle(x, y), x - 30); }
static float left_arc(float x, float y) { return fmaxf(left_half(x, y), -5 - circle(x, y)); }

PIXEL_TEST(rectangles) {
    hge_gfx_rect(hge, 10, 10, 40, 30, INK);
    SHAPE(box, 0);
    hge_gfx_rect_outline(hge, 10, 10, 40, 30, 3, INK);
    SHAPE(box, 3);
    hge_gfx_rect_outline(hge, 50, 40, -40, -30, 99, INK);
    SHAPE(box, 0);
    hge_gfx_round_rect(hge, 10, 10, 40, 30, 8, INK);
    SHAPE(round_box, 0);
    hge_gfx_round_rect_outline(hge, 10, 10, 40, 30, 8, 3, INK);
    SHAPE(round_box, 3);
}

PIXEL_TEST(circles_and_their_parts) {
    hge_gfx_circle(hge, 30, 32, 25, INK);
    SHAPE(circle, 0);
    hge_gfx_scale(hge, 50, 50);
    hge_gfx_circle(hge, 0.6f, 0.64f, 0.5f, INK);
    SHAPE(circle, 0);
    hge_gfx_circle_outline(hge, 30, 32, 25, 4, INK);
    SHAPE(circle, 4);
    hge_gfx_ellipse(hge, 32, 30, 28, 14, INK);
    SHAPE(ellipse, 0);
    hge_gfx_ellipse_outline(hge, 32, 30, 28, 14, 4, INK);
    SHAPE(oval_ring, 0);
    hge_gfx_pie(hge, 30, 32, 25, PI / 2, PI, INK);
    SHAPE(left_half, 0);
    hge_gfx_arc(hge, 30, 32, 25, -PI / 2, -PI, 5, INK);
    SHAPE(left_arc, 0);
}

static float notched(float x, float y) { return fmaxf(box(x, y), -fmaxf(fabsf(x - 30) - 5, 20 - y)); }

static float diagonal(float x, float y) {
    return fmaxf(fabsf(x - y) / sqrtf(2) - 3, (fabsf(x + y - 60) - 40) / sqrtf(2));
}

static float elbow(float x, float y) { return fmaxf(box(x, y), -fmaxf(x - 46, 14 - y)); }

static float curve(float x, float y) {
    float nearest = 99;
    for (float t = 0; t <= 1; t += 0.002f)
        nearest = fminf(nearest, hypotf(x - (-10 + 90 * t), y - (10 + 120 * t * (1 - t))));
    return nearest - 2;
}

PIXEL_TEST(polygons_and_lines) {
    const float corners[] = {10, 10, 50, 10, 50, 40, 10, 40}, middle[] = {12, 12, 48, 12, 48, 12, 48, 38, 12, 38};
    hge_gfx_polygon(hge, corners, 4, INK);
    SHAPE(box, 0);
    hge_gfx_polygon(hge, (float[]){10, 10, 50, 10, 50, 40, 35, 40, 35, 20, 25, 20, 25, 40, 10, 40}, 8, INK);
    SHAPE(notched, 0);
    hge_gfx_line(hge, 10, 10, 50, 50, 6, INK);
    SHAPE(diagonal, 0);
    hge_gfx_polyline(hge, middle, 5, true, 4, INK);
    SHAPE(box, 4);
    hge_gfx_polyline(hge, (float[]){10, 12, 48, 12, 48, 40}, 3, false, 4, INK);
    SHAPE(elbow, 0);
    hge_gfx_bezier(hge, (float[]){-10, 10, 20, 50, 50, 50, 80, 10}, 4, INK);
    SHAPE(curve, 0);
    FAILS(hge_gfx_polygon(hge, corners, 2, INK), INVALID_ARGUMENT, "3 points");
}

PIXEL_TEST(quads_triangles_and_meshes_of_one_colour) {
    const hge_vertex quad[] = {
        {10, 10, 0, INK, 0, 0}, {50, 10, 0, INK, 1, 0}, {50, 40, 0, INK, 1, 1}, {10, 40, 0, INK, 0, 1}};
    const hge_vertex triangles[] = {quad[0], quad[1], quad[2], quad[0], quad[3], quad[2]};
    for (hge_texture texture = 0, round = 0; round < 2; round++, texture = solid_texture(4, 4, WHITE)) {
        hge_gfx_quads(hge, texture, quad, 4);
        SHAPE(box, 0);
        hge_gfx_triangles(hge, texture, triangles, 6);
        SHAPE(box, 0);
        hge_gfx_mesh(hge, texture, quad, 4, (uint32_t[]){1, 2, 3, 3, 0, 1}, 6);
        SHAPE(box, 0);
    }
    FAILS(hge_gfx_mesh(hge, 0, quad, 4, (uint32_t[]){0, 1, 4}, 3), INVALID_ARGUMENT, "index 4");
    FAILS(hge_gfx_quads(hge, 0, quad, 3), INVALID_ARGUMENT, "multiple of 4");
}

/* Opaque red on the left and transparent blue on the right, mixed as straight colours, times a texel. */
static uint32_t gradient(float x, float y) {
    float t = x / SIDE;
    (void)y;
    return rgb((1 - t) * (1 - t) * 0.8f, 0, t * (1 - t) * 0.6f);
}

static uint32_t opaque_gradient(float x, float y) {
    (void)y;
    return rgb((1 - x / SIDE) * 0.8f, 0, x / SIDE * 0.6f);
}

/* Mesa 22's llvmpipe has a fast path that draws a texture times an interpolated colour wrongly. */
PIXEL_TEST(vertex_colours_are_interpolated_straight) {
    hge_texture texture = solid_texture(SIDE, SIDE, 0xFFCCFF99);
    for (uint32_t right = 0xFF, round = 0; round < 2; round++, right = BLUE, next_frame()) {
        hge_vertex quad[] = {
            {0, 0, 0, RED, 0, 0}, {SIDE, 0, 0, right, 1, 0}, {SIDE, SIDE, 0, right, 1, 1}, {0, SIDE, 0, RED, 0, 1}};
        hge_gfx_quads(hge, texture, quad, 4);
        PICTURE(round ? opaque_gradient : gradient);
    }
    hge_gfx_lines(hge, (hge_vertex[]){{0, 10, 0, RED, 0, 0}, {SIDE, 10, 0, BLUE, 0, 0}}, 2, 4);
    COVERS(0, 8, SIDE, 4);
    PIXEL(16, 9, rgb(1 - 16.5f / SIDE, 0, 16.5f / SIDE));
}
