// Keys by Windows' numbers.
#include "legacy.h"

#include <windows.h>

namespace hedgerow {

static bool held[256];
bool pressed_since_asked[256];
uint32_t modifiers;

static int virtual_key(uint32_t key, uint32_t symbol) {
    // A letter goes by the layout, if that has Latin ones, and every other key by its place.
    if (symbol >= 'a' && symbol <= 'z') return int(symbol - 'a' + 'A');
    // clang-format off
    static const BYTE from_zero[] = {
        '0', VK_RETURN, VK_ESCAPE, VK_BACK, VK_TAB, VK_SPACE, VK_OEM_MINUS, VK_OEM_PLUS, VK_OEM_4, VK_OEM_6, VK_OEM_5,
        VK_OEM_5, VK_OEM_1, VK_OEM_7, VK_OEM_3, VK_OEM_COMMA, VK_OEM_PERIOD, VK_OEM_2, VK_CAPITAL, VK_F1, VK_F2, VK_F3,
        VK_F4, VK_F5, VK_F6, VK_F7, VK_F8, VK_F9, VK_F10, VK_F11, VK_F12, VK_SNAPSHOT, VK_SCROLL, VK_PAUSE, VK_INSERT,
        VK_HOME, VK_PRIOR, VK_DELETE, VK_END, VK_NEXT, VK_RIGHT, VK_LEFT, VK_DOWN, VK_UP, VK_NUMLOCK, VK_DIVIDE,
        VK_MULTIPLY, VK_SUBTRACT, VK_ADD, VK_RETURN, VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD4, VK_NUMPAD5,
        VK_NUMPAD6, VK_NUMPAD7, VK_NUMPAD8, VK_NUMPAD9, VK_NUMPAD0, VK_DECIMAL, VK_OEM_102, VK_APPS};
    // clang-format on
    static const BYTE shifts[] = {VK_LCONTROL, VK_LSHIFT, VK_LMENU, VK_LWIN, VK_RCONTROL, VK_RSHIFT, VK_RMENU, VK_RWIN};
    if (key >= HGE_KEY_A && key <= HGE_KEY_Z) return int(key - HGE_KEY_A + 'A');
    if (key >= HGE_KEY_1 && key <= HGE_KEY_9) return int(key - HGE_KEY_1 + '1');
    if (key - HGE_KEY_0 < sizeof from_zero) return from_zero[key - HGE_KEY_0];
    return key - HGE_KEY_LEFT_CTRL < sizeof shifts ? shifts[key - HGE_KEY_LEFT_CTRL] : 0;
}

int follow_event(const hge_event &event) {
    static const BYTE buttons[] = {0, VK_LBUTTON, VK_MBUTTON, VK_RBUTTON, VK_XBUTTON1, VK_XBUTTON2};
    bool is_down = event.kind == HGE_EVENT_KEY_DOWN || event.kind == HGE_EVENT_MOUSE_DOWN;
    int key = 0;
    modifiers = event.modifiers;
    if (event.kind == HGE_EVENT_KEY_DOWN || event.kind == HGE_EVENT_KEY_UP) key = virtual_key(event.code, event.symbol);
    else if (is_down || event.kind == HGE_EVENT_MOUSE_UP) key = event.code < sizeof buttons ? buttons[event.code] : 0;
    if (!key) return 0;
    held[key] = is_down;
    pressed_since_asked[key] |= is_down;
    if (key < VK_LSHIFT || key > VK_RMENU) return key;
    int either = VK_SHIFT + (key - VK_LSHIFT) / 2;
    held[either] = held[key] || held[key ^ 1];
    return either;
}

bool is_key_held(int key) { return held[BYTE(key)]; }

} // namespace hedgerow
