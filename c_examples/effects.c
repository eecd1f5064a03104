/* Grid effects, each on its own copy of a picture. */
#include <hedgerow.h>
#include <stdio.h>

static hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Grid effects"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_node scene = hge_scene_create(hge);

    for (uint32_t kind = HGE_EFFECT_WAVES; kind <= HGE_EFFECT_SPLIT_COLUMNS; kind++) {
        hge_node picture = hge_sprite_create(hge, hge_cache_add_texture(hge, "meadow.png"));
        hge_node_set_size(hge, add(hge, scene, picture, 80 + 160 * (kind % 5), 75 + 150 * (kind / 5)), 128, 96);
        hge_effect_options options = {.size = sizeof options, .columns = 12, .rows = 9, .amplitude = 4};
        hge_node_run_action(hge, picture, hge_action_forever(hge, hge_action_effect(hge, 4, kind, &options)));
    }

    hge_director_run(hge, scene);
    hge_engine_run(hge, NULL, NULL, NULL);
    hge_engine_destroy(hge);
}
