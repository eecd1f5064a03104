// Usage: binding c|cpp COUNT. The same calls through hedgerow.h and through hedgerow.hpp.
#include "../measure.h"

#include <hedgerow.hpp>

int main(int, char **words) {
    hedgerow::Config config;
    config.width = 1280;
    config.height = 720;
    config.fps = HGE_FPS_UNLIMITED;
    hedgerow::Engine engine(config);
    hedgerow::Texture texture = engine.texture_create_target(32, 32);
    bool is_c = words[1] == std::string("c");
    int count = std::atoi(words[2]);
    measure([&] {
        engine.frame_begin();
        for (int i = 0; i < count && is_c; i++)
            hge_gfx_sprite(engine.get(), texture.id(), i & 1023, 9, i, 1, 0xFFFFFFFF);
        for (int i = 0; i < count && !is_c; i++) engine.gfx_sprite(texture, i & 1023, 9, i);
        engine.frame_end();
    });
}
