/* What both scenes are made of. */
#include "windfall.h"

hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

hge_node add_label(hge_engine *hge, hge_node parent, const char *text, float size, float x, float y) {
    hge_text_style style = {.size = sizeof style,
                            .font_size = size,
                            .bold = true,
                            .color = 0xFFFFF0C8,
                            .align = HGE_ALIGN_CENTER,
                            .outline = size / 12,
                            .outline_color = 0xFF3B2A20};
    return add(hge, parent, hge_label_create(hge, text, &style), x, y);
}

hge_node add_landscape(hge_engine *hge, hge_node scene) {
    hge_node sky = add(hge, scene, hge_color_layer_create(hge, 0xFFFFFFFF), 0, 0);
    hge_color_layer_set_gradient(hge, sky, 0xFF3C4A8C, 0xFFFFC890, 1.571f);
    hge_node sun = add(hge, scene, hge_shapes_create(hge), 590, 290);
    for (int ring = 4; ring >= 0; ring--)
        hge_shapes_add_circle(hge, sun, 0, 0, 56 + 16 * ring, ring ? 0x18FFE8B8 : 0xFFFFE8B8, 0, 0);

    hge_node camera = add(hge, scene, hge_camera_create(hge), WIDTH / 2, HEIGHT / 2);
    hge_node map = add(hge, camera, hge_tilemap_load(hge, "level.tmx"), 0, 0);
    hge_rect bounds;
    hge_node_get_bounds(hge, map, camera, &bounds);
    hge_camera_set_bounds(hge, camera, &bounds);

    hge_particle_settings fireflies = {.size = sizeof fireflies,
                                       .rate = 25,
                                       .burst = 60,
                                       .life = {2, 5},
                                       .x = {0, bounds.width},
                                       .y = {200, 480},
                                       .angle = {0, 6.283f},
                                       .speed = {5, 20},
                                       .start_size = {6, 12},
                                       .end_size = {-1, -1},
                                       .start_color = {{1, 1}, {0.9f, 1}, {0.4f, 0.6f}, {1, 1}}};
    hge_node_set_blend(hge, add(hge, camera, hge_particles_create(hge, &fireflies, 0), 0, 0), HGE_BLEND_ADD);
    return map;
}
