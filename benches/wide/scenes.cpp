#include "engine.h"

static hge_node add_sprite(hge_node parent) {
    static hge_texture texture = plain_texture(32, 32);
    hge_node node = hge_sprite_create(hge, texture);
    if (parent == scene) hge_node_set_position(hge, node, any_x(), any_y());
    hge_node_add_child(hge, parent, node);
    hge_release(hge, node);
    return node;
}

static std::vector<hge_node> add_sprites(int count) {
    std::vector<hge_node> nodes;
    while (count--) nodes.push_back(add_sprite(scene));
    return nodes;
}

WORKLOAD(deep, 5000, "A node, in chains 100 deep whose roots turn") {
    std::vector<hge_node> roots = add_sprites(count / 100);
    for (hge_node node : roots)
        for (int depth = 1; depth < 100; depth++) node = add_sprite(node);
    measure_frames([&](int frame) {
        for (hge_node root : roots) hge_node_set_rotation(hge, root, frame * 0.01f);
    });
}

WORKLOAD(figures, 10000, "A node, in moving figures of five") {
    std::vector<hge_node> roots = add_sprites(count / 5);
    for (hge_node root : roots)
        for (int limb = 1; limb < 5; limb++) add_sprite(root);
    measure_frames([&](int) {
        for (hge_node root : roots) hge_node_set_position(hge, root, any_x(), any_y());
    });
}

WORKLOAD(one_moves, 10000, "A node, among siblings of which one moves") {
    std::vector<hge_node> nodes = add_sprites(count);
    measure_frames([&](int) { hge_node_set_position(hge, nodes[count / 2], any_x(), any_y()); });
}

WORKLOAD(reordered, 10000, "A node whose z changes each frame") {
    std::vector<hge_node> nodes = add_sprites(count);
    measure_frames([&](int) {
        for (hge_node node : nodes) hge_node_set_z(hge, node, below(HEIGHT));
    });
}

WORKLOAD(queue, 10000, "A child, added and then removed from the front") {
    measure_frames([&](int) {
        for (int i = 0; i < count; i++) add_sprite(scene);
        for (int i = 0; i < count; i++) hge_node_remove_from_parent(hge, hge_node_get_child(hge, scene, 0));
    });
}

WORKLOAD(indexed, 10000, "A child, found by its index") {
    add_sprites(count);
    measure_frames([&](int) {
        for (int i = 0; i < count; i++) hge_node_get_child(hge, scene, below(count));
    });
}

WORKLOAD(tags, 1000, "A child, found by its tag") {
    int tag = 0;
    for (hge_node node : add_sprites(count)) hge_node_set_tag(hge, node, tag++);
    measure_frames([&](int) {
        for (int i = 0; i < count; i++) require(hge_node_find_by_tag(hge, scene, i), "a child");
    });
}

WORKLOAD(names, 1000, "A child, found by its name") {
    std::vector<std::string> given;
    for (hge_node node : add_sprites(count)) {
        given.push_back("enemy " + std::to_string(given.size()));
        hge_node_set_name(hge, node, given.back().c_str());
    }
    measure_frames([&](int) {
        for (const std::string &name : given) require(hge_node_find_by_name(hge, scene, name.c_str()), "a child");
    });
}

static void tick(hge_engine *, hge_node, float, void *) {}

WORKLOAD(timers, 10000, "A node with a timer that is due each frame") {
    for (hge_node node : add_sprites(count)) hge_schedule_timer(hge, node, 0, 0, 0, tick, nullptr, nullptr);
    measure_frames([](int) {});
}

WORKLOAD(rescheduled, 10000, "An update, scheduled at a random priority and cancelled") {
    std::vector<hge_node> nodes = add_sprites(count);
    measure_frames([&](int) {
        for (hge_node node : nodes) {
            hge_node_unschedule(hge, node);
            hge_schedule_update(hge, node, below(100), tick, nullptr, nullptr);
        }
    });
}

WORKLOAD(restarted, 10000, "An action, stopped and replaced") {
    std::vector<hge_node> nodes = add_sprites(count);
    measure_frames([&](int) {
        for (hge_node node : nodes) {
            hge_node_stop_action(hge, node, 0);
            hge_node_run_action(hge, node, hge_action_move_to(hge, 1, any_x(), any_y()));
        }
    });
}

WORKLOAD(hooks, 10000, "A node with a draw hook") {
    auto draw = [](hge_engine *, hge_handle node, void *) { hge_node_draw_default(hge, node); };
    for (hge_node node : add_sprites(count)) hge_node_set_draw_hook(hge, node, draw, nullptr, nullptr);
    measure_frames([](int) {});
}

WORKLOAD(emitters, 200, "A small particle system") {
    hge_particle_settings settings{};
    settings.size = sizeof settings;
    settings.capacity = 30;
    settings.rate = 1e6;
    settings.life = {1, 2};
    settings.speed = {5, 50};
    hge_texture texture = plain_texture(8, 8);
    for (hge_node node : add_sprites(count))
        hge_node_add_child(hge, node, hge_particles_create(hge, &settings, texture));
    measure_frames([](int) {});
}
