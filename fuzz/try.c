#include "../tests/formats/load.h"

#include <stdlib.h>

static void ignore(hge_engine *hge, uint32_t level, const char *line, void *user) {
    (void)hge, (void)level, (void)line, (void)user;
}

void try_seed(void) {
    static hge_engine *hge;
    hge_config config = {.size = sizeof config, .no_window = true, .headless = true, .base_folder = "."};
    const char *name = getenv("SEED");
    if (is_a(name, "replay")) {
        setenv("HEDGEROW_REPLAY", name, 1);
        hge_engine_destroy(hge_engine_create(&config));
        return;
    }
    if (!hge) hge_log_set_callback(hge = hge_engine_create(&config), ignore, NULL, NULL);
    hge_node node = load_as_named(hge, name);
    if (node) hge_release(hge, node);
}
