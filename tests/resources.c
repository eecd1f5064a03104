/* Mounts, names, limits and streams, on packs and folders that each test makes. */
#include "check.h"

#include <unistd.h>

static const char *text(const char *name) {
    static char copy[256];
    char *loaded = hge_resource_load(hge, name, NULL);
    snprintf(copy, sizeof copy, "%s", loaded);
    hge_resource_free(loaded);
    return copy;
}

static const char *listed(char **names) {
    for (char **name = names; *name; name++) note("%s", *name);
    hge_resource_free(names);
    return take_notes();
}

/* Overwrites a field of the first entry of a pack's directory. */
static void patch_directory(const char *pack, size_t offset, uint32_t value, size_t width) {
    size_t size;
    char *bytes = hge_resource_load(hge, pack, &size), *entry = bytes;
    while (memcmp(entry, "PK\1\2", 4)) entry++;
    memcpy(entry + offset, &value, width);
    write_file(pack, bytes, size);
    hge_resource_free(bytes);
}

TEST(the_latest_mount_wins_and_the_base_folder_comes_last) {
    shell("for n in one two; do printf $n >f && zip -q $n.zip f; done; printf base >f; mkdir dir; printf dir >dir/f");
    start_windowless();
    SAME(text("f"), "base");
    hge_resource_attachpack(hge, "one.zip", NULL);
    SAME(text("f"), "one");
    hge_resource_attachfolder(hge, "DIR");
    SAME(text("f"), "dir");
    hge_resource_attachpack(hge, "two.zip", NULL);
    SAME(text("f"), "two");
    hge_resource_removepack(hge, "TWO.zip");
    SAME(text("f"), "dir");
    hge_resource_removeallpacks(hge);
    SAME(text("f"), "base");
}

TEST(a_mount_that_does_nothing_is_an_error) {
    shell("printf x >f && zip -q one.zip f");
    start_windowless();
    hge_resource_attachpack(hge, "one.zip", NULL);
    FAILS(hge_resource_attachpack(hge, "./ONE.zip", NULL), INVALID_STATE, "already attached");
    FAILS(hge_resource_attachpack(hge, "none.zip", NULL), NOT_FOUND, "none.zip");
    FAILS(hge_resource_attachpack(hge, "f", NULL), DAMAGED, "\"f\"");
    FAILS(hge_resource_attachfolder(hge, "nowhere"), NOT_FOUND, "nowhere");
    FAILS(hge_resource_removepack(hge, "two.zip"), NOT_FOUND, "two.zip");
}

REGISTER(a_folder_and_a_pack_have_one_rule_for_case, 2) {
    shell("mkdir -p in/Ärger && cd in && printf upper >A.txt && printf lower >a.txt && printf deep >Ärger/Ёж.TXT && "
          "zip -qr ../in.zip .");
    start_windowless();
    if (variant) hge_resource_attachpack(hge, "in.zip", NULL);
    else hge_resource_attachfolder(hge, "in");
    SAME(text("A.txt"), "upper");
    SAME(text("a.txt"), "lower");
    SAME(text("äRGER\\ёЖ.txt"), "deep");
    SAME(listed(hge_resource_enumfiles(hge, "ä*/*.txt", NULL)), "Ärger/Ёж.TXT");
}

TEST(a_file_that_appears_later_is_found_in_any_case) {
    start_windowless();
    CHECK(!hge_resource_exists(hge, "late.txt"));
    write_text("LATE.txt", "here");
    SAME(text("late.txt"), "here");
}

TEST(a_missing_name_says_where_it_was_sought_and_what_is_near) {
    shell("printf x >hero.png && zip -qm data.zip hero.png");
    start_windowless();
    hge_resource_attachpack(hge, "data.zip", NULL);
    FAILS(hge_texture_load(hge, "hero.pgn"), NOT_FOUND, "hge_texture_load: \"hero.pgn\" is not in data.zip or ");
    CHECK(strstr(hge_last_error(), "did you mean \"hero.png\"?"));
    FAILS(hge_resource_load(hge, "%s%n", NULL), NOT_FOUND, "\"%s%n\"");
}

TEST(search_paths_come_before_plain_names_and_the_latest_first) {
    shell("mkdir hd sd && printf hd >hd/f && printf sd >sd/f && printf sd >sd/g && zip -qrm art.zip hd sd && printf "
          "plain >f");
    start_windowless();
    hge_resource_attachpack(hge, "art.zip", NULL);
    hge_resource_addsearchpath(hge, "sd");
    hge_resource_addsearchpath(hge, "HD/");
    SAME(text("f"), "hd");
    SAME(text("g"), "sd");
    hge_resource_clearsearchpaths(hge);
    SAME(text("f"), "plain");
}

TEST(a_listing_joins_packs_and_disk_and_names_each_file_once) {
    shell("touch a.png B.png c.txt && zip -qm p.zip a.png B.png c.txt && touch b.png d.png ._d.png && mkdir e.png");
    start_windowless();
    hge_resource_attachpack(hge, "p.zip", NULL);
    size_t count;
    SAME(listed(hge_resource_enumfiles(hge, "*.PNG", &count)), "a.png B.png d.png");
    EQUAL(count, 3);
    SAME(listed(hge_resource_enumfolders(hge, "?.png", NULL)), "e.png");
    SAME(listed(hge_resource_enumfiles(hge, "none/*", NULL)), "");
}

TEST(a_pack_can_be_inside_a_pack_or_in_memory) {
    shell("printf inner >f && zip -qm -P word inner.zip f && zip -qm outer.zip inner.zip");
    start_windowless();
    hge_resource_attachpack(hge, "outer.zip", NULL);
    hge_resource_attachpack(hge, "inner.zip", "word");
    SAME(text("f"), "inner");
    size_t size;
    void *bytes = hge_resource_load(hge, "inner.zip", &size);
    hge_resource_removeallpacks(hge);
    hge_resource_attachmemory(hge, "copy", bytes, size, "word");
    hge_resource_free(bytes);
    SAME(text("f"), "inner");
}

TEST(a_path_is_spelled_as_the_disk_spells_it) {
    shell("mkdir Saves");
    start_windowless();
    char path[1024], wanted[1024];
    strcat(getcwd(wanted, 900), ON_WINDOWS ? "\\saves\\New.dat" : "/Saves/New.dat");
    EQUAL(hge_resource_makepath(hge, "saves\\New.dat", path, sizeof path), strlen(wanted) + 1);
    SAME(path, wanted);
    EQUAL(hge_resource_makepath(hge, "saves\\New.dat", NULL, 0), strlen(wanted) + 1);
}

TEST(claimed_sizes_are_refused_before_anything_is_allocated) {
    shell("seq 1000 >f && zip -q huge.zip f && cp huge.zip large.zip && cp huge.zip odd.zip && rm f && truncate -s 2G "
          "sparse");
    start_windowless();
    patch_directory("huge.zip", 24, 0xF0000000, 4);
    patch_directory("large.zip", 24, 0x30000000, 4);
    patch_directory("odd.zip", 10, 98, 2);
    hge_resource_attachpack(hge, "huge.zip", NULL);
    FAILS(hge_resource_load(hge, "f", NULL), LIMIT, "1073741824");
    hge_resource_attachpack(hge, "large.zip", NULL);
    FAILS(hge_resource_load(hge, "f", NULL), DAMAGED, "\"f\" in large.zip");
    hge_resource_attachpack(hge, "odd.zip", NULL);
    FAILS(hge_resource_load(hge, "f", NULL), UNSUPPORTED, "98");
    FAILS(hge_resource_load(hge, "sparse", NULL), LIMIT, "stream");
    EQUAL(hge_stream_get_size(hge, hge_stream_open(hge, "sparse")), 1ull << 31);
}

TEST(zipcrypto_with_a_descriptor_and_a_time_of_zero_reads) {
    /* One stored entry, "f", that holds "ok", under the password "p". Its header's check byte is the time's, 0. */
    uint32_t keys[3] = {0x12345678, 0x23456789, 0x34567890}, crc = 0x79DCDD47;
    unsigned char data[] = "p\1\2\3\4\5\6\7\10\11\12\0\0ok", *sealed = data + 1;
    for (int i = 0; i < 15; i++) {
        unsigned char plain = data[i];
        uint32_t mixed = (keys[2] | 2) & 0xFFFF;
        data[i] ^= mixed * (mixed ^ 1) >> 8;
        for (int k = 0; k <= 2; k += 2) {
            keys[k] ^= k ? keys[1] >> 24 : plain;
            for (int bit = 0; bit < 8; bit++) keys[k] = keys[k] >> 1 ^ (keys[k] & 1 ? 0xEDB88320 : 0);
            if (!k) keys[1] = (keys[1] + (keys[0] & 0xFF)) * 134775813 + 1;
        }
    }
    unsigned char pack[130] = {'P',         'K', 3,   4,  20,        0,         9,          [26] = 1,   [30] = 'f',
                               [45] = 'P',  'K', 7,   8,  [53] = 14, [57] = 2,  [61] = 'P', 'K',        1,
                               2,           20,  0,   20, 0,         9,         [81] = 14,  [85] = 2,   [89] = 1,
                               [107] = 'f', 'P', 'K', 5,  6,         [116] = 1, [118] = 1,  [120] = 47, [124] = 61};
    memcpy(pack + 31, sealed, 14);
    memcpy(pack + 49, &crc, 4);
    memcpy(pack + 77, &crc, 4);
    start_windowless();
    hge_resource_attachmemory(hge, "made", pack, sizeof pack, "p");
    SAME(text("f"), "ok");
}

TEST(a_large_deflated_stream_seeks_both_ways_and_outlives_its_pack) {
    shell("seq -w 0 999999 >numbers && zip -qm big.zip numbers");
    start_windowless();
    hge_resource_attachpack(hge, "big.zip", NULL);
    hge_stream stream = hge_stream_open(hge, "numbers");
    hge_resource_removeallpacks(hge);
    const int lines[] = {900000, 12, 999999, 500000, 400000, 3, 999998, 0};
    for (size_t i = 0; i < COUNT(lines); i++) {
        char line[8] = "";
        CHECK(hge_stream_seek(hge, stream, 7 * lines[i]) && hge_stream_read(hge, stream, line, 7) == 7);
        EQUAL(atoi(line), lines[i]);
    }
    FAILS(hge_stream_seek(hge, stream, 7000001), INVALID_ARGUMENT, "ends at 7000000");
}

TEST(a_pack_that_shrinks_while_attached_is_an_error) {
    shell("seq 5000 >f && zip -qm p.zip f");
    start_windowless();
    hge_resource_attachpack(hge, "p.zip", NULL);
    CHECK(!truncate("p.zip", 100));
    FAILS(hge_resource_load(hge, "f", NULL), DAMAGED, "p.zip");
}

TEST(loaded_bytes_are_freed_once_even_after_the_engine) {
    write_text("f", "kept");
    char *bytes = hge_resource_load(start_windowless(), "f", NULL);
    hge_engine_destroy(hge);
    SAME(bytes, "kept");
    CHECK(hge_resource_free(bytes) && hge_resource_free(NULL));
    FAILS(hge_resource_free(bytes), INVALID_ARGUMENT, "has been freed");
}
