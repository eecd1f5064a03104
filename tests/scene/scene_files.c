/* Saving and loading trees. */
#include "scenes.h"

static char *contents(const char *name) { return hge_resource_load(hge, name, NULL); }

SCENE_TEST(a_tree_of_every_kind_loads_to_the_same_picture_and_the_same_file) {
    hge_resource_attachfolder(hge, project_file("c_examples/data"));
    hge_texture made = quartered_texture(4), apple = hge_texture_load(hge, "apple.png");
    hge_node camera = add(scene, hge_camera_create(hge), 32, 32);
    hge_node map = add(camera, hge_tilemap_load(hge, "level.tmx"), 0, 0);
    hge_tilemap_set_tile(hge, hge_tilemap_find_layer(hge, map, "ground"), 1, 7, 2);
    hge_camera_look_at(hge, camera, 40, 300);
    hge_color_layer_set_gradient(hge, add_box(scene, 0x80FFFFFF, 0, 0, 30, 30), RED, BLUE, 1);
    hge_node sprite = add(scene,
                          hge_sprite_create(hge, hge_sprite_frame_create(hge, made, &(hge_rect){0, 0, 8, 4}, true,
                                                                         &(hge_rect){1, 2, 9, 12})),
                          50, 10);
    hge_node_set_name(hge, sprite, "a \"b\"\n<é>\t");
    hge_sprite_set_flip(hge, sprite, true, false);
    hge_node_set_skew(hge, sprite, 0.3f, 0);
    hge_node_set_rotation(hge, sprite, 0.1f);
    hge_node_set_z(hge, sprite, 3);
    hge_node_set_blend(hge, sprite, HGE_BLEND_ADD);
    hge_node label = add(scene,
                         hge_label_create(hge, "",
                                          &(hge_text_style){.size = sizeof(hge_text_style),
                                                            .outline = 1,
                                                            .font = hge_font_create_system(hge, "serif")}),
                         30, 40);
    hge_label_set_spans(hge, label, (hge_text_span[]){{.text = "a&", .color = RED}, {.text = " b", .bold = true}}, 2);
    hge_progress_set_value(hge, add(scene, hge_progress_create(hge, apple, HGE_PROGRESS_VERTICAL), 10, 50), 0.5f);
    hge_node slices = add(scene, hge_nine_slice_create(hge, made, 2, 2, 2, 2), 50, 50), shapes = hge_shapes_create(hge);
    hge_shapes_add_circle(hge, shapes, 8, 8, 6, WHITE, 1, RED);
    hge_node_set_size(hge, slices, 20, 16);
    hge_node_set_stencil(hge, slices, shapes, true, 0.5f);
    hge_mesh_set_point(hge, add(scene, hge_mesh_create(hge, made, 2, 2), 30, 2), 1, 1, 5, 5, GREEN);
    hge_node canvas = add(scene, hge_render_texture_create(hge, 8, 8), 2, 30);
    add_box(canvas, 0x80FF8000, 1, 1, 4, 4);
    add(scene, hge_streak_create(hge, apple, 1, 2), 0, 0);
    hge_particles_stop(hge, add(scene, hge_particles_create_preset(hge, "spiral"), 0, 0), true);

    static uint32_t before[SIDE * SIDE], after[SIDE * SIDE];
    show();
    hge_render_texture_set_frozen(hge, canvas, true);
    hge_node_remove_children(hge, canvas);
    show();
    hge_gfx_read_pixels(hge, 0, 0, 0, 0, before, COUNT(before));
    hge_node_save(hge, scene, "one.xml");
    hge_director_run(hge, scene = hge_node_load(hge, "one.xml"));
    show();
    hge_gfx_read_pixels(hge, 0, 0, 0, 0, after, COUNT(after));
    hge_node_save(hge, scene, "two.xml");
    CHECK(!memcmp(before, after, sizeof before) && hge_node_find_by_name(hge, scene, "a \"b\"\n<é>\t"));
    SAME(contents("two.xml"), contents("one.xml"));
}

TEST(format_1_is_short_and_a_part_can_be_loaded_alone) {
    hge_node node = start_stepping();
    hge_node_set_name(hge, node, "part");
    hge_node_set_position(hge, node, 1.5f, -2);
    add_box(node, RED, 0, 0, 3, 4);
    hge_node_save(hge, scene, "s.xml");
    SAME(contents("s.xml"), "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<hedgerow version=\"1\">\n  <scene>\n"
                            "    <node name=\"part\" position=\"1.5 -2\">\n      <color_layer size=\"3 4\" "
                            "color=\"#FFFF0000\"/>\n    </node>\n  </scene>\n</hedgerow>\n");
    node = hge_node_load_part(hge, "s.xml", "part");
    AT(node, 1.5f, -2);
    EQUAL(hge_node_get_child_count(hge, node), 1);
    FAILS(hge_node_load_part(hge, "s.xml", "other"), NOT_FOUND, "no node called \"other\"");
}

TEST(a_mistake_names_its_line_and_leaks_nothing) {
    start_windowless();
    const char *cases[][2] = {{"<node postion='1 2'/>", "line 3: <node> has no attribute postion"},
                              {"<nod/>", "line 3: <nod> is not a kind of node"},
                              {"<node z='1,5'/>", "line 3: \"1,5\" is not a value that z takes"},
                              {"<sprite/>", "line 3: <sprite> has no texture"},
                              {"<node>", "line 3"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char text[256];
        sprintf(text, "<hedgerow version='1'>\n<scene><label text='x'/>\n%s</scene></hedgerow>", cases[i][0]);
        write_text("s.xml", text);
        FAILS(hge_node_load(hge, "s.xml"), DAMAGED, cases[i][1]);
        EQUAL(object_count(), 0);
    }
    write_text("s.xml", "<hedgerow version='2'><node/></hedgerow>");
    FAILS(hge_node_load(hge, "s.xml"), UNSUPPORTED, "format 2");
}

TEST(a_save_that_fails_leaves_the_old_file) {
    hge_node node = start_stepping();
    write_text("s.xml", "old");
    for (int depth = 0; depth < 508; depth++) node = add(node, hge_node_create(hge), 0, 0);
    CHECK(hge_node_save(hge, scene, "deep.xml") && hge_node_load(hge, "deep.xml"));
    add(node, hge_node_create(hge), 0, 0);
    FAILS(hge_node_save(hge, scene, "s.xml"), LIMIT, "510 deep");
    SAME(contents("s.xml"), "old");
}
