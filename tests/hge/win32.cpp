/* What games use of Windows and of its C runtime. */
#include "legacy.h"

#include <tchar.h>
#include <windows.h>

TEST(types_have_windows_widths_and_rand_its_range) {
    CHECK(sizeof(DWORD) == 4 && sizeof(LONG) == 4 && RGB(1, 2, 3) == 0x030201 && max(1, 2.5f) == 2.5f &&
          RAND_MAX == 32767);
    for (int wanted : {41, 18467, 6334}) EQUAL(std::rand(), wanted);
    srand(unsigned(time(0)));
    int first = rand();
    srand(unsigned(time(0)) - 1);
    EQUAL(rand(), first);
}

TEST(the_runtimes_string_functions) {
    char text[8], word[4], drive[4], name[20];
    wchar_t wide[20];
    int number;
    SAME(_itoa(-255, text, 10), "-255");
    SAME(_strupr(itoa(255, text, 16)), "FF");
    SAME(_itoa(-1, name, 16), "ffffffff");
    sprintf_s(text, "%s", "far too long");
    SAME(text, "far too");
    strcpy_s(text, "ab");
    strcat_s(text, sizeof text, "c");
    SAME(text, "abc");
    EQUAL(sscanf_s("lengthy 5% x]", "%s%*s %d%% %[^]]", word, unsigned(sizeof word), &number, text, 8u), 3);
    SAME(word, "len");
    EQUAL(number, 5);
    SAME(text, "x");
    CHECK(!_stricmp(_T("aB"), "Ab"));
    _splitpath("C:\\a.b\\name.txt", drive, nullptr, name, text);
    SAME(drive, "C:");
    SAME(name, "name");
    SAME(text, ".txt");
    wsprintf(wide, L"%s-%S-%3d", L"wide", "narrow", 7);
    CHECK(!wcscmp(wide, L"wide-narrow-  7"));
    EQUAL(MultiByteToWideChar(936, 0, "\xD6\xD0", -1, wide, 20), 2);
    EQUAL(wide[0], 0x4E2D);
    EQUAL(WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, 8, 0, 0), 4);
    SAME(text, "中");
}

TEST(a_games_own_files_are_found_and_read_as_on_windows) {
    shell("mkdir Maps && printf 'ab\\r\\ncd\\r\\n' >Maps/One.txt");
    std::string line;
    std::ifstream text("maps\\ONE.txt"), binary(".\\MAPS//one.txt", std::ios::binary);
    std::getline(text, line);
    SAME(line.c_str(), "ab");
    std::getline(binary, line);
    SAME(line.c_str(), "ab\r");
    char read[9] = {};
    EQUAL(fread(read, 1, 8, fopen("C:\\Games\\Maps\\one.txt", "rt")), 6);
    std::ofstream("MAPS\\one.TXT") << "new";
    std::ofstream("maps/Two.txt") << "2";
    CHECK(!rename("maps\\two.txt", "maps\\3"));
    shell("grep -q new Maps/One.txt && test -e Maps/3");
    CHECK(!remove("MAPS\\3") && _access("maps\\3", 0) && !_mkdir("maps\\sub"));
    WIN32_FIND_DATA found;
    HANDLE search = FindFirstFile("maps\\*.*", &found);
    do note("%s:%u", found.cFileName, found.nFileSizeLow * !(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY));
    while (FindNextFile(search, &found));
    NOTES("sub:0 One.txt:3");
    CHECK(SetCurrentDirectory("MAPS") && fopen("one.txt", "r"));
}

TEST(a_path_from_the_programs_own_can_be_opened) {
    char path[MAX_PATH], read[4] = {};
    DWORD done;
    GetModuleFileName(GetModuleHandle(NULL), path, MAX_PATH);
    strcpy(strrchr(path, '\\'), "\\Save.bin");
    HANDLE file = CreateFile(path, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    CHECK(WriteFile(file, "abcd", 4, &done, NULL) && CloseHandle(file));
    file = CreateFile(L"save.bin", GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    SetFilePointer(file, 1, NULL, FILE_BEGIN);
    ReadFile(file, read, 3, &done, NULL);
    SAME(read, "bcd");
    EQUAL(GetFileSize(file, NULL), 4);
    CloseHandle(file);
    CHECK(CreateFile("absent", GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE);
    WritePrivateProfileString("a", "b", "12", ".\\my.ini");
    EQUAL(GetPrivateProfileInt("A", "B", 0, "MY.ini"), 12);
}

TEST(headless_boxes_are_logged_and_time_follows_the_frames) {
    hge = hedgerow::engine();
    hedgerow::log_listener = [](const char *line) { note("%s", line); };
    EQUAL(MessageBox(NULL, "100%s", NULL, MB_YESNO | MB_ICONERROR), IDYES);
    CHECK(strstr(take_notes(), "100%s"));
    EQUAL(MessageBoxW(0, L"é", L"", MB_OK), IDOK);
    CHECK(strstr(take_notes(), "é"));
    DWORD start = GetTickCount();
    run_frames(60);
    Sleep(5000);
    WITHIN(timeGetTime() - start, 6000, 1);
    WITHIN(clock() / double(CLOCKS_PER_SEC), 6, 0.01);
    while (GetTickCount() - start < 6020) continue;
}

TEST(a_thread_can_be_waited_for) {
    static CRITICAL_SECTION section;
    InitializeCriticalSection(&section);
    EnterCriticalSection(&section);
    EnterCriticalSection(&section);
    int result = 0;
    HANDLE thread = CreateThread(
        NULL, 0,
        [](void *out) -> DWORD {
            EnterCriticalSection(&section);
            return *(int *)out = 7;
        },
        &result, 0, NULL);
    EQUAL(WaitForSingleObject(thread, 20), WAIT_TIMEOUT);
    LeaveCriticalSection(&section);
    LeaveCriticalSection(&section);
    EQUAL(WaitForSingleObject(thread, INFINITE), WAIT_OBJECT_0);
    EQUAL(result, 7);
    CHECK(CloseHandle(thread));
}
