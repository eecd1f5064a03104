/* Driving the UI as a player does, and noting its events by their widgets' names. */
#ifndef WIDGETS_H
#define WIDGETS_H

#include "scenes.h"

#define UI(...) hge_ui_inject(hge, &(hge_event){.size = sizeof(hge_event), __VA_ARGS__})
/* The widget's rectangle on the screen. */
#define BOX(node, left, top, wide, tall)                                                       \
    (EQUAL(box_of(node).x, left), EQUAL(box_of(node).y, top), EQUAL(box_of(node).width, wide), \
     EQUAL(box_of(node).height, tall))
#define RESULTS \
    (HGE_UI_SLIDER_MOVED | HGE_UI_EDITED | HGE_UI_SELECTED | HGE_UI_DESELECTED | HGE_UI_SUBMITTED | HGE_UI_CLOSED)

/* Adds a widget whose name is its text. */
hge_node widget(hge_node parent, const char *kind, const char *text);
hge_node widget_at(hge_node parent, const char *kind, const char *text, float x, float y, float width, float height);
hge_node container(hge_node parent, const char *kind, uint32_t layout);
hge_rect box_of(hge_node node);
const char *text_of(hge_node widget);
const char *focus_name(void);
/* Notes `name:kind`, and any index. It consumes the event if `user` starts with a capital. */
bool note_event(hge_engine *engine, const hge_ui_event *event, void *user);
void watch(uint32_t mask);

/* Each returns whether the UI consumed it. */
bool move_to(float x, float y);
bool mouse_down(float x, float y);
bool mouse_up(float x, float y);
bool click_at(float x, float y);
bool click_on(hge_node node);
bool key(uint32_t code, uint32_t modifiers);
bool type(const char *text);

#endif
