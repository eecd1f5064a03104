// Code pages and wide text.
#include "legacy.h"

#include <algorithm>
#include <codecvt>
#include <cstring>
#include <locale>

// Nothing else in the standard converts without a locale.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace hedgerow {

using Converter = std::wstring_convert<std::codecvt_utf8<wchar_t>>;

uint32_t code_page() { return settings().code_page ? settings().code_page : 1252; }

std::string convert(decltype(hge_codepage_decode) how, uint32_t page, const char *text) {
    return text_of([&](char *to, size_t room) { return how(page, text, to, room); });
}

std::string to_utf8(const char *text) {
    if (!text) return "";
    bool is_ascii = std::none_of(text, text + strlen(text), [](char byte) { return byte & 0x80; });
    return is_ascii || convert(hge_codepage_decode, 0, text) == text ? text
                                                                     : convert(hge_codepage_decode, code_page(), text);
}

std::string to_code_page(const char *utf8) { return convert(hge_codepage_encode, code_page(), utf8); }
std::string narrow(const std::wstring &text) { return Converter("?", L"?").to_bytes(text); }
std::wstring widen(const std::string &utf8) { return Converter("?", L"?").from_bytes(utf8); }

std::string format(const char *pattern, va_list values) {
    return text_of([&](char *to, size_t room) {
        va_list copy;
        va_copy(copy, values);
        int length = vsnprintf(to, room, pattern ? pattern : "", copy);
        va_end(copy);
        return length + 1;
    });
}

} // namespace hedgerow
