/* A decoder for QOI images, and the template for a plugin in C: copy it, and build it with
 *     cc -shared -fPIC $(pkg-config --cflags hedgerow) qoi.c -o qoi.so */
#include <hedgerow_plugin.h>

hge_functions hge_api;

enum { HEADER = 14, TRAILER = 8, FULL_RGB = 0xFE, FULL_RGBA = 0xFF };
enum { SEEN_BEFORE, SMALL_STEP, LARGE_STEP, REPEAT };

static uint32_t big_endian(const uint8_t *at) { return (uint32_t)at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3]; }

static bool measure(const void *bytes, size_t size, uint32_t *width, uint32_t *height, void *user) {
    (void)user;
    if (size < HEADER || memcmp(bytes, "qoif", 4)) return false;
    *width = big_endian((const uint8_t *)bytes + 4);
    *height = big_endian((const uint8_t *)bytes + 8);
    return true;
}

static bool decode(const void *bytes, size_t size, uint32_t *pixels, void *user) {
    uint32_t width, height, seen[64] = {0};
    if (size < HEADER + TRAILER || !measure(bytes, size, &width, &height, user)) return false;
    /* No code is longer than the trailer, so one that starts before it is inside the file. */
    const uint8_t *in = (const uint8_t *)bytes + HEADER, *end = (const uint8_t *)bytes + size - TRAILER;
    uint8_t red = 0, green = 0, blue = 0, alpha = 255;
    for (size_t left = (size_t)width * height; left;) {
        if (in >= end) return false;
        int code = *in++, value = code & 63, count = 1;
        if (code >= FULL_RGB) {
            red = *in++;
            green = *in++;
            blue = *in++;
            if (code == FULL_RGBA) alpha = *in++;
        } else if (code >> 6 == SEEN_BEFORE) {
            alpha = seen[value] >> 24;
            red = seen[value] >> 16;
            green = seen[value] >> 8;
            blue = seen[value];
        } else if (code >> 6 == SMALL_STEP) {
            red += (value >> 4) - 2;
            green += (value >> 2 & 3) - 2;
            blue += (value & 3) - 2;
        } else if (code >> 6 == LARGE_STEP) {
            int step = value - 32, rest = *in++;
            red += step + (rest >> 4) - 8;
            green += step;
            blue += step + (rest & 15) - 8;
        } else {
            count += value;
        }
        uint32_t pixel = (uint32_t)alpha << 24 | red << 16 | green << 8 | blue;
        seen[(red * 3 + green * 5 + blue * 7 + alpha * 11) % 64] = pixel;
        for (; count && left; count--, left--) *pixels++ = pixel;
    }
    return in <= end;
}

const hge_plugin_info *hedgerow_plugin_info(void) {
    static const hge_plugin_info info = {.size = sizeof info,
                                         .abi = HGE_PLUGIN_ABI,
                                         .name = "qoi",
                                         .maker = "Hedgerow",
                                         .description = "Decodes QOI images.",
                                         .plugin_type = "decoder",
                                         .major = 1};
    return &info;
}

const char *hedgerow_plugin_install(hge_engine *hge, hge_find_fn find, void **state) {
    (void)state; /* What is left here is given to uninstall. */
    const char *problem = hge_api_load(find);
    if (problem) return problem;
    hge_image_format format = {.size = sizeof format, .measure = measure, .decode = decode};
    return hge_register_image_format(hge, "qoi", &format, NULL, NULL) ? NULL : hge_last_error();
}

/* The engine has removed the format already. */
void hedgerow_plugin_uninstall(hge_engine *hge, void *state) { (void)hge, (void)state; }
