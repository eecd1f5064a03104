/* The host's GLSL and the host's own GL. */
#include "pixels.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <GL/glext.h>

#define GL(name) ((__typeof__(&name))hge_gfx_get_gl_function(hge, #name))

PIXEL_TEST(uniforms_of_every_kind_apply_to_later_draws) {
    hge_shader shader =
        hge_shader_create(hge, "uniform vec2 shift; void main() { gl_Position += hge_matrix * vec4(shift, 0, 0); }",
                          "#version 330 core\r\nuniform float red; uniform int green; uniform vec4 tint; uniform float "
                          "list[2]; uniform sampler2D other;\r\n"
                          "void main() { hge_out.rgb = vec3(red * hge_out.r, float(green) / 255.0, list[1] * "
                          "texture(other, hge_uv).b); hge_out *= tint; }");
    hge_shader_set_float(hge, shader, "red", 0.5f);
    hge_shader_set_int(hge, shader, "green", 51);
    hge_shader_set_color(hge, shader, "tint", WHITE);
    hge_shader_set_floats(hge, shader, "list", (float[]){9, 0.25f}, 2);
    hge_shader_set_texture(hge, shader, "other", quartered_texture(1));
    hge_texture texture = solid_texture(8, 8, 0xFF80FFFF);
    hge_gfx_set_shader(hge, shader);
    hge_gfx_sprite(hge, texture, 4, 4, 0, 1, WHITE);
    hge_shader_set_vec2(hge, shader, "shift", 10, 0);
    hge_shader_set_color(hge, shader, "tint", 0x80FFFFFF);
    FAILS(hge_shader_set_float(hge, shader, "rde", 1), NOT_FOUND, "red");
    FAILS(hge_shader_set_float(hge, shader, "shift", 1), INVALID_ARGUMENT, "takes 2 numbers");
    hge_release(hge, shader);
    hge_gfx_sprite(hge, texture, 4, 4, 0, 1, WHITE);
    hge_gfx_set_shader(hge, 0);
    hge_gfx_sprite(hge, texture, 24, 4, 0, 1, WHITE);
    PIXEL(1, 1, 0x403300);
    PIXEL(1, 6, 0x403340);
    PIXEL(11, 6, 0x201A20);
    PIXEL(24, 4, 0x80FFFF);
    CHECK(!hge_is_valid(hge, shader));
}

TEST(a_compile_error_names_the_file_and_quotes_the_line) {
    start_drawing(false);
    write_text("wave.frag", "\xEF\xBB\xBFvoid main() {\n\n    hge_out = mistake;\n}\n");
    FAILS(hge_shader_load(hge, NULL, "wave.frag"), SHADER, "line 3: hge_out = mistake;");
    CHECK(strstr(hge_last_error(), "wave.frag"));
}

PIXEL_TEST(the_hosts_gl_comes_in_order_and_may_leave_any_state) {
    hge_texture texture = quartered_texture(4);
    hge_gfx_rect(hge, 0, 0, 16, 8, WHITE);
    hge_gfx_set_clip(hge, 8, 0, 8, 4);
    hge_gfx_begin_gl(hge);
    FAILS(hge_gfx_rect(hge, 0, 0, 1, 1, RED), INVALID_STATE, "hge_gfx_end_gl");
    GL(glClearColor)(0, 1, 1, 1);
    GL(glClear)(GL_COLOR_BUFFER_BIT);
    uint32_t texels[64];
    GL(glBindTexture)(GL_TEXTURE_2D, hge_texture_get_gl_name(hge, texture));
    GL(glGetTexImage)(GL_TEXTURE_2D, 0, GL_BGRA, GL_UNSIGNED_BYTE, texels);
    CHECK(texels[0] == RED && texels[63] == YELLOW && GL(glGetError)() == GL_NO_ERROR);

    GL(glColorMask)(0, 0, 0, 0);
    GL(glViewport)(0, 0, 1, 1);
    GL(glBindFramebuffer)(GL_FRAMEBUFFER, 0);
    GL(glEnable)
    (GL_CULL_FACE);
    GL(glCullFace)(GL_FRONT_AND_BACK);
    GL(glEnable)(GL_DEPTH_TEST);
    GL(glDepthFunc)(GL_NEVER);
    GL(glActiveTexture)(GL_TEXTURE3);
    GL(glPixelStorei)(GL_UNPACK_SKIP_PIXELS, 3);
    GL(glBlendEquation)(GL_MIN);
    hge_gfx_end_gl(hge);
    hge_gfx_reset_clip(hge);
    hge_gfx_sprite(hge, quartered_texture(4), 16, 4, 0, 1, WHITE);
    PIXEL(1, 1, WHITE);
    PIXEL(9, 1, 0x00FFFF);
    PIXEL(9, 6, WHITE);
    PIXEL(13, 1, RED);
    PIXEL(19, 7, YELLOW);
}

TEST(client_side_arrays_draw_with_the_published_matrix) {
    variant = PATHS;
    start_drawing(false);
    float matrix[16];
    hge_gfx_rect(hge, 20, 10, 1, 1, RED);
    hge_gfx_translate(hge, 20, 10);
    hge_gfx_get_matrix(hge, matrix);
    hge_gfx_begin_gl(hge);
    GL(glLoadMatrixf)(matrix);
    GL(glEnableClientState)(GL_VERTEX_ARRAY);
    GL(glVertexPointer)(2, GL_FLOAT, 0, (float[]){0, 0, 8, 0, 8, 4, 0, 4});
    GL(glDrawArrays)(GL_TRIANGLE_FAN, 0, 4);
    hge_gfx_end_gl(hge);
    COVERS(20, 10, 8, 4);
    PIXEL(20, 10, WHITE);
}
