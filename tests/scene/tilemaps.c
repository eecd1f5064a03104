/* Tile maps. The tile set is four plain tiles of 8x8: red, green, blue and yellow. */
#include "scenes.h"

#define SET "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='t.png'/></tileset>"
#define CSV(ids) "<layer name='L'><data encoding='csv'>" ids "</data></layer>"
#define SQUARE "orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'"

static hge_node map, layer;

static void write_map(const char *attributes, const char *body) {
    char text[4096];
    snprintf(text, sizeof text, "<map version='9.9' %s>\r\n<novelty/>%s</map>", attributes, body);
    hge_texture_save(hge, hge_autorelease(hge, quartered_texture(8)), "t.png");
    write_text("m.tmx", text);
}

static void load(const char *attributes, const char *body) {
    write_map(attributes, body);
    hge_node_remove_children(hge, scene);
    map = add_on_screen(hge_tilemap_load(hge, "m.tmx"), 0, 0);
    layer = hge_tilemap_find_layer(hge, map, "L");
}

static void load_encoded(const char *compression, const char *command) {
    char body[1024];
    write_file("ids", (uint32_t[]){2, 0, 0x80000003, 1}, 16);
    shell("%s <ids | base64 >text", command);
    snprintf(body, sizeof body, SET "<layer name='L'><data encoding='base64' %s>\n %s </data></layer>", compression,
             (char *)hge_resource_load(hge, "text", NULL));
    load(SQUARE, body);
}

SCENE_TEST(every_encoding_gives_the_same_tiles) {
    for (int form = 0; form < 6; form++) {
        if (form == 0) load(SQUARE, SET CSV("\r\n2,0,\r\n2147483651,1\r\n"));
        if (form == 1)
            load(SQUARE, SET
                 "<layer name='L'><data><tile gid='2'/><tile/><tile gid='2147483651'/><tile gid='1'/></data></layer>");
        if (form == 2) load_encoded("", "cat");
        if (form == 3) load_encoded("compression='gzip'", "gzip");
        if (form == 4) load_encoded("compression='zlib'", "pigz -z");
        if (form == 5) load_encoded("compression='zstd'", "zstd");
        show();
        PIXEL(4, 4, GREEN);
        PIXEL(12, 4, BLACK);
        PIXEL(4, 12, BLUE);
        PIXEL(12, 12, RED);
        COVERS(0, 0, 16, 16);
        EQUAL(hge_tilemap_get_tile(hge, layer, 0, 1), 3 | HGE_TILE_FLIP_X);
    }
}

SCENE_TEST(flips_turn_a_tile_as_tiled_does) {
    const uint32_t x = HGE_TILE_FLIP_X, y = HGE_TILE_FLIP_Y, d = HGE_TILE_FLIP_DIAGONAL;
    /* The flags, and what is then at the top left and the top right. */
    const uint32_t cases[][3] = {
        {0, RED, GREEN}, {x, GREEN, RED},    {y, BLUE, YELLOW},      {x | y, YELLOW, BLUE},
        {d, RED, BLUE},  {d | x, BLUE, RED}, {d | y, GREEN, YELLOW}, {d | x | y, YELLOW, GREEN}};
    load("width='1' height='1' tilewidth='16' tileheight='16'",
         "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='t.png'/></tileset>" CSV("0"));
    for (size_t i = 0; i < COUNT(cases); i++) {
        hge_tilemap_set_tile(hge, layer, 0, 0, 1 | cases[i][0]);
        show();
        PIXEL(4, 4, cases[i][1]);
        PIXEL(12, 4, cases[i][2]);
    }
    FAILS(hge_tilemap_set_tile(hge, layer, 1, 0, 1), INVALID_ARGUMENT, "outside the map");
    FAILS(hge_tilemap_set_tile(hge, layer, 0, 0, 2), INVALID_ARGUMENT, "no tile 2");
}

static void check_cell(int column, int row, float x, float y) {
    hge_rect box;
    int32_t found[2];
    hge_tilemap_get_cell_bounds(hge, map, column, row, &box);
    NEAR(box.x, x);
    NEAR(box.y, y);
    for (int side = -1; side <= 1; side++) {
        hge_tilemap_get_cell_at(hge, map, box.x + box.width * (0.5f + 0.45f * side), box.y + box.height / 2, found,
                                found + 1);
        CHECK(found[0] == column && found[1] == row);
    }
}

TEST(real_maps_lie_where_cocos2d_puts_them) {
    start_windowless();
    start_scene(true);
    hge_resource_attachfolder(hge, sample("cocos2d-x/TileMaps"));
    for (int x = 0; x < 5; x++) {
        for (int y = 0; y < 5; y += 2) {
            map = add(scene, hge_tilemap_load(hge, "orthogonal-test1.tmx"), 0, 0);
            check_cell(x, y, x * 101, (12 - y - 1) * 81);
            map = add(scene, hge_tilemap_load(hge, "iso-test-objectgroup.tmx"), 0, 0);
            check_cell(x, y, 32 * (10 + x - y - 1), 16 * (20 - x - y - 2));
            map = add(scene, hge_tilemap_load(hge, "hexa-test.tmx"), 0, 0);
            check_cell(x, y, 0.75f * x * 175, (5 - y - 1) * 150 - x % 2 * 75);
        }
    }
    layer = hge_tilemap_find_layer(hge, add(scene, hge_tilemap_load(hge, "ortho-objects.tmx"), 0, 0), "Object Group 1");
    hge_map_object object = {.size = sizeof object};
    hge_tilemap_get_object(hge, layer, 2, &object);
    SAME(object.class_name, "platform");
    EQUAL(object.bounds.y, 1024 - 833 - 60);
    SAME(hge_tilemap_get_property(hge, layer, HGE_OF_OBJECT, 2, "friction"), "1.0");
    float points[4];
    EQUAL(hge_tilemap_get_object_points(hge, layer, 6, points, 2), 5);
    EQUAL(points[2], 469 - 51);
    EQUAL(points[3], 1024 - 783 - 130);
}

SCENE_TEST(other_orientations_are_placed_and_overlap_as_in_tiled) {
    load("orientation='isometric' width='2' height='2' tilewidth='8' tileheight='4'", SET CSV("1,2,3,4"));
    hge_node_set_position(hge, map, 0, position_of(map, 1) + (y_up ? -8 : 8));
    show();
    COVERS(0, 4, 16, 12);
    PIXEL(8, 5, RED);
    PIXEL(14, 7, GREEN);
    PIXEL(2, 7, BLUE);
    PIXEL(8, 9, YELLOW);
    load("orientation='hexagonal' width='2' height='2' tilewidth='8' tileheight='8' hexsidelength='4' staggeraxis='y' "
         "staggerindex='even'",
         SET CSV("1,2,3,4"));
    show();
    COVERS(0, 0, 20, 14);
    PIXEL(2, 2, BLACK);
    PIXEL(6, 2, RED);
    PIXEL(6, 7, BLUE);
    check_cell(1, 1, 8, y_up ? 0 : 6);
    load("orientation='staggered' width='2' height='2' tilewidth='8' tileheight='8' staggeraxis='x' staggerindex='odd'",
         SET CSV("1,2,3,4"));
    show();
    COVERS(0, 0, 12, 20);
    PIXEL(6, 6, GREEN);
    PIXEL(6, 10, BLUE);
    check_cell(1, 1, 4, y_up ? 0 : 12);
}

SCENE_TEST(external_sets_collections_mixed_sizes_and_colour_keys) {
    shell("mkdir sets");
    hge_texture_save(hge, solid_texture(4, 20, WHITE), "sets/tall.png");
    write_text(
        "sets/c.tsx",
        "<tileset><tileoffset x='2' y='0'/><tile id='7' type='tree'><image source='tall.png'/></tile></tileset>");
    load("width='2' height='3' tilewidth='8' tileheight='8'",
         "<tileset firstgid='10' source='sets/c.tsx'/>"
         "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='t.png' trans='ff0000'/></tileset>" CSV(
             "0,1,0,0,17,2"));
    show();
    COVERS(2, 4, 14, 20);
    PIXEL(3, 5, WHITE);
    PIXEL(12, 6, BLACK);
    PIXEL(12, 20, GREEN);
    SAME(hge_tilemap_get_property(hge, map, HGE_OF_TILE, 17 | HGE_TILE_FLIP_Y, "class"), "tree");
}

SCENE_TEST(groups_images_tile_objects_templates_and_animations) {
    write_text("s.tsx", "<tileset tilewidth='8' tileheight='8'><image source='t.png'/><tile id='0'><animation><frame "
                        "tileid='2' duration='100'/>"
                        "<frame tileid='3' duration='100'/></animation></tile></tileset>");
    write_text("o.tx", "<template><tileset firstgid='1' source='s.tsx'/><object name='base' "
                       "gid='2'><properties><property name='hp' value='1'/>"
                       "<property name='say'>a\nb</property></properties></object></template>");
    load(SQUARE, "<tileset firstgid='5' source='s.tsx'/><imagelayer offsety='48' repeatx='1'><image "
                 "source='t.png'/></imagelayer>"
                 "<group offsetx='20' opacity='0.5'>" CSV(
                     "5,0,0,0") "</group><objectgroup name='O'><object template='o.tx' x='40' y='30'><properties>"
                                "<property name='hp' value='9'/></properties></object></objectgroup><layer "
                                "visible='0'><data encoding='csv'>5,5,5,5</data></layer>");
    show();
    PIXEL(22, 2, rgb(0, 0, 0.5f));
    PIXEL(2, 2, BLACK);
    PIXEL(42, 24, GREEN);
    PIXEL(42, 31, BLACK);
    PIXEL(50, 50, RED);
    step(0.1f);
    show();
    PIXEL(22, 2, rgb(0.5f, 0.5f, 0));
    layer = hge_tilemap_find_layer(hge, map, "O");
    SAME(hge_tilemap_get_property(hge, layer, HGE_OF_OBJECT, 0, "hp"), "9");
    SAME(hge_tilemap_get_property(hge, layer, HGE_OF_OBJECT, 0, "say"), "a\nb");
    CHECK(!hge_tilemap_get_property_name(hge, layer, HGE_OF_OBJECT, 0, 2));
}

SCENE_TEST(an_endless_map_draws_only_what_is_seen) {
    for (int isometric = 0; isometric < 2; isometric++) {
        load(isometric ? "orientation='isometric' infinite='1' width='2' height='2' tilewidth='8' tileheight='8'"
                       : SQUARE " infinite='1'",
             SET "<layer name='L'><data encoding='csv'><chunk x='-9000000' y='-16' width='2' "
                 "height='1'>1,2</chunk></data></layer>");
        EQUAL(hge_tilemap_get_tile(hge, layer, -8999999, -16), 2);
        for (int i = 0; i < 200 * 200; i++) hge_tilemap_set_tile(hge, layer, i % 200 - 100, i / 200 - 100, 3);
        show();
        PIXEL(0, 0, BLUE);
        PIXEL(63, 0, BLUE);
        PIXEL(0, 63, BLUE);
        PIXEL(63, 63, BLUE);
        hge_stats stats = show();
        CHECK(stats.fast_quads + stats.general_quads < 260);
    }
}

TEST(a_bad_map_names_its_file_line_and_cause_and_leaks_nothing) {
    start_windowless();
    const char *cases[][2] = {
        {SET CSV("1,2,3"), "\"m.tmx\": line 2: there are 3 tiles where there should be 4"},
        {SET CSV("1,2,3,-4"), "\"-4\" is not a tile id"},
        {"\n<tileset firstgid='1' source='t.png'/>", "line 3: \"t.png\": line 1"},
        {SET "<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>", "the data is damaged"},
        {SET "\n\n<layer>", "line 4"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        write_map(SQUARE, cases[i][0]);
        FAILS(hge_tilemap_load(hge, "m.tmx"), DAMAGED, cases[i][1]);
    }
    write_map("width='99999' height='99999' tilewidth='8' tileheight='8'", CSV("1"));
    FAILS(hge_tilemap_load(hge, "m.tmx"), LIMIT, "67108864 cells");
    run_frames(1);
    EQUAL(object_count(), 0);
}

SCENE_TEST(the_tiles_in_an_area_are_read_with_their_corners) {
    hge_tile_item items[4] = {0};
    load("orientation='orthogonal' width='9' height='1' tilewidth='8' tileheight='8'",
         SET CSV("2,0,2147483651,0,0,0,0,0,1"));
    EQUAL(hge_tilemap_read_tiles(hge, layer, NULL, NULL, 0), 3);
    EQUAL(hge_tilemap_read_tiles(hge, layer, &(hge_rect){12, 0, 16, 8}, items, 4), 1);
    CHECK(items->column == 2 && items->row == 0 && items->region.x == 0 && items->region.y == 8);
    CHECK(items->texture == hge_tilemap_get_tile_picture(hge, map, 3, NULL));
    const float xs[] = {24, 16, 16, 24}, ys[] = {0, 0, 8, 8};
    for (int at = 0; at < 4; at++) {
        NEAR(items->xs[at], xs[at]);
        NEAR(items->ys[at], variant >= PATHS ? 8 - ys[at] : ys[at]);
    }
}
