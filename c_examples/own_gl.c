/* The host's own GL calls, here OpenGL 1's, between two draws of the engine's. */
#include <hedgerow.h>
#include <stdio.h>

#define GL(name) (void *)hge_gfx_get_gl_function(hge, name)
enum { TRIANGLES = 4 };

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Own GL", .gl_compatibility = true};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture hero = hge_texture_load(hge, "hero.png");

    void (*load_matrix)(const float *) = GL("glLoadMatrixf");
    void (*begin)(unsigned) = GL("glBegin"), (*end)(void) = GL("glEnd");
    void (*color)(float, float, float) = GL("glColor3f"), (*vertex)(float, float) = GL("glVertex2f");
    while (hge_frame_begin(hge)) {
        hge_gfx_clear(hge, 0xFF102030);
        hge_gfx_translate(hge, 400, 300);
        hge_gfx_rotate(hge, hge_timer_gettime(hge));

        float matrix[16];
        hge_gfx_get_matrix(hge, matrix);
        hge_gfx_begin_gl(hge);
        load_matrix(matrix);
        begin(TRIANGLES);
        color(1, 0, 0);
        vertex(0, -240);
        color(0, 1, 0);
        vertex(208, 120);
        color(0, 0, 1);
        vertex(-208, 120);
        end();
        hge_gfx_end_gl(hge);

        hge_gfx_sprite(hge, hero, 0, 0, 0, 1, 0xFFFFFFFF);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
