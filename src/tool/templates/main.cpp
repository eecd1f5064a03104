// Catch the apples with the arrow keys.
#include <hedgerow.hpp>

using namespace hedgerow;

int main() {
    Config config;
    config.title = "Apples";
    config.width = 640;
    config.height = 480;
    Engine hge(config);
    hge.resource_attachfolder("resources");

    Scene scene = hge.scene_create();
    auto add = [&](auto child, float x, float y) {
        child.set_position(x, y);
        scene.add_child(child);
        return child;
    };
    Sound crunch = hge.sound_load("apple.ogg");
    Sprite hero = add(hge.sprite_create(hge.texture_load("hero.png")), 320, 440);
    Sprite apple = add(hge.sprite_create(hge.texture_load("apple.png")), 480, -20);
    Label label = add(hge.label_create("Apples: 0"), 60, 20);
    int score = 0;

    apple.run_action(hge.action_rotate_by(1, 2).repeat(0));
    scene.schedule_update(0, [&](Node, float seconds) {
        auto [x, y] = hero.get_position();
        auto [apple_x, apple_y] = apple.get_position();
        x += 480 * seconds * (hge.key_is_down(HGE_KEY_RIGHT) - hge.key_is_down(HGE_KEY_LEFT));
        hero.set_position(std::clamp(x, 0.0f, 640.0f), y);
        apple.set_position(apple_x, apple_y + 240 * seconds);

        bool is_caught = hero.contains_point(apple_x, apple_y);
        if (is_caught) {
            label.set_text("Apples: " + std::to_string(++score));
            crunch.play();
        }
        if (is_caught || apple_y > 500) apple.set_position(hge.random_int(40, 600), -20);
    });
    hge.director_run(scene);

    while (hge.frame_begin()) {
        hge.gfx_clear(0xFF305878);
        hge.director_draw();
        hge.frame_end();
    }
}
