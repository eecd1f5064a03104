/* The `hedgerow` command. */
#include "scenes.h"

static char *output;

static void run_tool(int status, const char *arguments) {
    shell("%s %s >out 2>&1; test $? = %d || ! cat out", TOOL, arguments, status);
    output = hge_resource_load(hge ? hge : start_windowless(), "out", NULL);
}

TEST(every_sample_loads_but_the_one_that_is_invalid_on_purpose) {
    shell("ln -s '%s' cocos && ln -s '%s' hge", sample("cocos2d-x"), sample("hge"));
    run_tool(1, "check --quiet $(find cocos/ hge/ -type f | grep -vE '[.](md|ini|wav|ogg)$')");
    const char *error = strstr(output, "error \"cocos/Images/test_image-bad_encoding.pvr\"");
    CHECK(error && strstr(output, "error ") == error && !strstr(error + 1, "error "));
}

TEST(check_goes_through_a_pack_and_names_the_file_line_and_cause) {
    shell("cp -r '%s' data && echo note >data/notes.txt && zip -qr -P secret good.zip data",
          project_file("c_examples/data"));
    run_tool(0, "check good.zip --password secret");
    CHECK(strstr(output, "good.zip: data/level.tmx (map)") && strstr(output, "data/postcard.xml (scene)") &&
          strstr(output, "0 failed"));
    run_tool(1, "check good.zip");
    CHECK(strstr(output, "password"));
    shell("rm data/tiles.png && echo junk >data/apple.png && zip -qr bad.zip data && rm -r data");
    run_tool(1, "check bad.zip missing.png");
    CHECK(strstr(output, "error bad.zip: \"data/level.tmx\": line 4: \"data/tiles.png\" is not in"));
    CHECK(strstr(output, "\"data/apple.png\": it is not a PNG") && strstr(output, "\"missing.png\" is not in") &&
          strstr(output, "3 failed"));
    run_tool(2, "frobnicate");
}

static uint32_t seen_at(uint32_t x, uint32_t y) {
    uint32_t pixel;
    hge_texture_read(hge, hge_texture_load(hge, "seen.png"), x, y, 1, 1, &pixel, 1);
    return pixel;
}

TEST(view_fits_a_file_to_the_window_and_reloads_it) {
    start_windowless();
    hge_texture_save(hge, quartered_texture(688), "big.png");
    setenv("HEDGEROW_HEADLESS", "1", 1);
    setenv("HEDGEROW_FRAMES", "2", 1);
    setenv("HEDGEROW_SCREENSHOT", "seen.png", 1);
    run_tool(0, "view big.png");
    CHECK(seen_at(512 - 340, 20) == RED && seen_at(512 + 340, 700) == YELLOW && seen_at(512 - 348, 20) != RED);
    run_tool(1, "view missing.tmx");
    shell("cp -r '%s' data && for f in level.tmx walk.json postcard.xml; do %s view data/$f || exit; done",
          project_file("c_examples/data"), TOOL);

    /* The recording shows when frames have begun, and the file is changed then. */
    shell("mkdir art");
    hge_texture_save(hge, solid_texture(8, 8, RED), "art/a.png");
    hge_texture_save(hge, solid_texture(8, 8, BLUE), "b.png");
    shell("HEDGEROW_FRAMES=400 HEDGEROW_RECORD=tape %s view art/a.png & until test -s tape; do sleep 0.01; done; mv "
          "b.png art/a.png; wait $!",
          TOOL);
    EQUAL(seen_at(512, 360), BLUE);
}
