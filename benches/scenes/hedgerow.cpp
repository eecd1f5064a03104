// Usage: hedgerow WORKLOAD COUNT, where the workloads are the functions in the table at the end.
#include <hedgerow.h>

#include <fstream>
#include <map>

#include "text.h"

enum { WIDTH = 1280, HEIGHT = 720, SIDE = 32 };

static hge_engine *hge;
static hge_node scene;
static hge_texture texture;

template <typename Work> static void measure_frames(Work work) {
    auto frame = [&] {
        hge_frame_begin(hge);
        work();
        hge_director_draw(hge);
        hge_frame_end(hge);
    };
    for (int warm = 0; warm < 8; warm++) frame();
    measure(frame);
}

static hge_node add(hge_node node, float x, float y) {
    hge_node_set_position(hge, node, x, y);
    hge_node_add_child(hge, scene, node);
    hge_release(hge, node);
    return node;
}

// Every one is on screen, so none is culled.
static hge_node add_sprite() {
    return add(hge_sprite_create(hge, texture), WIDTH * next_random(), HEIGHT * next_random());
}

static void still(int count) {
    while (count--) add_sprite();
    measure_frames([] {});
}

static void moved(int count) {
    struct Mover {
        hge_node node;
        float x, y;
    };
    std::vector<Mover> movers;
    while (count--) movers.push_back({add_sprite(), WIDTH * next_random(), HEIGHT * next_random()});
    float shift = 0;
    measure_frames([&] {
        shift = 1 - shift;
        for (const Mover &mover : movers) hge_node_set_position(hge, mover.node, mover.x + shift, mover.y);
    });
}

// Each sprite has actions of its own, as in a game that makes them in a loop.
static void actions(int count) {
    while (count--) {
        float seconds = 1 + next_random();
        hge_action step =
            hge_action_with(hge, hge_action_move_by(hge, seconds, 0.1f, 0.1f), hge_action_rotate_by(hge, seconds, 1));
        hge_node_run_action(hge, add_sprite(), hge_action_forever(hge, step));
    }
    measure_frames([] {});
}

static void create(int count) {
    measure([&] {
        for (int i = 0; i < count; i++) add_sprite();
        hge_node_remove_children(hge, scene);
    });
}

static void particles(int count) {
    hge_particle_settings settings{};
    settings.size = sizeof settings;
    settings.capacity = count;
    settings.rate = count;
    settings.life = {1, 3};
    settings.speed = {20, 150};
    settings.angle = {0, 6.283f};
    settings.radial = settings.tangential = {-10, 10};
    settings.gravity_y = {20, 20};
    settings.end_spin = {-3, 3};
    settings.end_size = {4, 24};
    hge_node system = add(hge_particles_create(hge, &settings, texture), WIDTH / 2, HEIGHT / 2);
    for (int i = 0; i < 240; i++) hge_particles_step(hge, system, 1 / 60.0f);
    measure_frames([] {});
}

static void memory(int count) {
    auto resident = [] {
        long total, pages;
        std::ifstream("/proc/self/statm") >> total >> pages;
        return pages * 4096;
    };
    long before = resident();
    for (int i = 0; i < count; i++) add_sprite();
    std::printf("%ld\n", (resident() - before) / count);
}

static hge_text_style text_style() {
    hge_text_style style{};
    style.size = sizeof style;
    style.font_size = 14;
    style.font = hge_font_load(hge, FONT_FILE);
    return style;
}

static void draw_lines(int count, bool changes) {
    hge_text_style style = text_style();
    std::vector<std::string> lines;
    for (int i = 0; i < count; i++) lines.push_back(line_of_text(i, 0));
    int frame = 0;
    measure_frames([&] {
        frame++;
        for (int i = 0; i < count; i++) {
            if (changes) lines[i] = line_of_text(i, frame);
            hge_text_draw(hge, lines[i].c_str(), 256 * (i % 5), 18 * (i / 5), &style);
        }
    });
}

// Half of the words have not been seen before.
static void layout(int count) {
    hge_text_style style = text_style();
    style.width = 600;
    measure([&] {
        std::string text;
        for (int word = 0; word < count; word++) {
            for (int length = 2 + 7 * next_random(); word % 2 && length--;) text += char('a' + 26 * next_random());
            text += word % 2 ? (word % 100 == 99 ? "\n" : " ") : "the ";
        }
        hge_release(hge, hge_label_create(hge, text.c_str(), &style));
    });
}

// Three full layers of 16x16 tiles.
static void write_map(int side) {
    hge_texture_save(hge, texture, "tiles.png");
    std::ofstream file("map.tmx");
    file << "<map width='" << side << "' height='" << side << "' tilewidth='16' tileheight='16'>"
         << "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>";
    for (int layer = 0; layer < 3; layer++) {
        file << "<layer><data encoding='csv'>";
        for (int cell = 0; cell < side * side; cell++) file << 1 + int(4 * next_random()) << ',';
        file << "</data></layer>";
    }
    file << "</map>";
}

static void load_map(int side) {
    write_map(side);
    measure([] { hge_release(hge, hge_tilemap_load(hge, "map.tmx")); });
}

static void map(int side) {
    write_map(side);
    hge_node node = add(hge_tilemap_load(hge, "map.tmx"), 0, 0);
    int frame = 0;
    measure_frames([&] {
        frame++;
        hge_node_set_position(hge, node, -(frame % 300), -(frame % 700));
    });
}

int main(int argc, char **argv) {
    require(argc == 3, "a workload and a count");
    hge_config config{};
    config.size = sizeof config;
    config.width = WIDTH;
    config.height = HEIGHT;
    config.fps = HGE_FPS_UNLIMITED;
    config.base_folder = ".";
    require(hge = hge_engine_create(&config), hge_last_error());
    texture = hge_texture_create(hge, SIDE, SIDE, std::vector<uint32_t>(SIDE * SIDE, 0x80FFC040).data(), nullptr);
    hge_director_run(hge, scene = hge_scene_create(hge));
    const std::map<std::string, void (*)(int)> workloads = {
        {"still", still},
        {"moved", moved},
        {"actions", actions},
        {"create", create},
        {"particles", particles},
        {"memory", memory},
        {"layout", layout},
        {"load_map", load_map},
        {"map", map},
        {"text", [](int count) { draw_lines(count, false); }},
        {"new_text", [](int count) { draw_lines(count, true); }},
    };
    workloads.at(argv[1])(std::atoi(argv[2]));
    require(!*hge_last_error(), hge_last_error());
}
