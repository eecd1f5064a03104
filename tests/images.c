/* Image files, written by ImageMagick or taken from real games, against their known pixels. */
#include "pixels.h"

static uint32_t pixels[512 * 512];

static hge_texture load(const char *name) {
    hge_texture texture = hge_texture_load(hge, name);
    hge_texture_read(hge, texture, 0, 0, 0, 0, pixels, COUNT(pixels));
    return texture;
}

static void check_texel(uint32_t found, uint32_t wanted, int tolerance) {
    for (int i = wanted >> 24 ? 0 : 3; i < 4; i++)
        WITHIN(255 * channel(found, i), 255 * channel(wanted, i), tolerance + 0.1);
}

static const struct {
    const char *options;
    uint32_t top, bottom;
    int tolerance;
} FORMATS[] = {
    {"PNG32:", 0x80336699, 0xFFFF8000, 0},
    {"PNG24:", 0xFF336699, 0xFFFF8000, 0},
    {"PNG64:", 0x80336699, 0xFFFF8000, 0},
    {"PNG48:", 0xFF336699, 0xFFFF8000, 0},
    {"-interlace PNG PNG32:", 0x80336699, 0xFFFF8000, 0},
    {"PNG8:", 0, 0xFFFF8000, 0},
    {"-define png:color-type=2 PNG:", 0, 0xFFFF8000, 0},
    {"-define png:color-type=0 -define png:bit-depth=1 PNG:", BLACK, WHITE, 0},
    {"-define png:color-type=0 -define png:bit-depth=2 PNG:", 0xFF555555, 0xFFAAAAAA, 0},
    {"-define png:color-type=0 -define png:bit-depth=4 PNG:", 0xFF111111, 0xFFEEEEEE, 0},
    {"-define png:color-type=0 -define png:bit-depth=16 PNG:", 0xFF121212, 0xFFEDEDED, 0},
    {"-define png:color-type=4 PNG:", 0x80121212, 0xFFEDEDED, 0},
    {"-quality 100 JPEG:", 0xFF336699, 0xFFFF8000, 3},
    {"-quality 100 -interlace JPEG JPEG:", 0xFF336699, 0xFFFF8000, 3},
    {"-quality 100 -colorspace CMYK JPEG:", 0xFF336699, 0xFFFF8000, 4},
    {"-quality 100 -colorspace Gray JPEG:", 0xFF121212, 0xFFEDEDED, 2},
    {"-type TrueColorAlpha BMP:", 0x80336699, 0xFFFF8000, 0},
    {"-type Palette BMP3:", 0xFF336699, 0xFFFF8000, 0},
    {"-orient top-left TGA:", 0x80336699, 0xFFFF8000, 0},
    {"-orient top-left -compress RLE TGA:", 0xFF336699, 0xFFFF8000, 0},
    {"GIF:", 0, 0xFFFF8000, 0},
    {"-define webp:lossless=true WEBP:", 0x80336699, 0xFFFF8000, 0},
    {"-type TrueColorAlpha -compress LZW TIFF:", 0x80336699, 0xFFFF8000, 0},
    {"-define dds:compression=none DDS:", 0x80336699, 0xFFFF8000, 0},
    {"-define dds:compression=dxt1 DDS:", 0xFF336699, 0xFFFF8000, 6},
    {"-define dds:compression=dxt5 DDS:", 0x80336699, 0xFFFF8000, 6},
};

static void write_format(size_t at) {
    for (int i = 0; i < 16 * 32; i++) pixels[i] = i < 256 ? FORMATS[at].top : FORMATS[at].bottom;
    write_file("raw", pixels, 4 * 16 * 32);
    shell("convert -size 16x32 -depth 8 BGRA:raw %spicture.wrong", FORMATS[at].options);
}

REGISTER(the_content_decides_the_format_and_every_layout_becomes_rgba, COUNT(FORMATS)) {
    start_windowless();
    write_format(variant);
    uint32_t width, height;
    hge_texture_get_size(hge, load("picture.wrong"), &width, &height);
    CHECK(width == 16 && height == 32);
    check_texel(pixels[3], FORMATS[variant].top, FORMATS[variant].tolerance);
    check_texel(pixels[500], FORMATS[variant].bottom, FORMATS[variant].tolerance);
}

REGISTER(a_damaged_file_is_an_error_or_a_picture_and_never_a_fault, COUNT(FORMATS)) {
    start_windowless();
    write_format(variant);
    size_t size;
    unsigned char *bytes = hge_resource_load(hge, "picture.wrong", &size);
    errors_expected++;
    CHECK(!hge_texture_load_memory(hge, bytes, 20, NULL));
    for (size_t at = 0; at < size && at < 300; at++) {
        bytes[at] ^= 0x81;
        hge_release(hge, hge_texture_load_memory(hge, bytes, size, NULL));
        bytes[at] ^= 0x81;
        hge_release(hge, hge_texture_load_memory(hge, bytes, at, NULL));
        CHECK(hge_last_error_code() != HGE_ERROR_INTERNAL);
    }
}

TEST(a_failed_load_names_the_file_and_the_reason) {
    start_windowless();
    write_format(0);
    shell("head -c 60 picture.wrong >cut.png && touch empty.png && echo words >words.png");
    FAILS(hge_texture_load(hge, "cut.png"), DAMAGED, "\"cut.png\": the image is damaged");
    FAILS(hge_texture_load(hge, "empty.png"), DAMAGED, "\"empty.png\": the file is empty");
    FAILS(hge_texture_load(hge, "words.png"), UNSUPPORTED, "\"words.png\": it is not a PNG");
    const unsigned char huge[18] = {0, 0, 2, [12] = 0xFF, 0xFF, 0xFF, 0xFF, 32};
    FAILS(hge_texture_load_memory(hge, huge, sizeof huge, NULL), LIMIT, "16384");
}

TEST(dxt1_keeps_its_transparent_texels) {
    /* The first colour is not above the second, which makes index 3 transparent. */
    uint32_t file[34] = {0x20534444, 124, 0, 4, 4, [19] = 32, 4, 0x31545844, [32] = 0xF800001F, 0x34};
    start_windowless();
    hge_texture_read(hge, hge_texture_load_memory(hge, file, sizeof file, NULL), 0, 0, 0, 0, pixels, 16);
    CHECK(pixels[0] == BLUE && pixels[1] == RED && pixels[2] >> 24 == 0);
}

/* The mean difference, from 0 to 255, between a sample and the PNG that it was made from, in the channels of `mask`. */
static float difference(const char *name, int mask) {
    static uint32_t original[COUNT(pixels)];
    uint32_t width, height;
    hge_texture_get_size(hge, load("test_image.png"), &width, &height);
    memcpy(original, pixels, sizeof pixels);
    bool premultiplied = hge_texture_is_premultiplied(hge, load(name));
    float sum = 0;
    for (uint32_t i = 0; i < width * height; i++) {
        for (int which = 0; which < 4; which++) {
            float alpha = which < 3 ? channel(original[i], 3) : 1, found = channel(pixels[i], which);
            sum +=
                (mask >> which & 1) * fabsf(found * (premultiplied ? 1 : alpha) - channel(original[i], which) * alpha);
        }
    }
    return 255 * sum / (width * height * __builtin_popcount(mask));
}

/* The 16-bit files are dithered. */
TEST(pvr_files_match_the_picture_that_they_were_made_from) {
    hge_resource_attachfolder(start_windowless(), sample("cocos2d-x/Images"));
    const struct {
        const char *name;
        int mask;
        float allowed;
    } files[] = {
        {"rgba8888.pvr", 15, 1},    {"rgba8888_v3.pvr", 15, 1},   {"bgra8888_v3.pvr", 15, 1},  {"rgb888_v3.pvr", 7, 1},
        {"rgba4444.pvr", 15, 12},   {"rgba4444.pvr.ccz", 15, 12}, {"rgba4444.pvr.gz", 15, 12}, {"rgb565.pvr", 7, 4},
        {"rgba5551_v3.pvr", 15, 8}, {"pvrtc4bpp.pvr", 15, 8},     {"ai88.pvr", 8, 1},
    };
    for (size_t i = 0; i < COUNT(files); i++) {
        char name[64];
        sprintf(name, "test_image_%s", files[i].name);
        float found = difference(name, files[i].mask);
        if (found > files[i].allowed) fail(name, 0, "it differs by %g", found);
    }
    const uint8_t *alphas = (uint8_t *)hge_resource_load(hge, "test_image_a8.pvr", NULL) + 52;
    load("test_image_a8.pvr");
    for (int i = 0; i < 128 * 128; i++) EQUAL(pixels[i] >> 24, alphas[i]);
    load("test_image_i8_v3.pvr");
    CHECK(pixels[8256] == (BLACK | 0x010101 * (pixels[8256] & 0xFF)));
    FAILS(hge_texture_load(hge, "test_image-bad_encoding.pvr"), UNSUPPORTED, "PVR format");
}
