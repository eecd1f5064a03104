/* Windfall: catch the apples and dodge the conkers. Arrows, A and D, a stick or the mouse move; Escape quits. */
#include <hedgerow.h>
#include <math.h>
#include <stdio.h>

enum { WIDTH = 800, HEIGHT = 600, GROUND = 545, LIVES = 3, SPARKS = 240, APPLE = 1, CONKER = 2 };

typedef struct {
    float x, y, dx, dy, life;
    uint32_t color;
} Spark;

typedef struct {
    hge_texture apple, conker, glow, panel, hero_image;
    hge_node hero, falling;
    Spark sparks[SPARKS];
    int next_spark, score, lives;
    float x, speed, until_drop, hurt;
} Game;

static hge_node add_sprite(hge_engine *hge, hge_node parent, hge_texture texture, float x, float y) {
    hge_node sprite = hge_sprite_create(hge, texture);
    hge_node_set_position(hge, sprite, x, y);
    hge_node_add_child(hge, parent, sprite);
    hge_release(hge, sprite);
    return sprite;
}

static void burst(hge_engine *hge, Game *game, float x, float y, uint32_t color) {
    for (int i = 0; i < 30; i++) {
        float angle = hge_random_float(hge, 0, 6.283f), speed = hge_random_float(hge, 40, 260);
        game->sparks[game->next_spark++ % SPARKS] = (Spark){x, y, speed * cosf(angle), speed * sinf(angle), 1, color};
    }
}

static void drop(hge_engine *hge, Game *game, float y) {
    int kind = hge_random_int(hge, 0, 99) < 25 + game->score ? CONKER : APPLE;
    hge_texture texture = kind == APPLE ? game->apple : game->conker;
    hge_node_set_tag(hge, add_sprite(hge, game->falling, texture, hge_random_float(hge, 40, WIDTH - 40), y), kind);
}

static void steer(hge_engine *hge, Game *game, float step) {
    float wish = hge_controller_get_axis(hge, 0, HGE_AXIS_LEFT_X), mouse_x;
    wish += hge_key_is_down(hge, HGE_KEY_RIGHT) || hge_key_is_down(hge, HGE_KEY_D);
    wish -= hge_key_is_down(hge, HGE_KEY_LEFT) || hge_key_is_down(hge, HGE_KEY_A);
    if (hge_mouse_is_down(hge, HGE_MOUSE_LEFT) && hge_mouse_get_position(hge, &mouse_x, NULL)) {
        wish = fmaxf(-1, fminf(1, (mouse_x - game->x) / 60));
    }
    game->speed += (520 * wish - game->speed) * fminf(1, 10 * step);
    game->x = fmaxf(40, fminf(WIDTH - 40, game->x + game->speed * step));
    game->hurt = fmaxf(0, game->hurt - step);
    if (wish != 0) hge_sprite_set_flip(hge, game->hero, wish < 0, false);
    hge_node_set_position(hge, game->hero, game->x, GROUND - fabsf(6 * sinf(game->x / 18)));
    hge_node_set_color(hge, game->hero, game->hurt > 0 ? 0xFFFF7060 : 0xFFFFFFFF);
}

static void fall(hge_engine *hge, Game *game, float step) {
    for (uint32_t i = hge_node_get_child_count(hge, game->falling); i-- > 0;) {
        hge_node thing = hge_node_get_child(hge, game->falling, i);
        bool apple = hge_node_get_tag(hge, thing) == APPLE;
        float x, y;
        hge_node_get_position(hge, thing, &x, &y);
        y += (110 + y * 0.5f + 3 * game->score) * step;
        hge_node_set_position(hge, thing, x, y);
        hge_node_set_rotation(hge, thing, y / (apple ? 150 : 40));
        bool caught = hge_node_contains_point(hge, game->hero, x, y);
        if (caught) {
            burst(hge, game, x, y, apple ? 0xFFD060 : 0xFF4020);
            if (apple) game->score++;
            else game->lives--, game->hurt = 0.4f;
        }
        if (caught || y > HEIGHT + 30) hge_node_remove_from_parent(hge, thing);
    }
}

static void update(hge_engine *hge, void *user) {
    Game *game = user;
    float step = hge_timer_getdelta(hge);
    if (hge_key_was_pressed(hge, HGE_KEY_ESCAPE)) hge_engine_quit(hge);
    if (game->lives <= 0) game->lives = LIVES, game->score = 0, hge_node_remove_children(hge, game->falling);
    if ((game->until_drop -= step) < 0) drop(hge, game, -20), game->until_drop = hge_random_float(hge, 0.2f, 0.6f);
    steer(hge, game, step);
    fall(hge, game, step);
    for (Spark *spark = game->sparks; spark < game->sparks + SPARKS; spark++) {
        spark->x += spark->dx * step, spark->y += spark->dy * step, spark->life -= 1.4f * step;
    }
}

static void draw(hge_engine *hge, void *user) {
    Game *game = user;
    hge_director_draw(hge);
    hge_gfx_set_blend(hge, HGE_BLEND_ADD);
    for (Spark *spark = game->sparks; spark < game->sparks + SPARKS; spark++) {
        if (spark->life <= 0) continue;
        hge_gfx_sprite(hge, game->glow, spark->x, spark->y, 0, spark->life, (uint32_t)(255 * spark->life) << 24 | spark->color);
    }
    hge_gfx_set_blend(hge, HGE_BLEND_ALPHA);
    hge_rect panel = {12, 12, 150 + 12 * game->score + (game->score ? 24 : 0), 48};
    hge_gfx_nine_slice(hge, game->panel, NULL, &panel, 16, 16, 16, 16, 0xFFFFFFFF);
    for (int i = 0; i < LIVES; i++) {
        hge_gfx_sprite(hge, game->hero_image, 45 + 42 * i, 36, 0, 0.4f, i < game->lives ? 0xFFFFFFFF : 0x40FFFFFF);
    }
    for (int i = 0; i < game->score; i++) hge_gfx_sprite(hge, game->apple, 172 + 12 * i, 36, 0, 0.6f, 0xFFFFFFFF);
}

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Windfall", .width = WIDTH, .height = HEIGHT, .resizable = true};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;

    static Game game = {.lives = LIVES, .x = WIDTH / 2};
    game.apple = hge_texture_load(hge, "apple.png");
    game.conker = hge_texture_load(hge, "conker.png");
    game.glow = hge_texture_load(hge, "glow.png");
    game.panel = hge_texture_load(hge, "panel.png");
    game.hero_image = hge_texture_load(hge, "hero.png");
    hge_window_set_icon(hge, game.apple);

    hge_node scene = hge_scene_create(hge);
    add_sprite(hge, scene, hge_texture_load(hge, "meadow.png"), WIDTH / 2, HEIGHT / 2);
    game.hero = add_sprite(hge, scene, game.hero_image, game.x, GROUND);
    game.falling = hge_layer_create(hge);
    hge_node_add_child(hge, scene, game.falling);
    hge_director_run(hge, scene);

    hge_engine_run(hge, update, draw, &game);
    hge_engine_destroy(hge);
}
