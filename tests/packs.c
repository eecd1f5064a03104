/* Real packs, each written in its own way. */
#include "check.h"

#include <pthread.h>

static const struct {
    const char *name;
    size_t size;
    uint32_t crc;
} FILES[] = {
    {"img/hero.png", 92, 0x4a43f14c},
    {"謀略.txt", 172, 0x19edb312},
    {"Новый уровень.txt", 244, 0x35d7e7e4},
    {"Data/Levels/Level01.TXT", 33536, 0x4050164a},
    {"empty.dat", 0, 0},
};

static const struct {
    const char *name, *password;
    uint32_t code_page;
} PACKS[] = {
    {"stored.zip", NULL, 0},
    {"deflate.zip", NULL, 0},
    {"deflate64.zip", NULL, 0},
    {"bzip2.zip", NULL, 0},
    {"lzma.zip", NULL, 0},
    {"zip64.zip", NULL, 0},
    {"zipcrypto.zip", "hedgerow", 0},
    {"zipcrypto-streamed.zip", "hedgerow", 0},
    {"aes256.zip", "hedgerow", 0},
    {"backslashes.zip", NULL, 0},
    {"dot-slash.zip", NULL, 0},
    {"names-gbk.zip", NULL, 936},
    {"names-cp866.zip", NULL, 866},
    {"names-nfd.zip", NULL, 0},
    {"macosx-folder.zip", NULL, 0},
    {"names-utf8-unflagged.zip", NULL, 0},
    {"comment.zip", NULL, 0},
    {"appended-to-program.bin", NULL, 0},
    {"no-dir-entries.zip", NULL, 0},
    {"duplicate-names.zip", NULL, 0},
};

static uint32_t crc_of(const unsigned char *bytes, size_t size) {
    uint32_t crc = ~0u;
    while (size--) {
        crc ^= *bytes++;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

static const char *pack(const char *name) {
    static char path[1024];
    snprintf(path, sizeof path, "%s/%s", sample("packs"), name);
    return path;
}

static void check_file(const char *name, size_t file) {
    size_t size = 1;
    unsigned char *bytes = hge_resource_load(hge, name, &size);
    CHECK(bytes && size == FILES[file].size && bytes[size] == 0 && crc_of(bytes, size) == FILES[file].crc);
    CHECK(hge_resource_free(bytes));
}

static const char *listed(char **names) {
    for (char **name = names; *name; name++) note("%s", *name);
    hge_resource_free(names);
    return take_notes();
}

REGISTER(every_pack_gives_the_same_files_and_listings, COUNT(PACKS)) {
    start_windowless();
    hge_resource_setcodepage(hge, PACKS[variant].code_page);
    hge_resource_attachpack(hge, pack(PACKS[variant].name), PACKS[variant].password);
    for (size_t i = 0; i < COUNT(FILES); i++) check_file(FILES[i].name, i);
    check_file(".\\IMG\\Hero.PNG", 0);
    check_file("/НОВЫИ\xCC\x86 УРОВЕНЬ.TXT", 2);
    SAME(listed(hge_resource_enumfiles(hge, "*", NULL)), "empty.dat Новый уровень.txt 謀略.txt");
    SAME(listed(hge_resource_enumfolders(hge, "*", NULL)), "Data img");
    SAME(listed(hge_resource_enumfiles(hge, "*/*/level??.txt", NULL)), "Data/Levels/Level01.TXT");

    unsigned char piece[100], *whole = hge_resource_load(hge, FILES[3].name, NULL);
    hge_stream stream = hge_stream_open(hge, FILES[3].name);
    EQUAL(hge_stream_get_size(hge, stream), 33536);
    for (int at = 33500; at >= 0; at -= 6700) {
        size_t wanted = at == 33500 ? 36 : 100;
        CHECK(hge_stream_seek(hge, stream, at) && hge_stream_read(hge, stream, piece, 100) == wanted);
        CHECK(!memcmp(piece, whole + at, wanted) && hge_stream_get_position(hge, stream) == at + wanted);
    }
    hge_resource_free(whole);
}

TEST(a_name_that_does_not_decode_spoils_nothing_else) {
    start_windowless();
    hge_resource_attachpack(hge, pack("names-gbk.zip"), NULL);
    check_file(FILES[3].name, 3);
    FAILS(hge_resource_load(hge, FILES[1].name, NULL), NOT_FOUND, "謀略.txt");
    FAILS(hge_resource_setcodepage(hge, 12345), UNSUPPORTED, "12345");
}

/* About 8 of these pass ZipCrypto's own check of one byte. */
TEST(no_wrong_password_opens_a_pack) {
    start_windowless();
    for (int i = 0; i < 2000; i++) {
        char password[16];
        sprintf(password, "guess%d", i);
        FAILS(hge_resource_attachpack(hge, pack(PACKS[i < 20 ? 8 : 6 + i % 2].name), password), WRONG_PASSWORD, ".zip");
    }
    FAILS(hge_resource_attachpack(hge, pack("aes256.zip"), NULL), WRONG_PASSWORD, "needs a password");
    CHECK(!hge_resource_exists(hge, FILES[0].name));
}

REGISTER(damage_anywhere_in_a_pack_never_gives_wrong_bytes, 9) {
    start_windowless();
    size_t size, refused = 0;
    unsigned char *bytes = hge_resource_load(hge, pack(PACKS[variant].name), &size);
    errors_expected++;
    for (size_t at = 0; at < size; at += at < 400 || at + 800 > size ? 1 : 97) {
        bytes[at] ^= 0x55;
        if (hge_resource_attachmemory(hge, "damaged", bytes, size, PACKS[variant].password)) {
            for (size_t i = 0; i < COUNT(FILES); i++) {
                size_t found;
                unsigned char *file = hge_resource_load(hge, FILES[i].name, &found);
                CHECK(file ? found == FILES[i].size && crc_of(file, found) == FILES[i].crc
                           : hge_last_error_code() != HGE_ERROR_INTERNAL);
                refused += !file && hge_last_error_code() == HGE_ERROR_DAMAGED;
                hge_resource_free(file);
            }
            hge_resource_removepack(hge, "damaged");
        }
        bytes[at] ^= 0x55;
    }
    CHECK(refused > 50);
}

TEST(a_pack_with_leading_data_a_comment_and_zip64_reads_with_either_kind_of_offset) {
    start_windowless();
    shell("echo contents >a.txt && echo remark | zip -q -fz -z plain.zip a.txt && rm a.txt");
    shell("(head -c 3000 /dev/zero && cat plain.zip) >shifted.bin");
    shell("echo contents >a.txt && zip -q small.zip a.txt && rm a.txt");
    shell("(head -c 3000 /dev/zero && cat small.zip) >adjusted.bin && zip -q -A adjusted.bin");
    for (int i = 0; i < 2; i++) {
        hge_resource_attachpack(hge, i ? "shifted.bin" : "adjusted.bin", NULL);
        SAME(hge_resource_load(hge, "a.txt", NULL), "contents\n");
        hge_resource_removeallpacks(hge);
    }
}

TEST(the_packs_of_hges_own_tools_read) {
    start_windowless();
    hge_resource_attachpack(hge, sample("hge/fonted/fonted.paq"), NULL);
    hge_resource_attachpack(hge, sample("hge/particleed/particleed.paq"), NULL);
    size_t count;
    char **names = hge_resource_enumfiles(hge, "*", &count);
    CHECK(count >= 4);
    for (char **name = names; *name; name++) {
        CHECK(strstr(*name, ".png") ? hge_texture_load(hge, *name) : hge_resource_load(hge, *name, NULL) != NULL);
    }
}

static void *load_again_and_again(void *unused) {
    for (int i = 0; i < 500; i++) check_file(FILES[i % COUNT(FILES)].name, i % COUNT(FILES));
    return unused;
}

TEST(threads_read_one_pack_while_others_come_and_go) {
    start_windowless();
    hge_resource_attachpack(hge, pack("deflate.zip"), NULL);
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) pthread_create(threads + i, NULL, load_again_and_again, NULL);
    for (int i = 0; i < 200; i++) {
        const char *other = pack(PACKS[6 + i % 2].name);
        CHECK(hge_resource_attachpack(hge, other, "hedgerow") && hge_resource_removepack(hge, other));
    }
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}
