/* INI files: what is read from them, and that nothing else in them changes. */
#include <locale.h>

#include "check.h"

static hge_ini ini;

static const char *text(const char *section, const char *key) {
    static char value[256];
    hge_ini_get_string(hge, ini, section, key, "none", value, sizeof value);
    return value;
}

static void check_file(const char *name, const char *wanted) {
    CHECK(hge_store_flush(hge));
    char *found = hge_resource_load(hge, name, NULL);
    SAME(found, wanted);
    hge_resource_free(found);
}

TEST(names_ignore_case_and_values_are_read_as_windows_does) {
    start_windowless();
    write_text("game.ini",
               "\xEF\xBB\xBFtop=1\r\n\r\n [ Video ] ; note\r\n Width = 800px \r\n;height=1\r\nWIDTH=9\r\ntitle=\" a=b "
               "\"\r\nempty=\r\nscale=-1.5e1x\r[Zvuk Č]\nword=abc");
    ini = hge_ini_open(hge, "GAME.INI");
    EQUAL(hge_ini_get_int(hge, ini, "video", "width", 0), 800);
    EQUAL(hge_ini_get_int(hge, ini, NULL, "top", 0), 1);
    EQUAL(hge_ini_get_int(hge, ini, "video", "height", 7), 7);
    EQUAL(hge_ini_get_int(hge, ini, "video", "empty", 7), 7);
    EQUAL(hge_ini_get_int(hge, ini, "zvuk č", "word", 7), 0);
    EQUAL(hge_ini_get_float(hge, ini, "video", "scale", 0), -15);
    SAME(text("VIDEO", "Title"), " a=b ");
    SAME(text("video", "empty"), "");
    SAME(text("audio", "width"), "none");
    CHECK(hge_ini_has(hge, ini, "video", "empty"));
    hge_ini_remove(hge, ini, "video", "width");
    SAME(text("video", "width"), "none");
}

TEST(a_change_keeps_every_other_byte) {
    start_windowless();
    write_text("game.ini", "\xEF\xBB\xBF; \xD3\xCE\xCF\xB7\r\n[A]\r\nVolume = 5 ; of ten\r\nstray\nname=old\r\n\r\n; "
                           "about B\r\n[B]\r\nlast=1");
    ini = hge_ini_open(hge, "game.ini");
    hge_ini_set_int(hge, ini, "a", "volume", 10);
    hge_ini_set_string(hge, ini, "a", "name", " \xD3\xCE");
    hge_ini_set_float(hge, ini, "a", "New", 0.1);
    hge_ini_set_string(hge, ini, "b", "quoted", "'x'");
    hge_ini_set_int(hge, ini, "C", "n", -1);
    SAME(text("a", "name"), " \xD3\xCE");
    SAME(text("b", "quoted"), "'x'");
    check_file("game.ini",
               "\xEF\xBB\xBF; \xD3\xCE\xCF\xB7\r\n[A]\r\nVolume = 10 ; of ten\r\nstray\nname=\" "
               "\xD3\xCE\"\r\nNew=0.1\r\n\r\n; about B\r\n[B]\r\nlast=1\r\nquoted=\"'x'\"\r\n[C]\r\nn=-1\r\n");
    FAILS(hge_ini_set_string(hge, ini, "a", "name", "x\n[evil]"), INVALID_ARGUMENT, "line break");
    FAILS(hge_ini_set_int(hge, ini, "a", "x=y", 1), INVALID_ARGUMENT, "a key cannot");
}

TEST(utf_16_stays_utf_16_and_a_link_stays_a_link) {
    start_windowless();
    shell("printf '[a]\\r\\nk=é\\r\\n' | iconv -t UTF-16 >real.ini && ln -s real.ini link.ini");
    ini = hge_ini_open(hge, "link.ini");
    SAME(text("a", "k"), "é");
    hge_ini_set_string(hge, ini, "a", "j", "ü");
    hge_store_flush(hge);
    shell("[ -L link.ini ] && printf '[a]\\r\\nk=é\\r\\nj=ü\\r\\n' | iconv -t UTF-16 | cmp - real.ini");
}

TEST(two_handles_share_a_file_that_is_made_only_when_it_changes) {
    start_windowless();
    ini = hge_ini_open(hge, "deep/new.ini");
    hge_store_flush(hge);
    shell("[ ! -e deep ]");
    hge_ini other = hge_ini_open(hge, "deep/../deep/new.ini");
    hge_ini_set_int(hge, ini, "s", "a", 1);
    hge_ini_set_int(hge, other, "s", "b", 2);
    hge_release(hge, ini);
    hge_release(hge, other);
    check_file("deep/new.ini", "[s]" LINE_END "a=1" LINE_END "b=2" LINE_END);
}

TEST(numbers_ignore_the_host_s_locale) {
    shell("localedef -i de_DE -f UTF-8 ./de");
    setenv("LOCPATH", ".", 1);
    CHECK(setlocale(LC_ALL, "de") && *localeconv()->decimal_point == ',');
    start_windowless();
    write_text("a.ini", "x=2.5\n");
    ini = hge_ini_open(hge, "a.ini");
    EQUAL(hge_ini_get_float(hge, ini, NULL, "x", 0), 2.5);
    hge_ini_set_float(hge, ini, NULL, "x", 1234.75);
    hge_store_set_float(hge, hge_store_open_folder(hge, "."), "x", 0.5);
    check_file("a.ini", "x=1234.75\n");
    shell("grep -q '\"0.5\"' store.json");
}
