/* A resizable window with an icon and a cursor. Space tries the next scale policy, and F11 goes fullscreen. */
#include <hedgerow.h>
#include <stdio.h>

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Window", .width = 900, .height = 500, .resizable = true};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture meadow = hge_texture_load(hge, "meadow.png"), apple = hge_texture_load(hge, "apple.png");
    hge_window_set_icon(hge, apple);
    hge_cursor_set_shape(hge, HGE_CURSOR_CROSSHAIR);

    uint32_t policy = HGE_SCALE_SHOW_ALL;
    while (hge_frame_begin(hge)) {
        if (hge_key_was_pressed(hge, HGE_KEY_SPACE)) policy = (policy + 1) % (HGE_SCALE_NONE + 1);
        if (hge_key_was_pressed(hge, HGE_KEY_F11)) hge_window_set_fullscreen(hge, !hge_window_is_fullscreen(hge));
        hge_screen_set_design(hge, 400, 300, policy);

        float x, y;
        hge_rect seen;
        hge_mouse_get_position(hge, &x, &y);
        hge_screen_get_visible(hge, &seen);
        hge_gfx_image(hge, meadow, NULL, 0, 0, 400, 300, 0xFFFFFFFF);
        hge_gfx_rect_outline(hge, seen.x, seen.y, seen.width, seen.height, 2, 0xFFFFFFFF);
        hge_gfx_sprite(hge, apple, x, y, 0, 1, 0xFFFFFFFF);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
