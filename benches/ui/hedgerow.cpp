// Usage: hedgerow idle|one|all|list|typing COUNT
#include <hedgerow.h>

#include "screen.h"

static hge_engine *hge;

template <typename Work> static void measure_frames(Work work) {
    int number = 0;
    auto frame = [&] {
        hge_frame_begin(hge);
        work(++number);
        hge_ui_draw(hge);
        hge_frame_end(hge);
    };
    for (int warm = 0; warm < 8; warm++) frame();
    measure(frame);
}

// With `changing`, that many labels get another text in each frame.
static void screen(int count, size_t changing) {
    const char *kinds[COLUMNS] = {"button", "check_box", "slider", "progress_bar", "text_label"};
    std::vector<hge_node> labels;
    hge_scheme_set_font(hge, 0, 0, FONT_SIZE);
    for (int number = 0; number < PANELS; number++) {
        hge_node panel = hge_widget_add(hge, 0, "panel", nullptr);
        hge_node_set_position(hge, panel, number * WIDTH / PANELS, 0);
        hge_layout_set(hge, panel, HGE_LAYOUT_GRID);
        hge_layout_set_columns(hge, panel, COLUMNS);
        hge_layout_set_spacing(hge, panel, 0);
        hge_layout_set_padding(hge, panel, 4, 4, 4, 4);
        for (int i = 0; i < count / PANELS; i++) {
            hge_node widget = hge_widget_add(hge, panel, kinds[i % COLUMNS], caption(i).c_str());
            hge_node_set_size(hge, widget, CELL_WIDTH, CELL_HEIGHT);
            hge_widget_set_value(hge, widget, 0.5);
            hge_layout_set_padding(hge, widget, 0, 0, 0, 0);
            if (i % COLUMNS == COLUMNS - 1 && labels.size() < changing) labels.push_back(widget);
        }
    }
    measure_frames([&](int frame) {
        for (hge_node label : labels) hge_widget_set_text(hge, label, caption(frame).c_str());
    });
}

static void list(int rows) {
    hge_node list = hge_widget_add(hge, 0, "list_box", nullptr);
    auto source = [](hge_engine *, hge_node, uint32_t row, char *text, size_t room, void *) {
        snprintf(text, room, "Row %u", row);
    };
    hge_node_set_size(hge, list, 400, HEIGHT);
    hge_widget_set_item_source(hge, list, rows, source, nullptr, nullptr);
    measure_frames([&](int frame) { hge_widget_set_scroll(hge, list, 0, frame * 5 % 10000); });
}

static void typing(int lines) {
    std::string text;
    for (int line = 0; line < lines; line++)
        text += "Line " + std::to_string(line) + " of a long text that is being edited\n";
    hge_node area = hge_widget_add(hge, 0, "text_area", text.c_str());
    hge_node_set_size(hge, area, 800, HEIGHT);
    hge_ui_set_focus(hge, area);
    hge_edit_set_selection(hge, area, text.size() / 2, text.size() / 2);
    measure_frames([&](int frame) {
        if (frame % 2) hge_edit_insert(hge, area, "x");
        else hge_edit_undo(hge, area, false);
    });
}

int main(int argc, char **argv) {
    require(argc == 3, "a workload and a count");
    hge_config config{};
    config.size = sizeof config;
    config.width = WIDTH;
    config.height = HEIGHT;
    config.fps = HGE_FPS_UNLIMITED;
    require(hge = hge_engine_create(&config), hge_last_error());
    std::string workload = argv[1];
    int count = std::atoi(argv[2]);
    if (workload == "list") list(count);
    else if (workload == "typing") typing(count);
    else screen(count, workload == "idle" ? 0 : workload == "one" ? 1 : count);
    require(!*hge_last_error(), hge_last_error());
}
