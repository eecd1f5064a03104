/* The tree: order, spaces, colours and depth. */
#include "pixels.h"

static hge_node add(hge_node parent, hge_node child) {
    CHECK(hge_node_add_child(hge, parent, child) && hge_release(hge, child));
    return child;
}

static const char *tags(hge_node parent) {
    for (uint32_t i = 0; i < hge_node_get_child_count(hge, parent); i++) {
        note("%d", hge_node_get_tag(hge, hge_node_get_child(hge, parent, i)));
    }
    return take_notes();
}

TEST(children_are_ordered_by_z_and_then_by_arrival) {
    hge_node parent = hge_node_create(start_windowless()), children[5];
    for (int i = 0; i < 5; i++) hge_node_set_tag(hge, children[i] = add(parent, hge_node_create(hge)), i);
    hge_node_set_z(hge, children[3], -1);
    hge_node_set_z(hge, children[1], 2);
    hge_node_set_z(hge, children[0], 2);
    SAME(tags(parent), "3 2 4 1 0");
    hge_node_add_child(hge, children[4], children[2]);
    SAME(tags(parent), "3 4 1 0");
    hge_node_set_name(hge, children[1], "one");
    CHECK(hge_node_find_by_name(hge, parent, "one") == children[1] &&
          hge_node_find_by_tag(hge, parent, 4) == children[4]);
    CHECK(!hge_node_find_by_tag(hge, parent, 2) && hge_node_get_parent(hge, children[2]) == children[4]);
    hge_node_remove_children(hge, parent);
    EQUAL(object_count(), 1);
}

TEST(a_cycle_through_children_or_user_objects_is_refused) {
    hge_node a = hge_node_create(start_windowless()), b = add(a, hge_node_create(hge)), c = hge_node_create(hge);
    FAILS(hge_node_add_child(hge, a, a), INVALID_ARGUMENT, "cycle");
    FAILS(hge_node_add_child(hge, b, a), INVALID_ARGUMENT, "cycle");
    FAILS(hge_node_set_user_object(hge, b, a), INVALID_ARGUMENT, "cycle");
    hge_node_set_user_object(hge, b, c);
    hge_release(hge, c);
    EQUAL(hge_node_get_user_object(hge, b), c);
    FAILS(hge_node_add_child(hge, c, a), INVALID_ARGUMENT, "cycle");
    hge_release(hge, a);
    EQUAL(object_count(), 0);
}

TEST(a_tree_ten_thousand_deep_draws_and_frees) {
    start_drawing(false);
    hge_node root = hge_scene_create(hge), tip = root;
    for (int i = 0; i < 10000; i++) hge_node_set_position(hge, tip = add(tip, hge_node_create(hge)), 1 / 256.0f, 0);
    hge_node_set_position(hge, add(tip, hge_sprite_create(hge, hge_autorelease(hge, solid_texture(2, 2, RED)))),
                          0.9375f, 9);
    hge_node_visit(hge, root);
    COVERS(39, 8, 2, 2);
    hge_release(hge, root);
    next_frame();
    EQUAL(object_count(), 0);
}

/* The corner (0, 0) of a 20x10 node anchored at (0.25, 1) is (-5, -10) from the anchor, (-10, -30) once scaled,
 * and a quarter turn clockwise takes that to (30, -10) with y down, or (-30, 10) with y up. */
REGISTER(points_and_bounds_convert_between_spaces, 2) {
    hge_node scene = hge_scene_create(start_windowless()), node = add(scene, hge_node_create(hge));
    hge_scene_set_y_up(hge, scene, variant);
    hge_node_set_size(hge, node, 20, 10);
    hge_node_set_anchor(hge, node, 0.25f, 1);
    hge_node_set_position(hge, node, 100, 200);
    hge_node_set_scale(hge, node, 2, 3);
    hge_node_set_rotation(hge, node, PI / 2);
    float x, y;
    hge_node_convert_point(hge, node, scene, 0, 0, &x, &y);
    NEAR(x, variant ? 70 : 130);
    NEAR(y, variant ? 210 : 190);
    hge_node_convert_point(hge, 0, node, x, variant ? 600 - y : y, &x, &y);
    NEAR(x, 0);
    NEAR(y, 0);
    hge_rect box;
    hge_node_get_bounds(hge, node, 0, &box);
    NEAR(box.x, variant ? 70 : 100);
    NEAR(box.y, variant ? 390 : 190);
    NEAR(box.width, 30);
    NEAR(box.height, 40);
    CHECK(hge_node_contains_point(hge, node, box.x + 1, box.y + 1) &&
          !hge_node_contains_point(hge, node, box.x - 1, box.y));
}

TEST(skew_and_axis_rotation_lean_the_axes) {
    hge_node node = hge_node_create(start_windowless());
    float matrix[6];
    hge_node_set_skew(hge, node, PI / 4, 0);
    hge_node_get_transform(hge, node, 0, matrix);
    NEAR(matrix[0], 1);
    NEAR(matrix[1], 0);
    NEAR(matrix[2], 1);
    NEAR(matrix[3], 1);
    hge_node_set_skew(hge, node, 0, 0);
    hge_node_set_axis_rotation(hge, node, PI / 6, 0);
    hge_node_set_size(hge, node, 10, 0);
    hge_node_set_anchor(hge, node, 1, 0);
    hge_node_set_ignore_anchor(hge, node, true);
    hge_node_get_transform(hge, node, 0, matrix);
    NEAR(matrix[0], sqrt(0.75));
    NEAR(matrix[1], 0.5);
    NEAR(matrix[2], 0);
    NEAR(matrix[4], 10 - sqrt(75));
    NEAR(matrix[5], -5);
}

static uint32_t turned_a_quarter(float x, float y) { return quarter_at((y - 4) / 16, 1 - (x - 12) / 16, 0.01f); }

PIXEL_TEST(a_sprite_is_upright_and_turns_clockwise_whichever_way_y_points) {
    for (int y_up = 0; y_up < 2; y_up++, next_frame()) {
        hge_node scene = hge_scene_create(hge), sprite = add(scene, hge_sprite_create(hge, quartered_texture(8)));
        hge_scene_set_y_up(hge, scene, y_up);
        hge_director_run(hge, scene);
        hge_node_set_position(hge, sprite, 20, y_up ? SIDE - 12 : 12);
        hge_node_set_rotation(hge, sprite, PI / 2);
        hge_director_draw(hge);
        PICTURE(turned_a_quarter);
    }
}

PIXEL_TEST(a_sprite_shows_its_region_flipped_and_in_its_own_blend) {
    hge_node sprite = hge_sprite_create_region(hge, quartered_texture(8), &(hge_rect){0, 8, 16, 8});
    hge_node_set_anchor(hge, sprite, 0, 0);
    hge_sprite_set_flip(hge, sprite, true, false);
    hge_node_set_blend(hge, sprite, HGE_BLEND_ADD);
    hge_gfx_rect(hge, 8, 0, 8, 8, RED);
    hge_node_visit(hge, sprite);
    COVERS(0, 0, 16, 8);
    PIXEL(2, 2, YELLOW);
    PIXEL(12, 2, RED | BLUE);
}

PIXEL_TEST(negative_z_is_behind_the_parent_and_hidden_nodes_hide_their_children) {
    hge_node parent = hge_sprite_create(hge, solid_texture(16, 16, RED));
    hge_node behind = add(parent, hge_sprite_create(hge, solid_texture(8, 8, GREEN)));
    hge_node hidden = add(parent, hge_sprite_create(hge, solid_texture(64, 64, WHITE)));
    hge_node_set_position(hge, add(parent, hge_sprite_create(hge, solid_texture(8, 8, BLUE))), 16, 16);
    add(hidden, hge_sprite_create(hge, solid_texture(200, 200, WHITE)));
    hge_node_set_position(hge, parent, 20, 20);
    hge_node_set_z(hge, behind, -1);
    hge_node_set_visible(hge, hidden, false);
    hge_node_visit(hge, parent);
    COVERS(8, 8, 24, 24);
    PIXEL(10, 10, GREEN);
    PIXEL(14, 14, RED);
    PIXEL(26, 26, BLUE);
}

PIXEL_TEST(colour_and_opacity_cascade_only_when_asked) {
    hge_node parent = hge_node_create(hge), sprite = add(parent, hge_sprite_create(hge, solid_texture(8, 8, WHITE)));
    hge_node_set_color(hge, parent, 0xFFFF8000);
    hge_node_set_opacity(hge, parent, 0.5f);
    hge_node_set_opacity(hge, sprite, 0.8f);
    const uint32_t wanted[] = {0xCCCCCC, 0xCC6600, 0x666666, 0x663300};
    for (int i = 0; i < 4; i++, next_frame()) {
        hge_node_set_cascade(hge, parent, i & 1, i & 2);
        hge_node_visit(hge, parent);
        PIXEL(1, 1, wanted[i]);
    }
    EQUAL(hge_node_get_displayed_color(hge, sprite), 0x66FF8000);
}

enum { NODES = 24 };
static struct {
    hge_node handle;
    int parent, z, arrival;
    bool owned;
} model[NODES];

static bool is_alive(int at) { return at >= 0 && model[at].handle && (model[at].owned || is_alive(model[at].parent)); }

static bool is_above(int above, int at) { return at >= 0 && (at == above || is_above(above, model[at].parent)); }

REGISTER(random_edits_agree_with_a_model_of_the_tree, 5) {
    hge_random_seed(start_windowless(), variant + 1);
    for (int step = 0; step < 5000; step++) {
        int a = hge_random_int(hge, 0, NODES - 1);
        int b = hge_random_int(hge, 0, NODES - 1);
        int what = hge_random_int(hge, 0, 9);
        if (!model[a].handle) {
            model[a].handle = hge_node_create(hge);
            model[a].parent = -1;
            model[a].z = 0;
            model[a].owned = true;
        } else if (what < 5 && model[b].handle && is_above(a, b)) {
            FAILS(hge_node_add_child(hge, model[b].handle, model[a].handle), INVALID_ARGUMENT, "cycle");
        } else if (what < 5 && model[b].handle) {
            hge_node_add_child(hge, model[b].handle, model[a].handle);
            model[a].parent = b;
            model[a].arrival = step;
        } else if (what == 5) {
            hge_node_remove_from_parent(hge, model[a].handle);
            model[a].parent = -1;
        } else if (what == 6) {
            if ((model[a].owned = !model[a].owned)) hge_retain(hge, model[a].handle);
            else hge_release(hge, model[a].handle);
        } else if (model[a].z != b % 3 - 1) {
            hge_node_set_z(hge, model[a].handle, model[a].z = b % 3 - 1);
            model[a].arrival = step;
        }
        for (int i = 0; i < NODES; i++) EQUAL(hge_is_valid(hge, model[i].handle), is_alive(i));
        for (int i = 0; i < NODES; i++) model[i].handle *= is_alive(i);
        for (int i = 0; i < NODES; i++) {
            if (!is_alive(model[i].parent)) model[i].parent = -1;
            if (!model[i].handle || model[i].parent < 0) continue;
            int before = 0;
            for (int j = 0; j < NODES; j++) {
                bool earlier = model[j].z == model[i].z ? model[j].arrival < model[i].arrival : model[j].z < model[i].z;
                before += model[j].handle && model[j].parent == model[i].parent && earlier;
            }
            EQUAL(hge_node_get_child(hge, model[model[i].parent].handle, before), model[i].handle);
        }
    }
}

/* Beside a plain array, with more children than are searched one by one. */
TEST(children_are_found_by_index_tag_and_name_through_any_changes) {
    hge_node parent = hge_node_create(start_windowless()), model[200];
    int count = 0, tags[200], zs[200];
    for (int step = 0; step < 30000; step++) {
        int at = hge_random_int(hge, 0, count), tag = hge_random_int(hge, 0, 150), choice = hge_random_int(hge, 0, 9);
        char name[16];
        sprintf(name, "n%d", tag);
        if (at == count || choice < 2 + step / 1000 % 3) {
            if (count == 200) continue;
            int z = !hge_random_int(hge, 0, 20) ? -1 : 0;
            for (at = count++; at && zs[at - 1] > z; at--) {
                model[at] = model[at - 1];
                tags[at] = tags[at - 1];
                zs[at] = zs[at - 1];
            }
            model[at] = hge_node_create(hge);
            hge_node_set_z(hge, model[at], zs[at] = z);
            add(parent, model[at]);
            hge_node_set_tag(hge, model[at], tags[at] = tag);
            hge_node_set_name(hge, model[at], name);
        } else if (choice < 6) {
            hge_node_remove_from_parent(hge, model[at]);
            for (count--; at < count; at++) {
                model[at] = model[at + 1];
                tags[at] = tags[at + 1];
                zs[at] = zs[at + 1];
            }
        } else if (choice < 7) {
            hge_node_set_tag(hge, model[at], tags[at] = tag);
            hge_node_set_name(hge, model[at], name);
        } else if (choice < 9) {
            CHECK(hge_node_get_child(hge, parent, at) == model[at]);
        } else {
            for (at = 0; at < count && tags[at] != tag;) at++;
            CHECK(hge_node_find_by_tag(hge, parent, tag) == (at < count ? model[at] : 0));
            CHECK(hge_node_find_by_name(hge, parent, name) == (at < count ? model[at] : 0));
        }
    }
    SAME(hge_last_error(), "");
}
