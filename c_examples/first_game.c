/* A window, a pack, a scene with a sprite in it, and a sprite drawn directly. */
#include <hedgerow.h>
#include <stdio.h>

int main(void) {
    hge_config config = {.size = sizeof config, .title = "First game", .width = 640, .height = 480};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", "secret")) return puts(hge_last_error()), 1;

    hge_texture image = hge_texture_load(hge, "hero.png");
    hge_node scene = hge_scene_create(hge);
    hge_node hero = hge_sprite_create(hge, image); /* anchored at its centre */
    hge_node_add_child(hge, scene, hero);
    hge_release(hge, hero); /* the scene holds it now */
    hge_director_run(hge, scene);

    while (hge_frame_begin(hge)) {
        hge_node_set_position(hge, hero, 100 * hge_timer_gettime(hge), 240);
        hge_gfx_clear(hge, 0xFF102030);
        hge_director_draw(hge);
        hge_gfx_sprite(hge, image, 40, 40, /* angle */ 0.5f, /* scale */ 1, 0xFFFFFFFF); /* centred too */
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
