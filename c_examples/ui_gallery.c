/* Every widget, layout and kind of theme. The Chinese text needs a system font that has it. */
#include <hedgerow.h>
#include <stdio.h>

static hge_engine *hge;
static hge_node status, progress, window;
static hge_scheme schemes[2];

static hge_node add(hge_node parent, const char *kind, const char *text) {
    return hge_widget_add(hge, parent, kind, text);
}

static hge_node flagged(hge_node widget, uint32_t flags) {
    hge_widget_set_flags(hge, widget, flags, true);
    return widget;
}

static hge_node stretched(hge_node widget) {
    hge_layout_set_stretch(hge, widget, 1);
    return widget;
}

static hge_node themed(hge_node widget, const char *name) {
    hge_widget_set_theme(hge, widget, name);
    return widget;
}

static hge_node laid(hge_node widget, uint32_t layout) {
    hge_layout_set(hge, widget, layout);
    return widget;
}

static hge_node row(hge_node parent) { return laid(add(parent, "box", NULL), HGE_LAYOUT_HORIZONTAL); }
static hge_node column(hge_node parent) { return laid(add(parent, "box", NULL), HGE_LAYOUT_VERTICAL); }

static hge_node section(hge_node parent, const char *title) {
    hge_node panel = laid(add(parent, "panel", NULL), HGE_LAYOUT_VERTICAL);
    hge_widget_set_style(hge, add(panel, "text_label", title),
                         &(hge_text_style){.size = sizeof(hge_text_style), .bold = true});
    return panel;
}

static void add_menus(hge_node page) {
    hge_node bar = add(page, "menu_bar", NULL), file = add(add(bar, "menu_item", "File"), "menu", NULL);
    hge_layout_set_dock(hge, bar, HGE_DOCK_TOP);
    hge_widget_set_placeholder(hge, add(file, "menu_item", "New"), "Ctrl+N");
    hge_node recent = add(add(file, "menu_item", "Open recent"), "menu", NULL);
    add(recent, "menu_item", "meadow.tmx");
    add(recent, "menu_item", "树篱.tmx");
    add(file, "separator", NULL);
    hge_widget_set_enabled(hge, add(file, "menu_item", "Save"), false);
    hge_node_set_tag(hge, add(file, "menu_item", "Quit"), 'q');
    hge_node view = add(add(bar, "menu_item", "View"), "menu", NULL);
    hge_node_set_tag(hge, add(view, "menu_item", "Show the window"), 'w');
    flagged(add(view, "menu_item", "Grid"), HGE_WIDGET_CHECKABLE | HGE_WIDGET_CHECKED);
    hge_layout_set_dock(hge, status = add(page, "text_label", "Tab, the arrows and a controller reach everything."),
                        HGE_DOCK_BOTTOM);
    hge_layout_set_padding(hge, status, 14, 0, 14, 10);
}

static void add_controls(hge_node parent) {
    hge_node panel = section(parent, "Buttons"), line = row(panel);
    hge_node_set_tag(hge, themed(stretched(add(line, "button", "Dialog…")), "primary"), 'd');
    hge_widget_set_tooltip(hge, stretched(add(line, "button", "Button")), "A tooltip. 提示");
    hge_widget_set_enabled(hge, stretched(add(line, "button", "Disabled")), false);
    line = row(panel);
    flagged(stretched(add(line, "toggle", "Toggle")), HGE_WIDGET_CHECKED);
    hge_widget_set_picture(hge, stretched(add(line, "button", "苹果 Apple")), hge_cache_add_texture(hge, "apple.png"));
    line = row(panel);
    hge_node checks = stretched(column(line)), group = stretched(add(line, "radio_group", NULL));
    flagged(add(checks, "check_box", "Check box"), HGE_WIDGET_CHECKED);
    add(checks, "check_box", "复选框");
    hge_node_set_tag(hge, add(checks, "switch", "Light scheme"), 'l');
    add(group, "radio_button", "Easy");
    add(group, "radio_button", "Normal");
    add(group, "radio_button", "Hard");
    hge_widget_set_selected(hge, group, 1);

    panel = section(parent, "Values");
    line = row(panel);
    hge_node bars = stretched(column(line)), slider = add(bars, "slider", NULL), bar = add(bars, "scroll_bar", NULL);
    hge_node_set_tag(hge, slider, 's');
    hge_widget_set_value(hge, slider, 0.52);
    hge_widget_set_range(hge, bar, 0, 100, 0, 40);
    hge_widget_set_value(hge, bar, 20);
    hge_widget_set_value(hge, progress = add(bars, "progress_bar", NULL), 0.52);
    slider = flagged(add(line, "slider", NULL), HGE_WIDGET_VERTICAL);
    hge_node_set_size(hge, slider, 0, 76);
    hge_widget_set_value(hge, slider, 0.7);

    panel = stretched(section(parent, "Labels and images"));
    line = row(panel);
    hge_widget_set_picture(hge, add(line, "image", NULL), hge_cache_add_texture(hge, "hero.png"));
    hge_text_span spans[] = {{.text = "Rich text can be "},
                             {.text = "bold", .bold = true},
                             {.text = ", "},
                             {.text = "slanted", .italic = true},
                             {.text = " or "},
                             {.text = "coloured", .color = 0xFFE0903C},
                             {.text = ", and it wraps. 中文也会自动换行，不需要空格。"}};
    hge_widget_set_spans(hge, stretched(flagged(add(line, "text_label", NULL), HGE_WIDGET_WRAP)), spans, 7);
    add(panel, "separator", NULL);
    hge_node bordered = add(panel, "text_label", "A label with a line border");
    hge_widget_set_border(hge, bordered, 1, (uint32_t[]){0xFFE0903C}, 1);
    hge_layout_set_padding(hge, bordered, 8, 4, 8, 4);
    hge_widget_set_border(hge, add(panel, "button", "A border for each state"), 2,
                          (uint32_t[]){0xFF5B8DEF, 0xFFE0903C, 0xFFD9534F}, 3);
}

static void name_row(hge_engine *engine, hge_node list, uint32_t index, char *buffer, size_t capacity, void *user) {
    (void)engine, (void)list, (void)user;
    snprintf(buffer, capacity, "Row %u of a million", index + 1);
}

static void add_text_and_lists(hge_node parent) {
    hge_node panel = section(parent, "Text");
    hge_widget_set_placeholder(hge, add(panel, "edit_box", NULL), "Your name 你的名字");
    flagged(add(panel, "edit_box", "hawthorn"), HGE_WIDGET_PASSWORD);
    add(panel, "text_area",
        "A text area has selection, undo and the clipboard, and wraps its "
        "lines.\n春眠不觉晓，处处闻啼鸟。\n夜来风雨声，花落知多少。\nRight-click for a menu.\nIt scrolls, too.");
    hge_node context = add(panel, "menu", NULL);
    add(context, "menu_item", "A context menu");
    add(context, "menu_item", "右键菜单");

    panel = stretched(section(parent, "Lists"));
    hge_node combo = add(panel, "combo_box", NULL), list = stretched(add(panel, "list_box", NULL));
    const char *shrubs[] = {"Hawthorn 山楂", "Blackthorn 黑刺李", "Hazel 榛", "Holly 冬青", "Dog rose 犬蔷薇"};
    for (int i = 0; i < 5; i++) hge_widget_add_item(hge, combo, shrubs[i]);
    hge_widget_set_selected(hge, combo, 0);
    hge_widget_set_item_source(hge, list, 1000000, name_row, NULL, NULL);
    hge_widget_set_selected(hge, list, 2);
}

static void stairs(hge_engine *engine, hge_node widget, const hge_node *children, hge_rect *rects, size_t count,
                   float width, float height, void *user) {
    (void)engine, (void)widget, (void)children, (void)width, (void)height, (void)user;
    for (size_t i = 1; i < count; i++) {
        rects[i].x = rects[i - 1].x + 50;
        rects[i].y = rects[i - 1].y + 34;
    }
}

static void add_layouts(hge_node parent) {
    hge_node tabs = add(section(parent, "Layouts"), "tabs", NULL);
    const char *pages[] = {"Dock", "Flow", "Grid", "Row", "Centre", "Own"};
    const char *words[] = {"Top", "Bottom", "Left", "Right", "The rest"};
    const uint32_t layouts[] = {HGE_LAYOUT_DOCK,       HGE_LAYOUT_FLOW,   HGE_LAYOUT_GRID,
                                HGE_LAYOUT_HORIZONTAL, HGE_LAYOUT_CENTER, HGE_LAYOUT_NONE};
    const uint32_t docks[] = {HGE_DOCK_TOP, HGE_DOCK_BOTTOM, HGE_DOCK_LEFT, HGE_DOCK_RIGHT, HGE_DOCK_FILL};
    for (int i = 0; i < 6; i++) {
        hge_node page = laid(add(tabs, "box", pages[i]), layouts[i]);
        for (int k = 0; k < (i == 4 ? 1 : i == 5 ? 4 : 5); k++)
            hge_layout_set_dock(hge, stretched(add(page, "button", words[k])), docks[k]);
        if (i == 5) hge_layout_set_function(hge, page, stairs, NULL, NULL);
    }
}

static void paint_ticket(hge_engine *engine, hge_node widget, const hge_rect *rect, uint32_t state, bool focused,
                         void *user) {
    (void)widget, (void)focused, (void)user;
    hge_brush_outline(engine, rect->x, rect->y, rect->width, rect->height, 15, 2,
                      state == HGE_STATE_NORMAL ? 0xFFE0903C : 0xFFFFC070);
    hge_brush_line(engine, rect->x + 16, rect->y + rect->height - 7, rect->x + rect->width - 16,
                   rect->y + rect->height - 7, 1, 0xFFE0903C);
}

static void add_themes(hge_node parent) {
    const char *names[] = {"Rectangle", "Simple", "Bitmap", "Grid", "The host's"};
    const uint32_t kinds[] = {HGE_THEME_RECTANGLE, HGE_THEME_SIMPLE, HGE_THEME_BITMAP, HGE_THEME_GRID};
    hge_node grid = laid(add(section(parent, "Themes"), "box", NULL), HGE_LAYOUT_GRID);
    for (int i = 0; i < 5; i++) {
        hge_theme theme = {.size = sizeof theme,
                           .kind = kinds[i % 4],
                           .radius = 16,
                           .shadow = 4,
                           .padding_x = 12,
                           .padding_y = 8,
                           .slices = {12, 12, 12, 12}};
        theme.fill[HGE_STATE_NORMAL] = i < 2 ? 0xFF4A6FD0 : 0xFFE0E0E0;
        theme.fill[HGE_STATE_HOVERED] = i < 2 ? 0xFF5F84E4 : 0xFFFFFFFF;
        theme.text[HGE_STATE_NORMAL] = i < 4 ? 0xFFFFFFFF : 0;
        if (i == 2 || i == 3)
            theme.pictures[HGE_STATE_NORMAL] = hge_cache_add_texture(hge, i == 2 ? "hills.png" : "panel.png");
        for (int k = 0; k < 2; k++) {
            hge_scheme_set_theme(hge, schemes[k], names[i], &theme);
            if (i == 4) hge_scheme_set_painter(hge, schemes[k], names[i], paint_ticket, NULL, NULL);
        }
        themed(add(grid, "button", names[i]), names[i]);
    }
}

static void add_window(void) {
    window = laid(flagged(add(0, "window", "A window 窗口"), HGE_WIDGET_RESIZABLE), HGE_LAYOUT_VERTICAL);
    hge_node_set_position(hge, window, 790, 466);
    hge_node_set_size(hge, window, 370, 196);
    hge_node view = laid(stretched(add(window, "scroll_view", NULL)), HGE_LAYOUT_FLOW);
    for (int level = 10; level < 40; level++) {
        char name[32];
        snprintf(name, sizeof name, "Level %d", level);
        add(view, "toggle", name);
    }
}

static void answer(const hge_ui_event *event) {
    int tag = hge_is_valid(hge, event->widget) ? hge_node_get_tag(hge, event->widget) : 0;
    bool is_click = event->kind == HGE_UI_CLICK, is_choice = event->kind & (HGE_UI_SELECTED | HGE_UI_DESELECTED);
    if (tag == 'q' && is_click) hge_engine_quit(hge);
    if (tag == 'w' && is_click) hge_node_set_visible(hge, window, true);
    if (tag == 'd' && is_click)
        hge_ui_show_dialog(hge, "Trim the hedge?", "Birds may be nesting in it until the end of August.", "Wait|Trim");
    if (tag == 'l' && is_choice) hge_ui_set_scheme(hge, schemes[event->kind == HGE_UI_SELECTED]);
    if (tag == 's' && event->kind == HGE_UI_SLIDER_MOVED) hge_widget_set_value(hge, progress, event->value);
    char line[64];
    snprintf(line, sizeof line, "%s %d", event->kind == HGE_UI_CLOSED ? "Closed with" : "Selected", event->index);
    if (event->kind == HGE_UI_CLOSED || (event->kind == HGE_UI_SELECTED && event->index >= 0))
        hge_widget_set_text(hge, status, line);
}

int main(void) {
    hge_config config = {.size = sizeof config,
                         .title = "UI gallery",
                         .width = 1200,
                         .height = 720,
                         .resizable = true,
                         .scale_policy = HGE_SCALE_NONE};
    if (!(hge = hge_engine_create(&config)) || !hge_resource_attachpack(hge, "data.zip", NULL))
        return puts(hge_last_error()), 1;
    schemes[0] = hge_scheme_create(hge, HGE_SCHEME_DARK);
    schemes[1] = hge_scheme_create(hge, HGE_SCHEME_LIGHT);
    hge_ui_set_scheme(hge, schemes[0]);

    hge_node page = laid(flagged(add(0, "box", NULL), HGE_WIDGET_FILL), HGE_LAYOUT_DOCK);
    add_menus(page);
    hge_node columns = laid(add(page, "box", NULL), HGE_LAYOUT_GRID);
    hge_layout_set_columns(hge, columns, 3);
    hge_layout_set_padding(hge, columns, 10, 2, 10, 0);
    add_controls(column(columns));
    add_text_and_lists(column(columns));
    hge_node last = column(columns);
    add_layouts(last);
    add_themes(last);
    add_window();

    hge_ui_event event = {.size = sizeof event};
    while (hge_frame_begin(hge)) {
        while (hge_ui_poll(hge, &event)) answer(&event);
        hge_gfx_clear(hge, hge_scheme_get_color(hge, 0, HGE_SWATCH_BACKGROUND));
        hge_ui_draw(hge);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
