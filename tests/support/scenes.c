#include "scenes.h"

hge_node scene;
bool y_up;

void start_scene(bool up) {
    scene = hge_scene_create(hge);
    hge_scene_set_y_up(hge, scene, y_up = up);
    hge_director_run(hge, scene);
    hge_release(hge, scene);
}

hge_node start_stepping(void) {
    start_windowless();
    start_scene(false);
    return add(scene, hge_node_create(hge), 0, 0);
}

hge_node add(hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

hge_node add_on_screen(hge_node node, float x, float y) {
    float height;
    hge_screen_get_size(hge, NULL, &height);
    hge_node_set_anchor(hge, node, 0, y_up);
    return add(scene, node, x, y_up ? height - y : y);
}

hge_node add_box(hge_node parent, uint32_t color, float x, float y, float width, float height) {
    hge_node box = add(parent, hge_color_layer_create(hge, color), x, y);
    hge_node_set_size(hge, box, width, height);
    return box;
}

float position_of(hge_node node, int axis) {
    float position[2] = {NAN, NAN};
    hge_node_get_position(hge, node, position, position + 1);
    return position[axis];
}

void step(float seconds) { CHECK(hge_scheduler_step(hge, seconds)); }

hge_stats show(void) {
    hge_stats stats = next_frame();
    CHECK(hge_director_draw(hge));
    return stats;
}

static void note_word(hge_engine *engine, hge_node node, void *word) {
    (void)engine, (void)node;
    note("%s", (const char *)word);
}

hge_action noting(const char *word) { return hge_action_call(hge, note_word, (void *)word, NULL); }
