/* Reading and writing XML, and what asset files say, for a host's own objects. */
#include "check.h"

#include <unistd.h>

static char *bytes;
static size_t size, count;

static void read_seed(const char *name) {
    start_windowless();
    hge_resource_attachfolder(hge, project_file("tests/formats/seeds"));
    bytes = hge_resource_load(hge, name, &size);
}

TEST(elements_are_written_as_they_are_read_back) {
    const char *const attributes[] = {"who", "a \"b\"\n<c>", NULL};
    const hge_element tree[] = {{.name = "root", .attributes = attributes},
                                {.name = "list", .depth = 1},
                                {.name = "item", .text = " é & \r\n", .depth = 2},
                                {.name = "last", .depth = 1}};
    char *text = hge_markup_write(tree, 4);
    SAME(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<root who=\"a &quot;b&quot;&#10;&lt;c&gt;\">\n"
               "  <list>\n    <item> é &amp; &#13;\n</item>\n  </list>\n  <last/>\n</root>\n");
    hge_element *read = hge_markup_parse(text, strlen(text), &count);
    CHECK(count == 4 && read[3].depth == 1 && read[3].line == 7);
    SAME(read[0].attributes[1], attributes[1]);
    SAME(read[2].text, tree[2].text);

    write_text("wanted.xml", text);
    CHECK(hge_markup_save(read, count, "saved.xml"));
    shell("cmp wanted.xml saved.xml");
}

TEST(elements_that_are_no_tree_leave_the_file_that_was_there) {
    const hge_element gap[] = {{.name = "a"}, {.name = "b", .depth = 2}}, roots[] = {{.name = "a"}, {.name = "b"}};
    write_text("kept.xml", "kept");
    FAILS(hge_markup_save(gap, 2, "kept.xml"), INVALID_ARGUMENT, "element 1, of depth 2, has no parent");
    FAILS(hge_markup_save(roots, 2, "kept.xml"), INVALID_ARGUMENT, "element 1, of depth 0, has no parent");
    FAILS(hge_markup_save(&(hge_element){.name = "a><b"}, 1, "kept.xml"), INVALID_ARGUMENT, "cannot be a name");
    FAILS(hge_markup_write(gap, 0), INVALID_ARGUMENT, "no elements");
    shell("test $(cat kept.xml) = kept");
}

TEST(a_sheet_gives_its_frames) {
    read_seed("sheet.plist");
    hge_sheet_entry *frame = hge_markup_read_sheet(bytes, size, &count);
    CHECK(count == 1 && frame->rotated && !frame->aliases[0]);
    SAME(frame->name, "é");
    SAME(frame->image, "art.png");
    CHECK(frame->region.width == 8 && frame->region.height == 16);
    CHECK(frame->trim.x == 4 && frame->trim.y == 10 && frame->trim.width == 32 && frame->trim.height == 20);
    CHECK(hge_resource_free(frame));
    FAILS(hge_markup_read_sheet("<plist>\n<dict/></plist>", 23, NULL), DAMAGED, "line 2: the <dict> has no frames");
}

TEST(a_list_gives_its_animations) {
    read_seed("animations.plist");
    hge_animation_entry *go = hge_markup_read_animations(bytes, size, &count);
    CHECK(count == 1 && go->unit == 0.25f && go->units[0] == 2 && go->loops == 1 && !go->frames[1]);
    SAME(go->name, "go");
    SAME(go->frames[0], "é");
    SAME(go->sheets[0], "sheet.plist");
    SAME(go->notifications[0], "");
}

TEST(a_particle_file_gives_an_emitter_that_a_system_can_take) {
    read_seed("particles.plist");
    hge_emitter_file *file = hge_markup_read_emitter(bytes, size);
    CHECK(file->emitter.capacity == 20 && file->emitter.rate == 20 && file->emitter.speed.value == 30);
    SAME(file->image, "art.png");

    hge_node system = hge_particles_create_preset(hge, "fire");
    hge_particle_settings settings = {.size = sizeof settings};
    file->emitter.angle = (hge_varied){90, 45};
    file->emitter.gravity_y = 5;
    hge_particles_set_cocos(hge, system, &file->emitter);
    hge_particles_get_settings(hge, system, &settings);
    NEAR(settings.angle.min, -PI / 4);
    NEAR(settings.angle.max, -3 * PI / 4);
    CHECK(settings.gravity_y.min == -5 && settings.duration == 0 && settings.rules == HGE_RULES_COCOS2D);
}

TEST(a_host_can_check_a_name_that_it_has_read) {
    shell("mkdir game other && touch game/list.txt game/own.png other/theirs.png");
    CHECK(!chdir("game"));
    start_windowless();
    CHECK(hge_resource_checkname(hge, "list.txt", "own.png") && hge_resource_checkname(hge, "list.txt", "../absent"));
    FAILS(hge_resource_checkname(hge, "list.txt", "..\\OTHER\\theirs.png"), NOT_FOUND, "outside the game's folders");
    hge_resource_allowfolder(hge, "../other");
    CHECK(hge_resource_checkname(hge, "list.txt", "../other/theirs.png") && !hge_resource_exists(hge, "theirs.png"));
}
