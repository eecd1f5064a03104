/* What holds for every format: how it may be saved, that damage is survived, and what it may name. */
#include "load.h"
#include "pixels.h"
#include "sounds.h"

#include <unistd.h>

static const char *const NAMES[] = {
    "map.tmx",
    "set.tsx",
    "sheet.plist",
    "animations.plist",
    "particles.plist",
    "font.xml",
    "scene.xml",
    "scheme.xml",
    "settings.ini",
    "UserDefault.xml",
    "store.json",
    "sheet.json",
    "font.fnt",
    "font_of_hge.fnt",
    "script.res",
    "strings.txt",
    "image.dds",
    "image.pvr",
    "image.pvr.ccz",
    "particles.psi",
    "font_in_binary.fnt",
    "sheet_in_binary.plist",
    "image_of_apple.png",
    "slot.save",
    "music.mod",
    "music.xm",
    "music.s3m",
    "music.it",
    "sound.au",
    "pack.zip",
    "pack_with_password.zip",
};
/* How many of those, from the first, may be in UTF-16, and how many are text. */
enum { WIDE = 10, TEXTS = 16, SIDE_PIXELS = 64 * 64 };

static void ignore(hge_engine *engine, uint32_t level, const char *line, void *user) {
    (void)engine, (void)level, (void)line, (void)user;
}

static void prepare(void) {
    shell("bash '%s'", project_file("tests/formats/seeds.sh"));
    if (is_a(NAMES[variant], "music")) write_tracker(NAMES[variant]);
    start_headless(64, 64);
}

static uint32_t pixels[SIDE_PIXELS], clean_pixels[SIDE_PIXELS];

/* Draws what the file holds into `pixels`, and says whether anything shows. */
static bool shows(const char *name) {
    uint32_t lit = 0;
    hge_random_seed(hge, 1);
    hge_node node = load_as_named(hge, name);
    if (!node) return false;
    hge_frame_begin(hge);
    hge_gfx_translate(hge, 32, 20);
    hge_node_visit(hge, node);
    hge_release(hge, node);
    hge_gfx_read_pixels(hge, 0, 0, 64, 64, pixels, SIDE_PIXELS);
    hge_frame_end(hge);
    for (int at = 0; at < SIDE_PIXELS; at++) lit |= pixels[at] & 0xFFFFFF;
    return lit;
}

/* Filtering rounds differently in another place of the atlas. */
static bool looks_clean(const char *name) {
    bool is_like = shows(name);
    for (size_t at = 0; at < sizeof pixels; at++)
        is_like &= abs(((uint8_t *)pixels)[at] - ((uint8_t *)clean_pixels)[at]) < 3;
    return is_like;
}

REGISTER(a_text_file_loads_alike_however_it_is_saved, TEXTS) {
    const char *name = NAMES[variant];
    const char *const ways[] = {"printf '\\357\\273\\277'; cat",
                                "sed 's/$/\\r/'",
                                "sed G",
                                "sed 's/$/ \t /'",
                                "head -c -1",
                                "cat; echo; echo",
                                "printf '\\357\\273\\277'; sed 's/$/ \\r/;G'",
                                "sed s/UTF-8/UTF-16/ | iconv -f UTF-8 -t UTF-16",
                                "printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE"};
    prepare();
    shell("cp %s clean", name);
    CHECK(shows(name) && !*last_logged);
    memcpy(clean_pixels, pixels, sizeof pixels);
    for (size_t way = 0; way < COUNT(ways) - (variant < WIDE ? 0 : 2); way++) {
        shell("(%s) <clean >%s", ways[way], name);
        if (!looks_clean(name)) fail(name, 0, "differs after %s (%s)", ways[way], hge_last_error());
    }
    shell("cp clean %s && for file in *.*; do mv $file $(echo $file | tr a-z A-Z); done", name);
    CHECK(looks_clean(name));
}

REGISTER(a_damaged_file_loads_or_is_refused, COUNT(NAMES)) {
    const char *name = NAMES[variant];
    const char *const numbers[] = {"0", "-1", "65536", "4294967295", "1e38", "NaN", "\xFF\xFF\xFF\x7F"};
    prepare();
    CHECK(shows(name));
    hge_log_set_callback(hge, ignore, NULL, NULL);
    size_t size;
    char *clean = hge_resource_load(hge, name, &size), damaged[8192];
    for (int round = 0; round < 300; round++) {
        hge_random_seed(hge, round);
        memcpy(damaged, clean, size);
        size_t at = hge_random_int(hge, 0, size - 1), length = round % 10 ? size : at;
        const char *number = numbers[round % COUNT(numbers)];
        if (round % 2) damaged[at] = hge_random_int(hge, 0, 255);
        else if (variant >= TEXTS) memcpy(damaged + at % 64 / 4 * 4, number, strlen(number));
        else if (length == size && (at += strcspn(clean + at, "0123456789")) < size)
            length = at + sprintf(damaged + at, "%s%s", number, clean + at + strspn(clean + at, "0123456789"));
        write_file(name, damaged, length);
        shows(name);
        if (hge_last_error_code() == HGE_ERROR_INTERNAL) fail(name, round, "%s", hge_last_error());
    }
    hge_resource_free(clean);
}

REGISTER(a_name_in_a_file_cannot_lead_out_of_the_games_folders, 8) {
    const char *name = (const char *[]){"set.tsx",   "sheet.plist", "particles.plist", "font.xml",
                                        "scene.xml", "scheme.xml",  "sheet.json",      "font.fnt"}[variant];
    char here[1024];
    shell("mkdir game game2 && cd game && bash '%s' && cp %s clean && mv art.png ../game2",
          project_file("tests/formats/seeds.sh"), name);
    CHECK(getcwd(here, sizeof here) && !chdir("game"));
    start_windowless();
    for (int is_absolute = 0; is_absolute < 2 - ON_WINDOWS; is_absolute++) {
        shell("cd '%s/game' && sed 's|art.png|%s/game2/art.png|' clean >%s", ON_WINDOWS ? ".." : here,
              is_absolute ? here : "a/../..", name);
        FAILS(load_as_named(hge, name), NOT_FOUND, "attach that folder");
        hge_resource_attachfolder(hge, "../game2");
        CHECK(load_as_named(hge, name));
        hge_resource_removeallpacks(hge);
    }
}

TEST(a_script_cannot_include_a_file_elsewhere_and_a_file_elsewhere_finds_its_companions) {
    shell("mkdir game other && cd other && bash '%s' && echo 'Include ../other/script.res' >../game/script.res",
          project_file("tests/formats/seeds.sh"));
    CHECK(!chdir("game"));
    start_windowless();
    hge_log_set_callback(hge, ignore, NULL, NULL);
    CHECK(!load_as_named(hge, "script.res") && hge_tilemap_load(hge, "../other/map.tmx"));
}
