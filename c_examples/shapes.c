/* Filled and outlined shapes, thick lines, a gradient and a nine-slice panel. */
#include <hedgerow.h>
#include <math.h>
#include <stdio.h>

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Shapes"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture panel = hge_texture_load(hge, "panel.png");

    const float arrow[] = {60, 300, 150, 300, 150, 260, 230, 330, 150, 400, 150, 360, 60, 360};
    const float zigzag[] = {280, 390, 330, 270, 380, 390, 430, 270, 500, 330};
    const float curve[] = {550, 390, 600, 150, 700, 510, 750, 270};
    const hge_vertex sky[] = {
        {0, 0, 0, 0xFF27406B, 0, 0},
        {800, 0, 0, 0xFF27406B, 0, 0},
        {800, 600, 0, 0xFFB9728A, 0, 0},
        {0, 600, 0, 0xFFB9728A, 0, 0},
    };
    while (hge_frame_begin(hge)) {
        float time = hge_timer_gettime(hge);
        hge_gfx_quads(hge, 0, sky, 4);
        hge_gfx_rect(hge, 50, 60, 120, 120, 0xFFE0403A);
        hge_gfx_round_rect_outline(hge, 200, 60, 150, 120, 30, 10, 0xC0FFFFFF);
        hge_gfx_circle(hge, 440, 120, 60, 0xFFF7C27E);
        hge_gfx_pie(hge, 570, 120, 60, 0.6f, 5.1f, 0xFF6CB84A);
        hge_gfx_arc(hge, 710, 120, 60, 3 * time, 4.5f, 14, 0xFF8FD0FF);
        hge_gfx_polygon(hge, arrow, 7, 0xFFF4E9D0);
        hge_gfx_polyline(hge, zigzag, 5, false, 16, 0xA0FFFFFF);
        hge_gfx_bezier(hge, curve, 8, 0xFFFFD060);
        hge_rect box = {50, 460, 500 + 200 * sinf(time), 100};
        hge_gfx_nine_slice(hge, panel, NULL, &box, 16, 16, 16, 16, 0xFFFFFFFF);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
