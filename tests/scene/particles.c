/* Particles, with random numbers that the test supplies. */
#include "scenes.h"

#define SETTINGS(...) (&(hge_particle_settings){.size = sizeof(hge_particle_settings), __VA_ARGS__})
#define EXACTLY(value) \
    { value, value }
#define STEADY \
    .start_size = EXACTLY(4), .end_size = EXACTLY(-1), .end_color = {EXACTLY(1), EXACTLY(1), EXACTLY(1), EXACTLY(1)}

static void fixed(hge_engine *engine, float *values, size_t count, void *value) {
    (void)engine;
    note("%zu", count);
    while (count--) values[count] = *(float *)value;
}

static hge_node emitter(hge_node system, float x, float y) {
    hge_scheduler_set_manual(hge, true);
    hge_particles_set_picture(hge, system, solid_texture(4, 4, WHITE));
    return add_on_screen(system, x, y);
}

SCENE_TEST(a_particle_falls_down_the_screen_and_stays_when_its_emitter_moves) {
    hge_node system = emitter(
        hge_particles_create(
            hge, SETTINGS(.burst = 1, .life = EXACTLY(9), .speed = EXACTLY(10), .gravity_y = EXACTLY(4), STEADY), 0),
        10, 10);
    /* Velocity changes before position: y gains 4, then 8. */
    step(0);
    step(1);
    step(1);
    show();
    COVERS(28, 20, 4, 4);
    hge_node_set_position(hge, system, 50, 50);
    hge_node_set_rotation(hge, system, 1);
    show();
    COVERS(28, 20, 4, 4);
    CHECK(!hge_particles_is_emitting(hge, system));
    step(7);
    EQUAL(hge_particles_get_count(hge, system), 0);
}

SCENE_TEST(radius_mode_circles_clockwise_and_node_space_follows) {
    hge_node system =
        emitter(hge_particles_create(hge,
                                     SETTINGS(.burst = 1, .life = EXACTLY(2), .mode = HGE_EMITTER_RADIUS,
                                              .space = HGE_SPACE_NODE, .start_radius = EXACTLY(10),
                                              .end_radius = EXACTLY(30), .orbit = EXACTLY(PI / 2), STEADY),
                                     0),
                20, 20);
    step(0);
    step(1);
    show();
    COVERS(18, 38, 4, 4);
    hge_node_set_position(hge, system, 30, position_of(system, 1));
    show();
    COVERS(28, 38, 4, 4);
}

SCENE_TEST(size_and_colour_reach_their_ends_at_death) {
    emitter(
        hge_particles_create(hge,
                             SETTINGS(.burst = 1, .life = EXACTLY(4), .start_size = EXACTLY(8), .end_size = EXACTLY(24),
                                      .end_color = {EXACTLY(1), EXACTLY(0), EXACTLY(0), EXACTLY(1)}),
                             0),
        32, 32);
    step(0);
    step(1);
    show();
    COVERS(26, 26, 12, 12);
    PIXEL(32, 32, rgb(1, 0.75f, 0.75f));
}

TEST(the_rate_carries_its_fraction_and_a_finished_system_can_remove_itself) {
    start_stepping();
    hge_node system = add(
        scene, hge_particles_create(hge, SETTINGS(.rate = 25, .duration = 2, .life = EXACTLY(3), .auto_remove = 1), 0),
        0, 0);
    run_frames(60);
    EQUAL(hge_particles_get_count(hge, system), 25);
    run_frames(100);
    EQUAL(hge_particles_get_count(hge, system), 50);
    run_frames(150);
    CHECK(!hge_is_valid(hge, system));
    FAILS(hge_particles_create(hge, SETTINGS(.capacity = 1 << 21), 0), LIMIT, "1048576");
    FAILS(hge_particles_create(hge, SETTINGS(.speed = {0, NAN}), 0), INVALID_ARGUMENT, "speed");
}

SCENE_TEST(a_psi_file_follows_hges_rule) {
    float psi[32] = {[2] = -1, 8, 8, PI / 2, PI, [8] = 0, 40, 8, 8, [16] = 1, 1, 0, [22] = 1, 1, 1, 1, 1, 1, 1, 1};
    float share = 0.5f;
    memcpy(psi + 1, &(int32_t){1}, 4);
    write_file("p.psi", psi, sizeof psi);
    hge_node system = emitter(hge_particles_load(hge, "p.psi"), 10, 10);
    hge_particles_set_random(hge, system, fixed, &share, NULL);
    /* The angle is the direction less a quarter turn, so it flies right at 20; a birth takes 15 numbers. */
    step(1);
    NOTES("15");
    hge_particles_stop(hge, system, false);
    step(1);
    show();
    COVERS(28, 16, 4, 4);
}

#define KEY(key, value) "<key>" key "</key><real>" #value "</real>"
#define LIST(rest)                                                                                                    \
    "<plist><dict>" KEY("maxParticles", 1) KEY("particleLifespan", 4) KEY("duration", -1) KEY("startParticleSize", 4) \
        KEY("finishParticleSize", -1) KEY("startColorRed", 1) KEY("startColorAlpha", 1) KEY("finishColorRed", 1)      \
            KEY("finishColorAlpha", 1) rest "</dict></plist>"

SCENE_TEST(a_plist_has_y_up_and_anticlockwise_angles_in_any_scene) {
    float share = 1;
    write_text("p.plist", LIST(KEY("angle", 80) KEY("angleVariance", 10) KEY("speed", 8) KEY("gravityx", 4)));
    hge_node system = emitter(hge_particles_load(hge, "p.plist"), 10, 40);
    hge_particles_set_random(hge, system, fixed, &share, NULL);
    /* One is born every 4 s, and moves in the step of its birth. */
    step(3);
    step(1);
    NOTES("18");
    show();
    COVERS(12, 30, 4, 4);
    PIXEL(13, 31, RED);
    write_text("p.plist",
               LIST(KEY("emitterType", 1) KEY("maxRadius", 10) KEY("minRadius", 10) KEY("rotatePerSecond", 90)));
    hge_node_remove_children(hge, scene);
    emitter(hge_particles_load(hge, "p.plist"), 30, 30);
    /* At 90 degrees it is at (-r cos, -r sin) with y up: below the emitter. */
    step(3);
    step(1);
    show();
    COVERS(28, 38, 4, 4);
}

TEST(every_preset_emits_and_hosts_add_their_own) {
    start_stepping();
    hge_particles_add_preset(hge, "mine", hge_particles_create(hge, SETTINGS(.burst = 7), 0));
    size_t count;
    char **names = hge_particles_list_presets(hge, &count);
    for (size_t i = 0; i < count; i++) {
        hge_node system = hge_particles_create_preset(hge, names[i]);
        hge_particles_step(hge, system, 0.2f);
        CHECK(hge_particles_get_count(hge, system) >= 6);
    }
    EQUAL(count, 12);
    hge_resource_free(names);
    FAILS(hge_particles_create_preset(hge, "fog"), NOT_FOUND, "there are explosion, fire");
}

TEST(real_particle_files_have_their_values) {
    hge_particle_settings settings = {.size = sizeof settings};
    start_windowless();
    hge_particles_get_settings(hge, hge_particles_load(hge, sample("hge/tutorials/trail.psi")), &settings);
    CHECK(settings.rate == 178 && settings.duration == 0 && settings.capacity == 500);
    WITHIN(settings.speed.min, 0.32, 0.01);
    hge_node comet = hge_particles_load(hge, sample("cocos2d-x/Particles/Comet.plist"));
    hge_particles_get_settings(hge, comet, &settings);
    AT(comet, 226.5, 156.4);
    NEAR(settings.gravity_y.min, -355.26);
    WITHIN(settings.rate, 1000 / 0.1974, 0.1);
}
