// Usage: sfml text|new_text COUNT
#include <SFML/Graphics.hpp>

#include "text.h"

int main(int argc, char **argv) {
    require(argc == 3, "a workload and a count");
    bool changes = std::string(argv[1]) == "new_text";
    sf::err().rdbuf(nullptr);
    sf::RenderWindow window(sf::VideoMode(1280, 720), "SFML");
    sf::Font font;
    require(font.loadFromFile(FONT_FILE), FONT_FILE);
    std::vector<sf::Text> lines;
    for (int i = 0; i < std::atoi(argv[2]); i++) {
        lines.emplace_back(line_of_text(i, 0), font, 14);
        lines.back().setPosition(256 * (i % 5), 18 * (i / 5));
    }
    int frame = 0;
    measure([&] {
        window.clear();
        frame++;
        for (size_t i = 0; i < lines.size(); i++) {
            if (changes) lines[i].setString(line_of_text(i, frame));
            window.draw(lines[i]);
        }
        window.display();
    });
}
