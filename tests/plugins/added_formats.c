/* Image, sound and pack formats and renderers, added by the host as a plugin adds them. */
#include "pixels.h"
#include "sounds.h"

/* A sound file is "HUM" and a byte for each frame. */
typedef struct {
    const hge_file_reader *file;
    uint64_t at;
} cursor;
static int open_count;

static void *open_marked(const hge_file_reader *file, const char *mark) {
    char start[3];
    if (file->read(file->context, 0, start, 3) != 3 || memcmp(start, mark, 3)) return NULL;
    __sync_fetch_and_add(&open_count, 1);
    return memcpy(malloc(sizeof(cursor)), &(cursor){file, 3}, sizeof(cursor));
}

static void close_marked(void *state, void *user) {
    (void)user;
    __sync_fetch_and_sub(&open_count, 1);
    free(state);
}

static void *open_hum(const hge_file_reader *file, uint32_t *rate, uint32_t *channels, void *user) {
    *rate = 44100;
    *channels = 1;
    return open_marked(file, user);
}

static size_t read_hum(void *state, float *samples, size_t frames, void *user) {
    cursor *in = state;
    size_t count = 0;
    for (signed char byte; count < frames && in->file->read(in->file->context, in->at, &byte, 1); in->at++)
        samples[count++] = byte / 128.0f;
    (void)user;
    return count;
}

REGISTER(an_added_sound_format_loads_and_streams, 2) {
    static char hum[3 + 44100] = "HUM";
    for (int i = 0; i < 44100; i++) hum[3 + i] = 64 * sin(2 * PI * 441 * i / 44100);
    write_file("a.hum", hum, sizeof hum);
    start_listening();
    hge_sound_format format = {.size = sizeof format, .open = open_hum, .read = read_hum, .close = close_marked};
    hge_register_sound_format(hge, "hum", &format, "HUM", note_release);
    hge_sound sound = (variant ? hge_sound_load_stream : hge_sound_load)(hge, "a.hum");
    NEAR(hge_sound_get_length(hge, sound), 1);
    hge_channel channel = PLAY(sound, .volume = 1);
    hear(10);
    WITHIN(frequency(0), 441, 1);
    WITHIN(level(0), 0.5, 0.02);
    hge_unregister(hge, "hum");
    NOTES("~HUM");
    EQUAL(open_count, 0);
    errors_expected++;
    hear(60);
    CHECK(!hge_channel_is_playing(hge, channel));
    FAILS(hge_sound_load(hge, "a.hum"), UNSUPPORTED, "a.hum");
}

/* A pack is "BOX", and then the two letters of each of its files. */
static void *open_box(const hge_file_reader *file, const char *password, void *user) {
    (void)password;
    return open_marked(file, user);
}

static const char *box_entry(void *state, size_t index, uint64_t *size, void *user) {
    (void)state;
    (void)user;
    *size = 2;
    return index < 3 ? (const char *[]){"Maps\\One.txt", "two.txt", "lost.txt"}[index] : NULL;
}

static bool read_box(void *state, size_t index, void *buffer, void *user) {
    const hge_file_reader *file = ((cursor *)state)->file;
    (void)user;
    return file->read(file->context, 3 + 2 * index, buffer, 2) == 2;
}

TEST(an_added_pack_format_has_the_same_rules_for_names) {
    write_text("a.box", "BOXabcd");
    start_windowless();
    hge_pack_format format = {sizeof format, open_box, box_entry, read_box, close_marked};
    hge_register_pack_format(hge, "box", &format, "BOX", NULL);
    FAILS(hge_register_pack_format(hge, "box", &format, NULL, NULL), INVALID_ARGUMENT, "already");
    hge_resource_attachpack(hge, "a.box", NULL);
    SAME(hge_resource_load(hge, "maps/one.TXT", NULL), "ab");
    SAME(hge_resource_enumfolders(hge, "*", NULL)[0], "Maps");
    EQUAL(hge_stream_get_size(hge, hge_stream_open(hge, "two.txt")), 2);
    FAILS(hge_resource_load(hge, "lost.txt", NULL), DAMAGED, "lost.txt");
    hge_unregister(hge, "box");
    EQUAL(open_count, 0);
    CHECK(!hge_resource_exists(hge, "two.txt"));
}

static void note_batch(const hge_batch *batch, void *user) {
    (void)user;
    if (!batch->quad_count) return note("clear:%08X", batch->clear_color);
    for (const hge_vertex *at = batch->vertices; at < batch->vertices + 4 * batch->quad_count; at += 4)
        note("%g,%g", batch->matrix[0] * at->x + batch->matrix[12], batch->matrix[5] * at->y + batch->matrix[13]);
}

static void note_end(void *user) {
    (void)user;
    note("end");
}

static void fill(uint32_t target, uint32_t width, uint32_t height, uint32_t *pixels, void *user) {
    (void)target, (void)user;
    for (uint32_t i = 0; i < width * height; i++) pixels[i] = i < width ? RED : BLUE;
}

static const hge_renderer noting = {.size = sizeof noting, .batch = note_batch, .end_frame = note_end, .read = fill};

PIXEL_TEST(a_renderer_gets_the_batches_and_the_picture_stays_the_same) {
    hge_texture texture = quartered_texture(4);
    hge_gfx_image(hge, texture, NULL, 0, 0, 8, 8, WHITE);
    hge_register_renderer(hge, "noting", &noting, NULL, NULL);
    next_frame();
    hge_gfx_clear(hge, 0xFF000001);
    hge_gfx_clear(hge, BLACK);
    PIXEL(0, 0, BLACK);
    take_notes();
    hge_gfx_image(hge, texture, NULL, 10, 20, 8, 8, WHITE);
    hge_gfx_rect(hge, 30, 40, 2, 2, GREEN);
    PIXEL(11, 21, RED);
    PIXEL(17, 27, YELLOW);
    PIXEL(31, 41, GREEN);
    NOTES("10,20 30,40");
    hge_unregister(hge, "noting");
    next_frame();
    hge_gfx_image(hge, texture, NULL, 0, 0, 8, 8, WHITE);
    PIXEL(7, 0, GREEN);
    NOTES("");
}

TEST(a_renderer_draws_alone_where_there_is_no_window) {
    hge_register_renderer(start_windowless(), "noting", &noting, NULL, NULL);
    hge_frame_begin(hge);
    hge_gfx_clear(hge, RED);
    hge_gfx_rect(hge, 5, 6, 2, 2, GREEN);
    CHECK(pixel_at(3, 0) == RED && pixel_at(3, 1) == BLUE);
    hge_frame_end(hge);
    CHECK(strstr(take_notes(), "clear:FFFF0000 5,6 end"));
}
