/* Small files that ask for far too much are refused under a cap on memory, and so without trying. */
#include "sounds.h"

#include <sys/resource.h>

static void start_capped(void) {
    start_windowless();
#ifndef __SANITIZE_ADDRESS__
    CHECK(!setrlimit(RLIMIT_DATA, &(struct rlimit){200 << 20, 200 << 20}));
#endif
}

TEST(a_zip_bomb_is_refused_and_one_that_lies_about_its_size_is_damaged) {
    shell("python3 -c 'import zipfile, struct\n"
          "with zipfile.ZipFile(\"lie.zip\", \"w\", 8, compresslevel=1) as pack, pack.open(\"f\", \"w\") as file:\n"
          "  for _ in range(250): file.write(bytes(1 << 20))\n"
          "bomb = open(\"lie.zip\", \"rb\").read()\n"
          "for name, size in (\"lie\", 99), (\"big\", 0xF0000000):\n"
          "  open(name + \".zip\", \"wb\").write(bomb.replace(struct.pack(\"<I\", 250 << 20), struct.pack(\"<I\", "
          "size)))'");
    start_capped();
    hge_resource_attachpack(hge, "big.zip", NULL);
    FAILS(hge_resource_load(hge, "f", NULL), LIMIT, "1073741824");
    hge_resource_attachpack(hge, "lie.zip", NULL);
    FAILS(hge_resource_load(hge, "f", NULL), DAMAGED, "lie.zip");
}

TEST(a_png_that_claims_60000_by_60000_is_refused) {
    shell("python3 -c 'import struct, zlib\n"
          "chunk = lambda body: struct.pack(\">I\", len(body) - 4) + body + struct.pack(\">I\", zlib.crc32(body))\n"
          "open(\"a.png\", \"wb\").write(b\"\\x89PNG\\r\\n\\x1a\\n\" + chunk(b\"IHDR\" + struct.pack(\">IIBI\", 60000, "
          "60000, 8, 6 << 24))"
          " + chunk(b\"IDAT\" + zlib.compress(bytes(999))) + chunk(b\"IEND\"))'");
    start_capped();
    FAILS(hge_texture_load(hge, "a.png"), LIMIT, "16384");
}

TEST(a_maps_layer_is_unpacked_no_further_than_its_cells) {
    shell("echo \"<map width='2' height='2' tilewidth='8' tileheight='8'><layer><data encoding='base64' "
          "compression='zlib'>"
          "$(head -c 250M /dev/zero | pigz -1 -z | base64)</data></layer></map>\" >m.tmx");
    start_capped();
    FAILS(hge_tilemap_load(hge, "m.tmx"), DAMAGED, "m.tmx");
}

TEST(entities_are_not_expanded) {
    char text[2048] = "<!DOCTYPE map [<!ENTITY e0 SYSTEM 'secret'>";
    for (int i = 1; i < 40; i++) sprintf(text + strlen(text), "<!ENTITY e%d '&e%d;&e%d;'>", i, i - 1, i - 1);
    write_text("m.tmx", strcat(text, "]><map>&e39;</map>"));
    start_capped();
    FAILS(hge_tilemap_load(hge, "m.tmx"), DAMAGED, "e39");
}

TEST(a_binary_property_list_that_doubles_forty_times_is_refused) {
    shell("python3 -c 'import plistlib\n"
          "value = [1]\n"
          "for _ in range(40): value = [value, value]\n"
          "plistlib.dump(value, open(\"s.plist\", \"wb\"), fmt=plistlib.FMT_BINARY)'");
    start_capped();
    FAILS(hge_cache_add_sheet(hge, "s.plist"), LIMIT, "\"s.plist\": the binary property list stands for more than");
}

TEST(a_long_name_is_not_inherited_by_each_entry_of_a_script) {
    size_t count;
    shell("(printf 'Texture t { filename=%%01000000d }' 0 && seq -f 'Texture t%%g : t {}' 9999) >a.res");
    start_capped();
    errors_expected++;
    hge_resource_free(hge_resource_loadscript(hge, "a.res", &count));
    CHECK(count == 10000 && strstr(last_logged, "line 1: filename: a name has at most 1024 bytes"));
}

TEST(deep_nesting_is_refused) {
    shell("yes '<a>' | head -1000000 >m.tmx && (echo '{\"a\":' && yes [ | head -1000000) >s.json");
    start_capped();
    FAILS(hge_tilemap_load(hge, "m.tmx"), LIMIT, "512 deep");
    FAILS(hge_cache_add_sheet(hge, "s.json"), DAMAGED, "s.json");
}

TEST(a_script_that_includes_itself_is_read_once) {
    size_t count;
    write_text("a.res", "Include a.res\nInclude ./A.res\nInclude x/../a.res\nTexture t { filename=t.png }");
    start_capped();
    hge_resource_free(hge_resource_loadscript(hge, "a.res", &count));
    EQUAL(count, 1);
}

REGISTER(tracker_music_that_claims_gigabytes_is_refused, 4) {
    const struct {
        const char *name, *cause;
        size_t at;
    } claims[] = {
        {"a.it", "frames", 0x132}, {"a.it", "rows", 0x202}, {"a.it", "instruments", 0x22}, {"a.s3m", "rows", 0x24}};
    size_t size;
    write_tracker(claims[variant].name);
    start_capped();
    char *bytes = hge_resource_load(hge, claims[variant].name, &size);
    memset(bytes + claims[variant].at, 0xFF, 2);
    FAILS(hge_sound_load_memory(hge, bytes, size, false), LIMIT, claims[variant].cause);
}

TEST(a_text_past_the_limit_is_refused) {
    static char text[(1 << 20) + 2];
    start_capped();
    FAILS(hge_label_create(hge, memset(text, 'a', sizeof text - 1), NULL), LIMIT, "1048576");
}

TEST(a_font_collection_that_claims_billions_of_faces_is_refused) {
    start_capped();
    for (int again = 0; again < 9; again++)
        FAILS(hge_font_load_memory(hge, "ttcf\0\1\0\0\xFF\0\0\0\0\0\0", 16), UNSUPPORTED, "TrueType");
}

TEST(an_au_file_whose_samples_start_past_its_end_is_refused) {
    start_capped();
    FAILS(hge_sound_load_memory(hge, ".snd\0\0\xFF\xFF\xFF\xFF\xFF\xFF\0\0\0\1\0\0\x1F\x40\0\0\0\1....", 28, false),
          DAMAGED, "AU header");
}
