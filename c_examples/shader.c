/* A fragment shader with a uniform: the meadow ripples and loses its colour towards the right. */
#include <hedgerow.h>
#include <stdio.h>

static const char *const RIPPLE =
    "uniform float time;\n"
    "void main() {\n"
    "    hge_out = hge_sample(hge_uv + vec2(0.01 * sin(hge_uv.y * 60.0 + time * 4.0), 0.0));\n"
    "    float grey = dot(hge_out.rgb, vec3(0.3, 0.59, 0.11));\n"
    "    hge_out.rgb = mix(hge_out.rgb, vec3(grey), hge_uv.x);\n"
    "}\n";

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Shader"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture meadow = hge_texture_load(hge, "meadow.png");
    hge_shader shader = hge_shader_create(hge, NULL, RIPPLE);

    hge_gfx_set_shader(hge, shader);
    while (hge_frame_begin(hge)) {
        hge_shader_set_float(hge, shader, "time", hge_timer_gettime(hge));
        hge_gfx_image(hge, meadow, NULL, 0, 0, 800, 600, 0xFFFFFFFF);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
