/* What each kind of node draws, and what is done around a node. */
#include "scenes.h"

/* A y of the screen, for something of a height, in the scene's space. */
static float down(float y, float height) { return y_up ? SIDE - y - height : y; }

static uint32_t ramp(float x, float y) {
    (void)x;
    return rgb(1 - y / SIDE, 0, y / SIDE / 2);
}

SCENE_TEST(a_gradient_runs_down_the_screen_and_is_tinted) {
    hge_color_layer_set_gradient(hge, add(scene, hge_color_layer_create(hge, 0xFFFFFF80), 0, 0), RED, BLUE, PI / 2);
    show();
    PICTURE(ramp);
}

static uint32_t sliced(float x, float y) {
    return x > 48 || y > 40 ? BLACK
                            : quarter_at(x < 4    ? 0.2f
                                         : x > 44 ? 0.8f
                                                  : 0.25f + (x - 4) / 80,
                                         0.25f + (y - 4) / 64, 0.02f);
}

SCENE_TEST(a_nine_slice_keeps_its_borders) {
    hge_node node = hge_nine_slice_create(hge, quartered_texture(8), 4, 4, 4, 4);
    hge_node_set_size(hge, node, 48, 40);
    add_on_screen(node, 0, 0);
    show();
    PICTURE(sliced);
    FAILS(hge_nine_slice_create(hge, quartered_texture(2), 4, 0, 4, 0), INVALID_ARGUMENT, "borders");
}

static uint32_t swept(float x, float y) {
    float turn = fmodf(atan2f(x - 32, 32 - y) / (2 * PI) + 1, 1);
    return fabsf(turn - 0.6f) < 0.02f ? EITHER : turn < 0.6f ? quarter_at(x / SIDE, y / SIDE, 0) : BLACK;
}

SCENE_TEST(progress_sweeps_from_twelve_and_bars_grow_from_their_midpoint) {
    hge_texture picture = quartered_texture(32);
    hge_node node = add_on_screen(hge_progress_create(hge, picture, HGE_PROGRESS_CLOCKWISE), 0, 0);
    hge_node_run_action(hge, node, hge_action_progress_to(hge, 0, 0.6f));
    show();
    PICTURE(swept);
    const int kinds[][5] = {{HGE_PROGRESS_ANTICLOCKWISE, 0, 0, 32, 32},
                            {HGE_PROGRESS_HORIZONTAL, 0, 0, 16, 64},
                            {HGE_PROGRESS_VERTICAL, 0, 48, 64, 16},
                            {HGE_PROGRESS_BOX, 24, 24, 16, 16}};
    for (size_t i = 0; i < COUNT(kinds); i++) {
        hge_node_remove_children(hge, scene);
        node = add_on_screen(hge_progress_create(hge, picture, kinds[i][0]), 0, 0);
        hge_progress_set_value(hge, node, 0.25f);
        show();
        COVERS(kinds[i][1], kinds[i][2], kinds[i][3], kinds[i][4]);
    }
    hge_progress_set_midpoint(hge, node, 1, 0);
    show();
    COVERS(48, 0, 16, 16);
    PIXEL(50, 2, GREEN);
}

SCENE_TEST(a_clip_holds_for_a_node_and_its_children_only) {
    hge_node window = add_box(scene, BLUE, 8, down(4, 20), 16, 20);
    hge_node_set_clip(hge, window, true);
    add_box(window, RED, 8, -100, 100, 200);
    show();
    COVERS(8, 4, 16, 20);
    PIXEL(15, 10, BLUE);
    PIXEL(16, 10, RED);
    add_box(scene, GREEN, 40, down(40, 4), 4, 4);
    show();
    PIXEL(41, 41, GREEN);
}

static bool inverted;

static uint32_t masked(float x, float y) {
    float from_edge = hypotf(x - 24, y - 20) - 12;
    return fabsf(from_edge) < 1 ? EITHER : (from_edge < 0) != inverted ? (x < 24 ? RED : GREEN) : BLUE;
}

SCENE_TEST(a_stencil_masks_inverts_and_nests) {
    add_box(scene, BLUE, 0, 0, SIDE, SIDE);
    hge_node node = add_box(scene, RED, 0, 0, SIDE, SIDE), disc = hge_shapes_create(hge);
    hge_node inner = add_box(node, GREEN, 0, 0, SIDE, SIDE), half = hge_color_layer_create(hge, WHITE);
    hge_node_set_position(hge, half, 24, 0);
    hge_node_set_stencil(hge, inner, half, false, 0);
    hge_shapes_add_circle(hge, disc, 24, down(20, 0), 12, WHITE, 0, 0);
    hge_node_set_stencil(hge, node, disc, false, 0);
    show();
    PICTURE(masked);
    hge_node_set_stencil(hge, node, disc, inverted = true, 0);
    show();
    PICTURE(masked);
    hge_node_set_opacity(hge, disc, 0.25f);
    hge_node_set_stencil(hge, node, disc, false, 0);
    show();
    PIXEL(20, 20, rgb(0.25f, 0, 0.75f));
    hge_node_set_stencil(hge, node, disc, false, 0.2f);
    show();
    PIXEL(20, 20, RED);
    PIXEL(2, 2, BLUE);
    hge_node_set_stencil(hge, node, disc, false, 0.3f);
    show();
    PIXEL(20, 20, BLUE);
    hge_node_set_stencil(hge, node, 0, false, 0);
    show();
    PIXEL(2, 2, RED);
    CHECK(!hge_node_get_parent(hge, disc));
}

SCENE_TEST(a_render_texture_is_upright_and_can_accumulate_or_freeze) {
    hge_node canvas = add_on_screen(hge_render_texture_create(hge, 32, 32), 8, 8);
    hge_node sprite = add(canvas, hge_sprite_create(hge, quartered_texture(4)), 4, y_up ? 28 : 4);
    show();
    COVERS(8, 8, 8, 8);
    PIXEL(9, 9, RED);
    PIXEL(14, 14, YELLOW);
    uint32_t corner;
    hge_texture_read(hge, hge_render_texture_get_texture(hge, canvas), 0, 0, 1, 1, &corner, 1);
    EQUAL(corner, RED);
    hge_node_set_position(hge, sprite, 30, 16);
    show();
    COVERS(34, 20, 6, 8);
    hge_render_texture_set_clear(hge, canvas, false, 0);
    hge_node_set_position(hge, sprite, 4, 16);
    show();
    COVERS(8, 20, 32, 8);
    hge_render_texture_set_frozen(hge, canvas, true);
    hge_node_set_position(hge, sprite, 4, 4);
    show();
    COVERS(8, 20, 32, 8);
}

SCENE_TEST(shapes_are_kept_in_the_nodes_space) {
    hge_node node = add(scene, hge_shapes_create(hge), 10, 0);
    hge_shapes_add_rect(hge, node, 0, down(10, 20), 20, 20, RED, 4, BLUE);
    hge_shapes_add_line(hge, node, (float[]){30, down(12, 0), 50, down(12, 0)}, 2, 2, GREEN);
    show();
    COVERS(8, 8, 52, 24);
    PIXEL(11, 20, BLUE);
    PIXEL(12, 20, RED);
    PIXEL(50, 11, GREEN);
    hge_shapes_clear(hge, node);
    show();
    COVERS(0, 0, 0, 0);
}

SCENE_TEST(a_mesh_moves_and_tints_its_points) {
    hge_node mesh = add_on_screen(hge_mesh_create(hge, quartered_texture(16), 3, 3), 0, 0);
    for (int row = 0; row < 3; row++) hge_mesh_set_point(hge, mesh, 2, row, 16, 0, BLACK);
    show();
    PIXEL(8, 8, RED);
    PIXEL(8, 24, BLUE);
    PIXEL(39, 8, rgb(0, 8.5f / 32, 0));
    FAILS(hge_mesh_set_point(hge, mesh, 3, 0, 0, 0, WHITE), INVALID_ARGUMENT, "3 columns");
}

SCENE_TEST(a_streak_stays_behind_its_parent_and_fades) {
    hge_node ship = add(scene, hge_node_create(hge), 0, down(20, 0));
    add(ship, hge_streak_create(hge, 0, 40 / 60.0f, 8), 0, 0);
    hge_node_run_action(hge, ship, hge_action_move_by(hge, 1, 60, 0));
    for (int i = 0; i < 60; i++) show();
    PIXEL_WITHIN(39, 20, rgb(0.49f, 0.49f, 0.49f), 8);
    PIXEL(10, 20, BLACK);
    PIXEL(50, 25, BLACK);
    EQUAL(covered().height, 8);
}

SCENE_TEST(an_effect_bends_the_node_and_ends_with_its_action) {
    hge_node node = add_on_screen(hge_sprite_create(hge, quartered_texture(16)), 16, 16);
    hge_effect_options stays = {.size = sizeof stays, .stays = true};
    hge_node_run_action(hge, node, hge_action_effect(hge, 0, HGE_EFFECT_FLIP_X, &stays));
    show();
    COVERS(16, 16, 32, 32);
    PIXEL(20, 20, GREEN);
    PIXEL(44, 44, BLUE);
    hge_node_clear_effect(hge, node);
    hge_scheduler_set_manual(hge, true);
    for (uint32_t kind = 0; kind <= HGE_EFFECT_SPLIT_COLUMNS; kind++) {
        uint32_t before[SIDE * SIDE], during[SIDE * SIDE];
        show();
        PIXEL(20, 20, RED);
        hge_gfx_read_pixels(hge, 0, 0, 0, 0, before, COUNT(before));
        hge_node_run_action(hge, node, hge_action_effect(hge, 1, kind, NULL));
        step(0.4f);
        show();
        hge_gfx_read_pixels(hge, 0, 0, 0, 0, during, COUNT(during));
        CHECK(memcmp(before, during, sizeof before) && covered().width > 0);
        if (kind % 2) step(1);
        else hge_node_stop_action(hge, node, 0);
    }
}

static void place_by_hand(hge_engine *engine, hge_node node, const hge_hook_call *call, void *user) {
    (void)call, (void)user;
    hge_node_set_transform(engine, node, (float[]){2, 0, 0, 1, 8, down(8, 4)});
}

SCENE_TEST(a_transform_hook_a_projection_a_shader_and_blend_factors) {
    hge_node box = add_box(scene, RED, 0, 0, 4, 4);
    hge_node_set_hook(hge, box, HGE_HOOK_TRANSFORM, place_by_hand, NULL, NULL);
    show();
    COVERS(8, 8, 8, 4);
    /* w is 1 - z / 10, so at a z of 5 everything is twice as far from the corner. */
    hge_node_set_projection(hge, scene, (float[]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.05f, -0.1f, 0, 0, 0.5f, 1});
    hge_node_set_vertex_z(hge, box, 5);
    show();
    COVERS(16, 16, 16, 8);
    hge_node_set_shader(hge, scene, hge_shader_create(hge, NULL, "void main() { hge_out = hge_out.grba; }"));
    show();
    PIXEL(20, 20, GREEN);
    hge_node_set_z(hge, add_box(scene, BLUE, 0, 0, SIDE, SIDE), -1);
    hge_node_set_blend_factors(hge, box, HGE_FACTOR_ONE, HGE_FACTOR_ONE);
    show();
    PIXEL(20, 20, 0xFF00FFFF);
}

SCENE_TEST(what_is_off_screen_is_culled_and_its_children_are_not) {
    hge_node far = add(scene, hge_sprite_create(hge, solid_texture(8, 8, RED)), -500, 0);
    add_box(far, GREEN, 520, 20, 4, 4);
    add(scene, hge_label_create(hge, "far away", NULL), 900, 0);
    show();
    EQUAL(covered().width, 4);
    hge_stats stats = show();
    EQUAL(stats.fast_quads + stats.general_quads, 1);
}

SCENE_TEST(a_still_tree_is_drawn_from_kept_vertices_until_anything_changes) {
    hge_texture texture = solid_texture(2, 2, WHITE);
    hge_node group = add(scene, hge_node_create(hge), 0, 0), inner = add(group, hge_node_create(hge), 0, 0), last = 0;
    hge_node_set_cascade(hge, group, true, true);
    hge_node_set_cascade(hge, inner, true, true);
    for (int i = 0; i < 400; i++)
        last = add(inner, hge_sprite_create(hge, texture), 1 + 2 * (i % 20), down(1 + 2 * (i / 20), 0));
    hge_node mover = add_box(scene, BLUE, 60, down(0, 1), 1, 1);
    hge_node_run_action(hge, mover, hge_action_forever(hge, hge_action_blink(hge, 1, 1)));
    for (int change = 0; change < 7; change++) {
        for (int i = 0; i < 5; i++) show();
        EQUAL(show().retained_quads, 400 - (change > 1));
        switch (change) {
        case 0:
            PIXEL(39, 39, WHITE);
            hge_node_set_color(hge, last, RED);
            show();
            PIXEL(39, 39, RED);
            break;
        case 1:
            hge_node_remove_from_parent(hge, last);
            show();
            PIXEL(39, 39, BLACK);
            break;
        case 2:
            hge_node_set_color(hge, group, YELLOW);
            show();
            PIXEL(5, 5, YELLOW);
            break;
        case 3:
            hge_texture_update(hge, texture, 0, 0, 0, 0, (uint32_t[]){GREEN, GREEN, GREEN, GREEN});
            show();
            PIXEL(5, 5, GREEN);
            break;
        case 4:
            hge_node_set_position(hge, scene, 6, 0);
            show();
            PIXEL(5, 5, BLACK);
            PIXEL(45, 5, GREEN);
            break;
        case 5:
            hge_window_close(hge);
            hge_window_open(hge);
            show();
            PIXEL(45, 5, GREEN);
            break;
        default:
            next_frame();
            hge_gfx_set_clip(hge, 0, 0, 20, 20);
            hge_director_draw(hge);
            COVERS(6, 0, 14, 20);
        }
    }
}

TEST(the_stats_overlay_is_drawn_last_and_does_not_count_itself) {
    setenv("HEDGEROW_STATS", "1", 1);
    setenv("HEDGEROW_SCREENSHOT", "stats.png", 1);
    start_headless(320, 200);
    hge_frame_begin(hge);
    hge_gfx_rect(hge, 0, 0, 320, 200, WHITE);
    EQUAL(next_frame().fast_quads, 1);
    hge_gfx_clear(hge, WHITE);
    hge_frame_end(hge);
    hge_window_close(hge);
    uint32_t pixels[2];
    hge_texture shot = hge_texture_load(hge, "stats.png");
    hge_texture_read(hge, shot, 2, 2, 1, 1, pixels, 1);
    hge_texture_read(hge, shot, 300, 190, 1, 1, pixels + 1, 1);
    CHECK(channel(pixels[0], 0) < 0.4f && pixels[1] == WHITE);
}
