// The state of keys and of the mouse pointer.
#include "legacy.h"

#include <utility>
#include <windows.h>

using namespace hedgerow;

SHORT GetAsyncKeyState(int key) {
    return SHORT(is_key_held(key) << 15 | std::exchange(pressed_since_asked[BYTE(key)], false));
}

SHORT GetKeyState(int key) {
    uint32_t lock = key == VK_CAPITAL   ? HGE_MOD_CAPS_LOCK
                    : key == VK_NUMLOCK ? HGE_MOD_NUM_LOCK
                    : key == VK_SCROLL  ? HGE_MOD_SCROLL_LOCK
                                        : 0;
    return SHORT((is_key_held(key) ? 0xFF80 : 0) | ((modifiers & lock) != 0));
}

BOOL GetKeyboardState(BYTE *states) {
    for (int key = 0; key < 256; key++) states[key] = BYTE(GetKeyState(key));
    return TRUE;
}

// The window's picture seems to be at the top left of the desktop, in the game's own units.
BOOL ScreenToClient(HWND, POINT *) { return TRUE; }
BOOL ClientToScreen(HWND, POINT *) { return TRUE; }
BOOL SetCursorPos(int x, int y) { return hge_mouse_set_position(engine(), float(x), float(y)); }

BOOL GetCursorPos(POINT *point) {
    float x = 0, y = 0;
    hge_mouse_get_position(engine(), &x, &y);
    *point = {LONG(x), LONG(y)};
    return TRUE;
}

int ShowCursor(BOOL shows) {
    static int count;
    count += shows ? 1 : -1;
    hge_cursor_set_visible(engine(), count >= 0);
    return count;
}
