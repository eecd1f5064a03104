#include "widgets.h"

static char name[256];

hge_node widget(hge_node parent, const char *kind, const char *text) {
    hge_node node = hge_widget_add(hge, parent, kind, text);
    hge_node_set_name(hge, node, text);
    return node;
}

hge_node widget_at(hge_node parent, const char *kind, const char *text, float x, float y, float width, float height) {
    hge_node node = widget(parent, kind, text);
    hge_node_set_position(hge, node, x, y);
    hge_node_set_size(hge, node, width, height);
    return node;
}

hge_node container(hge_node parent, const char *kind, uint32_t layout) {
    hge_node node = widget(parent, kind, kind);
    hge_layout_set(hge, node, layout);
    return node;
}

hge_rect box_of(hge_node node) {
    hge_rect box;
    CHECK(hge_ui_update(hge) && hge_node_get_bounds(hge, node, 0, &box));
    return box;
}

const char *text_of(hge_node node) {
    static char text[4096];
    hge_widget_get_text(hge, node, text, sizeof text);
    return text;
}

static const char *name_of(hge_node node) {
    if (!hge_is_valid(hge, node)) return "";
    hge_node_get_name(hge, node, name, sizeof name);
    return name;
}

const char *focus_name(void) { return name_of(hge_ui_get_focus(hge)); }

bool note_event(hge_engine *engine, const hge_ui_event *event, void *user) {
    const char *kinds[] = {"move",   "down",    "up",      "click", "in",   "out",    "wheel", "char",
                           "press",  "release", "focus",   "blur",  "slid", "edited", "on",    "off",
                           "submit", "closed",  "resized", "moved", "text", "shown",  "hidden"};
    char index[16] = "";
    if (event->index >= 0) snprintf(index, sizeof index, "%d", event->index);
    (void)engine;
    note("%s:%s%s", user ? (char *)user : name_of(event->widget), kinds[__builtin_ctz(event->kind)], index);
    return user && *(char *)user < 'a';
}

void watch(uint32_t mask) { hge_ui_listen(hge, 0, mask, note_event, NULL, NULL); }

bool move_to(float x, float y) { return UI(.kind = HGE_EVENT_MOUSE_MOVE, .x = x, .y = y); }

bool mouse_down(float x, float y) {
    return UI(.kind = HGE_EVENT_MOUSE_DOWN, .code = HGE_MOUSE_LEFT, .count = 1, .x = x, .y = y);
}

bool mouse_up(float x, float y) { return UI(.kind = HGE_EVENT_MOUSE_UP, .code = HGE_MOUSE_LEFT, .x = x, .y = y); }

bool click_at(float x, float y) {
    bool consumed = mouse_down(x, y);
    CHECK(mouse_up(x, y) == consumed);
    return consumed;
}

bool click_on(hge_node node) {
    hge_rect box = box_of(node);
    return click_at(box.x + box.width / 2, box.y + box.height / 2);
}

bool key(uint32_t code, uint32_t modifiers) {
    bool consumed = UI(.kind = HGE_EVENT_KEY_DOWN, .code = code, .modifiers = modifiers);
    CHECK(UI(.kind = HGE_EVENT_KEY_UP, .code = code) == consumed);
    return consumed;
}

bool type(const char *text) { return UI(.kind = HGE_EVENT_TEXT, .text = text); }
