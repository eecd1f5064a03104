/* Sheets, animations and the cache. */
#include "scenes.h"

#define PLIST(frame, format)                                                            \
    "<plist><dict><key>frames</key><dict><key>a</key><dict>" frame "</dict></dict>\r\n" \
    "<key>metadata</key><dict><key>format</key><integer>" format "</integer></dict></dict></plist>"
#define KEY(key, value) "<key>" key "</key><string>" value "</string>"

/* Each holds 16x8 texels at (0, 0), which belong at (4, 10) in a picture of 32x20. */
static const char *upright[] = {
    PLIST(KEY("x", "0") KEY("y", "0") KEY("width", "16") KEY("height", "8") KEY("offsetX", "-4") KEY("offsetY", "-4")
              KEY("originalWidth", "-32") KEY("originalHeight", "20"),
          "0"),
    "\xEF\xBB\xBF" PLIST(KEY("frame", "{{0,0},{16,8}}") KEY("offset", "{-4,-4}") KEY("sourceSize", "{32, 20}"), "1"),
    "{\"frames\": [{\"filename\": \"a\", \"frame\": {\"x\": 0, \"y\": 0, \"w\": 16, \"h\": 8},"
    "\"spriteSourceSize\": {\"x\": 4, \"y\": 10}, \"sourceSize\": {\"w\": 32, \"h\": 20}}]}",
};
static const char *turned[] = {
    PLIST(KEY("frame", "{{0,0},{16,8}}") KEY("offset", "{-4,-4}")
              KEY("sourceSize", "{32,20}") "<key>rotated</key><true/>",
          "2"),
    PLIST(KEY("textureRect", "{{0,0},{8,16}}") KEY("spriteSize", "{16,8}") KEY("spriteOffset", "{-4,-4}")
              KEY("spriteSourceSize", "{32,20}") "<key>textureRotated</key><true/>",
          "3"),
    "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 16, \"h\": 8}, \"rotated\": true,"
    "\"spriteSourceSize\": {\"x\": 4, \"y\": 10}, \"sourceSize\": {\"w\": 32, \"h\": 20}}}, \"meta\": {\"image\": "
    "\"S.PNG\"}}",
};

SCENE_TEST(every_format_places_a_trimmed_or_turned_frame_alike) {
    shell("mkdir art");
    hge_texture_save(hge, quartered_texture(8), "art/s.png");
    for (int i = 0; i < 6; i++) {
        hge_node_remove_children(hge, scene);
        hge_cache_clear(hge);
        write_text("art/s.sheet", i < 3 ? upright[i] : turned[i - 3]);
        hge_cache_add_sheet(hge, "art\\s.sheet");
        hge_node sprite = add_on_screen(hge_sprite_create_named(hge, "a"), 0, 0);
        /* Turned clockwise, the picture's left end is at the top of the sheet. */
        uint32_t right = i < 3 ? GREEN : BLUE;
        show();
        COVERS(4, 10, 16, 8);
        PIXEL(6, 14, RED);
        PIXEL(17, 14, right);
        hge_sprite_set_flip(hge, sprite, true, true);
        show();
        COVERS(12, 2, 16, 8);
        PIXEL(14, 5, right);
        hge_node_remove_children(hge, scene);
        hge_sprite_frame frame = hge_cache_get(hge, HGE_KIND_SPRITE_FRAME, "a");
        show();
        hge_gfx_sprite_frame(hge, frame, 16, 10, 0, 1, WHITE);
        COVERS(4, 10, 16, 8);
        PIXEL(17, 14, right);
        add_on_screen(hge_nine_slice_create(hge, frame, 10, 5, 10, 5), 0, 0);
        show();
        COVERS(4, 10, 16, 8);
        PIXEL(17, 14, right);
    }
}

TEST(a_bad_sheet_names_its_file_and_line_and_adds_nothing) {
    start_windowless();
    hge_texture_save(hge, solid_texture(4, 4, RED), "s.png");
    write_text("s.plist", PLIST("\n" KEY("frame", "{{0,0},{16}}"), "2"));
    FAILS(hge_cache_add_sheet(hge, "s.plist"), DAMAGED,
          "\"s.plist\": line 2: frame is \"{{0,0},{16}}\", not 4 numbers");
    write_text("s.json", "{\n\"frames\": {]}");
    FAILS(hge_cache_add_sheet(hge, "s.json"), DAMAGED, "\"s.json\": line 2");
    CHECK(!hge_cache_has(hge, HGE_KIND_SPRITE_FRAME, "a"));
}

static void note_frames(uint32_t mode) {
    hge_animation animation =
        hge_animation_create_grid(hge, solid_texture(30, 20, RED), &(hge_rect){10, 0, 10, 10}, 3, 10, mode);
    for (uint32_t i = 0, number; i < 7; i++) {
        hge_animation_get_frame_at(hge, animation, i / 10.0, &number);
        note("%u", number);
    }
    hge_rect region;
    hge_sprite_frame_get(hge, hge_animation_get_frame(hge, animation, 2), &region, NULL, NULL);
    CHECK(region.x == 0 && region.y == 10);
}

TEST(grid_animations_wrap_to_the_next_row_and_play_in_each_mode) {
    start_windowless();
    note_frames(0);
    NOTES("0 1 2 2 2 2 2");
    note_frames(HGE_PLAY_LOOP | HGE_PLAY_REVERSE);
    NOTES("2 1 0 2 1 0 2");
    note_frames(HGE_PLAY_PING_PONG);
    NOTES("0 1 2 1 0 0 0");
    note_frames(HGE_PLAY_PING_PONG | HGE_PLAY_LOOP);
    NOTES("0 1 2 1 0 1 2");
    FAILS(hge_animation_create_grid(hge, solid_texture(8, 8, RED), &(hge_rect){0, 0, 8, 8}, 2, 1, 0), INVALID_ARGUMENT,
          "frame 1 lies outside");
}

static float left_of(hge_node sprite) {
    hge_rect region;
    hge_sprite_get_region(hge, sprite, &region);
    return region.x;
}

TEST(animate_shows_each_frame_from_its_start_reverses_and_restores) {
    start_stepping();
    hge_texture texture = solid_texture(40, 10, RED);
    hge_node sprite = add(scene, hge_sprite_create_region(hge, texture, &(hge_rect){30, 0, 10, 10}), 0, 0);
    hge_action play = hge_action_animate(
        hge, hge_animation_create_grid(hge, texture, &(hge_rect){0, 0, 10, 10}, 3, 1, HGE_PLAY_RESTORE));
    hge_node_run_action(hge, sprite, hge_action_then(hge, play, hge_action_reverse(hge, play)));
    for (int i = 0; i < 7; i++) {
        step(i ? 1 : 0.5f);
        note("%g", left_of(sprite));
    }
    NOTES("0 10 20 20 10 0 30");
}

TEST(the_cache_loads_once_and_frees_only_what_is_unused) {
    start_windowless();
    hge_texture_save(hge, hge_autorelease(hge, quartered_texture(8)), "s.png");
    run_frames(1);
    write_text("s.plist", upright[1]);
    hge_cache_add_sheet(hge, "s.plist");
    hge_texture texture = hge_cache_add_texture(hge, "./S.png");
    hge_node sprite = hge_sprite_create_named(hge, "a");
    hge_cache_remove_unused(hge);
    CHECK(hge_sprite_get_texture(hge, sprite) == texture && hge_cache_has(hge, HGE_KIND_SPRITE_FRAME, "a"));
    hge_release(hge, sprite);
    hge_cache_remove_unused(hge);
    EQUAL(object_count(), 0);
    hge_cache_add_sheet(hge, "s.plist");
    hge_cache_remove_file(hge, "S.plist");
    FAILS(hge_sprite_create_named(hge, "a"), NOT_FOUND, "no sprite frame \"a\"");
}

TEST(real_sheets_and_animation_lists_have_the_values_in_their_files) {
    hge_resource_attachfolder(start_windowless(), sample("cocos2d-x"));
    FAILS(hge_cache_add_animations(hge, "animations/animations.plist"), NOT_FOUND,
          "line 13: the cache has no sprite frame");
    hge_cache_add_animations(hge, "animations/animations-2.plist");
    hge_cache_add_sheet(hge, "animations/grossini-aliases.plist");
    /* Two loops of 14 units, at 0.2 s. */
    NEAR(hge_animation_get_duration(hge, hge_cache_get(hge, HGE_KIND_ANIMATION, "dance_1")), 5.6);
    hge_rect region, trim;
    hge_sprite_frame_get(hge, hge_cache_get(hge, HGE_KIND_SPRITE_FRAME, "dance_02"), &region, NULL, &trim);
    CHECK(region.x == 55 && region.width == 63 && trim.x == -6 + (85 - 63) / 2 && trim.y == 1 + (121 - 109) / 2 &&
          trim.height == 121);
}
