/* Particles: presets by name, and a system of one's own. */
#include <hedgerow.h>
#include <stdio.h>

static hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Particles"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_node scene = hge_scene_create(hge);

    const char *presets[] = {"fire", "smoke", "fireworks", "sun", "galaxy", "flower", "meteor", "spiral"};
    hge_text_style caption = {.size = sizeof caption};
    for (int i = 0; i < 8; i++) {
        hge_node system =
            add(hge, scene, hge_particles_create_preset(hge, presets[i]), 100 + 200 * (i % 4), 170 + 220 * (i / 4));
        add(hge, system, hge_label_create(hge, presets[i], &caption), 0, 90);
    }

    hge_particle_settings apples = {.size = sizeof apples,
                                    .rate = 8,
                                    .life = {3, 3},
                                    .speed = {200, 300},
                                    .angle = {-0.5f, -0.2f},
                                    .gravity_y = {90, 90},
                                    .start_size = {20, 36},
                                    .end_size = {-1, -1},
                                    .end_spin = {4, 9}};
    add(hge, scene, hge_particles_create(hge, &apples, hge_cache_add_texture(hge, "apple.png")), 0, 590);

    hge_director_run(hge, scene);
    hge_engine_run(hge, NULL, NULL, NULL);
    hge_engine_destroy(hge);
}
