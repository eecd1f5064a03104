// Usage: CONTESTANT attach|load|password|png|pngs
#include "../measure.h"
#include "names.h"

#include <hedgerow.h>

int main(int, char **argv) {
    std::string workload = argv[1];
    hge_config config{};
    config.size = sizeof config;
    config.no_window = true;
    config.headless = true;
    config.base_folder = ".";
    hge_engine *hge = hge_engine_create(&config);
    if (workload == "attach") {
        measure([&] {
            require(hge_resource_attachpack(hge, "plain.zip", nullptr) && hge_resource_removeallpacks(hge), "attach");
        });
    } else if (workload == "png") {
        measure([&] {
            hge_release(hge, hge_texture_load(hge, "picture.png"));
            require(!hge_last_error_code(), "png");
        });
    } else if (workload == "pngs") {
        auto load_all = [&] {
            for (int i = 0; i < PICTURES; i++)
                hge_release(hge, hge_job_load_texture(hge, "picture.png", nullptr, nullptr, nullptr, nullptr));
            require(hge_job_wait_all(hge) && hge_frame_begin(hge) && hge_frame_end(hge), "pngs");
        };
        measure(load_all, 1, CLOCK_MONOTONIC);
    } else {
        hge_resource_attachpack(hge, workload == "load" ? "plain.zip" : "locked.zip", "secret");
        measure([&] {
            for (int entry = 0; entry < ENTRIES; entry += STRIDE) {
                void *bytes = hge_resource_load(hge, entry_name(entry).c_str(), nullptr);
                require(bytes && hge_resource_free(bytes), "load");
            }
        });
    }
}
