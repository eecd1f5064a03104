// What games use of Windows. A function that takes text has an A and a W form, and its plain name takes either.
#ifndef HEDGEROW_WINDOWS_H
#define HEDGEROW_WINDOWS_H

#include "hedgerow_msvc.h"
#include "hedgerow_virtual_keys.h"
#include "hedgerow_windows_types.h"

#include <pthread.h>

#ifndef NOMINMAX
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#if __cplusplus < 201703L
typedef unsigned char byte;
#endif

// A game that has no `main` is given one, which calls whichever of these it has.
extern "C" int WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR arguments, int show);
extern "C" int wWinMain(HINSTANCE instance, HINSTANCE previous, LPWSTR arguments, int show);

// Text of either width, as bytes.
class HedgerowText {
public:
    HedgerowText(const char *text) : bytes(text ? text : ""), is_null(!text) {}
    // A template, so that NULL goes to the other.
    template <typename Wide> HedgerowText(const Wide *text) : bytes(text ? narrow(text) : ""), is_null(!text) {}
    operator const char *() const { return is_null ? 0 : bytes.c_str(); }

private:
    static std::string narrow(const wchar_t *text);

    std::string bytes;
    bool is_null;
};
typedef const HedgerowText &AnyText;

// clang-format off
enum {
    MB_OK, MB_OKCANCEL, MB_ABORTRETRYIGNORE, MB_YESNOCANCEL, MB_YESNO, MB_RETRYCANCEL, MB_APPLMODAL = 0,
    MB_ICONERROR = 0x10, MB_ICONSTOP = 0x10, MB_ICONHAND = 0x10, MB_ICONQUESTION = 0x20, MB_ICONWARNING = 0x30,
    MB_ICONEXCLAMATION = 0x30, MB_ICONINFORMATION = 0x40, MB_ICONASTERISK = 0x40, MB_DEFBUTTON1 = 0,
    MB_DEFBUTTON2 = 0x100, MB_SYSTEMMODAL = 0x1000, MB_TASKMODAL = 0x2000, MB_SETFOREGROUND = 0x10000,
    MB_TOPMOST = 0x40000
};
enum { IDOK = 1, IDCANCEL, IDABORT, IDRETRY, IDIGNORE, IDYES, IDNO };
enum { SM_CXSCREEN, SM_CYSCREEN, SM_CXFULLSCREEN = 16, SM_CYFULLSCREEN };
enum { SW_HIDE, SW_SHOWNORMAL, SW_SHOW = 5, SW_SHOWDEFAULT = 10 };
enum { SND_SYNC = 0, SND_ASYNC, SND_NODEFAULT, SND_LOOP = 8, SND_NOSTOP = 16, SND_PURGE = 64, SND_FILENAME = 0x20000 };
enum { CP_ACP = 0, CP_OEMCP, CP_UTF8 = 65001, WAIT_OBJECT_0 = 0, WAIT_TIMEOUT = 258 };
enum { FILE_ATTRIBUTE_DIRECTORY = 16, FILE_ATTRIBUTE_NORMAL = 128 };
enum { FILE_SHARE_READ = 1, FILE_SHARE_WRITE, FILE_BEGIN = 0, FILE_CURRENT, FILE_END };
enum { CREATE_NEW = 1, CREATE_ALWAYS, OPEN_EXISTING, OPEN_ALWAYS, TRUNCATE_EXISTING };
// clang-format on
#define GENERIC_READ 0x80000000u
#define GENERIC_WRITE 0x40000000u
#define FILE_FLAG_RANDOM_ACCESS 0x10000000u
#define FILE_FLAG_SEQUENTIAL_SCAN 0x08000000u
#define INVALID_FILE_ATTRIBUTES ((DWORD)-1)

#define ZeroMemory(at, size) memset((void *)(at), 0, size)
#define FillMemory(at, size, value) memset(at, value, size)
#define CopyMemory memcpy
#define MoveMemory memmove

// The window, which is the engine's whatever handle is passed, and input.
int MessageBox(HWND window, AnyText text, AnyText title, UINT style);
HWND GetActiveWindow();
HWND GetForegroundWindow();
BOOL SetWindowText(HWND window, AnyText title);
BOOL GetClientRect(HWND window, RECT *area);
BOOL GetWindowRect(HWND window, RECT *area);
BOOL ScreenToClient(HWND window, POINT *point);
BOOL ClientToScreen(HWND window, POINT *point);
BOOL GetCursorPos(POINT *point);
BOOL SetCursorPos(int x, int y);
int ShowCursor(BOOL shows);
int GetSystemMetrics(int which);
SHORT GetAsyncKeyState(int key);
SHORT GetKeyState(int key);
BOOL GetKeyboardState(BYTE *states);
void PostQuitMessage(int code);
#define MessageBoxA MessageBox
#define MessageBoxW MessageBox
#define SetWindowTextA SetWindowText
#define SetWindowTextW SetWindowText

inline BOOL SetRect(RECT *area, int left, int top, int right, int bottom) {
    area->left = left;
    area->top = top;
    area->right = right;
    area->bottom = bottom;
    return TRUE;
}

inline BOOL OffsetRect(RECT *area, int x, int y) {
    return SetRect(area, area->left + x, area->top + y, area->right + x, area->bottom + y);
}

inline BOOL IsRectEmpty(const RECT *area) { return area->left >= area->right || area->top >= area->bottom; }

inline BOOL PtInRect(const RECT *area, POINT at) {
    return at.x >= area->left && at.x < area->right && at.y >= area->top && at.y < area->bottom;
}

inline BOOL IntersectRect(RECT *both, const RECT *a, const RECT *b) {
    SetRect(both, __max(a->left, b->left), __max(a->top, b->top), __min(a->right, b->right),
            __min(a->bottom, b->bottom));
    return !IsRectEmpty(both) || !SetRect(both, 0, 0, 0, 0);
}

// Time. In a headless run it follows the frames.
DWORD GetTickCount();
inline DWORD timeGetTime() { return GetTickCount(); }
inline DWORD GetCurrentTime() { return GetTickCount(); }
inline ULONGLONG GetTickCount64() { return GetTickCount(); }
// The clock is always finer than a millisecond.
inline MMRESULT timeBeginPeriod(UINT) { return 0; }
inline MMRESULT timeEndPeriod(UINT) { return 0; }
BOOL QueryPerformanceCounter(LARGE_INTEGER *count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate);
void GetLocalTime(SYSTEMTIME *now);
void GetSystemTime(SYSTEMTIME *now);
void Sleep(DWORD milliseconds);

// Text.
int MultiByteToWideChar(UINT page, DWORD flags, const char *from, int length, wchar_t *to, int room);
int WideCharToMultiByte(UINT page, DWORD flags, const wchar_t *from, int length, char *to, int room, const char *,
                        BOOL *);
int wsprintf(char *text, const char *format, ...);
int wsprintf(wchar_t *text, const wchar_t *format, ...);
void OutputDebugString(AnyText text);
#define wsprintfA wsprintf
#define wsprintfW wsprintf
#define OutputDebugStringA OutputDebugString
#define OutputDebugStringW OutputDebugString
#define lstrlenA strlen
#define lstrcpyA strcpy
#define lstrlen HEDGEROW_BY_WIDTH(strlen, wcslen)
#define lstrcpy HEDGEROW_BY_WIDTH(strcpy, wcscpy)
#define lstrcat HEDGEROW_BY_WIDTH(strcat, wcscat)
#define lstrcmp HEDGEROW_BY_WIDTH(strcmp, wcscmp)

// Files. The program seems to be in the game's folder.
typedef struct _WIN32_FIND_DATAA {
    DWORD dwFileAttributes, nFileSizeHigh, nFileSizeLow;
    char cFileName[MAX_PATH];
} WIN32_FIND_DATAA, WIN32_FIND_DATA;
HANDLE FindFirstFile(AnyText pattern, WIN32_FIND_DATA *found);
BOOL FindNextFile(HANDLE search, WIN32_FIND_DATA *found);
BOOL FindClose(HANDLE search);
DWORD GetModuleFileName(HMODULE module, char *path, DWORD room);
DWORD GetCurrentDirectory(DWORD room, char *path);
DWORD GetFileAttributes(AnyText path);
BOOL SetCurrentDirectory(AnyText path);
BOOL CreateDirectory(AnyText path, void *security);
BOOL DeleteFile(AnyText path);
UINT GetPrivateProfileInt(AnyText section, AnyText key, int fallback, AnyText path);
DWORD GetPrivateProfileString(AnyText section, AnyText key, AnyText fallback, char *value, DWORD room, AnyText path);
BOOL WritePrivateProfileString(AnyText section, AnyText key, AnyText value, AnyText path);
HANDLE CreateFile(AnyText path, DWORD access, DWORD sharing, void *security, DWORD creation, DWORD flags, HANDLE model);
BOOL ReadFile(HANDLE file, void *to, DWORD size, DWORD *done, void *overlapped);
BOOL WriteFile(HANDLE file, const void *from, DWORD size, DWORD *done, void *overlapped);
DWORD GetFileSize(HANDLE file, DWORD *high);
DWORD SetFilePointer(HANDLE file, LONG distance, LONG *high, DWORD from);
#define CreateFileA CreateFile
#define CreateFileW CreateFile
#define FindFirstFileA FindFirstFile
#define FindNextFileA FindNextFile
#define GetModuleFileNameA GetModuleFileName
#define GetCurrentDirectoryA GetCurrentDirectory
#define GetFileAttributesA GetFileAttributes
#define SetCurrentDirectoryA SetCurrentDirectory
#define CreateDirectoryA CreateDirectory
#define DeleteFileA DeleteFile
#define GetPrivateProfileIntA GetPrivateProfileInt
#define GetPrivateProfileStringA GetPrivateProfileString
#define WritePrivateProfileStringA WritePrivateProfileString

// The process and its threads. Its console is the terminal that it was started in.
typedef DWORD (*LPTHREAD_START_ROUTINE)(void *argument);
typedef struct _CRITICAL_SECTION {
    pthread_mutex_t mutex;
} CRITICAL_SECTION;
HANDLE CreateThread(void *security, size_t stack, LPTHREAD_START_ROUTINE run, void *argument, DWORD flags, DWORD *id);
DWORD WaitForSingleObject(HANDLE thread, DWORD milliseconds);
BOOL CloseHandle(HANDLE fileOrThread);
void InitializeCriticalSection(CRITICAL_SECTION *section);
inline void EnterCriticalSection(CRITICAL_SECTION *section) { pthread_mutex_lock(&section->mutex); }
inline void LeaveCriticalSection(CRITICAL_SECTION *section) { pthread_mutex_unlock(&section->mutex); }
inline void DeleteCriticalSection(CRITICAL_SECTION *section) { pthread_mutex_destroy(&section->mutex); }
inline void ExitProcess(UINT code) { exit(int(code)); }
inline DWORD GetLastError() { return errno; }
inline HMODULE GetModuleHandle(AnyText) { return 0; }
inline BOOL AllocConsole() { return TRUE; }
inline BOOL FreeConsole() { return TRUE; }
// It opens only web and mail addresses.
HINSTANCE ShellExecute(HWND window, AnyText verb, AnyText address, AnyText arguments, AnyText folder, int show);
BOOL PlaySound(AnyText path, HMODULE module, DWORD flags);
inline BOOL sndPlaySound(AnyText path, UINT flags) { return PlaySound(path, 0, flags); }
#define GetModuleHandleA GetModuleHandle
#define ShellExecuteA ShellExecute
#define PlaySoundA PlaySound

#endif
