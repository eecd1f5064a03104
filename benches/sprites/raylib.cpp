#include "contest.h"

#include <raylib.h>
#include <rlgl.h>

static std::vector<Texture2D> textures;

void open_window() {
    SetTraceLogLevel(LOG_ERROR);
    InitWindow(WIDTH, HEIGHT, "raylib");
}

void add_texture(const uint8_t *rgba, int width, int height) {
    textures.push_back(
        LoadTextureFromImage({const_cast<uint8_t *>(rgba), width, height, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8}));
    SetTextureFilter(textures.back(), TEXTURE_FILTER_BILINEAR);
    SetTextureWrap(textures.back(), TEXTURE_WRAP_CLAMP);
}

void draw_frame(const Workload &workload, void (*finish)()) {
    BeginDrawing();
    ClearBackground(BLACK);
    if (workload.backdrop) DrawTexture(textures[BACKDROP], 0, 0, WHITE);
    for (const Sprite &s : workload.sprites) {
        if (workload.blend_changes) BeginBlendMode(s.additive ? BLEND_ADDITIVE : BLEND_ALPHA);
        DrawTexturePro(textures[s.texture], {0, 0, SIDE, SIDE}, {s.x, s.y, SIDE, SIDE}, {SIDE / 2, SIDE / 2},
                       (s.angle + workload.turn) * RAD2DEG, {s.red, s.green, s.blue, s.alpha});
    }
    rlDrawRenderBatchActive();
    finish();
    EndDrawing();
}
