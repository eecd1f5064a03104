/* Long runs and restarts use no more memory or GL objects at their end than after their start. */
#include "check.h"

#include <malloc.h>

static double heap(void) { return mallinfo2().uordblks + mallinfo2().hblkhd; }

static int gl_objects(void) {
    int count = 0;
    hge_frame_begin(hge);
    hge_gfx_begin_gl(hge);
    for (int kind = 0; kind < 4; kind++) {
        unsigned char (*is)(unsigned) = (unsigned char (*)(unsigned))hge_gfx_get_gl_function(
            hge, (const char *[]){"glIsTexture", "glIsBuffer", "glIsFramebuffer", "glIsProgram"}[kind]);
        for (unsigned name = 1; name < 20000; name++) count += is(name);
    }
    hge_gfx_end_gl(hge);
    hge_frame_end(hge);
    return count;
}

static hge_node add(hge_node parent, hge_node child) {
    CHECK(hge_node_add_child(hge, parent, child) && hge_release(hge, child));
    return child;
}

static void count_on(hge_engine *engine, hge_node label, float seconds, void *user) {
    char text[32];
    (void)seconds;
    (void)user;
    sprintf(text, "No.%d", (int)hge_timer_getframe(engine));
    hge_label_set_text(engine, label, text);
}

static void change_scene(int number) {
    hge_node scene = hge_scene_create(hge), target = add(scene, hge_render_texture_create(hge, 8, 8));
    hge_texture texture = hge_texture_load(hge, "apple.png");
    hge_sound sound = hge_sound_load(hge, "jump.ogg");
    hge_node_run_action(hge, add(target, hge_sprite_create(hge, texture)),
                        hge_action_forever(hge, hge_action_rotate_by(hge, 1, 1)));
    hge_schedule_timer(hge, add(scene, hge_label_create(hge, "", NULL)), 0, 0.2f, 0, count_on, NULL, NULL);
    add(scene, hge_widget_create(hge, "button", "Go"));
    hge_sound_play(hge, sound, NULL);
    hge_node_set_visible(hge, add(scene, hge_particles_create_preset(hge, "fire")), false);
    if (number) hge_director_replace(hge, scene, number % 8, 0.1f);
    else hge_director_run(hge, scene);
    hge_release(hge, scene);
    hge_release(hge, texture);
    hge_release(hge, sound);
    SAME(hge_last_error(), "");
}

static void play(int first, int last) {
    for (int frame = first; frame < last; frame++) {
        if (frame % 250 == 0) change_scene(frame / 250);
        hge_frame_begin(hge);
        hge_director_draw(hge);
        hge_frame_end(hge);
    }
}

static void open_game(void) { hge_resource_attachfolder(start_headless(16, 16), project_file("c_examples/data")); }

TEST(a_hundred_thousand_frames_with_scene_changes_stay_flat) {
    open_game();
    play(0, 10000);
    double bytes = heap(), objects = object_count(), in_gl = gl_objects();
    play(10000, 100000);
    EQUAL(object_count(), objects);
    EQUAL(gl_objects(), in_gl);
    WITHIN(heap(), bytes, 500e3);
}

REGISTER(two_hundred_restarts_stay_flat, 2) {
    double bytes = 0;
    for (int round = 0; round < 200; round++) {
        if (variant) {
            open_game();
            play(0, 2);
        } else {
            hge_resource_attachfolder(start_windowless(), project_file("c_examples/data"));
            change_scene(0);
            run_frames(2);
        }
        hge_engine_destroy(hge);
        hge = NULL;
        if (round == 19) bytes = heap();
    }
    /* A program that only opens and closes a context with SDL loses 13 KB each time to Mesa. */
    WITHIN(heap(), bytes, 250e3 + variant * 180 * 13e3);
}
