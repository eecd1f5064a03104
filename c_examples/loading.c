/* Every image in the pack loads in the background, behind a progress bar. */
#include <hedgerow.h>
#include <stdio.h>

enum { MOST = 18 };
static hge_texture textures[MOST];
static int count;

static void loaded(hge_engine *hge, hge_job job, void *user) {
    (void)user;
    hge_texture texture = hge_job_get_texture(hge, job);
    if (texture && count < MOST) textures[count++] = hge_retain(hge, texture);
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Loading"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;

    char **names = hge_resource_enumfiles(hge, "*.png", NULL);
    for (char **name = names; *name; name++) {
        hge_release(hge, hge_job_load_texture(hge, *name, NULL, loaded, NULL, NULL)); /* fire and forget */
    }
    hge_resource_free(names);

    while (hge_frame_begin(hge)) {
        hge_gfx_clear(hge, 0xFF102030);
        for (int i = 0; i < count; i++)
            hge_gfx_image(hge, textures[i], NULL, 40 + i % 6 * 122, 60 + i / 6 * 122, 110, 110, 0xFFFFFFFF);
        hge_gfx_round_rect(hge, 100, 520, 600 * hge_job_get_progress(hge), 24, 12, 0xFF6CB84A);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
