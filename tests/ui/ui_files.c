/* Widgets and schemes as XML, and the tool that shows them. */
#include "widgets.h"

#define FILE_OF(body) "<hedgerow version='1'>\n" body "</hedgerow>"

static const char *settings = FILE_OF(
    "<window name='settings' text='设置 &amp; more' layout='vertical' padding='4 6' spacing='2' modal='TRUE' size='300 "
    "0' scheme='light'>\n"
    "  <tabs selected='1'><box text='One'/><panel text='Two' layout='grid' columns='2'>\n"
    "    <slider name='volume' min='10' max='20' step='2' value='14' tooltip='Loud'/>\n"
    "    <combo_box name='mode' selected='1' place_x='end'><item text='a'/><item text=''/></combo_box>\n"
    "    <text_label text='rich text' wrap='true' font_size='20'><span end='4' bold='true'/></text_label>\n"
    "    <dial name='dial' border='2' border_color='#ff0000 #00ff00' enabled='false'><property name='turns' "
    "value='3'/></dial>\n"
    "  </panel></tabs>\n"
    "  <menu_bar><menu_item text='File'><menu><menu_item text='Quit' placeholder='Q'/></menu></menu_item></menu_bar>\n"
    "  <edit_box max_length='3' stretch='1' theme='wide'/>\n"
    "</window>\n");

TEST(a_tree_or_one_named_widget_loads_and_saves_to_the_same) {
    start_windowless();
    write_text("ui.xml", settings);
    FAILS(hge_node_load(hge, "ui.xml"), DAMAGED, "\"ui.xml\": line 7: <dial> is not a kind");
    hge_widget_register_kind(hge, "dial", NULL, NULL, NULL);
    hge_node window = hge_node_load(hge, "ui.xml"), combo = hge_widget_find(hge, window, "mode");
    hge_node_add_child(hge, hge_ui_get_root(hge), window);
    SAME(text_of(window), "设置 & more");
    EQUAL(box_of(window).width, 300);
    CHECK(hge_widget_get_flags(hge, window) & HGE_WIDGET_MODAL);
    EQUAL(hge_widget_get_item_count(hge, combo), 2);
    EQUAL(hge_widget_get_selected(hge, combo), 1);
    char turns[8];
    hge_node dial = hge_node_load_part(hge, "ui.xml", "dial");
    hge_widget_get_property(hge, dial, "turns", turns, sizeof turns);
    SAME(turns, "3");
    CHECK(!hge_widget_is_enabled(hge, dial));

    click_on(combo);
    hge_node_save(hge, window, "first.xml");
    hge_node again = hge_node_load(hge, "first.xml");
    hge_node_save(hge, again, "second.xml");
    shell("cmp first.xml second.xml && ! grep -q list_box first.xml");
    shell("for word in 'size=\"300 0\"' 'max_length=\"3\"' 'scheme=\"light\"' 'FF00FF00' '<span' 'theme=\"wide\"'; do "
          "grep -q \"$word\" first.xml || exit 1; done");
    EQUAL(hge_widget_get_value(hge, hge_widget_find(hge, again, "volume")), 14);
    EQUAL(box_of(again).height, box_of(window).height);
}

TEST(a_mistake_is_named_with_its_line_and_leaves_nothing) {
    start_windowless();
    const char *trees[][2] = {
        {FILE_OF("<panel>\n<button txet='x'/></panel>"), "line 3: <button> has no attribute txet"},
        {FILE_OF("<box layout='diagonal'/>"), "line 2: \"diagonal\" is not a value that layout takes"},
        {FILE_OF("<box padding='1 2 3'/>"), "line 2: padding takes one, two or four"}};
    for (size_t i = 0; i < COUNT(trees); i++) {
        write_text("bad.xml", trees[i][0]);
        FAILS(hge_node_load(hge, "bad.xml"), DAMAGED, trees[i][1]);
    }
    write_text("bad.xml", FILE_OF("<list_box selected='0'/>"));
    FAILS(hge_node_load(hge, "bad.xml"), INVALID_ARGUMENT, "line 2: selected is past");
    write_text("bad.xml", FILE_OF("<box scheme='no.xml'/>"));
    FAILS(hge_node_load(hge, "bad.xml"), NOT_FOUND, "line 2: \"no.xml\"");
    const char *schemes[][2] = {
        {"<scheme version='1'>\n<theme for='a' fill='mauve'/></scheme>",
         "line 2: \"mauve\" is not a value that fill takes"},
        {"<scheme version='1'>\n<theme for='a'>\n<sleepy/></theme></scheme>", "line 3: <sleepy> is not a state"},
        {"<scheme version='1'>\n<theme for='a' like='b'/></scheme>", "line 2: there is no theme called \"b\""}};
    for (size_t i = 0; i < COUNT(schemes); i++) {
        write_text("bad.xml", schemes[i][0]);
        FAILS(hge_scheme_load(hge, "bad.xml"), DAMAGED, schemes[i][1]);
    }
    write_text("bad.xml", "<scheme version='2'/>");
    FAILS(hge_scheme_load(hge, "bad.xml"), UNSUPPORTED, "format 2");
    EQUAL(object_count(), 0);
}

#define VIEW "HEDGEROW_HEADLESS=1 HEDGEROW_SCREENSHOT=seen.png "
#define MIDDLE_IS(color) shell("[ $(convert seen.png -format '%%[hex:p{512,360}]' info: | cut -c1-6) = " color " ]")

TEST(the_tool_shows_a_ui_file_that_can_be_used_and_a_scheme) {
    write_text("ui.xml", FILE_OF("<toggle size='200 100'/>"));
    write_text("click.txt", "frames 1\nmouse_down left 512 360\nmouse_up left 512 360\nmouse_move 0 0\nframes 2\n");
    shell(VIEW "HEDGEROW_FRAMES=2 " TOOL " view ui.xml");
    MIDDLE_IS("343A45");
    shell(VIEW "HEDGEROW_REPLAY=click.txt " TOOL " view ui.xml");
    MIDDLE_IS("2E8557");
    write_text("look.xml", "<scheme version='1'><palette surface='#123456'/></scheme>");
    shell(VIEW "HEDGEROW_FRAMES=2 " TOOL " view look.xml && " TOOL
               " check look.xml ui.xml | grep -q 'look.xml (scheme)'");
    MIDDLE_IS("123456");
}
