#include "engine.h"

#include <filesystem>
#include <fstream>

static std::string entry(int number) {
    return "Level" + std::to_string(number % 10) + "/Item" + std::to_string(number) + ".txt";
}

// Makes the folder NAME and NAME.zip, once, and returns NAME.
static std::string files(int first, int count, int words = 1) {
    std::string name = "wide-" + std::to_string(first) + "-" + std::to_string(count) + "-" + std::to_string(words);
    if (std::filesystem::exists(name + ".zip")) return name;
    for (int number = first; number < first + count; number++) {
        std::filesystem::path path = name + "/" + entry(number);
        std::filesystem::create_directories(path.parent_path());
        std::ofstream file(path);
        for (int word = 0; word < words; word++) file << 1000 + below(8999) << ",\t\r\n";
    }
    require(!std::system(("cd " + name + " && zip -qrD ../" + name + ".zip .").c_str()), "zip");
    return name;
}

static void load(const std::string &name) {
    require(hge_resource_free(hge_resource_load(hge, name.c_str(), nullptr)), hge_last_error());
}

WORKLOAD(entries, 10000, "An entry of a pack that is attached, listed and loaded") {
    std::string pack = files(0, count) + ".zip";
    measure(
        [&] {
            hge_resource_attachpack(hge, pack.c_str(), nullptr);
            hge_resource_free(hge_resource_enumfiles(hge, "level1/*.txt", nullptr));
            for (int number = 0; number < count; number++) load(entry(number));
            hge_resource_removeallpacks(hge);
        },
        0.3);
}

WORKLOAD(packs, 10, "A pack of 100 entries, attached beside others and loaded") {
    std::vector<std::string> names;
    for (int pack = 0; pack < count; pack++) names.push_back(files(100 * pack, 100) + ".zip");
    measure(
        [&] {
            for (const std::string &name : names) hge_resource_attachpack(hge, name.c_str(), nullptr);
            for (int number = 0; number < 100 * count; number++) load(entry(number));
            hge_resource_removeallpacks(hge);
        },
        0.3);
}

WORKLOAD(wrong_case, 1000, "A file on disk, loaded by a name in the wrong case") {
    std::string folder = files(0, count) + "/";
    measure(
        [&] {
            for (int number = 0; number < count; number++) {
                std::string name = entry(number);
                std::transform(name.begin(), name.end(), name.begin(), ::toupper);
                load(folder + name);
            }
        },
        0.3);
}

WORKLOAD(seeks, 20, "A seek in a compressed stream, 64 KB long for each seek") {
    hge_resource_attachpack(hge, (files(0, 1, 8192 * count) + ".zip").c_str(), nullptr);
    measure(
        [&] {
            hge_stream stream = hge_stream_open(hge, entry(0).c_str());
            char bytes[4096];
            for (int seek = 0; seek < count; seek++) {
                hge_stream_seek(hge, stream, below(65536 * count));
                hge_stream_read(hge, stream, bytes, sizeof bytes);
            }
            hge_release(hge, stream);
        },
        0.3);
}

WORKLOAD(settings, 1000, "A key of an INI file, set and read") {
    measure(
        [&] {
            hge_ini file = hge_ini_open(hge, ("wide-" + std::to_string(count) + ".ini").c_str());
            for (int i = 0; i < count; i++) {
                std::string key = "key" + std::to_string(i);
                hge_ini_set_int(hge, file, "scores", key.c_str(), below(999));
                hge_ini_get_int(hge, file, "scores", key.c_str(), 0);
            }
            hge_release(hge, file);
        },
        0.3);
}
