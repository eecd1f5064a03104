// The window, message boxes and sounds.
#include "legacy.h"

#include <windows.h>

using namespace hedgerow;

int MessageBox(HWND, AnyText text, AnyText title, UINT style) {
    static const struct {
        const char *labels;
        int answers[3];
    } sets[] = {{"OK", {IDOK}},
                {"OK|Cancel", {IDOK, IDCANCEL}},
                {"Abort|Retry|Ignore", {IDABORT, IDRETRY, IDIGNORE}},
                {"Yes|No|Cancel", {IDYES, IDNO, IDCANCEL}},
                {"Yes|No", {IDYES, IDNO}},
                {"Retry|Cancel", {IDRETRY, IDCANCEL}}};
    const auto &set = sets[(style & 15) % 6];
    uint32_t icon = style & 0x70;
    uint32_t kind = icon == MB_ICONERROR ? HGE_BOX_ERROR : icon == MB_ICONWARNING ? HGE_BOX_WARNING : HGE_BOX_INFO;
    uint32_t chosen = hge_system_message_box(engine(), kind, to_utf8(title).c_str(), to_utf8(text).c_str(), set.labels);
    return chosen ? set.answers[chosen - 1] : 0;
}

HWND GetActiveWindow() { return hge_window_is_open(engine()) ? reinterpret_cast<HWND>(engine()) : nullptr; }
HWND GetForegroundWindow() { return hge_window_has_focus(engine()) ? GetActiveWindow() : nullptr; }
BOOL SetWindowText(HWND, AnyText title) { return hge_window_set_title(engine(), to_utf8(title).c_str()); }
BOOL GetWindowRect(HWND window, RECT *area) { return GetClientRect(window, area); }
void PostQuitMessage(int) { hge_engine_quit(engine()); }

BOOL GetClientRect(HWND, RECT *area) {
    float width = 0, height = 0;
    hge_screen_get_size(engine(), &width, &height);
    return SetRect(area, 0, 0, int(width), int(height));
}

int GetSystemMetrics(int which) {
    uint32_t size[] = {1280, 720};
    if (GetActiveWindow() && !hge_engine_is_headless(engine())) hge_window_get_monitor_size(engine(), size, size + 1);
    return (which & ~17) ? 0 : int(size[which & 1]);
}

HINSTANCE ShellExecute(HWND, AnyText, AnyText address, AnyText, AnyText, int) {
    // Anything over 32 is success.
    return HINSTANCE(intptr_t(hge_system_open_url(engine(), to_utf8(address).c_str()) ? 33 : 2));
}

BOOL PlaySound(AnyText path, HMODULE, DWORD flags) {
    static hge_channel playing;
    if (flags & SND_NOSTOP && hge_channel_is_playing(engine(), playing)) return FALSE;
    hge_channel_stop(engine(), playing, 0);
    hge_sound sound = path && !(flags & SND_PURGE) ? hge_sound_load(engine(), disk_path(path).c_str()) : 0;
    if (!sound) return !path;
    hge_play_options options = {};
    options.size = sizeof options;
    options.looping = flags & SND_LOOP;
    playing = hge_sound_play(engine(), sound, &options);
    if (!(flags & SND_ASYNC)) Sleep(DWORD(1000 * hge_sound_get_length(engine(), sound)));
    return hge_release(engine(), sound);
}
