// Windows' conversions of text, and the runtime's string functions.
#include "legacy.h"

#define NOMINMAX
#include <windows.h>

int __argc;
char **__argv;

using namespace hedgerow;

std::string HedgerowText::narrow(const wchar_t *text) { return hedgerow::narrow(text); }

// With a room of 0 it only measures. A length of -1 counts the 0 at the end.
template <typename Letter>
static int hand_over(const std::basic_string<Letter> &text, int length, Letter *to, int room) {
    int needed = int(text.size()) + (length < 0);
    if (room) std::copy_n(text.c_str(), std::min(needed, room), to);
    return !room || needed <= room ? needed : 0;
}

int MultiByteToWideChar(UINT page, DWORD, const char *from, int length, wchar_t *to, int room) {
    std::string text = length < 0 ? from : std::string(from, length);
    return hand_over(widen(page > CP_OEMCP ? convert(hge_codepage_decode, page, text.c_str()) : to_utf8(text.c_str())),
                     length, to, room);
}

int WideCharToMultiByte(UINT page, DWORD, const wchar_t *from, int length, char *to, int room, const char *, BOOL *) {
    std::string text = narrow(length < 0 ? from : std::wstring(from, length));
    return hand_over(convert(hge_codepage_encode, page > CP_OEMCP ? page : code_page(), text.c_str()), length, to,
                     room);
}

void OutputDebugString(AnyText text) { fputs(to_utf8(text).c_str(), stderr); }

char *_i64toa(int64_t value, char *text, int base) {
    char *end = text;
    uint64_t left = value < 0 && base == 10 ? 0 - uint64_t(value) : value;
    base = std::clamp(base, 2, 36);
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[left % base];
    while (left /= base);
    if (value < 0 && base == 10) *end++ = '-';
    *end = 0;
    return _strrev(text);
}

errno_t _itoa_s(int value, char *text, size_t room, int base) {
    char digits[40];
    return strcpy_s(text, room, _itoa(value, digits, base));
}

wchar_t *_itow(int value, wchar_t *text, int base) {
    char digits[40];
    return wcscpy(text, widen(_itoa(value, digits, base)).c_str());
}

char *_strupr(char *text) {
    std::transform(text, text + strlen(text), text, [](BYTE letter) { return toupper(letter); });
    return text;
}

char *_strlwr(char *text) {
    std::transform(text, text + strlen(text), text, [](BYTE letter) { return tolower(letter); });
    return text;
}

char *_strrev(char *text) {
    std::reverse(text, text + strlen(text));
    return text;
}

void _splitpath(const char *path, char *drive, char *folder, char *name, char *ending) {
    std::string whole = path;
    size_t root = whole.find(':') == 1 ? 2 : 0;
    size_t file = std::max(root, whole.find_last_of("/\\") + 1);
    size_t dot = whole.rfind('.');
    size_t cuts[] = {0, root, file, dot == whole.npos || dot < file ? whole.size() : dot, whole.size()}, *cut = cuts;
    for (char *part : {drive, folder, name, ending}) {
        if (part) strncpy_s(part, _MAX_DIR, path + cut[0], cut[1] - cut[0]);
        cut++;
    }
}

int hedgerow_vswprintf(wchar_t *text, size_t room, const wchar_t *format, va_list values) {
    std::wstring standard;
    for (bool inside = false; *format; format++) {
        bool is_text = inside && wcschr(L"scSC", *format);
        if (is_text && iswlower(*format) && format[-1] != 'l') standard += format[-1] == 'h' ? L"" : L"l";
        standard += is_text ? towlower(*format) : *format;
        inside = inside ? wcschr(L"0123456789.*+- #lhL", *format) != nullptr : *format == '%';
    }
    return vswprintf(text, room, standard.c_str(), values);
}

// The room that Windows' own wsprintf assumes.
static const size_t UNCHECKED = 1024;

int hedgerow_swprintf(wchar_t *text, size_t room, const wchar_t *format, ...) {
    HEDGEROW_WITH_VALUES(format, hedgerow_vswprintf(text, room, format, values));
}

int swprintf_s(wchar_t *text, size_t room, const wchar_t *format, ...) {
    HEDGEROW_WITH_VALUES(format, hedgerow_vswprintf(text, room, format, values));
}

// The C library may clear the last place of the room that it is told of, so the text is made elsewhere.
static int write_unchecked(wchar_t *text, const wchar_t *format, va_list values) {
    wchar_t made[UNCHECKED] = {};
    hedgerow_vswprintf(made, UNCHECKED, format, values);
    return int(wcslen(wcscpy(text, made)));
}

int swprintf(wchar_t *text, const wchar_t *format, ...) {
    HEDGEROW_WITH_VALUES(format, write_unchecked(text, format, values));
}

int wsprintf(wchar_t *text, const wchar_t *format, ...) {
    HEDGEROW_WITH_VALUES(format, write_unchecked(text, format, values));
}

int wsprintf(char *text, const char *format, ...) { HEDGEROW_WITH_VALUES(format, vsprintf(text, format, values)); }

int sprintf_s(char *text, size_t room, const char *format, ...) {
    HEDGEROW_WITH_VALUES(format, vsnprintf(text, room, format, values));
}

int _snprintf_s(char *text, size_t room, size_t count, const char *format, ...) {
    HEDGEROW_WITH_VALUES(format, _vsnprintf_s(text, room, count, format, values));
}

// In a checked scan, a size follows each pointer to text. It becomes that field's width.
template <typename Source, size_t... all>
static int scan(int (*usual)(Source, const char *, ...), Source source, const char *format, va_list values,
                std::index_sequence<all...>) {
    void *places[sizeof...(all)] = {};
    std::string standard;
    for (size_t count = 0; *format && count < sizeof...(all);) {
        standard += *format;
        if (*format++ != '%') continue;
        const char *kind = format + strspn(format, "*0123456789hlL"), *end = kind + (*kind != 0);
        if (*kind == '[') {
            end += *end == '^';
            end += *end != 0;
            end += strcspn(end, "]");
            end += *end != 0;
        }
        if (*format != '*' && *kind && *kind != '%') {
            places[count++] = va_arg(values, void *);
            unsigned room = strchr("sc[", *kind) ? va_arg(values, unsigned) : 0;
            if (room > 1 && *kind != 'c' && !isdigit(*format)) standard += std::to_string(room - 1);
        }
        standard.append(format, end);
        format = end;
    }
    return usual(source, standard.c_str(), places[all]...);
}

int sscanf_s(const char *text, const char *format, ...) {
    HEDGEROW_WITH_VALUES(format, scan(sscanf, text, format, values, std::make_index_sequence<48>()));
}

int fscanf_s(FILE *file, const char *format, ...) {
    HEDGEROW_WITH_VALUES(format, scan(fscanf, file, format, values, std::make_index_sequence<48>()));
}
