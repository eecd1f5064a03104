/* The harness of the C tests. Each test runs in a process of its own, in an empty folder.
 * An error that the engine logs and no FAILS expects fails the test, so calls need no checking one by one. */
#ifndef CHECK_H
#define CHECK_H

#include <hedgerow.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef _WIN32
#define setenv(name, value, replaces) _putenv_s(name, value)
#undef NEAR
#define unsetenv(name) _putenv_s(name, "")
#define ON_WINDOWS true
#define LINE_END "\r\n"
#else
#define ON_WINDOWS false
#define LINE_END "\n"
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PI 3.14159265f

#define REGISTER(name, variants)                                                                   \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void add_##name(void) { add_test(#name, name, variants); } \
    static void name(void)
#define TEST(name) REGISTER(name, 1)

#define CHECK(holds) ((holds) ? (void)0 : fail(__FILE__, __LINE__, "%s (last error: %s)", #holds, hge_last_error()))
#define EQUAL(found, wanted) check_near(__FILE__, __LINE__, #found, (double)(found), (double)(wanted), 0)
#define NEAR(found, wanted) check_near(__FILE__, __LINE__, #found, (found), (wanted), 2e-3)
#define WITHIN(found, wanted, tolerance) check_near(__FILE__, __LINE__, #found, (found), (wanted), tolerance)
#define SAME(found, wanted) check_text(__FILE__, __LINE__, #found, found, wanted)
/* The call fails with HGE_ERROR_<code>, and with a message that has `text` in it. */
#define FAILS(call, code, text) \
    (hge_clear_error(), errors_expected++, check_failure(__FILE__, __LINE__, #call, !(call), HGE_ERROR_##code, text))
/* Everything noted since the last NOTES, separated by spaces. */
#define NOTES(wanted) SAME(take_notes(), wanted)

extern hge_engine *hge;
/* Which of a test's runs this is. */
extern int variant;
extern __thread int errors_expected;
/* The last line that the engine logged. */
extern char last_logged[4096];

/* Sets `hge`. The base folder is the test's own. */
hge_engine *start(hge_config config);
hge_engine *start_windowless(void);
hge_engine *start_headless(uint32_t width, uint32_t height);
/* Runs frames that draw nothing, of a sixtieth of a second each. */
void run_frames(int count);
uint32_t object_count(void);

/* The path of a sample file. The test is skipped where the samples are absent. */
const char *sample(const char *name);
/* The path of a file of this project's. */
const char *project_file(const char *name);
void write_file(const char *name, const void *bytes, size_t size);
void write_text(const char *name, const char *text);
/* Runs a command of the test's own, which must succeed. */
void shell(const char *format, ...) __attribute__((format(gnu_printf, 1, 2)));

void note(const char *format, ...) __attribute__((format(gnu_printf, 1, 2)));
const char *take_notes(void);
/* A release notice that notes `~` and the string that it gets. */
void note_release(void *user);

void add_test(const char *name, void (*run)(void), int variants);
void fail(const char *file, int line, const char *format, ...) __attribute__((noreturn, format(gnu_printf, 3, 4)));
void check_near(const char *file, int line, const char *what, double found, double wanted, double tolerance);
void check_text(const char *file, int line, const char *what, const char *found, const char *wanted);
void check_failure(const char *file, int line, const char *what, bool failed, uint32_t code, const char *text);

#ifdef __cplusplus
}
#endif
#endif
