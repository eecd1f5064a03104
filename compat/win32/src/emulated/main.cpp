// The linker takes this object only for a game that has no `main` of its own.
#include "legacy.h"

#include <windows.h>

#pragma weak WinMain
#pragma weak wWinMain

int main(int count, char **words) {
    std::string line;
    for (int i = 1; i < count; i++) {
        const char *quote = strchr(words[i], ' ') ? "\"" : "";
        line += (i > 1 ? " " : "") + (quote + std::string(words[i])) + quote;
    }
    __argc = count;
    __argv = words;
    hedgerow::engine();
    if (WinMain) return WinMain(nullptr, nullptr, line.data(), SW_SHOWNORMAL);
    if (wWinMain) return wWinMain(nullptr, nullptr, hedgerow::widen(line).data(), SW_SHOWNORMAL);
    fputs("hedgerow: the game has neither main nor WinMain\n", stderr);
    return 1;
}
