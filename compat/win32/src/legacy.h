// What the layers for older engines share: the one engine of the process, its settings, and Windows' ways with text,
// paths and keys.
#ifndef HEDGEROW_LEGACY_H
#define HEDGEROW_LEGACY_H

#include <hedgerow.h>

#include <cstdarg>
#include <string>

namespace hedgerow {

// Null until `engine` has made it.
extern hge_engine *made_engine;
hge_engine *make_engine();
// It is made on first need, without a window, and the working folder becomes the game's.
inline hge_engine *engine() { return made_engine ? made_engine : make_engine(); }

// From the hedgerow.ini beside the program; 0 if it is not there.
struct Settings {
    int code_page, width, height;
    // The folder for what a cocos2d-x game saves, from the game's.
    std::string saves;
};
const Settings &settings();

// Also gets each line of the engine's log.
extern void (*log_listener)(const char *line);

// The text of a call that takes a buffer and its capacity.
template <typename Call> std::string text_of(Call call) {
    std::string text(256, 0);
    size_t needed = call(text.data(), text.size());
    if (needed > text.size()) {
        text.resize(needed);
        call(text.data(), needed);
    }
    return text.c_str();
}

std::string format(const char *pattern, va_list values);
// Declares `name`, a string formatted from the arguments after `pattern`.
#define HEDGEROW_FORMAT(name, pattern)                    \
    va_list values;                                       \
    va_start(values, pattern);                            \
    std::string name = hedgerow::format(pattern, values); \
    va_end(values)

// The game's text is UTF-8 if it can be, and otherwise in its code page.
std::string to_utf8(const char *text);
std::string to_code_page(const char *utf8);
uint32_t code_page();
std::string convert(decltype(hge_codepage_decode) how, uint32_t page, const char *text);
std::string narrow(const std::wstring &text);
std::wstring widen(const std::string &utf8);

#ifdef _WIN32
constexpr bool is_real_drive = true;
#else
constexpr bool is_real_drive = false;
#endif

// A name for the engine. One on a drive becomes the longest end of it that the game has.
std::string file_name(const char *name);
// Where a name is, or would be, on disk: under the working folder, and under the game's.
std::string disk_path(const char *name);
std::string game_path(const char *name);

// What a HANDLE leads to.
struct Closable {
    virtual ~Closable() = default;
};

// Notes an event, and returns the VK_* of its key or button, or 0.
int follow_event(const hge_event &event);
bool is_key_held(int key);
extern bool pressed_since_asked[256];
extern uint32_t modifiers;

} // namespace hedgerow

#endif
