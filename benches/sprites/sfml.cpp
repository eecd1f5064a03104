#include "contest.h"

#include <SFML/Graphics.hpp>
#include <cmath>
#include <deque>

static sf::RenderWindow *window;
static std::deque<sf::Texture> textures;

void open_window() {
    sf::err().rdbuf(nullptr);
    window = new sf::RenderWindow(sf::VideoMode(WIDTH, HEIGHT), "SFML");
}

void add_texture(const uint8_t *rgba, int width, int height) {
    sf::Texture &texture = textures.emplace_back();
    texture.create(width, height);
    texture.update(rgba);
    texture.setSmooth(true);
}

static void draw_array(const Workload &workload) {
    static std::vector<sf::Vertex> vertices(4 * workload.sprites.size());
    sf::Vertex *quad = vertices.data();
    auto put = [&](float x, float y, const Sprite &s, float u, float v) {
        quad->position = {x, y};
        quad->texCoords = {u, v};
        quad->color.r = s.red;
        quad->color.g = s.green;
        quad->color.b = s.blue;
        quad++->color.a = s.alpha;
    };
    for (const Sprite &s : workload.sprites) {
        float c = SIDE / 2 * std::cos(s.angle + workload.turn), n = SIDE / 2 * std::sin(s.angle + workload.turn);
        put(s.x - c + n, s.y - n - c, s, 0, 0);
        put(s.x + c + n, s.y + n - c, s, SIDE, 0);
        put(s.x + c - n, s.y + n + c, s, SIDE, SIDE);
        put(s.x - c - n, s.y - n + c, s, 0, SIDE);
    }
    window->draw(vertices.data(), vertices.size(), sf::Quads, &textures[0]);
}

void draw_frame(const Workload &workload, void (*finish)()) {
    for (sf::Event event; window->pollEvent(event);) {
    }
    window->clear();
    if (workload.backdrop) window->draw(sf::Sprite(textures[BACKDROP]), sf::BlendNone);
    if (workload.as_array) {
        draw_array(workload);
    } else {
        sf::Sprite sprite(textures[0]);
        sprite.setOrigin(SIDE / 2, SIDE / 2);
        for (const Sprite &s : workload.sprites) {
            sprite.setTexture(textures[s.texture]);
            sprite.setColor({s.red, s.green, s.blue, s.alpha});
            sprite.setPosition(s.x, s.y);
            sprite.setRotation((s.angle + workload.turn) * 57.29578f);
            window->draw(sprite, s.additive ? sf::BlendAdd : sf::BlendAlpha);
        }
    }
    finish();
    window->display();
}
