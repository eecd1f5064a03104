// Usage: CONTESTANT one|array|textures|blends|plain COUNT [SCREENSHOT.ppm]
#include "contest.h"

#include <GL/gl.h>
#include <cmath>

static const char *screenshot;

static void save() {
    std::vector<uint8_t> pixels(WIDTH * HEIGHT * 3);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    FILE *file = std::fopen(screenshot, "wb");
    require(file, screenshot);
    std::fprintf(file, "P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int y = HEIGHT; y-- > 0;) std::fwrite(&pixels[y * WIDTH * 3], 3, WIDTH, file);
    std::fclose(file);
}

// Discs that touch every side, so that there is no transparent border to trim, and an opaque backdrop.
static void add_textures() {
    for (int texture = 0; texture <= BACKDROP; texture++) {
        int width = texture == BACKDROP ? WIDTH : SIDE, height = texture == BACKDROP ? HEIGHT : SIDE;
        std::vector<uint8_t> rgba;
        for (int i = 0; i < width * height; i++) {
            int x = i % width, y = i / width;
            float alpha = texture == BACKDROP ? 1 : std::clamp((16 - std::hypot(x - 15.5f, y - 15.5f)) / 3, 0.0f, 1.0f);
            for (int value : {255 * x / width, 255 * y / height, 255 - 30 * texture, int(255 * alpha)})
                rgba.push_back(value);
        }
        add_texture(rgba.data(), width, height);
    }
}

int main(int argc, char **argv) {
    require(argc >= 3, "a workload and a count");
    std::string name = argv[1];
    bool plain = name == "plain";
    Workload workload{{}, 0, name == "array", plain, name == "blends"};
    for (int i = 0; i < std::atoi(argv[2]); i++) {
        auto byte = [&] { return uint8_t(plain ? 255 : 128 + 127 * next_random()); };
        float x = std::floor(WIDTH * next_random()), y = std::floor(HEIGHT * next_random());
        uint8_t texture = name == "textures" ? i % TEXTURES : 0;
        workload.sprites.push_back({x, y, plain ? 0 : 6.28f * next_random(), byte(), byte(), byte(), byte(), texture,
                                    workload.blend_changes && i % 2});
    }
    open_window();
    add_textures();
    if ((screenshot = argv[3])) draw_frame(workload, save);
    measure([&] {
        workload.turn += plain ? 0 : 0.001f;
        draw_frame(workload, glFinish);
    });
    std::fflush(stdout);
    std::_Exit(0);
}
