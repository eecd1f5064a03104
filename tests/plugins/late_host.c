/* A host that loads the library as Python's ctypes does, which leaves its names hidden from a plugin. */
#include <dlfcn.h>
#include <hedgerow_plugin.h>
#include <stdio.h>

hge_functions hge_api;

int main(int argc, char **argv) {
    void *library = argc == 3 ? dlopen(argv[1], RTLD_NOW | RTLD_LOCAL) : NULL;
    if (!library || hge_api_load((hge_find_fn)dlsym(library, "hge_get_function"))) {
        puts("no library");
        return 1;
    }
    hge_engine *hge = hge_engine_create(&(hge_config){.size = sizeof(hge_config), .no_window = true});
    hge_plugin_set_folder(hge, argv[2]);
    hge_plugin_install(hge);

    const char dot[] = "qoif\0\0\0\1\0\0\0\1\3\0\xFE\x11\x22\x33\0\0\0\0\0\0\0\1";
    uint32_t pixel = 0;
    hge_texture_read(hge, hge_texture_load_memory(hge, dot, sizeof dot - 1, NULL), 0, 0, 1, 1, &pixel, 1);
    bool works = hge_plugin_count(hge) == 3 && pixel == 0xFF112233 && hge_service_find(hge, "camera", 1, 0);
    return !(hge_engine_destroy(hge) && works);
}
