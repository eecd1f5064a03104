#include "engine.h"

hge_engine *hge;
hge_node scene;

hge_texture plain_texture(int width, int height) {
    return hge_texture_create(hge, width, height,
                              std::vector<uint32_t>(width * height, 0xC0000000 | below(1 << 24)).data(), nullptr);
}

int main(int given, char **words) {
    const Workload &workload = chosen(given, words);
    hge_config config{};
    config.size = sizeof config;
    config.width = WIDTH;
    config.height = HEIGHT;
    config.fps = HGE_FPS_UNLIMITED;
    config.base_folder = ".";
    require(hge = hge_engine_create(&config), hge_last_error());
    hge_director_run(hge, scene = hge_scene_create(hge));
    workload.run(std::atoi(words[2]));
    require(!*hge_last_error(), hge_last_error());
}
