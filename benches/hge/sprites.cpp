// RenderEx, in HGE's own API alone, so that it builds against any HGE. Usage: sprites TEXTURES COUNT [SCREENSHOT]
#include "../measure.h"

#include <hge.h>
#include <hgesprite.h>

enum { WIDTH = 1280, HEIGHT = 720, SIDE = 32 };

static HGE *hge;
static char **arguments;

static hgeSprite *disc(int number) {
    HTEXTURE texture = hge->Texture_Create(SIDE, SIDE);
    uint32_t *pixels = reinterpret_cast<uint32_t *>(hge->Texture_Lock(texture, false));
    for (int i = 0; i < SIDE * SIDE; i++) {
        float x = i % SIDE - 15.5f, y = i / SIDE - 15.5f;
        pixels[i] = (x * x + y * y < 256 ? 0xFF000000 : 0) | 0xFF00FF | (255 - 30 * number) << 8;
    }
    hge->Texture_Unlock(texture);
    hgeSprite *sprite = new hgeSprite(texture, 0, 0, SIDE, SIDE);
    sprite->SetHotSpot(SIDE / 2, SIDE / 2);
    return sprite;
}

static bool run() {
    struct Item {
        hgeSprite *sprite;
        float x, y, angle;
        uint32_t color;
    };
    std::vector<hgeSprite *> sprites;
    std::vector<Item> items;
    for (int i = 0; i < std::atoi(arguments[1]); i++) sprites.push_back(disc(i));
    for (int i = 0; i < std::atoi(arguments[2]); i++)
        items.push_back({sprites[i % sprites.size()], WIDTH * next_random(), HEIGHT * next_random(),
                         6.28f * next_random(), 0xC0808080 | uint32_t(0xFFFFFF * next_random())});
    float turn = 0;
    auto draw = [&] {
        hge->Gfx_BeginScene();
        hge->Gfx_Clear(0);
        for (const Item &item : items) {
            item.sprite->SetColor(item.color);
            item.sprite->RenderEx(item.x, item.y, item.angle + turn);
        }
        hge->Gfx_EndScene();
        turn += 0.001f;
    };
    if (arguments[3]) {
        draw();
        hge->System_Snapshot(arguments[3]);
    }
    measure(draw);
    return true;
}

int main(int count, char **words) {
    require(count >= 3, "a count of textures and one of sprites");
    arguments = words;
    hge = hgeCreate(HGE_VERSION);
    hge->System_SetState(HGE_SCREENWIDTH, WIDTH);
    hge->System_SetState(HGE_SCREENHEIGHT, HEIGHT);
    hge->System_SetState(HGE_WINDOWED, true);
    hge->System_SetState(HGE_DONTSUSPEND, true);
    hge->System_SetState(HGE_USESOUND, false);
    hge->System_SetState(HGE_SHOWSPLASH, false);
    hge->System_SetState(HGE_FRAMEFUNC, run);
    require(hge->System_Initiate() && hge->System_Start(), "starting HGE");
    std::fflush(stdout);
    std::_Exit(0);
}
