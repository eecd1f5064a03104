// Catch the apples with the arrow keys.
#include <hedgerow.h>
#include <stdio.h>

typedef struct {
    hge_node hero, apple, label;
    hge_sound crunch;
    int score;
} Game;

static hge_node add(hge_engine *hge, hge_node parent, hge_node child, float x, float y) {
    hge_node_set_position(hge, child, x, y);
    hge_node_add_child(hge, parent, child);
    hge_release(hge, child); // The parent holds it now.
    return child;
}

static void update(hge_engine *hge, hge_node scene, float seconds, void *user) {
    Game *game = user;
    float x, y, apple_x, apple_y;
    (void)scene;
    hge_node_get_position(hge, game->hero, &x, &y);
    hge_node_get_position(hge, game->apple, &apple_x, &apple_y);
    x += 480 * seconds * (hge_key_is_down(hge, HGE_KEY_RIGHT) - hge_key_is_down(hge, HGE_KEY_LEFT));
    hge_node_set_position(hge, game->hero, x < 0 ? 0 : x > 640 ? 640 : x, y);
    hge_node_set_position(hge, game->apple, apple_x, apple_y + 240 * seconds);

    bool is_caught = hge_node_contains_point(hge, game->hero, apple_x, apple_y);
    if (is_caught) {
        char text[32];
        snprintf(text, sizeof text, "Apples: %d", ++game->score);
        hge_label_set_text(hge, game->label, text);
        hge_sound_play(hge, game->crunch, NULL);
    }
    if (is_caught || apple_y > 500) hge_node_set_position(hge, game->apple, hge_random_int(hge, 40, 600), -20);
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Apples", .width = 640, .height = 480};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachfolder(hge, "resources")) return 1;

    hge_node scene = hge_scene_create(hge);
    Game game = {.crunch = hge_sound_load(hge, "apple.ogg")};
    game.hero = add(hge, scene, hge_sprite_create(hge, hge_cache_add_texture(hge, "hero.png")), 320, 440);
    game.apple = add(hge, scene, hge_sprite_create(hge, hge_cache_add_texture(hge, "apple.png")), 480, -20);
    game.label = add(hge, scene, hge_label_create(hge, "Apples: 0", NULL), 60, 20);
    hge_node_run_action(hge, game.apple, hge_action_repeat(hge, hge_action_rotate_by(hge, 1, 2), 0));
    hge_schedule_update(hge, scene, 0, update, &game, NULL);
    hge_director_run(hge, scene);

    while (hge_frame_begin(hge)) {
        hge_gfx_clear(hge, 0xFF305878);
        hge_director_draw(hge);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
