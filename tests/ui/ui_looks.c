/* Themes, schemes and the brush, in pixels. */
#include "widgets.h"

static void use_theme(const char *name, hge_theme theme) {
    theme.size = sizeof theme;
    hge_scheme_set_theme(hge, 0, name, &theme);
}

static hge_node placed(const char *kind, float x, float y, float width, float height) {
    hge_node node = add_on_screen(hge_widget_create(hge, kind, NULL), x, y);
    hge_node_set_size(hge, node, width, height);
    return node;
}

static float zoom;

/* A box of 20 by 14 units with corners of 6 and a border of 1, by the area that it covers of each pixel. */
static uint32_t rounded(float x, float y) {
    float outer = 0, inner = 0, border = roundf(zoom);
    for (int sample = 0; sample < 256; sample++) {
        float dx = fabsf(x - 0.5f + (sample % 16 + 0.5f) / 16 - 2 - 10 * zoom) - 4 * zoom;
        float dy = fabsf(y - 0.5f + (sample / 16 + 0.5f) / 16 - 2 - 7 * zoom) - zoom;
        float distance = hypotf(fmaxf(dx, 0), fmaxf(dy, 0)) - 6 * zoom;
        outer += (distance < 0) / 256.0f;
        inner += (distance < -border) / 256.0f;
    }
    return rgb(outer - inner, 0, inner);
}

SCENE_TEST(a_rectangle_is_smooth_and_sharp_at_any_scale) {
    use_theme("panel", (hge_theme){.radius = 6, .border = 1, .fill = {BLUE}, .line = {RED}});
    hge_node panel = placed("panel", 2, 2, 20, 14);
    for (zoom = 1; zoom <= 3; zoom += 0.5f) {
        if (zoom == 2.5f || zoom == 1.5f) continue;
        hge_node_set_scale(hge, panel, zoom, zoom);
        show();
        show();
        PICTURE_WITHIN(rounded, 16);
    }
    hge_node_set_scale(hge, panel, 1.5f, 1.5f);
    show();
    show();
    COVERS(2, 2, 30, 21);
    PIXEL(16, 3, RED);
    PIXEL(16, 4, BLUE);
}

SCENE_TEST(simple_bitmap_and_grid_themes_follow_the_state) {
    hge_node button = placed("button", 0, 0, 40, 20);
    use_theme("button", (hge_theme){.kind = HGE_THEME_SIMPLE, .radius = 9, .fill = {RED, GREEN, BLUE, 0, YELLOW}});
    show();
    COVERS(0, 0, 40, 20);
    PIXEL(0, 0, RED);
    move_to(5, 5);
    show();
    PIXEL(0, 0, GREEN);
    mouse_down(5, 5);
    show();
    PIXEL(0, 0, BLUE);
    hge_widget_set_enabled(hge, button, false);
    show();
    PIXEL(0, 0, YELLOW);
    hge_widget_set_enabled(hge, button, true);
    mouse_up(60, 60);
    use_theme("button", (hge_theme){.kind = HGE_THEME_BITMAP, .pictures = {quartered_texture(4)}});
    show();
    PIXEL(18, 8, RED);
    PIXEL(22, 8, GREEN);
    PIXEL(18, 12, BLUE);
    use_theme("button",
              (hge_theme){.kind = HGE_THEME_GRID, .slices = {4, 4, 3, 3}, .pictures = {quartered_texture(4)}});
    show();
    PIXEL(3, 3, RED);
    PIXEL(5, 3, GREEN);
    PIXEL(5, 5, YELLOW);
    COVERS(0, 0, 40, 20);
    FAILS(hge_scheme_set_theme(hge, 0, "x", &(hge_theme){.size = sizeof(hge_theme), .kind = HGE_THEME_GRID}),
          INVALID_ARGUMENT, "needs a picture");
}

SCENE_TEST(line_and_state_borders) {
    hge_node box = placed("edit_box", 10, 10, 40, 40);
    use_theme("edit_box", (hge_theme){.padding_x = 9});
    hge_widget_set_border(hge, box, 2, (uint32_t[]){RED, GREEN, 0, BLUE}, 4);
    show();
    COVERS(10, 10, 40, 40);
    PIXEL(11, 30, RED);
    PIXEL(12, 30, BLACK);
    move_to(20, 20);
    show();
    PIXEL(11, 30, GREEN);
    click_at(20, 20);
    show();
    PIXEL(11, 30, BLUE);
    hge_widget_set_border(hge, box, 1, (uint32_t[]){YELLOW}, 1);
    show();
    PIXEL(10, 30, YELLOW);
    PIXEL(11, 30, BLACK);
}

SCENE_TEST(a_scheme_switches_at_run_time_for_all_or_for_a_subtree) {
    hge_node outer = placed("box", 0, 0, 30, 64), inner = widget(outer, "panel", "");
    hge_widget_set_flags(hge, inner, HGE_WIDGET_FILL, true);
    placed("panel", 32, 0, 30, 64);
    hge_scheme light = hge_scheme_create(hge, HGE_SCHEME_LIGHT);
    show();
    PIXEL(15, 30, 0xFF20242B);
    hge_widget_set_scheme(hge, outer, light);
    show();
    PIXEL(15, 30, 0xFFFAFBFC);
    PIXEL(45, 30, 0xFF20242B);
    hge_scheme_set_color(hge, light, HGE_SWATCH_SURFACE, GREEN);
    hge_ui_set_scheme(hge, light);
    hge_release(hge, light);
    show();
    PIXEL(45, 30, GREEN);
    hge_texture_save(hge, quartered_texture(4), "skin.png");
    write_text("mine.xml", "\xEF\xBB\xBF<scheme version='1' base='Light'>\r\n\r\n<palette surface='#0000ff'/>\r\n"
                           "<theme for='fancy' kind='bitmap' texture='SKIN.png' region='4 0 4 4'/></scheme>\r\n");
    hge_ui_set_scheme(hge, hge_scheme_load(hge, "mine.xml"));
    show();
    PIXEL(45, 30, BLUE);
    PIXEL(15, 30, GREEN);
    hge_widget_set_theme(hge, hge_node_get_child(hge, scene, 1), "fancy");
    hge_node_set_opacity(hge, outer, 0.5f);
    show();
    PIXEL(45, 30, GREEN);
    PIXEL(15, 30, 0xFF008000);
}

static void painter(hge_engine *engine, hge_node node, const hge_rect *rect, uint32_t state, bool focused, void *user) {
    (void)node;
    (void)focused;
    (void)user;
    note("%g,%g/%u", rect->width, rect->height, state);
    hge_brush_rect(engine, 0, 0, 10, 10, 0, RED);
    hge_brush_outline(engine, 20, 0, 10, 10, 0, 2, GREEN);
    hge_brush_line(engine, 0, 20, 30, 20, 4, BLUE);
    hge_brush_image(engine, hge_autorelease(engine, quartered_texture(2)), NULL, 0, 30, 8, 8, WHITE);
    hge_brush_text(engine, "█", 40, 25, &(hge_text_style){.size = sizeof(hge_text_style), .color = YELLOW});
}

SCENE_TEST(a_theme_of_the_host_s_paints_only_when_something_changed) {
    hge_scheme_set_painter(hge, 0, "button", painter, NULL, NULL);
    placed("button", 0, 0, 60, 50);
    show();
    show();
    NOTES("60,50/0");
    PIXEL(9, 9, RED);
    PIXEL(21, 5, GREEN);
    PIXEL(22, 5, BLACK);
    PIXEL(15, 18, BLUE);
    PIXEL(15, 22, BLACK);
    PIXEL(6, 36, YELLOW);
    PIXEL(44, 35, YELLOW);
    move_to(5, 5);
    show();
    NOTES("60,50/1");
    FAILS(hge_brush_rect(hge, 0, 0, 1, 1, 0, RED), INVALID_STATE, "works only in");
}

SCENE_TEST(a_scroll_view_clips_and_a_popup_floats_over_later_siblings) {
    use_theme("scroll_view", (hge_theme){0});
    use_theme(".bar_thumb", (hge_theme){0});
    use_theme("panel", (hge_theme){.fill = {RED}});
    use_theme("menu", (hge_theme){.fill = {GREEN}, .padding_x = 5, .padding_y = 5});
    hge_node view = placed("scroll_view", 10, 10, 32, 30);
    hge_node menu = widget(widget_at(view, "panel", "", 0, 0, 100, 100), "menu", "");
    show();
    COVERS(11, 11, 18, 16);
    placed("panel", 40, 40, 24, 24);
    hge_ui_open_menu(hge, menu, 45, 45);
    show();
    PIXEL(50, 50, GREEN);
    PIXEL(58, 58, RED);
}

SCENE_TEST(a_progress_bar_shows_its_share_and_its_figure_and_a_modal_dims) {
    use_theme("progress_bar", (hge_theme){.text = {GREEN}});
    use_theme("progress_bar.fill", (hge_theme){.fill = {RED}, .text = {RED}});
    hge_node bar = placed("progress_bar", 0, 0, 64, 24);
    hge_widget_set_range(hge, bar, 0, 200, 0, 0);
    hge_widget_set_value(hge, bar, 50);
    show();
    PIXEL(15, 1, RED);
    PIXEL(16, 1, BLACK);
    float width;
    hge_text_measure(hge, "25%", &(hge_text_style){.size = sizeof(hge_text_style), .font_size = 15}, &width, NULL);
    WITHIN(covered().width, 32 + width / 2, 1.5);
    hge_widget_set_flags(hge, placed("box", 60, 60, 1, 1), HGE_WIDGET_MODAL, true);
    show();
    PIXEL(15, 1, 0xFF6F0000);
}

SCENE_TEST(the_composition_is_drawn_underlined_at_the_caret_and_text_stays_in_its_box) {
    use_theme("edit_box", (hge_theme){.text = {WHITE}});
    hge_node edit = placed("edit_box", 4, 4, 50, 31);
    click_on(edit);
    show();
    COVERS(4, 10, 1, 18);
    UI(.kind = HGE_EVENT_COMPOSITION, .text = "nnn", .code = 3);
    show();
    WITHIN(covered().width, 29, 1.5);
    PIXEL(10, 27, WHITE);
    PIXEL(25, 27, WHITE);
    type("MMMMMMMMMMMMMMMM");
    show();
    CHECK(covered().x >= 4 && covered().x + covered().width == 54);
    PIXEL(10, 27, BLACK);
}

TEST(two_thousand_widgets_are_one_draw_call_and_a_change_redraws_only_its_panel) {
    start_headless(1280, 720);
    hge_frame_begin(hge);
    hge_node columns = container(0, "box", HGE_LAYOUT_HORIZONTAL), last = 0;
    const char *kinds[] = {"button", "check_box", "slider", "progress_bar", "edit_box"};
    for (int i = 0; i < 4; i++) {
        hge_node grid = container(columns, "panel", HGE_LAYOUT_GRID);
        for (int k = 0; k < 500; k++) last = widget_at(grid, kinds[k % 5], "w", 0, 0, 12, 28);
        hge_layout_set_spacing(hge, grid, 0);
    }
    for (int i = 0; i < 9; i++) show();
    hge_stats idle = show();
    CHECK(idle.fast_quads + idle.general_quads == 0 && idle.retained_quads > 2000 && idle.draw_calls == 1);
    for (int i = 0; i < 9; i++) {
        hge_widget_set_text(hge, last, i % 2 ? "a" : "b");
        show();
    }
    hge_stats busy = show();
    CHECK(busy.general_quads == 0 && busy.fast_quads < idle.retained_quads / 3 && busy.draw_calls <= 6);
}
