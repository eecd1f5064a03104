/* A renderer that writes one frame's textures, clears and batches to a file. It is registered only for that frame,
 * so it costs nothing until it is asked. */
#include <hedgerow_plugin.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "hedgerow_batches.h"

hge_functions hge_api;

typedef struct {
    hge_engine *hge;
    FILE *file;
    size_t batches, quads;
    int failure;
    hge_task watch;
} dump;

/* It may have finished and still be registered, since tasks do not run in a paused game. */
static __thread dump *latest;

static bool complain(hge_engine *hge, const char *what, int cause) {
    char line[1024];
    snprintf(line, sizeof line, "batches: cannot write %s: %s", what, strerror(cause));
    hge_log_write(hge, HGE_LOG_ERROR, line);
    return false;
}

/* In hundredths, and not by %f, whose point follows the host's locale. */
static void put_number(FILE *file, const char *before, double value) {
    long long hundredths = value > -1e15 && value < 1e15 ? (long long)(value * 100 + (value < 0 ? -0.5 : 0.5)) : 0;
    fprintf(file, "%s%s%lld.%02lld", before, hundredths < 0 ? "-" : "", llabs(hundredths) / 100,
            llabs(hundredths) % 100);
}

static void put_texture(uint32_t texture, uint32_t width, uint32_t height, void *user) {
    FILE *file = ((dump *)user)->file;
    if (file && width) fprintf(file, "texture %u size %ux%u\n", texture, width, height);
}

static void put_batch(const hge_batch *batch, void *user) {
    dump *self = user;
    FILE *file = self->file;
    if (!file) return;
    fprintf(file, "%s target %u clip %d,%d,%d,%d", batch->quad_count ? "batch" : "clear", batch->target,
            (int)batch->clip.x, (int)batch->clip.y, (int)batch->clip.width, (int)batch->clip.height);
    if (!batch->quad_count) {
        fprintf(file, " color %08X\n", batch->clear_color);
        return;
    }
    fprintf(file, " quads %zu texture %u filter %u blend %u,%u,%u,%u depth %u flags %u\n", batch->quad_count,
            batch->texture, batch->filter, batch->blend[0], batch->blend[1], batch->blend[2], batch->blend[3],
            batch->depth, batch->flags);
    self->batches++;
    self->quads += batch->quad_count;
    for (size_t i = 0; i < 4 * batch->quad_count; i++) {
        const hge_vertex *at = &batch->vertices[i];
        const float *m = batch->matrix;
        double w = m[3] * at->x + m[7] * at->y + m[11] * at->z + m[15];
        put_number(file, i % 4 ? " | " : "  ", (m[0] * at->x + m[4] * at->y + m[8] * at->z + m[12]) / w);
        put_number(file, ",", (m[1] * at->x + m[5] * at->y + m[9] * at->z + m[13]) / w);
        put_number(file, " uv% ", 100 * at->u);
        put_number(file, ",", 100 * at->v);
        fprintf(file, " %08X%s", at->color, i % 4 == 3 ? "\n" : "");
    }
}

static void close_file(void *user) {
    dump *self = user;
    if (!self->file) return;
    fprintf(self->file, "%zu batches, %zu quads\n", self->batches, self->quads);
    if (ferror(self->file) | fclose(self->file)) self->failure = errno ? errno : EIO;
    self->file = NULL;
}

static void finish(void *user) {
    dump *self = user;
    close_file(self);
    if (self->failure) complain(self->hge, "the frame", self->failure);
    if (hge_is_valid(self->hge, self->watch)) hge_task_cancel(self->hge, self->watch);
    if (latest == self) latest = NULL;
    free(self);
}

/* A renderer cannot call the engine, so a task removes it. */
static void leave_when_done(hge_engine *hge, hge_node node, float step, void *user) {
    (void)node, (void)step;
    if (!((dump *)user)->file) hge_unregister(hge, "batches");
}

static bool write_next_frame(hge_engine *hge, const char *path) {
    if (latest && latest->hge == hge) hge_unregister(hge, "batches");
    dump *self = calloc(1, sizeof *self);
    if (!self || !path) {
        free(self);
        return complain(hge, "a frame", path ? ENOMEM : EINVAL);
    }
    self->hge = hge;
    hge_renderer renderer = {
        .size = sizeof renderer, .texture = put_texture, .batch = put_batch, .end_frame = close_file};
    if (!hge_register_renderer(hge, "batches", &renderer, self, finish)) {
        free(self);
        return false;
    }
    if (!(self->file = fopen(path, "wb"))) {
        complain(hge, path, errno);
        hge_unregister(hge, "batches");
        return false;
    }
    latest = self;
    self->watch = hge_schedule_update(hge, 0, 0, leave_when_done, self, NULL);
    return true;
}

const hge_plugin_info *hedgerow_plugin_info(void) {
    static const hge_plugin_info info = {.size = sizeof info,
                                         .abi = HGE_PLUGIN_ABI,
                                         .name = "batches",
                                         .maker = "Hedgerow",
                                         .description = "Writes a frame's batches to a file.",
                                         .plugin_type = "renderer",
                                         .major = 1};
    return &info;
}

const char *hedgerow_plugin_install(hge_engine *hge, hge_find_fn find, void **state) {
    static const hge_batches_service service = {write_next_frame};
    (void)state;
    const char *problem = hge_api_load(find);
    return problem ? problem : hge_service_register(hge, "batches", 1, 0, &service) ? NULL : hge_last_error();
}

void hedgerow_plugin_uninstall(hge_engine *hge, void *state) { (void)hge, (void)state; }
