// Writes the inputs of the file workloads into the working folder. scripts/bench packs and encodes them.
#include "../measure.h"

#include <cmath>
#include <filesystem>
#include <fstream>

#include "names.h"

// Words from a small vocabulary, which deflate to about a third, as game data does.
static void write_entries() {
    std::vector<std::string> words(4000);
    for (std::string &word : words) {
        for (int letters = 3 + 8 * next_random(); letters > 0; letters--) word += char('a' + 26 * next_random());
    }
    for (int entry = 0; entry < ENTRIES; entry++) {
        std::filesystem::path path = "entries/" + entry_name(entry);
        std::filesystem::create_directories(path.parent_path());
        std::string text;
        for (size_t size = entry % STRIDE ? 1024 : 1024 + 63 * 1024 * next_random(); text.size() < size;) {
            text += words[words.size() * std::pow(next_random(), 4)] + ' ';
        }
        std::ofstream(path) << text;
    }
}

// Smooth shapes with a little grain, as painted art has.
static void write_picture() {
    std::ofstream file("picture.rgba");
    for (int i = 0; i < 2048 * 2048; i++) {
        float x = i % 2048, y = i / 2048, shape = std::sin(x / 90 + 3 * std::sin(y / 130)) * std::cos(y / 70);
        for (float base : {x / 12, y / 12, 90.0f}) file.put(char(int(base + 35 * (1 + shape) + 6 * next_random())));
        file.put(char(int(std::clamp(400 + 400 * shape, 0.0f, 255.0f))));
    }
}

int main() {
    write_entries();
    write_picture();
}
