// In HGE's own API alone, so that it builds against any HGE.
#include "wide.h"

#include <hge.h>
#include <hgeanim.h>
#include <hgedistort.h>
#include <hgeparticle.h>

static HGE *hge;

template <typename Work> static void measure_frames(Work work) {
    measure(
        [&] {
            hge->Gfx_BeginScene();
            hge->Gfx_Clear(0);
            work();
            hge->Gfx_EndScene();
        },
        0.3);
}

WORKLOAD(quads, 10000, "HGE: a quad and a line, in turn") {
    hgeQuad quad = {{{0, 0, .5f, ~0u, 0, 0}, {9, 0, .5f, ~0u, 1, 0}, {9, 9, .5f, ~0u, 1, 1}, {0, 9, .5f, ~0u, 0, 1}},
                    hge->Texture_Create(32, 32),
                    BLEND_DEFAULT};
    measure_frames([&] {
        for (int i = 0; i < count; i++) {
            hge->Gfx_RenderQuad(&quad);
            hge->Gfx_RenderLine(0, 0, i % WIDTH, 99);
        }
    });
}

WORKLOAD(animations, 10000, "HGE: an animation, updated and drawn") {
    HTEXTURE texture = hge->Texture_Create(16 * 32, 32);
    std::vector<hgeAnimation *> made;
    while (count--) {
        made.push_back(new hgeAnimation(texture, 16, 30, 0, 0, 32, 32));
        made.back()->Play();
    }
    measure_frames([&] {
        for (hgeAnimation *animation : made) {
            animation->Update(1 / 60.0f);
            animation->Render(any_x(), any_y());
        }
    });
}

WORKLOAD(particles, 50, "HGE: a system of 300 particles") {
    hgeParticleSystemInfo info = {};
    info.sprite = new hgeSprite(hge->Texture_Create(32, 32), 0, 0, 32, 32);
    info.nEmission = 300;
    info.fLifetime = -1;
    info.fParticleLifeMin = info.fParticleLifeMax = info.fSizeStart = info.fSpinEnd = 1;
    info.fSpread = 6;
    info.fSpeedMax = 99;
    std::vector<hgeParticleSystem *> made;
    while (count--) {
        made.push_back(new hgeParticleSystem(&info));
        made.back()->FireAt(any_x(), any_y());
        for (int step = 0; step < 60; step++) made.back()->Update(1 / 60.0f);
    }
    measure_frames([&] {
        for (hgeParticleSystem *system : made) {
            system->Update(1 / 60.0f);
            system->Render();
        }
    });
}

WORKLOAD(meshes, 20, "HGE: a distortion mesh of 16x16") {
    hgeDistortionMesh mesh(16, 16);
    mesh.SetTexture(hge->Texture_Create(256, 256));
    mesh.SetTextureRect(0, 0, 256, 256);
    measure_frames([&] {
        for (int i = 0; i < count; i++) {
            mesh.SetDisplacement(5, 5, next_random(), 0, HGEDISP_NODE);
            mesh.Render(any_x(), any_y());
        }
    });
}

WORKLOAD(hit_tests, 100, "HGE: a texture locked to read one pixel") {
    HTEXTURE texture = hge->Texture_Create(256, 256);
    hgeSprite sprite(texture, 0, 0, 256, 256);
    measure_frames([&] {
        for (int i = 0; i < count; i++) {
            require(hge->Texture_Lock(texture), "a lock");
            hge->Texture_Unlock(texture);
        }
        sprite.Render(0, 0);
    });
}

int main(int given, char **words) {
    static const Workload &workload = chosen(given, words);
    static int count = std::atoi(words[2]);
    hge = hgeCreate(HGE_VERSION);
    hge->System_SetState(HGE_SCREENWIDTH, WIDTH);
    hge->System_SetState(HGE_SCREENHEIGHT, HEIGHT);
    hge->System_SetState(HGE_WINDOWED, true);
    hge->System_SetState(HGE_DONTSUSPEND, true);
    hge->System_SetState(HGE_USESOUND, false);
    hge->System_SetState(HGE_SHOWSPLASH, false);
    hge->System_SetState(
        HGE_FRAMEFUNC, +[] {
            workload.run(count);
            return true;
        });
    require(hge->System_Initiate() && hge->System_Start(), "starting HGE");
    std::fflush(stdout);
    std::_Exit(0);
}
