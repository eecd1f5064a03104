/* The UI in a real window, driven by xdotool. */
#include "widgets.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

static void xdo(const char *commands) {
    shell("w=$(xdotool search --sync --onlyvisible --name '^Tested') && xdotool %s", commands);
    for (int i = 0; i < 20; i++) {
        next_frame();
        hge_ui_draw(hge);
    }
}

TEST(a_form_is_filled_in_with_the_mouse_the_keyboard_and_the_clipboard) {
    shell("setxkbmap us && xdotool mousemove 0 0");
    hge_frame_begin(start((hge_config){.title = "Tested", .width = 300, .height = 200}));
    hge_node name = widget_at(0, "edit_box", "", 10, 10, 200, 30), copy = widget_at(0, "edit_box", "", 10, 50, 200, 30);
    hge_node slider = widget_at(0, "slider", "slider", 10, 100, 218, 24);
    widget_at(0, "check_box", "box", 10, 150, 100, 30);
    watch(HGE_UI_SELECTED);
    xdo("windowactivate --sync $w");
    CHECK(!SDL_IsTextInputActive());
    xdo("mousemove --window $w 50 20 click 1");
    CHECK(SDL_IsTextInputActive());
    xdo("type 'Hedge row'");
    xdo("key BackSpace ctrl+a ctrl+c Tab ctrl+v");
    SAME(text_of(name), "Hedge ro");
    SAME(text_of(copy), "Hedge ro");
    xdo("mousemove --window $w 19 112 mousedown 1 mousemove --window $w 119 180 mouseup 1");
    NEAR(hge_widget_get_value(hge, slider), 0.5);
    xdo("key Tab space");
    NOTES("box:on");
    CHECK(!SDL_IsTextInputActive());
    PIXEL(12, 165, 0xFF2E8557);
}

TEST(the_tool_reloads_a_ui_file_as_it_is_edited) {
    write_text("ui.xml", "<hedgerow version='1'><panel size='200 100'/></hedgerow>");
    shell("HEDGEROW_SCREENSHOT=seen.png timeout 30 " TOOL
          " view ui.xml & w=$(xdotool search --sync --onlyvisible --name '^ui.xml') && "
          "sed -i 's/<panel/<panel scheme=\"light\"/' ui.xml && xdotool windowactivate --sync $w sleep 2 key Escape && "
          "wait $! && "
          "[ $(convert seen.png -format '%%[hex:p{512,360}]' info: | cut -c1-6) = FAFBFC ]");
}
