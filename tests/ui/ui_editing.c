/* Edit boxes and text areas. */
#include "widgets.h"

#define TEXT(wanted) SAME(text_of(edit), wanted)
#define SELECTION(from, to) (hge_edit_get_selection(hge, edit, &anchor, &caret), EQUAL(anchor, from), EQUAL(caret, to))
#define FAMILY "👨‍👩‍👧"

static hge_node edit;
static size_t anchor, caret;

static void start_editing(const char *kind, const char *text) {
    start_windowless();
    edit = widget_at(0, kind, "e", 0, 0, 300, 0);
    click_at(290, 12);
    hge_widget_set_text(hge, edit, text);
}

static void ctrl(uint32_t code) { CHECK(key(code, HGE_MOD_CTRL)); }

static const char *clipboard(void) {
    static char text[256];
    hge_clipboard_get_text(hge, text, sizeof text);
    return text;
}

TEST(typing_selecting_and_the_clipboard) {
    start_editing("edit_box", "");
    watch(RESULTS);
    CHECK(key(HGE_KEY_O, 0) && type("one two three") && hge_ui_wants_keyboard(hge) && !key(HGE_KEY_F5, 0));
    NOTES("e:edited");
    ctrl(HGE_KEY_LEFT);
    key(HGE_KEY_LEFT, HGE_MOD_CTRL | HGE_MOD_SHIFT);
    SELECTION(8, 4);
    ctrl(HGE_KEY_X);
    TEXT("one three");
    SAME(clipboard(), "two ");
    key(HGE_KEY_HOME, 0);
    ctrl(HGE_KEY_V);
    TEXT("two one three");
    ctrl(HGE_KEY_DELETE);
    TEXT("two  three");
    ctrl(HGE_KEY_A);
    UI(.kind = HGE_EVENT_KEY_DOWN, .code = HGE_KEY_C, .symbol = 0x441, .modifiers = HGE_MOD_CTRL);
    SAME(clipboard(), "two  three");
    hge_clipboard_set_text(hge, "a\r\nb\x01");
    ctrl(HGE_KEY_V);
    TEXT("a b");
    take_notes();
    key(HGE_KEY_ENTER, 0);
    NOTES("e:submit");
    hge_edit_set_max_length(hge, edit, 5);
    type("é" FAMILY "z");
    TEXT("a bé" FAMILY);
    type("z");
    NOTES("e:edited");
    hge_widget_set_flags(hge, edit, HGE_WIDGET_READ_ONLY, true);
    key(HGE_KEY_BACKSPACE, 0);
    ctrl(HGE_KEY_Z);
    NOTES("");
    FAILS(hge_edit_insert(hge, widget(0, "button", ""), ""), INVALID_HANDLE, "not an edit box");
}

TEST(undo_takes_back_a_word_at_a_time_and_redo_brings_it_again) {
    start_editing("edit_box", "");
    for (const char *letter = "ab cd"; *letter; letter++) type((char[]){*letter, 0});
    ctrl(HGE_KEY_A);
    type("x");
    TEXT("x");
    ctrl(HGE_KEY_Z);
    TEXT("ab cd");
    ctrl(HGE_KEY_Z);
    TEXT("ab ");
    ctrl(HGE_KEY_Z);
    TEXT("");
    CHECK(!hge_edit_undo(hge, edit, false));
    ctrl(HGE_KEY_Y);
    key(HGE_KEY_Z, HGE_MOD_CTRL | HGE_MOD_SHIFT);
    TEXT("ab cd");
    hge_edit_insert(hge, edit, "!");
    CHECK(!hge_edit_undo(hge, edit, true));
    hge_widget_set_text(hge, edit, "new");
    ctrl(HGE_KEY_Z);
    TEXT("new");
}

REGISTER(the_caret_moves_by_whole_graphemes_in_a_password_too, 2) {
    start_editing("edit_box", "ae\xCC\x81" FAMILY);
    hge_widget_set_flags(hge, edit, HGE_WIDGET_PASSWORD, variant);
    key(HGE_KEY_LEFT, HGE_MOD_SHIFT);
    SELECTION(22, 4);
    key(HGE_KEY_LEFT, 0);
    key(HGE_KEY_BACKSPACE, 0);
    TEXT("a" FAMILY);
    hge_edit_set_selection(hge, edit, 0, 3);
    SELECTION(0, 19);
    click_at(16, 12);
    SELECTION(1, 1);
    key(HGE_KEY_DELETE, 0);
    TEXT("a");
}

TEST(a_password_is_neither_copied_nor_saved) {
    start_editing("edit_box", "hawthorn");
    hge_widget_set_flags(hge, edit, HGE_WIDGET_PASSWORD, true);
    ctrl(HGE_KEY_A);
    key(HGE_KEY_C, HGE_MOD_CTRL);
    key(HGE_KEY_X, HGE_MOD_CTRL);
    SAME(clipboard(), "");
    TEXT("hawthorn");
    hge_node_save(hge, edit, "saved.xml");
    shell("grep -q password saved.xml && ! grep -q hawthorn saved.xml");
}

TEST(the_pointer_places_the_caret_and_selects) {
    start_editing("edit_box", "one two three");
    hge_rect two, end;
    hge_text_style style = {.size = sizeof style, .font_size = 15};
    hge_text_get_caret(hge, "one two three", &style, 4, &two);
    hge_text_get_caret(hge, "one two three", &style, 7, &end);
    mouse_down(9 + two.x, 12);
    move_to(9 + end.x, 90);
    mouse_up(9 + end.x, 90);
    SELECTION(4, 7);
    UI(.kind = HGE_EVENT_MOUSE_DOWN, .code = HGE_MOUSE_LEFT, .count = 2, .x = 20, .y = 12);
    move_to(21, 12);
    mouse_up(21, 12);
    SELECTION(0, 3);
}

TEST(while_the_input_method_composes_the_keys_are_its_own) {
    start_editing("edit_box", "ab");
    key(HGE_KEY_LEFT, 0);
    watch(RESULTS | HGE_UI_KEY_PRESS);
    CHECK(UI(.kind = HGE_EVENT_COMPOSITION, .text = "nihao", .code = 5));
    const uint32_t keys[] = {HGE_KEY_BACKSPACE, HGE_KEY_LEFT, HGE_KEY_ENTER, HGE_KEY_TAB, HGE_KEY_ESCAPE};
    for (size_t i = 0; i < COUNT(keys); i++) CHECK(key(keys[i], 0));
    TEXT("ab");
    NOTES("");
    type("你好");
    TEXT("a你好b");
    key(HGE_KEY_BACKSPACE, 0);
    TEXT("a你b");
}

TEST(a_text_area_keeps_its_column_and_scrolls_to_its_caret) {
    start_editing("text_area", "00000\r\n0\r\n00000");
    TEXT("00000\n0\n00000");
    hge_edit_set_selection(hge, edit, 4, 4);
    key(HGE_KEY_DOWN, 0);
    SELECTION(7, 7);
    key(HGE_KEY_DOWN, 0);
    SELECTION(12, 12);
    key(HGE_KEY_HOME, HGE_MOD_SHIFT);
    SELECTION(12, 8);
    ctrl(HGE_KEY_END);
    for (int i = 0; i < 97; i++) key(HGE_KEY_ENTER, 0);
    double y;
    hge_widget_get_scroll(hge, edit, NULL, &y);
    WITHIN(y, 100 * 15 * 1.362 - 5 * 21, 1);
    ctrl(HGE_KEY_HOME);
    hge_widget_get_scroll(hge, edit, NULL, &y);
    EQUAL(y, 0);
    widget_at(0, "button", "above", 0, -50, 0, 0);
    key(HGE_KEY_UP, 0);
    SAME(focus_name(), "above");
}
