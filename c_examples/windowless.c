/* A tool that reads a scene from a pack and plays its first second. It needs neither SDL nor OpenGL, and so also
 * builds against a library that was configured with -DHEDGEROW_WINDOW=OFF. */
#include <hedgerow.h>
#include <stdio.h>

int main(void) {
    hge_engine *hge = hge_engine_create(&(hge_config){.size = sizeof(hge_config), .no_window = true});
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_node scene = hge_node_load(hge, "postcard.xml"), hero = hge_node_find_by_name(hge, scene, "hero");
    if (!hero) return puts(hge_last_error()), 1;

    float before, after;
    hge_node_get_position(hge, hero, &before, NULL);
    hge_node_run_action(hge, hero, hge_action_move_by(hge, 2, 100, 0));
    hge_director_run(hge, scene);
    hge_scheduler_set_manual(hge, true);
    hge_frame_begin(hge);
    hge_scheduler_step(hge, 1);
    hge_frame_end(hge);
    hge_node_get_position(hge, hero, &after, NULL);
    printf("The scene has %u nodes, and the hero has moved by %g\n", hge_node_get_child_count(hge, scene),
           after - before);
    hge_engine_destroy(hge);
}
