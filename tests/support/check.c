#include "check.h"

#include <stdarg.h>
#include <unistd.h>
#ifdef _WIN32
#include <process.h>
#else
#include <sys/wait.h>
#endif

enum { SKIPPED = 77, SECONDS_ALLOWED = 60 };

hge_engine *hge;
int variant;
__thread int errors_expected;
char last_logged[4096];

static struct {
    const char *name;
    void (*run)(void);
    int variants;
} tests[256];
static size_t test_count;
static char notes[16384];

void add_test(const char *name, void (*run)(void), int variants) {
    tests[test_count].name = name;
    tests[test_count].run = run;
    tests[test_count++].variants = variants;
}

void fail(const char *file, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    printf("%s:%d: ", file, line);
    vprintf(format, values);
    puts("");
    fflush(stdout);
    va_end(values);
    _exit(1);
}

void check_near(const char *file, int line, const char *what, double found, double wanted, double tolerance) {
    if (!(fabs(found - wanted) <= tolerance)) fail(file, line, "%s is %.17g, not %.17g", what, found, wanted);
}

void check_text(const char *file, int line, const char *what, const char *found, const char *wanted) {
    if (!found || strcmp(found, wanted))
        fail(file, line, "%s is\n  \"%s\", not\n  \"%s\"", what, found ? found : "NULL", wanted);
}

void check_failure(const char *file, int line, const char *what, bool failed, uint32_t code, const char *text) {
    errors_expected--;
    if (!failed) fail(file, line, "%s did not fail", what);
    if (hge_last_error_code() != code || !strstr(hge_last_error(), text)) {
        fail(file, line, "%s gave error %u, \"%s\", not %u with \"%s\"", what, hge_last_error_code(), hge_last_error(),
             code, text);
    }
}

static void watch_log(hge_engine *engine, uint32_t level, const char *line, void *user) {
    (void)engine, (void)user;
    snprintf(last_logged, sizeof last_logged, "%s", line);
    if (level != HGE_LOG_INFO && !errors_expected) fail("the log", 0, "%s", line);
}

hge_engine *start(hge_config config) {
    config.size = sizeof config;
    if (!config.base_folder) config.base_folder = ".";
    CHECK(hge = hge_engine_create(&config));
    hge_log_set_callback(hge, watch_log, NULL, NULL);
    return hge;
}

hge_engine *start_windowless(void) { return start((hge_config){.no_window = true, .headless = true}); }

hge_engine *start_headless(uint32_t width, uint32_t height) {
    return start((hge_config){.width = width, .height = height, .headless = true});
}

void run_frames(int count) {
    while (count-- > 0) CHECK(hge_frame_begin(hge) && hge_frame_end(hge));
}

uint32_t object_count(void) {
    hge_stats stats = {.size = sizeof stats};
    hge_gfx_get_stats(hge, &stats);
    return stats.objects;
}

static const char *joined(const char *folder, const char *name) {
    static char paths[8][1024];
    static int next;
    char *path = paths[next++ % 8];
    snprintf(path, sizeof *paths, "%s/%s", folder, name);
    return path;
}

const char *sample(const char *name) {
    if (access(SAMPLES, R_OK)) exit(SKIPPED);
    return joined(SAMPLES, name);
}

const char *project_file(const char *name) { return joined(PROJECT, name); }

void write_file(const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(name, "wb");
    CHECK(file && fwrite(bytes, 1, size, file) == size && !fclose(file));
}

void write_text(const char *name, const char *text) { write_file(name, text, strlen(text)); }

#ifdef _WIN32
/* The tests' commands are the host's, and Wine cannot wait for one of its programs. */
static int run_on_host(const char *command) {
    char script[256], done[256];
    snprintf(script, sizeof script, "%s/command%d", SCRATCH, getpid());
    snprintf(done, sizeof done, "%s/status%d", SCRATCH, getpid());
    FILE *file = fopen(script, "wb");
    fprintf(file, "(%s\n)\necho $? >'%s.new' && mv '%s.new' '%s'\n", command, done, done, done);
    fclose(file);
    _spawnl(_P_NOWAIT, "/bin/sh", "sh", script, NULL);
    while (!(file = fopen(done, "r"))) usleep(2000);
    int status = fgetc(file) != '0';
    fclose(file);
    remove(done);
    remove(script);
    return status;
}
#define system run_on_host
#endif

void shell(const char *format, ...) {
    char command[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(command, sizeof command, format, values);
    va_end(values);
    if (system(command)) fail("the shell", 0, "%s", command);
}

void note(const char *format, ...) {
    size_t used = strlen(notes);
    va_list values;
    va_start(values, format);
    CHECK(used + 512 < sizeof notes);
    if (used) notes[used++] = ' ';
    vsnprintf(notes + used, sizeof notes - used, format, values);
    va_end(values);
}

const char *take_notes(void) {
    static char taken[sizeof notes];
    strcpy(taken, notes);
    notes[0] = 0;
    return taken;
}

void note_release(void *user) { note("~%s", (const char *)user); }

static const char *folder_of(size_t test) {
    static char folder[1024];
    snprintf(folder, sizeof folder, "%s/%s-%d", SCRATCH, tests[test].name, variant);
    return folder;
}

static int run_here(size_t test) {
    CHECK(!chdir(folder_of(test)));
    tests[test].run();
    if (hge) {
        hge_log_set_callback(hge, NULL, NULL, NULL);
        hge_engine_destroy(hge);
    }
    return 0;
}

/* Returns the status of the test's process. The folder of one that fails is kept. */
static int run_apart(size_t test) {
    shell("rm -rf '%s' && mkdir -p '%s'", folder_of(test), folder_of(test));
    fflush(stdout);
#ifdef _WIN32
    char numbers[2][16];
    snprintf(numbers[0], sizeof *numbers, "%d", (int)test);
    snprintf(numbers[1], sizeof *numbers, "%d", variant);
    int status = (int)_spawnl(_P_WAIT, _pgmptr, "test", numbers[0], numbers[1], NULL);
#else
    if (!fork()) {
        alarm(SECONDS_ALLOWED);
        exit(run_here(test));
    }
    int status;
    wait(&status);
    status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
#endif
    if (!status) shell("rm -rf '%s'", folder_of(test));
    return status;
}

/* With an argument, runs only the tests that have it in their names. Two numbers run one in this process. */
int main(int argc, char **argv) {
    if (argc == 3) {
        variant = atoi(argv[2]);
        return run_here(atoi(argv[1]));
    }
    int failures = 0;
    for (size_t i = 0; i < test_count; i++) {
        if (argc > 1 && !strstr(tests[i].name, argv[1])) continue;
        int status = 0;
        for (variant = 0; variant < tests[i].variants && !status; variant++) status = run_apart(i);
        if (status == SKIPPED) {
            printf("skipped %s: there are no samples in %s\n", tests[i].name, SAMPLES);
        } else if (status) {
            failures++;
            printf("FAILED %s, variant %d, status %d\n", tests[i].name, variant - 1, status);
        } else {
            printf("ok %s\n", tests[i].name);
        }
    }
    return failures > 0;
}
