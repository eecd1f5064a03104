// One step's events, and what follows from them.
#include "core.h"

namespace {

struct Input {
    std::vector<hgeInputEvent> events;
    size_t read = 0;
    std::bitset<256> went_down, came_up;
    int key = 0, letter = 0;
    // The last event is a key press whose text has not come.
    bool awaits_text = false;
    int wheel = 0;
};

Input &input() {
    static Input *state = new Input;
    return *state;
}

float mouse_x, mouse_y, wheel_left;
int letters[256];

void add(int type, int key, int letter, int wheel, uint32_t modifiers, bool repeats) {
    static const uint32_t BITS[] = {HGE_MOD_SHIFT,     HGE_MOD_CTRL,        HGE_MOD_ALT,
                                    HGE_MOD_CAPS_LOCK, HGE_MOD_SCROLL_LOCK, HGE_MOD_NUM_LOCK};
    int flags = repeats ? HGEINP_REPEAT : 0;
    for (int bit = 0; bit < 6; bit++) flags |= ((modifiers & BITS[bit]) != 0) << bit;
    input().events.push_back({type, key, flags, letter, wheel, mouse_x, mouse_y});
    input().wheel += wheel;
    input().awaits_text = type == INPUT_KEYDOWN;
    if (type == INPUT_KEYDOWN || type == INPUT_MBUTTONDOWN) {
        input().key = key;
        input().letter = letters[key] = letter;
    }
}

// What a key types if no text follows it.
int plain_letter(int key, uint32_t modifiers) {
    bool is_letter = key >= 'A' && key <= 'Z', is_shifted = modifiers & HGE_MOD_SHIFT;
    if (modifiers & HGE_MOD_CTRL) return is_letter ? key - 'A' + 1 : 0;
    if (is_letter) return is_shifted != bool(modifiers & HGE_MOD_CAPS_LOCK) ? key : tolower(key);
    return (isdigit(key) && !is_shifted) || (key && strchr("\b\t\r\33 ", key)) ? key : 0;
}

// Text belongs to the press before it. Any more, such as an input method's, is a press of no key for each byte.
void take_text(const hge_event &event) {
    for (BYTE byte : to_code_page(event.text)) {
        if (input().awaits_text) input().events.back().chr = input().letter = letters[input().key] = byte;
        else add(INPUT_KEYDOWN, 0, byte, 0, event.modifiers, false);
        input().awaits_text = false;
    }
}

void move_mouse(float x, float y) {
    mouse_x = std::clamp(std::floor(x), 0.0f, states[HGE_SCREENWIDTH] - 1.0f);
    mouse_y = std::clamp(std::floor(y), 0.0f, states[HGE_SCREENHEIGHT] - 1.0f);
}

} // namespace

void hedgerow::hge::take_event(const hge_event &event) {
    int key = follow_event(event);
    if (event.kind >= HGE_EVENT_MOUSE_MOVE && event.kind <= HGE_EVENT_MOUSE_UP) move_mouse(event.x, event.y);
    auto report = [&](int type, int letter, int wheel, bool repeats) {
        add(type, key, letter, wheel, event.modifiers, repeats);
    };
    switch (event.kind) {
    case HGE_EVENT_KEY_DOWN:
        if (!event.count) input().went_down[key] = true;
        return report(INPUT_KEYDOWN, plain_letter(key, event.modifiers), 0, event.count);
    case HGE_EVENT_KEY_UP: input().came_up[key] = true; return report(INPUT_KEYUP, letters[key], 0, false);
    case HGE_EVENT_MOUSE_DOWN: input().went_down[key] = true; return report(INPUT_MBUTTONDOWN, 0, 0, event.count > 1);
    case HGE_EVENT_MOUSE_UP: input().came_up[key] = true; return report(INPUT_MBUTTONUP, 0, 0, false);
    case HGE_EVENT_MOUSE_MOVE: return report(INPUT_MOUSEMOVE, 0, 0, false);
    case HGE_EVENT_TEXT: return take_text(event);
    case HGE_EVENT_WHEEL:
        if (int notches = int(wheel_left += event.dy)) {
            wheel_left -= float(notches);
            report(INPUT_MOUSEWHEEL, 0, notches, false);
        }
    }
}

void hedgerow::hge::forget_input() { input() = {}; }

void HGE::Input_GetMousePos(float *x, float *y) {
    *x = mouse_x;
    *y = mouse_y;
}

void HGE::Input_SetMousePos(float x, float y) {
    move_mouse(x, y);
    hge_mouse_set_position(engine(), x, y);
}

int HGE::Input_GetMouseWheel() { return input().wheel; }
bool HGE::Input_IsMouseOver() { return hge_mouse_is_over(engine()); }
bool HGE::Input_KeyDown(int key) { return input().went_down[BYTE(key)]; }
bool HGE::Input_KeyUp(int key) { return input().came_up[BYTE(key)]; }
bool HGE::Input_GetKeyState(int key) { return is_key_held(key); }
int HGE::Input_GetKey() { return input().key; }
int HGE::Input_GetChar() { return input().letter; }

bool HGE::Input_GetEvent(hgeInputEvent *event) {
    return input().read < input().events.size() && (*event = input().events[input().read++], true);
}

char *HGE::Input_GetKeyName(int key) {
    // Each run of names starts at its key.
    static const std::pair<int, const char *> RUNS[] = {
        {HGEK_LBUTTON, "Left Mouse Button,Right Mouse Button,?,Middle Mouse Button,?,?,?,Backspace,Tab,?,?,?,Enter"},
        {HGEK_SHIFT, "Shift,Ctrl,Alt,Pause,Caps Lock"},
        {HGEK_ESCAPE, "Escape"},
        {HGEK_SPACE, "Space,Page Up,Page Down,End,Home,Left Arrow,Up Arrow,Right Arrow,Down Arrow"},
        {HGEK_INSERT, "Insert,Delete"},
        {HGEK_LWIN, "Left Win,Right Win,Application"},
        {HGEK_MULTIPLY, "Multiply,Add,?,Subtract,Decimal,Divide"},
        {HGEK_NUMLOCK, "Num Lock,Scroll Lock"},
        {HGEK_SEMICOLON, "Semicolon,Equals,Comma,Minus,Period,Slash,Grave"},
        {HGEK_LBRACKET, "Left bracket,Backslash,Right bracket,Apostrophe"}};
    static char names[256][20];
    if (!*names[0]) {
        for (int each = 0; each < 256; each++)
            *names[each] = isdigit(each) || (each >= 'A' && each <= 'Z') ? char(each) : '?';
        for (int digit = 0; digit < 10; digit++) sprintf_s(names[HGEK_NUMPAD0 + digit], "NumPad %d", digit);
        for (int number = 1; number <= 12; number++) sprintf_s(names[HGEK_F1 + number - 1], "F%d", number);
        for (auto [each, run] : RUNS) {
            for (std::istringstream list(run); !list.eof();) list.getline(names[each++], sizeof *names, ',');
        }
    }
    return names[BYTE(key)];
}
