/* The tests' plugin, which is built several times with other NAME, NEEDS, ABI and ROLE. It logs what happens to it. */
#include <hedgerow_plugin.h>

#include <stdio.h>
#include <stdlib.h>

enum { PLAIN, PROVIDER, CLIENT, BUSY, FAILING };

hge_functions hge_api;
static hge_engine *engine;

static void say(const char *what) {
    char line[64];
    snprintf(line, sizeof line, "%s:%s", NAME, what);
    hge_log_write(engine, HGE_LOG_INFO, line);
}

static int twice(int number) { return 2 * number; }
static int (*const service[])(int) = {twice};

/* User data is on the heap, where AddressSanitizer sees any use of it after its release notice. */
static void *word(const char *text) { return strcpy(malloc(strlen(text) + 1), text); }

static void *create(hge_engine *hge, const char *arguments, void *user) {
    (void)hge;
    (void)user;
    return *arguments ? word(arguments) : NULL;
}

static void destroy(void *object) {
    say(object);
    free(object);
}

static void forget(void *user) { free(user); }

static void tick(hge_engine *hge, hge_node node, float step, void *user) {
    (void)hge;
    (void)node;
    (void)step;
    say(user);
}

static void hook(hge_engine *hge, hge_node node, const hge_hook_call *call, void *user) {
    (void)hge;
    (void)node;
    (void)call;
    say(user);
}

static void called(hge_engine *hge, hge_handle node, void *user) {
    (void)hge;
    (void)node;
    say(user);
}

static bool measure(const void *bytes, size_t size, uint32_t *width, uint32_t *height, void *user) {
    return size >= 3 && !memcmp(bytes, user, 3) && (*width = *height = 1);
}

static bool decode(const void *bytes, size_t size, uint32_t *pixels, void *user) {
    (void)bytes;
    (void)size;
    *pixels = *(char *)user;
    return true;
}

static void leave(hge_engine *hge, hge_node node, float step, void *user) {
    (void)node, (void)step;
    hge_plugin_uninstall_named(hge, NAME);
    say(user);
}

static void *create_leaver(hge_engine *hge, const char *arguments, void *user) {
    (void)arguments, (void)user;
    hge_schedule_update(hge, 0, -1, leave, word("leaving"), free);
    return word("leaver");
}

/* Puts its code everywhere that it can, and never takes any of it back. */
static void spread(hge_engine *hge) {
    hge_node scene = hge_director_get_scene(hge);
    hge_factory_register(hge, "word", create, destroy, word("factory"), free);
    hge_factory_register(hge, "leaver", create_leaver, free, NULL, NULL);
    hge_schedule_update(hge, 0, 0, tick, word("tick"), free);
    hge_register_image_format(hge, "dot", &(hge_image_format){sizeof(hge_image_format), measure, decode}, word("DOT"),
                              free);
    hge_widget_register_kind(hge, "dial", &(hge_widget_kind){.size = sizeof(hge_widget_kind), .text_changed = called},
                             word("text"), free);
    hge_node system = hge_particles_create_preset(hge, "snow");
    hge_particles_add_preset(hge, "ash", system);
    hge_particles_add_preset(hge, "fire", system);
    hge_release(hge, system);
    if (!scene) return;
    hge_node_set_hook(hge, scene, HGE_HOOK_EXIT, hook, word("exit"), free);
    hge_node_set_user_data(hge, scene, word("data"), forget);
    hge_action later[] = {hge_action_delay(hge, 0.1f), hge_action_call(hge, called, word("action"), free)};
    hge_node_run_action(hge, scene, hge_action_sequence(hge, later, 2));
}

const hge_plugin_info *hedgerow_plugin_info(void) {
    static const hge_plugin_info info = {
        sizeof info, ABI, NAME, "Maker", "For tests.", ROLE == PLAIN ? "plain" : "other", NEEDS, 2, 3, 4};
    return &info;
}

const char *hedgerow_plugin_install(hge_engine *hge, hge_find_fn find, void **state) {
    if (hge_api_load(find)) abort();
    engine = hge;
    say("in");
    if (ROLE == PROVIDER) hge_service_register(hge, "sums", 1, 2, service);
    if (ROLE == BUSY || ROLE == FAILING) spread(hge);
    if (ROLE == FAILING) return "the moon is full";
    if (ROLE == CLIENT) {
        int (*const *sums)(int) = hge_service_find(hge, "sums", 1, 1);
        if (!sums || sums[0](21) != 42) return "no sums";
    }
    *state = word("out");
    return NULL;
}

void hedgerow_plugin_uninstall(hge_engine *hge, void *state) {
    (void)hge;
    destroy(state);
}
