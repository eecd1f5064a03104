// Usage: hedgerow start|idle|loading. `start` shows a frame and exits; the others print a figure.
#include "../measure.h"

#include <hedgerow.h>

int main(int, char **words) {
    std::string workload = words[1];
    hge_config config{};
    config.size = sizeof config;
    config.width = 1280;
    config.height = 720;
    config.fps = 60;
    config.base_folder = ".";
    hge_engine *hge = hge_engine_create(&config);
    require(hge, hge_last_error());
    auto frame = [&] {
        hge_frame_begin(hge);
        hge_gfx_rect(hge, 0, 0, 99, 99, 0xFFFFFFFF);
        hge_frame_end(hge);
    };
    frame();
    if (workload == "idle")
        measure([&] {
            for (int i = 0; i < 60; i++) frame();
        });
    if (workload == "loading") {
        // The wall time of the slowest frame in a hundred, uncapped, while 40 pictures of 2048x2048 arrive.
        hge_timer_setfps(hge, HGE_FPS_UNLIMITED);
        for (int i = 0; i < 40; i++)
            hge_release(hge, hge_job_load_texture(hge, "picture.png", nullptr, nullptr, nullptr, nullptr));
        std::vector<double> times;
        while (hge_job_get_progress(hge) < 1) {
            double start = seconds(CLOCK_MONOTONIC);
            frame();
            times.push_back(seconds(CLOCK_MONOTONIC) - start);
            timespec rest{0, 15000000};
            nanosleep(&rest, nullptr);
        }
        std::sort(times.begin(), times.end());
        std::printf("%.0f\n", times[times.size() * 99 / 100] * 1e9);
    }
    require(!*hge_last_error(), hge_last_error());
    std::fflush(stdout);
    std::_Exit(0);
}
