// SDL_RenderGeometry, which is faster than SDL_RenderCopyEx.
#include "contest.h"

#include <SDL.h>
#include <cmath>

static SDL_Renderer *renderer;
static std::vector<SDL_Texture *> textures;

void open_window() {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    renderer = SDL_CreateRenderer(SDL_CreateWindow("SDL", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL), -1, 0);
    require(renderer, SDL_GetError());
}

void add_texture(const uint8_t *rgba, int width, int height) {
    textures.push_back(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height));
    SDL_UpdateTexture(textures.back(), nullptr, rgba, width * 4);
    SDL_SetTextureBlendMode(textures.back(), width == SIDE ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
}

static void place(SDL_Vertex *quad, const Sprite &s, float turn) {
    float c = SIDE / 2 * std::cos(s.angle + turn), n = SIDE / 2 * std::sin(s.angle + turn);
    SDL_Color color{s.red, s.green, s.blue, s.alpha};
    quad[0] = {{s.x - c + n, s.y - n - c}, color, {0, 0}};
    quad[1] = {{s.x + c + n, s.y + n - c}, color, {1, 0}};
    quad[2] = {{s.x + c - n, s.y + n + c}, color, {1, 1}};
    quad[3] = {{s.x - c - n, s.y - n + c}, color, {0, 1}};
}

void draw_frame(const Workload &workload, void (*finish)()) {
    static std::vector<SDL_Vertex> vertices(4 * workload.sprites.size());
    static std::vector<int> indices;
    for (int quad = indices.size() / 6; quad < int(workload.sprites.size()); quad++) {
        for (int corner : {0, 1, 2, 2, 3, 0}) indices.push_back(4 * quad + corner);
    }
    SDL_PumpEvents();
    SDL_RenderClear(renderer);
    if (workload.backdrop) SDL_RenderCopy(renderer, textures[BACKDROP], nullptr, nullptr);
    SDL_Vertex *quad = vertices.data();
    for (const Sprite &s : workload.sprites) {
        place(quad, s, workload.turn);
        if (workload.blend_changes)
            SDL_SetTextureBlendMode(textures[0], s.additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
        if (workload.as_array) quad += 4;
        else SDL_RenderGeometry(renderer, textures[s.texture], quad, 4, indices.data(), 6);
    }
    if (workload.as_array)
        SDL_RenderGeometry(renderer, textures[0], vertices.data(), vertices.size(), indices.data(), indices.size());
    SDL_RenderFlush(renderer);
    finish();
    SDL_RenderPresent(renderer);
}
