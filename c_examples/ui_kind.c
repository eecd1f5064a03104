/* A kind of widget of the host's own: a row of stars that the pointer and the arrows set. */
#include <hedgerow.h>
#include <stdio.h>

enum { STARS = 5, SIDE = 32 };

static void measure(hge_engine *hge, hge_node widget, float room, float *width, float *height, void *user) {
    (void)hge, (void)widget, (void)room, (void)user;
    *width = STARS * SIDE;
    *height = SIDE;
}

static void draw(hge_engine *hge, hge_node widget, float width, float height, void *user) {
    (void)width, (void)height, (void)user;
    for (int i = 0; i < STARS; i++) {
        uint32_t swatch = i < STARS * hge_widget_get_value(hge, widget) - 0.5 ? HGE_SWATCH_ACCENT : HGE_SWATCH_LINE;
        hge_brush_rect(hge, i * SIDE + 4, 4, SIDE - 8, SIDE - 8, SIDE, hge_scheme_get_color(hge, 0, swatch));
    }
}

static bool react(hge_engine *hge, const hge_ui_event *event, void *user) {
    (void)user;
    int way = event->kind == HGE_UI_KEY_PRESS ? (event->code == HGE_KEY_RIGHT) - (event->code == HGE_KEY_LEFT) : 0;
    if (way)
        return hge_widget_set_value(hge, event->widget, hge_widget_get_value(hge, event->widget) + (double)way / STARS);
    return event->kind == HGE_UI_CLICK &&
           hge_widget_set_value(hge, event->widget, ((int)event->x / SIDE + 1.0) / STARS);
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "A kind of widget", .width = 400, .height = 240};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge) return puts(hge_last_error()), 1;
    hge_widget_kind kind = {
        .size = sizeof kind, .flags = HGE_WIDGET_FOCUSABLE, .measure = measure, .draw = draw, .event = react};
    hge_widget_register_kind(hge, "rating", &kind, NULL, NULL);

    hge_node window = hge_widget_add(hge, 0, "window", "How was it?");
    hge_widget_set_flags(hge, window, HGE_WIDGET_CENTERED, true);
    hge_layout_set(hge, window, HGE_LAYOUT_VERTICAL);
    hge_widget_set_value(hge, hge_widget_add(hge, window, "rating", NULL), 0.6);
    hge_widget_set_flags(hge, hge_widget_add(hge, window, "button", "Done"), HGE_WIDGET_CLOSES, true);
    while (hge_frame_begin(hge) && hge_node_is_visible(hge, window)) {
        hge_ui_draw(hge);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
