// A game in HGE's style: catch the apples with the arrow keys, and miss the conkers.
#include <hge.h>
#include <hgeresource.h>

static HGE *hge;
static hgeResourceManager *things;
static hgeParticleManager sparks;
static hgeParticleSystemInfo burst;
static float heroX = 400;
static int score;

static struct Fruit {
    hgeVector at;
    bool isApple;
} fruits[6];

static void drop(Fruit &fruit, float y) {
    fruit.at = hgeVector(hge->Random_Float(40, 760), y);
    fruit.isApple = hge->Random_Int(0, 3) > 0;
}

static bool update() {
    float step = hge->Timer_GetDelta();
    heroX += 420 * step * (hge->Input_GetKeyState(HGEK_RIGHT) - hge->Input_GetKeyState(HGEK_LEFT));
    heroX = max(40, min(heroX, 760));
    hgeRect basket;
    things->GetSprite("hero")->GetBoundingBox(heroX, 540, &basket);
    for (Fruit *fruit = fruits; fruit < fruits + _countof(fruits); fruit++) {
        fruit->at.y += 200 * step;
        bool isCaught = basket.TestPoint(fruit->at.x, fruit->at.y);
        if (isCaught) {
            score = fruit->isApple ? score + 1 : 0;
            hge->Effect_Play(things->GetEffect(fruit->isApple ? "apple.ogg" : "hurt.ogg"));
        }
        if (isCaught || fruit->at.y > 580) {
            sparks.SpawnPS(&burst, fruit->at.x, fruit->at.y);
            drop(*fruit, -20);
        }
    }
    sparks.Update(step);
    return hge->Input_KeyDown(HGEK_ESCAPE);
}

static bool render() {
    hge->Gfx_BeginScene();
    things->GetSprite("meadow")->RenderStretch(0, 0, 800, 600);
    for (Fruit *fruit = fruits; fruit < fruits + _countof(fruits); fruit++)
        things->GetSprite(fruit->isApple ? "apple" : "conker")->RenderEx(fruit->at.x, fruit->at.y, fruit->at.y / 90);
    for (int i = 0; i < score; i++) things->GetSprite("apple")->RenderEx(20.0f + 22 * i, 20, 0, 0.6f);
    things->GetSprite("hero")->Render(heroX, 540);
    sparks.Render();
    hge->Gfx_EndScene();
    return false;
}

int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int) {
    hge = hgeCreate(HGE_VERSION);
    hge->System_SetState(HGE_TITLE, "Orchard");
    hge->System_SetState(HGE_WINDOWED, true);
    hge->System_SetState(HGE_FPS, HGEFPS_VSYNC);
    hge->System_SetState(HGE_FRAMEFUNC, update);
    hge->System_SetState(HGE_RENDERFUNC, render);
    if (!hge->Resource_AttachPack("..\\c_examples\\data.zip") || !hge->System_Initiate())
        return MessageBox(NULL, hge->System_GetErrorMessage(), "Orchard", MB_OK | MB_ICONERROR);

    things = new hgeResourceManager("orchard.res");
    burst.sprite = things->GetSprite("glow");
    burst.nEmission = 300;
    burst.fLifetime = 0.1f;
    burst.fSpread = 2 * M_PI;
    burst.fParticleLifeMin = 0.3f;
    burst.fParticleLifeMax = 0.6f;
    burst.fSpeedMin = 40;
    burst.fSpeedMax = 160;
    burst.fSizeStart = 0.5f;
    burst.colColorStart = hgeColor(0xFFFFC040);
    for (size_t i = 0; i < _countof(fruits); i++) drop(fruits[i], 300 - 100.0f * i);
    hge->System_Start();

    delete things;
    hge->System_Shutdown();
    hge->Release();
    return 0;
}
