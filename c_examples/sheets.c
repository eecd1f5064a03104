/* A sheet's frames by name, played as an animation by an action and by hand. */
#include <hedgerow.h>
#include <stdio.h>

static hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Sprite sheets"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_cache_add_sheet(hge, "walk.json");
    const char *names[] = {"walk1", "walk2", "walk3", "walk4"};
    hge_sprite_frame frames[4];
    for (int i = 0; i < 4; i++) frames[i] = hge_cache_get(hge, HGE_KIND_SPRITE_FRAME, names[i]);
    hge_animation walk = hge_animation_create(hge, frames, NULL, 4, 10, HGE_PLAY_LOOP);

    hge_node scene = hge_scene_create(hge);
    hge_node_run_action(hge, add(hge, scene, hge_sprite_create_named(hge, "walk1"), 250, 300),
                        hge_action_animate(hge, walk));
    hge_director_run(hge, scene);

    while (hge_frame_begin(hge)) {
        hge_gfx_clear(hge, 0xFF5C9444);
        hge_director_draw(hge);
        hge_gfx_sprite_frame(hge, hge_animation_get_frame_at(hge, walk, hge_timer_gettime(hge), NULL), 500, 300, 0, 2,
                             0xFFFFFFFF);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
