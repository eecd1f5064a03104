/* Every function, with every kind of wrong argument, at wrong moments and in random orders. None may crash, hang or
 * panic. The calls are generated from the API's description, and take their arguments from here. */
#include "check.h"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

typedef struct {
    const char *name;
    void (*call)(void);
} Call;

enum { CHOICES = 7, LONGEST = 8, ROOM = 1 << 16 };

static uint64_t chance;
static const char *calling;
/* Arguments and fields are numbered as they are made. One is wrong in the way of `choice`; or with -1, any may be. */
static int position, wrong_position, choice, depth;
static hge_engine *other;
static struct {
    const char *type, *maker;
    hge_handle handle;
} kept[512];

static uint32_t below(uint32_t limit) {
    chance = chance * 6364136223846793005u + 1;
    return (chance >> 33) % limit;
}

static bool is_bad(void) {
    if (wrong_position >= 0) return position++ == wrong_position;
    choice = below(CHOICES);
    return !below(24);
}

static hge_engine *any_engine(void) { return is_bad() ? NULL : hge; }
static size_t any_count(void) { return is_bad() ? 0 : 1 + below(LONGEST / 2); }

static int64_t any_whole(void) {
    static const int64_t BAD[CHOICES] = {-1, 0, INT32_MAX, INT32_MIN, 70000, INT64_MAX, INT64_MIN};
    return is_bad() ? BAD[choice] : below(below(3) ? 3 : 24);
}

static double any_real(void) {
    static const double BAD[CHOICES] = {NAN, INFINITY, -INFINITY, 3e38, -3e38, 1e-40, -1};
    return is_bad() ? BAD[choice] : below(4) ? below(5) / 4.0 : below(60);
}

static bool shares_noun(const char *one, const char *another) {
    return !strncmp(one, another, 5 + strcspn(one + 4, "_"));
}

static const char *any_text(void) {
    static char endless[70000];
    static const char *const BAD[CHOICES] = {
        NULL, "", "\xFF\xC0(", "%s%n{}", endless, "a/\\./:*?\r\n", "\u202Ea\u0301\u200D\U0001F600"};
    static const char *const FITTING[][2] = {
        {"hge_texture_", "hero.png"},     {"hge_job_", "hero.png"},      {"hge_stream_", "tune.ogg"},
        {"hge_sound_", "jump.ogg"},       {"hge_tilemap_", "level.tmx"}, {"hge_particles_", "fire"},
        {"hge_cache_", "walk.json"},      {"hge_cache_", "apple.png"},   {"hge_node_", "postcard.xml"},
        {"hge_widget_", "button"},        {"hge_widget_", "edit"},       {"hge_widget_", "list"},
        {"hge_widget_", "window"},        {"hge_widget_", "slider"},     {"hge_widget_", "combo"},
        {"hge_widget_", "tabs"},          {"hge_scheme_", "dark"},       {"hge_shader_", NULL},
        {"hge_resource_", "orchard.res"},
    };
    memset(endless, 'a', sizeof endless - 1);
    if (is_bad()) return BAD[choice];
    for (size_t i = 0, first = below(COUNT(FITTING)); i < COUNT(FITTING) && below(40); i++) {
        if (shares_noun(FITTING[(first + i) % COUNT(FITTING)][0], calling))
            return FITTING[(first + i) % COUNT(FITTING)][1];
    }
    return below(2) ? "one" : "two words|é\n中";
}

static void keep(const char *type, const char *maker, hge_handle handle) {
    size_t at = below(COUNT(kept));
    for (int tries = 0; tries < 8 && hge_is_valid(hge, kept[at].handle); tries++) at = below(COUNT(kept));
    if (handle) {
        kept[at].type = type;
        kept[at].maker = maker;
        kept[at].handle = handle;
    }
}

static hge_handle stale, foreign;

/* Best, one that a function of the same noun has made; then one of the type. */
static hge_handle any_handle(const char *type) {
    const hge_handle BAD[CHOICES] = {
        0, stale, foreign, ~0ull, 1, kept[below(COUNT(kept))].handle, stale ^ 1ull << below(53)};
    if (is_bad()) return BAD[choice];
    hge_handle found = 0;
    for (size_t i = 0, first = below(COUNT(kept)); i < COUNT(kept); i++) {
        size_t at = (first + i) % COUNT(kept);
        bool fits = kept[at].handle && (!strcmp(type, "hge_handle") ||
                                        !strcmp(kept[at].type, strcmp(type, "hge_picture") ? type : "hge_texture"));
        if (fits && shares_noun(kept[at].maker, calling)) return kept[at].handle;
        if (fits && !found) found = kept[at].handle;
    }
    return found;
}

static void *any_room(void) {
    static uint64_t rooms[16][ROOM / 8];
    static int next;
    return is_bad() ? NULL : memset(rooms[next++ % 16], 0, ROOM);
}

/* Only the first element's values can be the wrong one. */
#define ARRAY_OF(Type, value)                                        \
    __extension__({                                                  \
        Type *all = any_room();                                      \
        for (int i = 0, after = 0; all && i < 2 * LONGEST; i++)      \
            all[i] = value, position = after = i ? after : position; \
        all;                                                         \
    })

static void call_back(void);
#include "every_call.h"

static void say_where(int signal) {
    printf("signal %d in %s, value %d, choice %d\n", signal, calling, wrong_position, choice);
    fflush(stdout);
    _exit(1);
}

static void ignore(hge_engine *engine, uint32_t level, const char *line, void *user) {
    (void)engine, (void)level, (void)line, (void)user;
}

static void start_afresh(bool has_window) {
    hge_engine_destroy(hge);
    memset(kept, 0, sizeof kept);
    if (has_window) start_headless(64, 64);
    else start_windowless();
    hge_log_set_callback(hge, ignore, NULL, NULL);
    hge_resource_attachfolder(hge, project_file("c_examples/data"));
    hge_release(hge, stale = hge_node_create(hge));
}

static void prepare(void) {
    char folder[1024];
    setenv("XDG_DATA_HOME", getcwd(folder, sizeof folder), 1);
    setenv("HEDGEROW_HEADLESS", "1", 1);
    other = start_windowless();
    foreign = hge_node_create(other);
    hge = NULL;
    chance = variant;
    CHECK(freopen("log", "w", stderr));
    signal(SIGSEGV, say_where);
    signal(SIGABRT, say_where);
    signal(SIGALRM, say_where);
}

static bool is_one_of(const char *name, const char *list) {
    const char *found = strstr(list, name + 3);
    return found && strchr(" ", found[strlen(name + 3)]);
}

static void make(const Call *call) {
    const char *outer = calling;
    // The first would run for ever.
    if (is_one_of(call->name, "_engine_run")) hge_engine_quit(hge);
    calling = call->name;
    position = 0;
    call->call();
    if (hge_last_error_code() == HGE_ERROR_INTERNAL)
        fail(call->name, wrong_position, "choice %d: %s", choice, hge_last_error());
    calling = outer;
}

static void make_any(void) {
    const Call *call = &CALLS[below(COUNT(CALLS))];
    if (!is_one_of(call->name, "_engine_destroy _engine_create _window_close _log_set_callback") || !below(40))
        make(call);
}

static void call_back(void) {
    if (wrong_position >= 0 || depth > 3) return;
    for (int calls = (depth++, below(3)); calls > 0; calls--) make_any();
    depth--;
}

static void make_objects(void) {
    wrong_position = INT32_MAX;
    for (int round = 0; round < 5; round++) {
        for (const Call *call = CALLS; call < CALLS + COUNT(CALLS); call++) {
            bool makes = strstr(call->name, "_create") || strstr(call->name, "_load") || strstr(call->name, "_open") ||
                         strstr(call->name, "_action_") || strstr(call->name, "_play");
            if (makes && !strstr(call->name, "_engine_") && !strstr(call->name, "_window_")) make(call);
        }
    }
}

/* So that what a wrong value has left behind is stepped and drawn. */
static void show_everything(void) {
    hge_frame_end(hge);
    hge_frame_begin(hge);
    hge_director_draw(hge);
    hge_ui_draw(hge);
    for (size_t i = 0; i < COUNT(kept); i++)
        if (kept[i].handle && !strcmp(kept[i].type, "hge_node")) hge_node_visit(hge, kept[i].handle);
    if (hge_last_error_code() == HGE_ERROR_INTERNAL) fail(calling, 0, "drawing afterwards: %s", hge_last_error());
}

static void *make_all(void *unused) {
    wrong_position = INT32_MAX;
    for (size_t i = 0; i < COUNT(CALLS); i++) {
        if (!is_one_of(CALLS[i].name, "_engine_create")) make(&CALLS[i]);
    }
    return unused;
}

enum { SHARES = 8 };

REGISTER(each_value_of_each_call_can_be_wrong_in_each_way, SHARES) {
    prepare();
    for (size_t i = variant, count = 0; i < COUNT(CALLS); i += SHARES) {
        if (count++ % 8 == 0 || !hge_window_is_open(hge)) {
            start_afresh(true);
            hge_frame_begin(hge);
            make_objects();
        }
        for (int wrong = 0, values = 1; wrong < values; wrong++) {
            for (choice = 0; choice < CHOICES; choice++) {
                wrong_position = wrong;
                make(&CALLS[i]);
                values = position > values ? position : values;
            }
        }
        calling = CALLS[i].name;
        show_everything();
    }
}

REGISTER(each_call_can_come_outside_a_frame_without_a_window_from_another_thread_and_too_late, 2) {
    pthread_t thread;
    prepare();
    start_afresh(variant);
    make_objects();
    pthread_create(&thread, NULL, make_all, NULL);
    pthread_join(thread, NULL);
    CHECK(hge_node_create(hge));
    for (size_t i = 0; i < COUNT(CALLS); i++) {
        if (!is_one_of(CALLS[i].name, "_engine_destroy _frame_begin")) make(&CALLS[i]);
    }
    hge_engine_destroy(hge);
    make_all(NULL);
    CHECK(!hge_node_create(hge));
}

/* SEEDS in the environment starts from another. */
REGISTER(calls_can_come_in_any_order_and_from_callbacks, 5) {
    prepare();
    chance += getenv("SEEDS") ? atoi(getenv("SEEDS")) : 0;
    for (int round = 0; round < 40; round++) {
        if (round % 20 == 0 || !hge_window_is_open(hge)) {
            start_afresh(true);
            make_objects();
        }
        wrong_position = -1;
        for (int i = 0; i < 400; i++) make_any();
        calling = "a frame";
        show_everything();
    }
}
