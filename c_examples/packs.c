/* A tool with no window: lists a pack, and reads the size of each PNG in it through a stream. */
#include <hedgerow.h>
#include <stdio.h>

int main(int argc, char **argv) {
    hge_config config = {.size = sizeof config, .no_window = true, .base_folder = argc > 1 ? "." : NULL};
    hge_engine *hge = hge_engine_create(&config);
    const char *pack = argc > 1 ? argv[1] : "data.zip", *password = argc > 2 ? argv[2] : NULL;
    if (!hge || !hge_resource_attachpack(hge, pack, password)) return puts(hge_last_error()), 1;

    char **names = hge_resource_enumfiles(hge, "*.png", NULL);
    for (char **name = names; *name; name++) {
        hge_stream stream = hge_stream_open(hge, *name);
        unsigned char size[8];
        if (hge_stream_seek(hge, stream, 16) && hge_stream_read(hge, stream, size, 8) == 8) {
            printf("%-16s %4d x %d\n", *name, size[2] << 8 | size[3], size[6] << 8 | size[7]);
        }
        hge_release(hge, stream);
    }
    hge_resource_free(names);
    hge_engine_destroy(hge);
}
