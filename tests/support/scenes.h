/* Building scenes. A test that is declared here runs in a y-down scene and again in a y-up one. */
#ifndef SCENES_H
#define SCENES_H

#include "pixels.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The running scene. */
extern hge_node scene;
extern bool y_up;

/* It runs inside a frame, on every path of the renderer. */
#define SCENE_TEST(name)               \
    static void draw_##name(void);     \
    REGISTER(name, 2 * PATHS) {        \
        start_drawing(false);          \
        start_scene(variant >= PATHS); \
        draw_##name();                 \
    }                                  \
    static void draw_##name(void)

#define AT(node, x, y) (NEAR(position_of(node, 0), x), NEAR(position_of(node, 1), y))
#define SEQUENCE(...) hge_action_sequence(hge, (hge_action[]){__VA_ARGS__}, COUNT(((hge_action[]){__VA_ARGS__})))
#define INJECT(...) hge_event_inject(hge, &(hge_event){.size = sizeof(hge_event), __VA_ARGS__})

void start_scene(bool up);
/* Starts an engine without a window, and returns a node in its running scene. */
hge_node start_stepping(void);
/* Adds a new node, and gives up the caller's reference. */
hge_node add(hge_node parent, hge_node node, float x, float y);
/* Adds a node to the scene with the top left of its rectangle at a point of the screen. */
hge_node add_on_screen(hge_node node, float x, float y);
hge_node add_box(hge_node parent, uint32_t color, float x, float y, float width, float height);
float position_of(hge_node node, int axis);
void step(float seconds);
/* Draws the scene in a new frame, and returns what the last one cost. */
hge_stats show(void);
/* An action that notes a word. */
hge_action noting(const char *word);

#ifdef __cplusplus
}
#endif
#endif
