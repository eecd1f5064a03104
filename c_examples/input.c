/* Input as state (WASD, a stick, the mouse, fingers) and as events (typed text, controllers coming and going). */
#include <hedgerow.h>
#include <stdio.h>

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Input"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture hero = hge_texture_load(hge, "hero.png");

    float x = 400, y = 300;
    hge_ime_start(hge, 0, 0, 1, 20);
    while (hge_frame_begin(hge)) {
        for (hge_event event = {.size = sizeof event}; hge_event_poll(hge, &event);) {
            if (event.kind == HGE_EVENT_TEXT) printf("typed %s\n", event.text);
            if (event.kind == HGE_EVENT_CONTROLLER_ADDED) printf("controller %u is %s\n", event.device, event.text);
        }
        bool control = hge_key_get_modifiers(hge) & HGE_MOD_CTRL;
        if (control && hge_key_was_pressed(hge, HGE_KEY_LAYOUT | 'q')) hge_engine_quit(hge);

        float step = 300 * hge_timer_getdelta(hge);
        x += step * (hge_key_is_down(hge, HGE_KEY_D) - hge_key_is_down(hge, HGE_KEY_A));
        y += step * (hge_key_is_down(hge, HGE_KEY_S) - hge_key_is_down(hge, HGE_KEY_W));
        x += step * hge_controller_get_axis(hge, 0, HGE_AXIS_LEFT_X);
        y += step * hge_controller_get_axis(hge, 0, HGE_AXIS_LEFT_Y);
        if (hge_mouse_is_down(hge, HGE_MOUSE_LEFT)) hge_mouse_get_position(hge, &x, &y);

        hge_gfx_clear(hge, 0xFF38643F);
        hge_gfx_sprite(hge, hero, x, y, 0, 1, 0xFFFFFFFF);
        for (uint32_t i = 0; i < hge_touch_get_count(hge); i++) {
            float finger_x, finger_y;
            hge_touch_get(hge, i, NULL, &finger_x, &finger_y);
            hge_gfx_circle_outline(hge, finger_x, finger_y, 40, 4, 0xFFFFFFFF);
        }
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
