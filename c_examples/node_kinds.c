/* Gradient, nine-slice, progress, shapes, stencil, mesh, streak and render texture nodes. */
#include <hedgerow.h>
#include <stdio.h>

static hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Kinds of node"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_texture hero = hge_cache_add_texture(hge, "hero.png"), meadow = hge_cache_add_texture(hge, "meadow.png");
    hge_node scene = hge_scene_create(hge);
    hge_color_layer_set_gradient(hge, add(hge, scene, hge_color_layer_create(hge, 0xFFFFFFFF), 0, 0), 0xFF203050,
                                 0xFF507060, 1.57f);
    hge_node_set_size(
        hge,
        add(hge, scene, hge_nine_slice_create(hge, hge_cache_add_texture(hge, "panel.png"), 16, 16, 16, 16), 140, 100),
        220, 120);

    hge_node clock = add(hge, scene, hge_progress_create(hge, hero, HGE_PROGRESS_CLOCKWISE), 140, 100);
    hge_node_run_action(hge, clock, hge_action_progress_to(hge, 2.2f, 1));

    hge_node shape = hge_shapes_create(hge), view = add(hge, scene, hge_sprite_create(hge, meadow), 560, 150);
    hge_shapes_add_polygon(hge, shape, (float[]){400, 0, 580, 560, 110, 410}, 3, 0xFFFFFFFF, 0, 0);
    hge_shapes_add_circle(hge, shape, 540, 360, 200, 0xFFFFFFFF, 0, 0);
    hge_node_set_stencil(hge, view, hge_autorelease(hge, shape), false, 0);
    hge_node_set_scale(hge, view, 0.45f, 0.45f);

    hge_node mesh = add(hge, scene, hge_mesh_create(hge, hero, 3, 3), 60, 260);
    hge_mesh_set_point(hge, mesh, 2, 0, 70, -30, 0xFFFF8080);
    hge_mesh_set_point(hge, mesh, 2, 2, 70, 60, 0xFF80FFFF);

    hge_node comet = add(hge, scene, hge_streak_create(hge, 0, 0.8f, 14), 300, 560);
    hge_node_run_action(hge, comet,
                        hge_action_forever(hge, hge_action_then(hge, hge_action_jump_by(hge, 2, 460, 0, 160, 2),
                                                                hge_action_move_by(hge, 1, -460, 0))));

    hge_node canvas = add(hge, scene, hge_render_texture_create(hge, 220, 160), 30, 420);
    hge_render_texture_set_clear(hge, canvas, false, 0);
    hge_node_run_action(hge, add(hge, canvas, hge_sprite_create(hge, hge_cache_add_texture(hge, "apple.png")), 30, 130),
                        hge_action_bezier_by(hge, 1.5f, 0, -200, 160, 60, 160, -100));

    hge_director_run(hge, scene);
    hge_engine_run(hge, NULL, NULL, NULL);
    hge_engine_destroy(hge);
}
