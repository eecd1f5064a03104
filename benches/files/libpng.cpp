#include "../measure.h"
#include "names.h"

#include <png.h>

static void decode() {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    require(png_image_begin_read_from_file(&image, "picture.png"), image.message);
    image.format = PNG_FORMAT_RGBA;
    void *pixels = std::malloc(PNG_IMAGE_SIZE(image));
    require(png_image_finish_read(&image, nullptr, pixels, 0, nullptr), image.message);
    std::free(pixels);
}

int main(int, char **argv) {
    if (std::string(argv[1]) == "png") {
        measure(decode);
        return 0;
    }
    measure(
        [] {
            for (int i = 0; i < PICTURES; i++) decode();
        },
        1, CLOCK_MONOTONIC);
}
