/* Touch listeners: drag the apples. The one on top takes the touch, and comes to the front. */
#include <hedgerow.h>
#include <stdio.h>

static hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

static bool drag(hge_engine *hge, hge_node apple, const hge_touch *touch, void *top_z) {
    if (touch->phase == HGE_TOUCH_BEGAN) hge_node_set_z(hge, apple, ++*(int *)top_z);
    if (touch->phase == HGE_TOUCH_MOVED) hge_node_set_position(hge, apple, touch->screen_x, touch->screen_y);
    float scale = touch->phase <= HGE_TOUCH_MOVED ? 3 : 2;
    hge_node_stop_action(hge, apple, 0);
    hge_node_run_action(hge, apple, hge_action_scale_to(hge, 0.1f, scale, scale));
    return true;
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Touch"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_node scene = hge_scene_create(hge);
    int top_z = 0;
    for (int i = 0; i < 8; i++) {
        hge_node apple =
            add(hge, scene, hge_sprite_create(hge, hge_cache_add_texture(hge, "apple.png")), 225 + 50 * i, 300);
        hge_node_set_scale(hge, apple, 2, 2);
        hge_touch_listen(hge, apple, 0, 0, drag, &top_z, NULL);
    }
    hge_director_run(hge, scene);
    hge_engine_run(hge, NULL, NULL, NULL);
    hge_engine_destroy(hge);
}
