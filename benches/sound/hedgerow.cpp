// Usage: hedgerow mono|stereo COUNT
#include <hedgerow.h>

#include "voices.h"

int main(int argc, char **argv) {
    require(argc == 3, "a workload and a count");
    hge_config config{};
    config.size = sizeof config;
    config.no_window = config.headless = true;
    hge_engine *hge = hge_engine_create(&config);
    int channels = std::string(argv[1]) == "stereo" ? 2 : 1;
    hge_sound sound = hge_sound_create(hge, noise(channels).data(), RATE, channels, RATE);
    hge_audio_set_voice_limit(hge, 1024);
    for (int voice = 0; voice < std::atoi(argv[2]); voice++) {
        hge_play_options options{};
        options.size = sizeof options;
        options.looping = true;
        options.pitch = next_pitch();
        options.pan = next_pan();
        hge_sound_play(hge, sound, &options);
    }
    measure([&] {
        hge_frame_begin(hge);
        hge_frame_end(hge);
    });
    require(!*hge_last_error(), hge_last_error());
}
