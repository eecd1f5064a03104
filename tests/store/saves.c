/* The store and whole-file saves, and all that can go wrong with a disk. */
#include <signal.h>
#ifndef _WIN32
#include <sys/inotify.h>
#include <sys/resource.h>
#include <sys/wait.h>
#endif
#include <unistd.h>

#include "check.h"

static hge_store store;

static void open_store(void) {
    start_windowless();
    store = hge_store_open_folder(hge, "数据 é");
}

static void reopen(void) {
    hge_engine_destroy(hge);
    open_store();
}

static const char *text(const char *key) {
    static char value[256];
    hge_store_get_string(hge, store, key, "none", value, sizeof value);
    return value;
}

static void check_save(const char *name, const char *wanted) {
    char *found = hge_save_load(hge, store, name, NULL);
    SAME(found, wanted);
    hge_resource_free(found);
}

TEST(any_key_and_value_comes_back) {
    const char *awkward = " a/b\\c=\"d\"\n\r\t<&>日本 ";
    const double numbers[] = {0.1, 5e-324, 1.7976931348623157e308, 1.0 / 3};
    open_store();
    hge_store_set_string(hge, store, awkward, awkward);
    hge_store_set_int(hge, store, "", INT64_MIN);
    hge_store_set_bool(hge, store, "on", true);
    hge_store_set_bytes(hge, store, "bytes", "\0\xFF\0", 3);
    hge_store_set_float(hge, store, "far", -INFINITY);
    hge_store_set_int(hge, store, "gone", 1);
    for (size_t i = 0; i < COUNT(numbers); i++) hge_store_set_float(hge, store, (char[]){'0' + i, 0}, numbers[i]);
    hge_store_remove(hge, store, "gone");
    reopen();
    SAME(text(awkward), awkward);
    CHECK(hge_store_get_int(hge, store, "", 0) == INT64_MIN && hge_store_get_bool(hge, store, "on", false));
    for (size_t i = 0; i < COUNT(numbers); i++)
        EQUAL(hge_store_get_float(hge, store, (char[]){'0' + i, 0}, 0), numbers[i]);
    char bytes[3];
    CHECK(hge_store_get_bytes(hge, store, "bytes", bytes, 3) == 3 && !memcmp(bytes, "\0\xFF\0", 3) &&
          hge_store_get_float(hge, store, "far", 0) == -INFINITY);
    EQUAL(hge_store_get_type(hge, store, "0"), HGE_VALUE_FLOAT);
    EQUAL(hge_store_get_type(hge, store, "gone"), HGE_VALUE_NONE);
    EQUAL(hge_store_get_int(hge, store, awkward, 7), 7);
    size_t count;
    hge_resource_free(hge_store_get_keys(hge, store, &count));
    EQUAL(count, 9);
    SAME(text("ON"), "none");
}

TEST(the_first_format_is_read) {
    write_text("store.json", "\xEF\xBB\xBF{\"version\":1,\r\n\"values\":{\"i\":-3,\"f\":{\"float\":\"0.25\"}"
                             ",\"b\":true,\"s\":\"é\",\"y\":{\"bytes\":\"AAE=\"}}}");
    /* The checksums are those of zlib for 01 00 00 00 and for "123456789". */
    write_file("slot.save",
               "HGESAVE\n\1\0\0\0\x79\xB8\xF8\x99\x26\x39\xF4\xCB"
               "123456789",
               29);
    shell("mkdir '数据 é' && mv store.json slot.save '数据 é'");
    open_store();
    SAME(text("i"), "-3");
    SAME(text("f"), "0.25");
    SAME(text("b"), "true");
    SAME(text("s"), "é");
    EQUAL(hge_store_get_bytes(hge, store, "y", NULL, 0), 2);
    check_save("Slot", "123456789");
}

#ifndef _WIN32
TEST(the_user_s_folder_starts_with_what_cocos2d_x_left) {
    char here[1024], path[1100];
    CHECK(getcwd(here, sizeof here));
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    setenv("HOME", strcat(here, "/Zoë"), 1);
    shell("mkdir -p Zoë/.config/test_saves");
    write_text(
        "Zoë/.config/test_saves/UserDefault.xml",
        "<?xml version=\"1.0\"?>\r\n<userDefaultRoot><best>120</best><1st>true</1st><speed>1.500000</speed><name>A "
        "&amp; B</name></userDefaultRoot>");
    start_windowless();
    store = hge_store_open(hge, NULL);
    hge_store_get_folder(hge, store, path, sizeof path);
    SAME(path + strlen(here), "/.local/share/test_saves/");
    CHECK(hge_store_get_int(hge, store, "best", 0) == 120 && hge_store_get_bool(hge, store, "1st", false) &&
          hge_store_get_float(hge, store, "speed", 0) == 1.5);
    hge_store_set_int(hge, store, "best", 130);
    hge_release(hge, store);
    store = hge_store_open(hge, "test_saves");
    SAME(text("best"), "130");
    SAME(text("name"), "A & B");
    shell("grep -q 120 Zoë/.config/test_saves/UserDefault.xml");
}
#endif

TEST(a_name_cannot_leave_the_folder) {
    open_store();
    const char *names[] = {"../x", "..", "/tmp/x", "a/b", "a\\b", "C:x", ".hidden", "nul.txt", "a\n", ""};
    for (size_t i = 0; i < COUNT(names); i++) {
        FAILS(hge_save_write(hge, store, names[i], "x", 1), INVALID_ARGUMENT, "name");
        FAILS(hge_store_open(hge, names[i]), INVALID_ARGUMENT, "name");
    }
    hge_save_write(hge, store, "Slot É", "one", 3);
    hge_save_write(hge, store, "store.json", NULL, 0);
    check_save("slot é", "one");
    check_save("store.json", "");
    char **listed = hge_save_get_names(hge, store, NULL);
    SAME(listed[0], "slot é");
    CHECK(!listed[2]);
    hge_save_remove(hge, store, "slot é");
    CHECK(!hge_save_exists(hge, store, "slot é"));
    FAILS(hge_save_load(hge, store, "slot é", NULL), NOT_FOUND, "no such save");
}

#ifndef _WIN32
TEST(a_thousand_changes_in_a_frame_are_one_write_that_starts_when_it_ends) {
    open_store();
    shell("mkdir '数据 é'");
    int watch = inotify_init1(IN_NONBLOCK), writes = 0;
    inotify_add_watch(watch, "数据 é", IN_MOVED_TO);
    hge_frame_begin(hge);
    for (int i = 0; i < 1000; i++) {
        char key[16];
        snprintf(key, sizeof key, "%d", i);
        hge_store_set_int(hge, store, key, i);
    }
    shell("[ ! -e '数据 é/store.json' ]");
    hge_frame_end(hge);
    shell("timeout 20 sh -c 'until grep -qs 999 */store.json; do sleep 0.01; done'");
    hge_store_set_int(hge, store, "5", 5);
    run_frames(5);
    hge_store_flush(hge);
    char events[4096];
    for (ssize_t size = read(watch, events, sizeof events), at = 0; at < size;
         at += sizeof(struct inotify_event) + ((struct inotify_event *)(events + at))->len)
        writes++;
    EQUAL(writes, 1);
}

TEST(no_frame_waits_for_the_disk) {
    /* Opening a pipe that nobody writes to stands for a disk that hangs. */
    open_store();
    shell("mkdir '数据 é' && mkfifo '数据 é/slow.save'");
    hge_save_write(hge, store, "slow", "x", 1);
    for (int i = 0; i < 10; i++) {
        hge_store_set_int(hge, store, "frame", i);
        run_frames(1);
    }
    errors_expected++;
    shell("[ ! -e */store.json ] && : >'数据 é/slow.save'");
    reopen();
    SAME(text("frame"), "9");
}

TEST(a_normal_exit_writes_what_no_frame_has) {
    if (!fork()) {
        open_store();
        hge_store_set_int(hge, store, "n", 5);
        hge_ini_set_int(hge, hge_ini_open(hge, "a.ini"), "s", "n", 6);
        hge_save_write(hge, store, "slot", "7", 1);
        exit(0);
    }
    wait(NULL);
    open_store();
    SAME(text("n"), "5");
    check_save("slot", "7");
    shell("grep -q n=6 a.ini");
}

TEST(a_process_killed_at_any_moment_leaves_the_old_or_the_new) {
    static int64_t words[8192];
    int64_t last = 0;
    for (int round = 0; round < 300; round++) {
        int ready[2];
        CHECK(!pipe(ready));
        pid_t child = fork();
        open_store();
        hge_ini ini = hge_ini_open(hge, "a.ini");
        for (int64_t turn = hge_store_get_int(hge, store, "first", 0) + 1, start = turn; !child; turn++) {
            for (size_t i = 0; i < COUNT(words); i++) words[i] = turn;
            hge_store_set_int(hge, store, "first", turn);
            hge_store_set_bytes(hge, store, "bulk", words, 4096);
            hge_store_set_int(hge, store, "last", turn);
            hge_ini_set_int(hge, ini, "a", "first", turn);
            hge_ini_set_int(hge, ini, "z", "last", turn);
            hge_save_write(hge, store, "slot", words, sizeof words);
            run_frames(1);
            if (turn % 3 == 0 || !round) hge_store_flush(hge);
            if (turn == start) close(ready[1]);
        }
        hge_engine_destroy(hge);
        close(ready[1]);
        CHECK(!read(ready[0], words, 1));
        close(ready[0]);
        usleep(rand() % 12000);
        kill(child, SIGKILL);
        int status;
        waitpid(child, &status, 0);
        CHECK(WIFSIGNALED(status));
        open_store();
        ini = hge_ini_open(hge, "a.ini");
        int64_t turn = hge_store_get_int(hge, store, "first", -1), *saved = hge_save_load(hge, store, "slot", NULL);
        CHECK(turn >= last && turn == hge_store_get_int(hge, store, "last", -2) && saved[0] == saved[COUNT(words) - 1]);
        CHECK(hge_ini_get_int(hge, ini, "a", "first", -1) == hge_ini_get_int(hge, ini, "z", "last", -2));
        last = turn;
        hge_resource_free(saved);
        hge_engine_destroy(hge);
    }
    CHECK(last > 30);
}

TEST(a_full_disk_is_an_error_that_leaves_the_old_data_and_a_later_flush_tries_again) {
    static char large[100000];
    open_store();
    hge_save_write(hge, store, "slot", "old", 3);
    hge_store_set_int(hge, store, "n", 1);
    hge_store_flush(hge);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, RLIM_INFINITY});
    memset(large, 'x', sizeof large - 1);
    hge_save_write(hge, store, "slot", large, sizeof large);
    hge_store_set_string(hge, store, "n", large);
    FAILS(hge_store_flush(hge), IO, "slot.save\": File too large");
    check_save("slot", "old");
    shell("grep -q '\"n\": 1' */store.json && [ $(ls -A '数据 é' | wc -l) = 4 ]");
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY});
    CHECK(hge_store_flush(hge));
    check_save("slot", large);

    write_text("file", "");
    hge_save_write(hge, store, "slot", "", 0);
    hge_store_flush(hge);
    shell("rm -r '数据 é' && mv file '数据 é'");
    errors_expected++;
    hge_store_set_int(hge, store, "n", 2);
    run_frames(1);
    hge_release(hge, hge_ini_open(hge, "waits.ini"));
    run_frames(1);
    CHECK(strstr(last_logged, "store.json\": ") && strstr(last_logged, "the file is as it was"));
}
#endif

REGISTER(a_damaged_file_is_set_aside_and_its_backup_is_used, 3) {
    const char *harm = (const char *[]){"truncate -s 0", "truncate -s -2", "sed -i 's/new/\"ew/'"}[variant];
    open_store();
    for (int i = 0; i < 2; i++) {
        hge_store_set_string(hge, store, "k", i ? "new" : "old");
        hge_save_write(hge, store, "slot", i ? "new" : "old", 3);
        hge_store_flush(hge);
    }
    shell("cd 数据* && %s store.json slot.save && cp store.json ../a && cp slot.save ../b", harm);
    errors_expected++;
    reopen();
    CHECK(strstr(last_logged, "store.json.damaged-1"));
    SAME(text("k"), "old");
    check_save("slot", "old");
    shell("cmp a */store.json.damaged-1 && cmp b */slot.save.damaged-1");

    shell("cd 数据* && rm *.bak && echo junk >slot.save");
    FAILS(hge_save_load(hge, store, "slot", NULL), DAMAGED, "slot.save");
    shell("cd 数据* && echo unread >slot.save");
    hge_save_write(hge, store, "slot", "fresh", 5);
    check_save("slot", "fresh");
    shell("grep -q junk */*.damaged-2 && grep -q unread */*.damaged-3");
}

TEST(a_file_of_a_later_release_is_refused_and_left_alone) {
    start_windowless();
    write_text("store.json", "{\"version\": 2}");
    FAILS(hge_store_open_folder(hge, "."), UNSUPPORTED, "store.json\": it is in format 2");
    shell("mkdir s");
    write_file("s/slot.save",
               "HGESAVE\n\2\0\0\0\x97\x17\x4D\x8B"
               "later",
               21);
    store = hge_store_open_folder(hge, "s");
    hge_save_write(hge, store, "slot", "x", 1);
    FAILS(hge_store_flush(hge), UNSUPPORTED, "format 2");
    shell("grep -q later s/slot.save");
    errors_expected++;
}
