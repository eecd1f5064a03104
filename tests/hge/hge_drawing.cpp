/* Textures, targets, primitives, sprites, animations and meshes. */
#include "opened.h"

#include <hgeanim.h>
#include <hgedistort.h>

static void quad(float x, float y, float side, DWORD color, int blend = BLEND_DEFAULT, HTEXTURE texture = 0,
                 float uv = 1, float z = 0.5f) {
    hgeQuad made = {{{x, y, z, color, 0, 0},
                     {x + side, y, z, color, uv, 0},
                     {x + side, y + side, z, color, uv, uv},
                     {x, y + side, z, color, 0, uv}},
                    texture,
                    blend};
    h->Gfx_RenderQuad(&made);
}

TEST(textures_are_padded_repeat_and_lock_with_the_padded_stride) {
    begin();
    h->System_SetState(HGE_TEXTUREFILTER, false);
    HTEXTURE texture = quarters(3);
    CHECK(h->Texture_GetWidth(texture) == 8 && h->Texture_GetHeight(texture, true) == 6 &&
          !h->Texture_GetWidth(h->Texture_Create(5, 5), true));
    DWORD *pixels = h->Texture_Lock(texture, false, 3, 2, 2, 2);
    CHECK(pixels[0] == GREEN && pixels[8] == YELLOW && pixels[3] == 0);
    pixels[3] = WHITE;
    h->Texture_Unlock(texture);
    quad(0, 0, 32, WHITE, BLEND_DEFAULT, texture, 2);
    PIXEL(5, 5, RED);
    PIXEL(6, 6, YELLOW);
    PIXEL(12, 4, WHITE);
    PIXEL(14, 14, BLACK);
    PIXEL(16, 16, RED);
    h->Texture_Lock(texture)[0] = BLUE;
    h->Texture_Unlock(texture);
    EQUAL(*h->Texture_Lock(texture), BLUE);
    h->Texture_Unlock(texture);
    quad(0, 0, 32, WHITE, BLEND_DEFAULT, texture, 2);
    PIXEL(0, 0, BLUE);
    h->Texture_Lock(texture);
    h->Texture_Free(texture);
    CHECK(!h->Texture_GetWidth(texture) && h->Texture_Create(1, 1) != texture);
}

TEST(blend_modes_add_multiply_and_write_depth) {
    h->System_SetState(HGE_ZBUFFER, true);
    begin();
    quad(0, 0, 8, 0xFF400000);
    quad(0, 0, 8, 0x80800000, 0);
    PIXEL(1, 1, 0xFF800000);
    quad(8, 0, 8, 0xFF0000FF, BLEND_COLORADD | BLEND_ALPHABLEND, quarters(8));
    PIXEL(9, 1, 0xFFFF00FF);
    quad(16, 0, 8, RED, BLEND_DEFAULT_Z, 0, 1, 0.2f);
    quad(20, 0, 8, GREEN, BLEND_DEFAULT, 0, 1, 0.3f);
    PIXEL(21, 1, RED);
    PIXEL(25, 1, GREEN);
    quad(32, 0, 8, WHITE);
    quad(32, 0, 8, 0xFF808080, BLEND_DARKEN);
    PIXEL(33, 1, 0xFF808080);
}

TEST(lines_and_batches_fill_whole_pixels) {
    open_hge();
    CHECK(!h->Gfx_StartBatch(HGEPRIM_LINES, 0, BLEND_DEFAULT, nullptr) && h->Gfx_BeginScene() && !h->Gfx_BeginScene());
    h->Gfx_RenderLine(4, 10, 20, 10);
    COVERS(4, 10, 16, 1);
    h->Gfx_Clear(0);
    int most;
    hgeVertex *corners = h->Gfx_StartBatch(HGEPRIM_TRIPLES, 0, BLEND_DEFAULT, &most);
    corners[0] = {0, 0, 0, RED, 0, 0};
    corners[1] = {40, 0, 0, RED, 0, 0};
    corners[2] = {0, 40, 0, RED, 0, 0};
    h->Gfx_FinishBatch(1);
    EQUAL(most, 1333);
    PIXEL(15, 15, RED);
    PIXEL(25, 25, BLACK);
}

TEST(the_transform_the_clip_and_the_picture_last_across_frames) {
    begin();
    h->Gfx_SetTransform(10, 10, 20, 20, M_PI_2, 2, 2);
    h->Gfx_SetClipping(0, 24, SIDE, SIDE);
    quad(10, 10, 5, RED);
    COVERS(30, 24, 10, 6);
    h->Gfx_EndScene();
    steps(2);
    h->Gfx_BeginScene();
    COVERS(30, 24, 10, 6);
    quad(5, 10, 5, RED);
    COVERS(30, 24, 10, 16);
    h->Gfx_Clear(BLUE);
    COVERS(0, 24, SIDE, 40);
}

TEST(a_target_is_padded_and_opaque) {
    open_hge();
    HTARGET target = h->Target_Create(12, 12, false);
    h->Gfx_SetClipping(0, 0, 1, 1);
    h->Gfx_BeginScene(target);
    h->Gfx_Clear(0);
    quad(8, 0, 8, 0x80FF0000);
    h->Gfx_EndScene();
    h->Gfx_BeginScene();
    h->Gfx_Clear(BLUE);
    quad(0, 0, 16, WHITE, BLEND_DEFAULT, h->Target_GetTexture(target));
    PIXEL(2, 2, BLACK);
    PIXEL(14, 2, 0xFF800000);
    PIXEL(14, 12, BLACK);
    CHECK(!h->Texture_Lock(h->Target_GetTexture(target)));
}

TEST(a_shader_changes_what_is_drawn) {
    begin();
    write_text("a.glsl", "void main() { hge_out.rgb = hge_out.bgr; }");
    h->Gfx_SetShader(h->Shader_Create("a.glsl"));
    quad(0, 0, 4, RED);
    h->Gfx_SetShader(0);
    quad(4, 0, 4, RED);
    PIXEL(1, 1, BLUE);
    PIXEL(5, 1, RED);
}

struct Peek : hgeSprite {
    using hgeSprite::hgeSprite;
    float corner_x() const { return quad.v[1].x + quad_.v[1].x - hot_x_; }
};

/* A plain sprite and a subclass take different ways to the screen. */
REGISTER(a_sprite_turns_on_its_hot_spot_and_flips, 2) {
    begin();
    HTEXTURE texture = quarters(6);
    Peek derived(texture, 0, 0, 12, 12);
    hgeSprite plain(texture, 0, 0, 12, 12), &sprite = variant ? derived : plain;
    sprite.SetHotSpot(2, 0);
    sprite.RenderEx(40, 10, M_PI_2, 2);
    PIXEL(36, 10, RED);
    PIXEL(36, 26, GREEN);
    PIXEL(20, 10, BLUE);
    if (variant) NEAR(static_cast<Peek &>(sprite).corner_x(), 78);
    hgeRect box;
    sprite.GetBoundingBoxEx(40, 10, M_PI_2, 2, 2, &box);
    NEAR(box.x1, 16);
    NEAR(box.y1, 6);
    NEAR(box.y2, 30);
    sprite.SetFlip(true, false);
    sprite.SetTextureRect(0, 6, 12, 6);
    sprite.Render(2, 40);
    PIXEL(1, 42, YELLOW);
    PIXEL(10, 42, BLUE);
    float x, y;
    sprite.SetFlip(true, false, true);
    sprite.GetHotSpot(&x, &y);
    EQUAL(x, 10);
    sprite.SetTexture(quarters(16));
    sprite.SetColor(0xFF800000);
    sprite.RenderStretch(50, 50, 60, 60);
    PIXEL(55, 55, 0xFF800000);
}

TEST(sprites_are_drawn_as_things_were_when_they_were_rendered) {
    begin();
    HTEXTURE texture = quarters(2);
    hgeSprite sprite(texture, 0, 0, 4, 4);
    for (int i = 0; i < 256; i++) sprite.Render(float(i % 16 * 4), float(i / 16 * 2));
    sprite.Render(0, 50);
    *h->Texture_Lock(texture, false) = WHITE;
    h->Texture_Unlock(texture);
    sprite.Render(8, 50);
    h->Gfx_SetTransform(0, 0, 16, 0, 0, 1, 1);
    sprite.Render(8, 50);
    h->Texture_Free(texture);
    PIXEL(63, 33, YELLOW);
    PIXEL(0, 50, RED);
    PIXEL(8, 50, WHITE);
    PIXEL(24, 50, WHITE);
}

static void note_frames(int mode) {
    hgeAnimation animation(0, 3, 10, 0, 0, 1, 1);
    animation.SetMode(mode);
    animation.Play();
    animation.Update(5);
    std::string frames;
    for (int i = 0; i < 7 && animation.IsPlaying(); i++, animation.Update(0.101f))
        frames += char('0' + animation.GetFrame());
    note("%s", frames.c_str());
}

TEST(an_animation_follows_its_mode_and_wraps_at_the_images_width) {
    begin();
    for (int mode : {0, 1, 2, 3, 4, 5, 6}) note_frames(mode);
    NOTES("012 210 01210 21012 0120120 2102102 0121012");
    hgeAnimation animation(quarters(6), 3, 1, 6, 0, 6, 6);
    for (int frame = 0; frame < 4; frame++) {
        animation.SetFrame(frame);
        animation.Render(float(8 * frame), 0);
    }
    PIXEL(3, 3, GREEN);
    PIXEL(11, 3, BLUE);
    PIXEL(19, 3, YELLOW);
    PIXEL(27, 3, GREEN);
}

TEST(a_mesh_moves_its_nodes) {
    begin();
    hgeDistortionMesh mesh(3, 3);
    mesh.SetTexture(quarters(16));
    mesh.SetTextureRect(0, 0, 32, 32);
    mesh.SetDisplacement(1, 1, 10, 10, HGEDISP_NODE);
    mesh.SetZ(9, 9, 1);
    float x, y;
    mesh.GetDisplacement(1, 1, &x, &y, HGEDISP_CENTER);
    CHECK(x == 10 && y == 10 && mesh.GetBlendMode() == 6);
    hgeDistortionMesh(mesh).Render(8, 8);
    COVERS(8, 8, 32, 32);
    PIXEL(30, 30, RED);
    PIXEL(37, 37, YELLOW);
}
