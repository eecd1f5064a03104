/* Fonts, layout and labels. */
#include "scenes.h"

#define STYLE(...) (&(hge_text_style){.size = sizeof(hge_text_style), __VA_ARGS__})

static float width, height;

static uint32_t measure(const char *text, const hge_text_style *style) {
    return hge_text_measure(hge, text, style, &width, &height);
}

static hge_rect box_of(const char *text, const hge_text_style *style, const char *part) {
    hge_rect box;
    CHECK(hge_text_get_character_box(hge, text, style, strstr(text, part) - text, &box));
    return box;
}

/* A is red on page 0 and B is blue on page 1. Both are 4x6, and B moves 2 closer after A. */
static hge_font two_page_font(int form) {
    static const char binary[] = "BMF\3"
                                 "\1\2\0\0\0\12\0"
                                 "\2\4\0\0\0\14\0\11\0"
                                 "\3\14\0\0\0a.png\0b.png\0"
                                 "\4\74\0\0\0"
                                 "A\0\0\0\0\0\0\0\4\0\6\0\1\0\2\0\10\0\0\17"
                                 "B\0\0\0\0\0\0\0\4\0\6\0\0\0\3\0\10\0\1\17"
                                 " \0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\5\0\0\17"
                                 "\5\12\0\0\0A\0\0\0B\0\0\0\376\377";
    shell("mkdir -p fonts");
    hge_texture_save(hge, solid_texture(4, 6, RED), "fonts/a.png");
    hge_texture_save(hge, solid_texture(4, 6, BLUE), "fonts/b.png");
    if (form == 0)
        write_text("fonts/f.fnt",
                   "\xEF\xBB\xBFinfo face=\"A \xFF=b\" size=10\r\n\r\ncommon lineHeight=12 base=9\r\npage id=0 "
                   "file=\"a.png\"\r\npage id=1 file=\"B.png\"\r\n"
                   "char id=65 x=0 y=0 width=4 height=6 xoffset=1 yoffset=2 xadvance=8 page=0 letter=\"\"\"\r\nchar "
                   "id=66 x=0 y=0 width=4 height=6 xoffset=0 yoffset=3 xadvance=8 page=1\r\n"
                   "char id=32 xadvance=5\r\nkerning first=65 second=66 amount=-2\r\n");
    if (form == 1)
        write_text("fonts/f.fnt", "<?xml version='1.0'?><font><info size='-10'/><common lineHeight='12' "
                                  "base='9'/><pages><page id='0' file='a.png'/><page id='1' file='b.png'/></pages>"
                                  "<chars><char id='65' width='4' height='6' xoffset='1' yoffset='2' "
                                  "xadvance='8'/><char id='66' width='4' height='6' yoffset='3' xadvance='8' page='1'/>"
                                  "<char id='32' xadvance='5'/></chars><kernings><kerning first='65' second='66' "
                                  "amount='-2'/></kernings></font>");
    if (form == 2) write_file("fonts/f.fnt", binary, sizeof binary - 1);
    shell("rm -f f.zip && zip -qrm f.zip fonts");
    hge_resource_removeallpacks(hge);
    hge_resource_attachpack(hge, "f.zip", NULL);
    return hge_font_load(hge, "fonts/f.fnt");
}

static uint32_t two_lines(float x, float y) {
    if (x > 1 && x < 5 && y > 2 && y < 8) return RED;
    return (x > 6 && x < 10 && y > 3 && y < 9) || (x < 4 && y > 15 && y < 21) ? BLUE : BLACK;
}

SCENE_TEST(each_form_of_bmfont_places_its_glyphs_by_the_formula) {
    for (int form = 0; form < 3; form++) {
        hge_text_style style = {.size = sizeof style, .font = two_page_font(form)};
        hge_node_remove_children(hge, scene);
        add_on_screen(hge_label_create(hge, "AB?\r\nB", &style), 0, 0);
        show();
        PICTURE(two_lines);
        EQUAL(measure("AB?\r\nB", &style), 2);
        EQUAL(width, 14);
        EQUAL(height, 24);
    }
}

PIXEL_TEST(text_is_aligned_in_its_box_or_on_its_point_and_has_a_shadow) {
    hge_font font = two_page_font(0);
    hge_text_draw(hge, "B", 32, 32,
                  STYLE(.font = font, .align = HGE_ALIGN_CENTER, .vertical_align = HGE_VALIGN_BOTTOM));
    COVERS(28, 23, 4, 6);
    next_frame();
    hge_text_draw(hge, "B", 0, 0,
                  STYLE(.font = font, .align = HGE_ALIGN_RIGHT, .vertical_align = HGE_VALIGN_MIDDLE, .width = 40,
                        .height = 40, .shadow_x = 10, .shadow_y = 2, .shadow_color = 0xFF000080));
    COVERS(32, 17, 14, 8);
    PIXEL(33, 18, BLUE);
    PIXEL(43, 20, 0xFF000080);
}

TEST(bitmap_text_wraps_at_spaces_and_cuts_what_is_too_wide) {
    start_windowless();
    hge_font font = two_page_font(1);
    EQUAL(measure("AA AA  AA", STYLE(.font = font, .width = 37)), 2);
    EQUAL(width, 37);
    EQUAL(measure("AAA", STYLE(.font = font, .width = 1)), 3);
    measure("AA\nA", STYLE(.font = font, .font_size = 20, .letter_spacing = 1, .line_spacing = 2));
    EQUAL(width, 34);
    EQUAL(height, 96);
    hge_text_measure_spans(hge, (hge_text_span[]){{.text = "A"}, {.text = "A", .font_size = 30}}, 2,
                           STYLE(.font = font), &width, &height);
    EQUAL(width, 32);
    EQUAL(height, 36);
}

TEST(an_hge_font_keeps_the_last_margins_and_falls_back_on_its_question_mark) {
    start_windowless();
    hge_texture_save(hge, solid_texture(8, 8, RED), "p.png");
    write_text("f.fnt", "[HGEFONT]\r\rBitmap=p.png\rChar=\"\"\",0,0,3,5,1,2\rChar=\",\",0,0,4,7\rChar=3F,0,0,1,5,0,"
                        "0\rChar=E9,0,0,8,5\r");
    hge_font font = hge_font_load(hge, "f.fnt");
    measure("\",z\xC3\xA9", STYLE(.font = font));
    EQUAL(width, 6 + 7 + 1 + 8);
    EQUAL(height, 7);
    write_text("f.fnt", "[HGEFONT]\nBitmap=p.png\nChar=\"a\",0,0,x,5\n");
    FAILS(hge_font_load(hge, "f.fnt"), DAMAGED, "\"f.fnt\": line 3: \"x\" is not");
    write_text("f.ttf", "not a font");
    FAILS(hge_font_load(hge, "f.ttf"), UNSUPPORTED, "\"f.ttf\": it is not a TrueType");
}

PIXEL_TEST(a_character_map_counts_cells_from_its_first_character) {
    hge_text_draw(hge, "30", 0, 0, STYLE(.font = hge_font_create_grid(hge, quartered_texture(8), 8, 8, '0')));
    COVERS(0, 0, 16, 8);
    PIXEL(4, 4, YELLOW);
    PIXEL(12, 4, RED);
}

/* Noto Sans has 1000 units to the em: H advances 741, lines are 1362 apart, the ascent is 1069 and capitals 714 high.
 */
SCENE_TEST(the_built_in_face_has_its_published_metrics_and_stays_upright) {
    measure("HH", STYLE(.font_size = 100));
    WITHIN(width, 148.2, 0.1);
    WITHIN(height, 136.2, 0.1);
    hge_node label = add_on_screen(hge_label_create(hge, "T", STYLE(.font_size = 42)), 4, 0);
    show();
    hge_rect plain = covered();
    WITHIN(plain.y, 42 * (1.069 - 0.714), 1);
    WITHIN(plain.height, 30, 1);
    PIXEL(7, 16, WHITE);
    PIXEL(7, 42, BLACK);
    hge_label_set_style(hge, label, STYLE(.font_size = 42, .color = RED, .outline = 3, .outline_color = BLUE));
    show();
    WITHIN(covered().width, plain.width + 6, 1);
    PIXEL(7, 16, RED);
    PIXEL(7, 13, BLUE);
    hge_label_set_style(hge, label, STYLE(.font_size = 10.5f));
    hge_node_set_scale(hge, label, 4, 4);
    show();
    show();
    PIXEL(7, 16, WHITE);
    PIXEL(7, 13, BLACK);
}

PIXEL_TEST(spans_have_their_own_colour_and_plain_text_is_never_markup) {
    hge_text_span spans[] = {{.text = "I", .color = RED, .bold = true}, {.text = "I", .font_size = 45}};
    hge_text_draw_spans(hge, spans, 2, 0, 0, STYLE(.font_size = 30, .color = GREEN));
    PIXEL(5, 38, RED);
    PIXEL(5, 20, BLACK);
    PIXEL(19, 22, GREEN);
    measure("<b>%s%n</b>", NULL);
    CHECK(width > 90);
}

TEST(chinese_wraps_without_spaces_and_closing_punctuation_starts_no_line) {
    start_windowless();
    const char *text = "树篱灌木，能挡风ok。";
    for (float room = 41; room < 200; room += 7) {
        CHECK(measure(text, STYLE(.font_size = 20, .width = room)) > 0 && width <= room);
        CHECK(box_of(text, STYLE(.font_size = 20, .width = room), "，").x > 0);
    }
    EQUAL(measure("树篱灌木", STYLE(.font_size = 20, .width = 45)), 2);
    NEAR(width, 40);
    EQUAL(measure("wide", STYLE(.width = 1)), 4);
    EQUAL(measure("", NULL), 1);
    EQUAL(measure("a\n", NULL), 2);
}

TEST(right_to_left_text_runs_from_the_right_and_arabic_joins) {
    start_windowless();
    CHECK(box_of("אבג", STYLE(.width = 300), "א").x > 280 &&
          box_of("ab אבג", NULL, "ג").x < box_of("ab אבג", NULL, "א").x);
    measure("س", NULL);
    float alone = width;
    measure("سسس", NULL);
    CHECK(width < 2.6f * alone);
}

TEST(carets_lie_between_whole_graphemes) {
    start_windowless();
    const char *text = "ae\xCC\x81"
                       "b\ncd";
    hge_rect caret;
    for (int x = -5; x < 60; x++) {
        size_t index = hge_text_get_index_at(hge, text, NULL, x, 5);
        CHECK(index != 2 && index != 3 && index <= 5);
    }
    hge_text_get_caret(hge, text, NULL, 7, &caret);
    EQUAL(hge_text_get_index_at(hge, text, NULL, caret.x, caret.y + 1), 7);
    NEAR(caret.x, box_of(text, NULL, "d").x);
}

TEST(font_files_and_system_families_are_used_and_an_unknown_family_is_the_built_in_one) {
    start_windowless();
    hge_font file = hge_font_load(hge, "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf");
    measure("iiii", STYLE(.font = file, .font_size = 2048 / 8));
    WITHIN(width, 4 * 1233 / 8.0, 0.1);
    measure("iiii", STYLE(.font = file, .font_size = 2048 / 8, .bold = true));
    WITHIN(width, 4 * 1233 / 8.0, 0.1);
    measure("iiii", STYLE(.font = hge_font_create_system(hge, "No Such, dejavu sans mono"), .font_size = 256));
    WITHIN(width, 4 * 1233 / 8.0, 0.1);
    measure("HH", STYLE(.font = hge_font_create_system(hge, "No Such"), .font_size = 100));
    WITHIN(width, 148.2, 0.1);
    FAILS(measure("a", STYLE(.font_size = 5000)), INVALID_ARGUMENT, "1024");
}

TEST(the_atlas_grows_for_many_glyphs_and_shrinks_again) {
    start_headless(SIDE, SIDE);
    hge_frame_begin(hge);
    for (int size = 200; size < 300; size += 4)
        hge_text_draw(hge, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", -1e4f, 0, STYLE(.font_size = size));
    hge_text_draw(hge, "T", 4, 0, STYLE(.font_size = 42));
    PIXEL(7, 16, WHITE);
    next_frame();
    hge_text_draw(hge, "T", 4, 0, STYLE(.font_size = 42));
    PIXEL(7, 16, WHITE);
    EQUAL(next_frame().atlas_pages, 1);
    EQUAL(object_count(), 0);
}

TEST(every_end_of_a_paragraph_starts_a_line_which_has_its_own_direction) {
    start_windowless();
    EQUAL(measure("a\x1Dאב\xC2\x85"
                  "b\u2029ג",
                  NULL),
          4);
    CHECK(box_of("a\u2029אב", STYLE(.width = 300), "א").x > 280);
}
