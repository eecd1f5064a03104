#include "engine.h"

WORKLOAD(labels, 1000, "A label whose number changes each frame") {
    std::vector<hge_node> made;
    while (count--) {
        made.push_back(hge_label_create(hge, "", nullptr));
        hge_node_set_position(hge, made.back(), any_x(), any_y());
        hge_node_add_child(hge, scene, made.back());
    }
    measure_frames([&](int) {
        for (hge_node label : made) hge_label_set_text(hge, label, ("Score " + std::to_string(below(100000))).c_str());
    });
}

// From 3,500 characters, which is what a reader knows.
static std::string chinese(int count) {
    std::string text;
    for (int i = 1; i <= count; i++) {
        int code = 0x4E00 + 5 * below(3500);
        text += {char(0xE0 | code >> 12), char(0x80 | (code >> 6 & 63)), char(0x80 | (code & 63))};
        text += i % 200 ? i % 17 ? "" : "，" : "。\n";
    }
    return text;
}

static void draw_chinese(int count, bool is_new) {
    hge_text_style style{};
    style.size = sizeof style;
    style.font_size = 16;
    style.width = WIDTH;
    style.font = hge_font_create_system(hge, "WenQuanYi Micro Hei");
    hge_text_measure(hge, chinese(20000).c_str(), &style, nullptr, nullptr);
    std::string text = chinese(count);
    measure_frames([&](int) { hge_text_draw(hge, (is_new ? text = chinese(count) : text).c_str(), 0, 0, &style); });
}

WORKLOAD(same_page, 1000, "A character, on a page of Chinese") { draw_chinese(count, false); }
WORKLOAD(new_page, 1000, "The same, with a new page each frame") { draw_chinese(count, true); }

static void type_into(const char *kind, int count, const char *line_end) {
    std::string text;
    for (int word = 1; word <= count; word++)
        text += "word" + std::to_string(below(999)) + (word % 10 ? " " : line_end);
    hge_node box = hge_widget_add(hge, 0, kind, text.c_str());
    hge_node_set_size(hge, box, 800, 400);
    hge_ui_set_focus(hge, box);
    hge_edit_set_selection(hge, box, text.size() / 2, text.size() / 2);
    measure_frames([&](int frame) {
        if (frame % 2) hge_edit_insert(hge, box, "x");
        else hge_edit_undo(hge, box, false);
    });
}

WORKLOAD(lines, 10000, "A word, in a text area of many lines that is typed into") {
    type_into("text_area", count, "\n");
}

WORKLOAD(paragraph, 1000, "The same, in one paragraph") { type_into("text_area", count, " "); }
