/* A Tiled map under a camera that follows a ball. A click lays a plank. */
#include <hedgerow.h>
#include <stdio.h>

static hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

static bool lay_plank(hge_engine *hge, hge_node ground, const hge_touch *touch, void *user) {
    (void)user;
    int32_t column, row;
    hge_tilemap_get_cell_at(hge, ground, touch->x, touch->y, &column, &row);
    if (touch->phase == HGE_TOUCH_BEGAN) hge_tilemap_set_tile(hge, ground, column, row, 3);
    return true;
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Tile map"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_node scene = hge_scene_create(hge), camera = hge_camera_create(hge);
    add(hge, scene, hge_color_layer_create(hge, 0xFF9CC8E8), 0, 0);
    hge_node_add_child(hge, scene, camera);

    hge_node map = add(hge, camera, hge_tilemap_load(hge, "level.tmx"), 0, 0);
    hge_touch_listen(hge, hge_tilemap_find_layer(hge, map, "ground"), 0, 0, lay_plank, NULL, NULL);
    hge_rect bounds;
    hge_node_get_bounds(hge, map, camera, &bounds);
    hge_camera_set_bounds(hge, camera, &bounds);

    hge_node ball = add(hge, map, hge_sprite_create(hge, hge_cache_add_texture(hge, "conker.png")), 600, 300);
    hge_action across = hge_action_jump_by(hge, 8, 2400, 0, 120, 10);
    hge_node_run_action(hge, ball,
                        hge_action_forever(hge, hge_action_then(hge, across, hge_action_reverse(hge, across))));
    hge_camera_follow(hge, camera, ball, 0.2f);

    hge_director_run(hge, scene);
    hge_engine_run(hge, NULL, NULL, NULL);
    hge_engine_destroy(hge);
}
