/* The game itself: running and jumping through a tile map. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "windfall.h"

enum { APPLE = 1, CONKER, BLINKING, HALF_WIDTH = 18, HALF_HEIGHT = 20 };

typedef struct {
    hge_node camera, ground, things, hero, score, hearts;
    hge_action walk;
    float x, y, dx, dy, safe_x, safe_y, since_ground, time;
    int apples, gathered;
} Level;

static void show_score(hge_engine *hge, Level *level) {
    char text[32];
    snprintf(text, sizeof text, "%d / %d", level->gathered, level->apples);
    hge_label_set_text(hge, level->score, text);
}

static void finish(hge_engine *hge, hge_node scene, const char *news) {
    const Level *level = hge_node_get_user_data(hge, scene);
    int score = 100 * level->gathered + (level->gathered == level->apples ? fmaxf(0, 1200 - 10 * level->time) : 0);
    if (score > hge_store_get_int(hge, saved, "best", 0)) hge_store_set_int(hge, saved, "best", score);
    hge_node_unschedule(hge, scene);
    hge_director_replace(hge, title_scene(hge, news), HGE_TRANSITION_TILES, 0.8f);
}

/* A plank stops only what falls onto its top. */
static bool is_blocked(hge_engine *hge, Level *level, float x, float y, float fallen) {
    for (int corner = 0; corner < 4; corner++) {
        int32_t column, row;
        float corner_y = y + (corner < 2 ? HALF_HEIGHT : -HALF_HEIGHT + 4);
        hge_tilemap_get_cell_at(hge, level->ground, x + (corner % 2 ? HALF_WIDTH : -HALF_WIDTH), corner_y, &column,
                                &row);
        uint32_t tile = hge_tilemap_get_tile(hge, level->ground, column, row);
        bool one_way = tile && hge_tilemap_get_property(hge, level->ground, HGE_OF_TILE, tile, "one_way");
        if (tile && (!one_way || (corner < 2 && fallen > 0 && corner_y - fallen <= 40 * row))) return true;
    }
    return x < HALF_WIDTH || x > 3200 - HALF_WIDTH;
}

static void move_hero(hge_engine *hge, Level *level, float step) {
    float wish = hge_controller_get_axis(hge, 0, HGE_AXIS_LEFT_X);
    wish += hge_key_is_down(hge, HGE_KEY_RIGHT) || hge_key_is_down(hge, HGE_KEY_D);
    wish -= hge_key_is_down(hge, HGE_KEY_LEFT) || hge_key_is_down(hge, HGE_KEY_A);
    bool jumps = hge_key_is_down(hge, HGE_KEY_SPACE) || hge_key_is_down(hge, HGE_KEY_UP) ||
                 hge_controller_is_down(hge, 0, HGE_BUTTON_A);
    if (jumps && level->since_ground < 0.1f) {
        level->dy = -640;
        level->since_ground = 1;
        hge_sound_play(hge, jump_sound, NULL);
    }
    level->dx += (270 * wish - level->dx) * fminf(1, 12 * step);
    level->dy = fminf(700, level->dy + (jumps || level->dy > 0 ? 1500 : 3200) * step);
    level->since_ground += step;

    if (is_blocked(hge, level, level->x + level->dx * step, level->y, 0)) level->dx = 0;
    level->x += level->dx * step;
    if (is_blocked(hge, level, level->x, level->y + level->dy * step, level->dy * step)) {
        if (level->dy > 0) {
            level->y = 40 * ceilf((level->y + HALF_HEIGHT) / 40) - HALF_HEIGHT - 0.01f;
            level->since_ground = 0;
        }
        level->dy = 0;
    }
    level->y += level->dy * step;
    if (level->since_ground == 0) {
        level->safe_x = level->x - level->dx / 8;
        level->safe_y = level->y - 40;
    }

    hge_node_set_position(hge, level->hero, level->x, level->y);
    hge_node_set_rotation(hge, level->hero, level->dy * level->dx / 600000);
    hge_action_set_speed(hge, level->walk, level->since_ground == 0 ? fabsf(level->dx) / 200 : 0);
    if (wish != 0) hge_sprite_set_flip(hge, level->hero, wish < 0, false);
}

static void burst(hge_engine *hge, Level *level, uint32_t color) {
    hge_node sparks = add(hge, level->camera, hge_particles_create_preset(hge, "explosion"), level->x, level->y);
    hge_node_set_color(hge, sparks, color);
    hge_node_set_scale(hge, sparks, 0.5f, 0.5f);
}

static void gather(hge_engine *hge, Level *level, hge_node apple) {
    hge_action away = hge_action_with(hge, hge_action_move_by(hge, 0.4f, 0, -70), hge_action_fade_to(hge, 0.4f, 0));
    hge_node_run_action(hge, apple, hge_action_then(hge, away, hge_action_remove(hge)));
    hge_node_set_tag(hge, apple, 0);
    hge_action swell = hge_action_scale_by(hge, 0.1f, 1.3f, 1.3f);
    hge_node_run_action(hge, level->score, hge_action_then(hge, swell, hge_action_scale_to(hge, 0.2f, 1, 1)));
    hge_sound_play(hge, apple_sound,
                   &(hge_play_options){.size = sizeof(hge_play_options), .pitch = 1 + level->gathered / 40.0f});
    level->gathered++;
    show_score(hge, level);
    burst(hge, level, 0xFFFFFFA0);
}

static void hurt(hge_engine *hge, Level *level) {
    if (hge_node_find_action(hge, level->hero, BLINKING)) return;
    hge_node_run_action(hge, level->hero, hge_action_set_tag(hge, hge_action_blink(hge, 1.5f, 10), BLINKING));
    hge_action jolt = hge_action_move_by(hge, 0.04f, 8, 0);
    hge_node_run_action(hge, level->camera,
                        hge_action_repeat(hge, hge_action_then(hge, jolt, hge_action_reverse(hge, jolt)), 4));
    hge_node_remove_from_parent(hge, hge_node_get_child(hge, level->hearts, 0));
    hge_sound_play(hge, hurt_sound, NULL);
    level->dy = -380;
    burst(hge, level, 0xFFFF5040);
}

static void update(hge_engine *hge, hge_node scene, float step, void *user) {
    Level *level = user;
    for (float left = step; left > 0; left -= 0.02f) move_hero(hge, level, fminf(left, 0.02f));
    level->time += step;
    for (uint32_t i = 0; i < hge_node_get_child_count(hge, level->things); i++) {
        hge_node thing = hge_node_get_child(hge, level->things, i);
        float x, y;
        hge_node_get_position(hge, thing, &x, &y);
        if (hypotf(x - level->x, y - level->y) > 36) continue;
        if (hge_node_get_tag(hge, thing) == APPLE) gather(hge, level, thing);
        if (hge_node_get_tag(hge, thing) == CONKER) hurt(hge, level);
    }
    if (level->y > HEIGHT - 40) {
        hurt(hge, level);
        level->x = level->safe_x;
        level->y = level->safe_y;
        level->dx = level->dy = 0;
    }

    char news[64];
    snprintf(news, sizeof news, "Every apple, in %.1f seconds", level->time);
    if (level->gathered == level->apples) finish(hge, scene, news);
    else if (!hge_node_get_child_count(hge, level->hearts)) finish(hge, scene, "Out of lives");
    else if (hge_key_was_pressed(hge, HGE_KEY_ESCAPE)) finish(hge, scene, "");
}

static void add_thing(hge_engine *hge, Level *level, bool is_apple, float x, float y) {
    hge_texture texture = hge_cache_add_texture(hge, is_apple ? "apple.png" : "conker.png");
    hge_node thing = add(hge, level->things, hge_sprite_create(hge, texture), x, y);
    hge_node_set_tag(hge, thing, is_apple ? APPLE : CONKER);
    hge_action out =
        is_apple ? hge_action_move_by(hge, 0.8f, 0, -10)
                 : hge_action_with(hge, hge_action_move_by(hge, 1.2f, 70, 0), hge_action_rotate_by(hge, 1.2f, 3.5f));
    out = hge_action_ease(hge, out, HGE_EASE_SINE_IN_OUT, 0);
    hge_node_run_action(hge, thing, hge_action_forever(hge, hge_action_then(hge, out, hge_action_reverse(hge, out))));
    level->apples += is_apple;
}

hge_node level_scene(hge_engine *hge) {
    Level *level = calloc(1, sizeof *level);
    hge_node scene = hge_autorelease(hge, hge_scene_create(hge)), map = add_landscape(hge, scene);
    level->camera = hge_node_get_parent(hge, map);
    level->ground = hge_tilemap_find_layer(hge, map, "ground");
    level->things = hge_tilemap_find_layer(hge, map, "things");

    hge_map_info info = {.size = sizeof info};
    hge_map_object object = {.size = sizeof object};
    hge_tilemap_get_info(hge, level->things, &info);
    for (uint32_t i = 0; i < info.object_count && hge_tilemap_get_object(hge, level->things, i, &object); i++) {
        if (!strcmp(object.class_name, "hero")) {
            level->x = object.bounds.x;
            level->y = object.bounds.y - 1;
        } else {
            add_thing(hge, level, !strcmp(object.class_name, "apple"), object.bounds.x, object.bounds.y);
        }
    }

    level->hero = add(hge, level->things, hge_sprite_create_named(hge, "walk1"), level->x, level->y);
    hge_node_set_scale(hge, level->hero, 0.66f, 0.66f);
    level->walk = hge_action_animate(hge, hge_cache_get(hge, HGE_KIND_ANIMATION, "walk"));
    hge_node_run_action(hge, level->hero, level->walk);
    hge_camera_follow(hge, level->camera, level->hero, 0.15f);

    add(hge, scene, hge_sprite_create(hge, hge_cache_add_texture(hge, "apple.png")), 36, 36);
    level->score = add_label(hge, scene, "", 28, 110, 38);
    show_score(hge, level);
    int lives = hge_store_get_int(hge, saved, "lives", 3);
    level->hearts = add(hge, scene, hge_node_create(hge), WIDTH + 10 - 50 * lives, 36);
    for (int i = 0; i < lives; i++)
        hge_node_set_scale(hge, add(hge, level->hearts, hge_sprite_create_named(hge, "walk1"), 50 * i, 0), 0.45f,
                           0.45f);

    hge_node_set_user_data(hge, scene, level, free);
    hge_schedule_update(hge, scene, 0, update, level, NULL);
    return scene;
}
