/* A thread of the host's reads files from a pack while the game runs; the engine's thread makes textures of them. */
#include <hedgerow.h>
#include <pthread.h>
#include <stdio.h>

enum { COUNT = 3 };
static const char *const names[COUNT] = {"hero.png", "apple.png", "conker.png"};
static struct {
    void *bytes;
    size_t size;
} files[COUNT];
static int ready;

static void *load(void *hge) {
    for (int i = 0; i < COUNT; i++) {
        files[i].bytes = hge_resource_load(hge, names[i], &files[i].size);
        __atomic_store_n(&ready, i + 1, __ATOMIC_RELEASE);
    }
    return NULL;
}

/* The game is not on the main thread either: an engine belongs to whichever thread makes it. */
static void *play(void *failed) {
    hge_engine *hge =
        hge_engine_create(&(hge_config){.size = sizeof(hge_config), .title = "Host", .width = 640, .height = 480});
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), failed;
    pthread_t loader;
    pthread_create(&loader, NULL, load, hge);
    hge_texture textures[COUNT];
    for (int shown = 0; hge_frame_begin(hge) && !hge_mouse_was_released(hge, HGE_MOUSE_LEFT); hge_frame_end(hge)) {
        for (; shown < __atomic_load_n(&ready, __ATOMIC_ACQUIRE); hge_resource_free(files[shown++].bytes))
            textures[shown] = hge_texture_load_memory(hge, files[shown].bytes, files[shown].size, NULL);
        hge_gfx_clear(hge, 0xFF000033);
        hge_gfx_rect(hge, 120, 320, 400.0f * shown / COUNT, 40, 0xFFFF9900);
        for (int i = 0; i < shown; i++) hge_gfx_sprite(hge, textures[i], 160 + 140 * i, 240, 0, 2, 0xFFFFFFFF);
    }
    pthread_join(loader, NULL);
    hge_engine_destroy(hge);
    return NULL;
}

int main(void) {
    pthread_t game;
    void *failed;
    pthread_create(&game, NULL, play, "failed");
    pthread_join(game, &failed);
    return failed != NULL;
}
