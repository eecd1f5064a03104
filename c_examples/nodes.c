/* A tree of nodes in a y-up scene, with a hook that draws an orbit, run by the engine's own loop. */
#include <hedgerow.h>
#include <stdio.h>

static void draw_orbit(hge_engine *hge, hge_node node, void *user) {
    (void)node, (void)user;
    hge_gfx_circle_outline(hge, 0, 0, 182, 4, 0x80FFFFFF);
}

static void update(hge_engine *hge, void *scene) {
    for (hge_node arm = *(hge_node *)scene; (arm = hge_node_find_by_name(hge, arm, "arm"));) {
        hge_node_set_rotation(hge, arm, hge_timer_gettime(hge));
    }
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Nodes"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture apple = hge_texture_load(hge, "apple.png");

    hge_node scene = hge_scene_create(hge), parent = scene;
    hge_scene_set_y_up(hge, scene, true);
    for (int i = 0; i < 4; i++) {
        hge_node arm = hge_autorelease(hge, hge_node_create(hge));
        hge_node fruit = hge_autorelease(hge, hge_sprite_create(hge, apple));
        hge_node_add_child(hge, parent, arm);
        hge_node_add_child(hge, arm, fruit);
        hge_node_set_position(hge, arm, i ? 180 : 400, i ? 0 : 300);
        hge_node_set_scale(hge, arm, i ? 0.55f : 1, i ? 0.55f : 1);
        hge_node_set_scale(hge, fruit, 2, 2);
        hge_node_set_name(hge, arm, "arm");
        hge_node_set_draw_hook(hge, arm, draw_orbit, NULL, NULL);
        parent = arm;
    }
    hge_director_run(hge, scene);
    hge_engine_run(hge, update, NULL, &scene);
    hge_engine_destroy(hge);
}
