/* The QOI decoder, the camera and the batch writer. */
#include "pixels.h"

#include "../../plugins/batches/hedgerow_batches.h"
#include "../../plugins/camera/hedgerow_camera.h"

static const hge_camera_service *cameras;

static void install(void) {
    hge_plugin_set_folder(hge, PLUGINS);
    hge_plugin_install(hge);
    EQUAL(hge_plugin_count(hge), 3 - ON_WINDOWS);
    if (!ON_WINDOWS) cameras = hge_service_find(hge, "camera", 1, 0);
}

static inline bool is_near(uint32_t found, uint32_t wanted, int tolerance) {
    for (int i = 0; i < 4; i++) WITHIN(255 * channel(found, i), 255 * channel(wanted, i), tolerance + 0.01);
    return true;
}

#define REFUSES(call, text) \
    (errors_expected++, CHECK(!(call)), errors_expected--, CHECK(strstr(cameras->last_error(), text)))

TEST(qoi_decodes_every_kind_of_code) {
    /* RGB; a small step; a large one; two repeats; RGBA; the first colour again, whose place is 9. */
    const char file[] = "qoif\0\0\0\7\0\0\0\1\4\0\xFE\x0A\x14\x1E\x72\xA5\x6B\xC1\xFF\1\2\3\4\x09\0\0\0\0\0\0\0\1";
    const uint32_t wanted[] = {0xFF0A141E, 0xFF0B121E, 0xFF0E1726, 0xFF0E1726, 0xFF0E1726, 0x04010203, 0xFF0A141E};
    uint32_t found[7];
    start_windowless();
    install();
    write_file("a.png", file, sizeof file - 1);
    hge_texture_read(hge, hge_texture_load(hge, "a.png"), 0, 0, 0, 0, found, 7);
    for (int i = 0; i < 7; i++) EQUAL(found[i], wanted[i]);
    for (size_t size = 14; size < sizeof file - 1; size++)
        FAILS(hge_texture_load_memory(hge, file, size, NULL), DAMAGED, "qoi");
    FAILS(hge_texture_load_memory(hge, "qoif\0\1\0\0\0\1\0\0\4\0", 14, NULL), LIMIT, "");
    shell(TOOL " check --quiet --plugins '%s' a.png", PLUGINS);
}

#ifndef _WIN32
TEST(a_yuyv_recording_is_converted_and_repeats) {
    /* BT.601's red and green bars, and then black beside white over its blue. */
    const uint8_t frames[] = {81, 90, 81, 240, 145, 54, 145, 34, 16, 128, 235, 128, 41, 240, 41, 110};
    uint32_t pixels[4], width, height;
    start_windowless();
    install();
    write_file("a.yuv", frames, sizeof frames);
    hge_object camera = cameras->open(hge, "a.yuv", 2, 2);
    CHECK(cameras->get_size(hge, camera, &width, &height) && width == 2 && height == 2 &&
          cameras->is_ready(hge, camera));
    cameras->capture_image(hge, camera, pixels, 4);
    is_near(pixels[1], RED, 1);
    is_near(pixels[2], GREEN, 1);
    hge_texture texture = cameras->capture_texture(hge, camera);
    hge_texture_read(hge, texture, 0, 0, 0, 0, pixels, 4);
    CHECK(pixels[0] == BLACK && pixels[1] == WHITE);
    is_near(pixels[3], BLUE, 1);
    CHECK(cameras->save(hge, camera, NULL));
    shell("identify capture.bmp | grep -q 'BMP.* 2x2' && convert capture.bmp txt:- | grep -qE '^0,0:.*#F[EF]0000'");
    REFUSES(cameras->capture_image(hge, camera, pixels, 3), "room for 3");
    REFUSES(cameras->open(hge, "a.yuv", 6, 2), "neither JPEG frames nor YUYV frames of 6 by 2");
    REFUSES(cameras->capture_texture(hge, texture), "not an open camera");
    hge_plugin_uninstall(hge);
    CHECK(!hge_is_valid(hge, texture));
}

/* As cameras do, it leaves out the Huffman tables; and it has what looks like an end inside a comment. */
static void append_frame(FILE *out, const char *color) {
    shell("convert -size 16x8 xc:%s -type TrueColor -sampling-factor 2x1 -define jpeg:optimize-coding=false one.jpg",
          color);
    size_t size, at = 2;
    const uint8_t *bytes = hge_resource_load(hge, "one.jpg", &size);
    fwrite("\xFF\xD8\xFF\xFE\0\4\xFF\xD9", 1, 8, out);
    for (size_t length; bytes[at + 1] != 0xDA; at += length) {
        length = 2 + 256 * bytes[at + 2] + bytes[at + 3];
        if (bytes[at + 1] != 0xC4) fwrite(bytes + at, 1, length, out);
    }
    fwrite(bytes + at, 1, size - at, out);
    fwrite("\0\0", 1, 2, out);
}

PIXEL_TEST(an_mjpeg_recording_is_drawn_frame_by_frame) {
    FILE *out = fopen("a.mjpeg", "wb");
    append_frame(out, "red");
    append_frame(out, "blue");
    fwrite("\xFF\xD8\xFF", 1, 3, out);
    fclose(out);
    install();
    hge_object camera = cameras->open(hge, "a.mjpeg", 0, 0);
    for (int i = 0; i < 2; i++) hge_gfx_sprite(hge, cameras->capture_texture(hge, camera), 8, 4 + 8 * i, 0, 1, WHITE);
    COVERS(0, 0, 16, 16);
    PIXEL_WITHIN(8, 4, RED, 3);
    PIXEL_WITHIN(8, 12, BLUE, 3);
    REFUSES(cameras->capture_texture(hge, camera), "cut short");
    CHECK(cameras->capture_texture(hge, camera));
}

TEST(without_a_camera_the_error_says_so) {
    start_windowless();
    install();
    REFUSES(cameras->open(hge, "/dev/null", 0, 0), "\"/dev/null\": it cannot be opened as a camera");
    REFUSES(cameras->open(hge, "absent.yuv", 0, 0), "absent.yuv");
    if (!cameras->get_device(0, NULL, NULL)) REFUSES(cameras->open(hge, NULL, 0, 0), "no camera is connected");
}

#endif

PIXEL_TEST(one_frame_of_batches_is_written) {
    install();
    const hge_batches_service *batches = hge_service_find(hge, "batches", 1, 0);
    errors_expected++;
    CHECK(!batches->write_next_frame(hge, "absent/a.txt"));
    errors_expected--;
    hge_director_set_paused(hge, true);
    for (int round = 0; round < 2; round++) {
        CHECK(batches->write_next_frame(hge, "frame.txt"));
        for (int i = 0; i < 3; i++) {
            next_frame();
            hge_gfx_clear(hge, BLUE);
            hge_gfx_rect(hge, 10.5f + i, 20, 4, 6, RED);
        }
        PIXEL(14, 22, RED);
        PIXEL(0, 0, BLUE);
        shell("grep -q '^clear target 0 clip 0,0,64,64 color FF0000FF' frame.txt && grep -q '^1 batches, 1 quads' "
              "frame.txt"
              " && grep -q '^  10.50,20.00 .* 14.50,26.00 .*FFFF0000$' frame.txt && rm frame.txt");
        hge_director_set_paused(hge, false);
    }
}
