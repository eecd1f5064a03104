/* Actions: each apple goes there and back under another ease, and the hero hops along. */
#include <hedgerow.h>
#include <stdio.h>

static hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Actions"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_node scene = hge_scene_create(hge);

    for (uint32_t ease = HGE_EASE_LINEAR; ease <= HGE_EASE_BOUNCE_OUT; ease += ease ? 3 : 2) {
        hge_node apple =
            add(hge, scene, hge_sprite_create(hge, hge_cache_add_texture(hge, "apple.png")), 120, 50 + 18 * ease);
        hge_action there = hge_action_ease(hge, hge_action_move_by(hge, 2.5f, 560, 0), ease, 0);
        hge_action rolling = hge_action_with(hge, there, hge_action_rotate_by(hge, 2.5f, 12.57f));
        hge_node_run_action(hge, apple,
                            hge_action_forever(hge, hge_action_then(hge, rolling, hge_action_reverse(hge, rolling))));
    }

    hge_node hero = add(hge, scene, hge_sprite_create(hge, hge_cache_add_texture(hge, "hero.png")), 120, 550);
    hge_action trip[] = {hge_action_jump_by(hge, 2.5f, 560, 0, 60, 4), hge_action_flip(hge, true, false),
                         hge_action_move_to(hge, 1, 120, 550), hge_action_flip(hge, false, false),
                         hge_action_blink(hge, 1, 4)};
    hge_node_run_action(hge, hero, hge_action_forever(hge, hge_action_sequence(hge, trip, 5)));

    hge_director_run(hge, scene);
    hge_engine_run(hge, NULL, NULL, NULL);
    hge_engine_destroy(hge);
}
