/* A tree of nodes from XML, with an action on one that is found by name. */
#include <hedgerow.h>
#include <stdio.h>

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Scene file"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_node scene = hge_node_load(hge, "postcard.xml");
    if (!scene) return puts(hge_last_error()), 1;
    hge_node_run_action(hge, hge_node_find_by_name(hge, scene, "hero"), hge_action_jump_by(hge, 3, 400, 0, 40, 6));
    hge_director_run(hge, scene);
    hge_engine_run(hge, NULL, NULL, NULL);
    hge_engine_destroy(hge);
}
