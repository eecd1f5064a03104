/* The director: a timer replaces the scene, by the next transition each time. */
#include <hedgerow.h>
#include <stdio.h>

static hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

static hge_node make_scene(hge_engine *hge, int number);

static void move_on(hge_engine *hge, hge_node scene, float seconds, void *user) {
    (void)seconds, (void)user;
    int next = hge_node_get_tag(hge, scene) + 1;
    hge_director_replace(hge, make_scene(hge, next),
                         HGE_TRANSITION_PAGE_TURN_BACK - next % HGE_TRANSITION_PAGE_TURN_BACK, 1);
}

static hge_node make_scene(hge_engine *hge, int number) {
    hge_node scene = hge_autorelease(hge, hge_scene_create(hge));
    hge_node picture = add(hge, scene, hge_sprite_create(hge, hge_cache_add_texture(hge, "meadow.png")), 400, 300);
    hge_node_set_color(hge, picture, number % 2 ? 0xFF70A0FF : 0xFFFFFFFF);
    hge_node_set_tag(hge, scene, number);
    hge_schedule_once(hge, scene, number ? 1.5f : 1, move_on, NULL, NULL);
    return scene;
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Transitions"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_director_run(hge, make_scene(hge, 0));
    hge_engine_run(hge, NULL, NULL, NULL);
    hge_engine_destroy(hge);
}
