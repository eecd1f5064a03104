// What Microsoft's compiler and C runtime add to the standard ones.
#ifndef HEDGEROW_MSVC_H
#define HEDGEROW_MSVC_H

#include "hedgerow_standard.h"

#define __cdecl
#define _cdecl
#define __stdcall
#define _stdcall
#define __fastcall
#define __declspec(what)
#define __pragma(what)
#define __forceinline inline
#define _inline inline
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _int64 long long
#define __debugbreak() abort()

#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define _MAX_PATH 260
#define _MAX_DRIVE 3
#define _MAX_DIR 256
#define _MAX_FNAME 256
#define _MAX_EXT 256
#define _TRUNCATE ((size_t)-1)

// As in a release build of the runtime, these do nothing.
#define _ASSERT(condition) ((void)0)
#define _ASSERTE(condition) ((void)0)
#define _CrtSetDbgFlag(flags) 0
#define _CrtSetBreakAlloc(number) ((void)0)
#define _CrtSetReportMode(type, mode) ((void)0)
#define _CrtDumpMemoryLeaks() ((void)0)
enum { _CRTDBG_REPORT_FLAG = -1, _CRTDBG_ALLOC_MEM_DF = 1, _CRTDBG_LEAK_CHECK_DF = 32 };

#define _snprintf snprintf
#define _vsnprintf vsnprintf
#define _snwprintf hedgerow_swprintf
#define _stricmp strcasecmp
#define stricmp strcasecmp
#define _strcmpi strcasecmp
#define strcmpi strcasecmp
#define _strnicmp strncasecmp
#define strnicmp strncasecmp
#define _wcsicmp wcscasecmp
#define _strdup strdup
#define _wcsdup wcsdup
#define _atoi64 atoll
#define _alloca alloca
#define _hypot hypot
#define _hypotf hypotf
#define _copysign copysign
#define _isnan std::isnan
#define _finite std::isfinite
#define _fileno fileno
#define _fseeki64 fseeko
#define _ftelli64 ftello
#define _unlink remove
#define strtok_s strtok_r
#define printf_s printf
#define fprintf_s fprintf
#define vfprintf_s vfprintf

typedef int errno_t;
extern int __argc;
extern char **__argv;

char *_i64toa(int64_t value, char *text, int base);
// A negative number has a sign only in base 10.
inline char *_itoa(int value, char *text, int base) {
    return _i64toa(base == 10 ? int64_t(value) : int64_t(uint32_t(value)), text, base);
}

inline char *itoa(int value, char *text, int base) { return _itoa(value, text, base); }
inline char *_ltoa(long value, char *text, int base) { return _itoa(int(value), text, base); }
inline char *ltoa(long value, char *text, int base) { return _itoa(int(value), text, base); }
inline char *_ultoa(unsigned long value, char *text, int base) { return _i64toa(uint32_t(value), text, base); }

inline char *_gcvt(double value, int digits, char *text) {
    sprintf(text, "%.*g", digits, value);
    return text;
}

wchar_t *_itow(int value, wchar_t *text, int base);
inline int _wtoi(const wchar_t *text) { return int(wcstol(text, 0, 10)); }
inline double _wtof(const wchar_t *text) { return wcstod(text, 0); }
char *_strupr(char *text);
char *_strlwr(char *text);
char *_strrev(char *text);
inline char *strupr(char *text) { return _strupr(text); }
inline char *strlwr(char *text) { return _strlwr(text); }
inline char *strrev(char *text) { return _strrev(text); }
void _splitpath(const char *path, char *drive, char *folder, char *name, char *ending);

// In a wide format, %s is a wide string and %S a narrow one.
int hedgerow_vswprintf(wchar_t *text, size_t room, const wchar_t *format, va_list values);
int hedgerow_swprintf(wchar_t *text, size_t room, const wchar_t *format, ...);
int swprintf(wchar_t *text, const wchar_t *format, ...);

// The checked functions. Where the runtime would end the program over a short buffer, these cut the text.
int sprintf_s(char *text, size_t room, const char *format, ...);
int swprintf_s(wchar_t *text, size_t room, const wchar_t *format, ...);
int _snprintf_s(char *text, size_t room, size_t count, const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
int fscanf_s(FILE *file, const char *format, ...);
errno_t _itoa_s(int value, char *text, size_t room, int base);
inline int vsprintf_s(char *text, size_t room, const char *format, va_list values) {
    return vsnprintf(text, room, format, values);
}

inline int vswprintf_s(wchar_t *text, size_t room, const wchar_t *format, va_list values) {
    return hedgerow_vswprintf(text, room, format, values);
}

inline int _vsnprintf_s(char *text, size_t room, size_t count, const char *format, va_list values) {
    return vsnprintf(text, count < room ? count + 1 : room, format, values);
}

inline int vsnprintf_s(char *text, size_t room, size_t count, const char *format, va_list values) {
    return _vsnprintf_s(text, room, count, format, values);
}

inline errno_t fopen_s(FILE **file, const char *path, const char *mode) {
    return (*file = fopen(path, mode)) ? 0 : errno;
}

inline size_t fread_s(void *to, size_t room, size_t size, size_t count, FILE *file) {
    return size ? fread(to, size, __min(count, room / size), file) : 0;
}

inline errno_t memcpy_s(void *to, size_t room, const void *from, size_t size) {
    if (size > room) return ERANGE;
    memmove(to, from, size);
    return 0;
}

inline errno_t localtime_s(tm *parts, const time_t *moment) { return localtime_r(moment, parts) ? 0 : EINVAL; }

template <typename Letter>
errno_t hedgerow_copy(Letter *to, size_t room, const Letter *from, size_t count, bool appends) {
    size_t at = 0;
    while (appends && at + 1 < room && to[at]) at++;
    for (; count && *from && at + 1 < room; count--) to[at++] = *from++;
    if (room) to[at] = 0;
    return count && *from ? ERANGE : 0;
}

// Each has a form that takes the room from an array.
#define HEDGEROW_COPIES(Letter, whole, counted, appends)                                                          \
    inline errno_t whole(Letter *to, size_t room, const Letter *from) {                                           \
        return hedgerow_copy(to, room, from, _TRUNCATE, appends);                                                 \
    }                                                                                                             \
    inline errno_t counted(Letter *to, size_t room, const Letter *from, size_t count) {                           \
        return hedgerow_copy(to, room, from, count, appends);                                                     \
    }                                                                                                             \
    template <size_t room> errno_t whole(Letter(&to)[room], const Letter *from) { return whole(to, room, from); } \
    template <size_t room> errno_t counted(Letter(&to)[room], const Letter *from, size_t count) {                 \
        return counted(to, room, from, count);                                                                    \
    }
HEDGEROW_COPIES(char, strcpy_s, strncpy_s, false)
HEDGEROW_COPIES(char, strcat_s, strncat_s, true)
HEDGEROW_COPIES(wchar_t, wcscpy_s, wcsncpy_s, false)
HEDGEROW_COPIES(wchar_t, wcscat_s, wcsncat_s, true)

#define HEDGEROW_WITH_VALUES(last, call) \
    va_list values;                      \
    va_start(values, last);              \
    int result = call;                   \
    va_end(values);                      \
    return result
template <size_t room> int sprintf_s(char (&text)[room], const char *format, ...) {
    HEDGEROW_WITH_VALUES(format, vsnprintf(text, room, format, values));
}

template <size_t room> int swprintf_s(wchar_t (&text)[room], const wchar_t *format, ...) {
    HEDGEROW_WITH_VALUES(format, hedgerow_vswprintf(text, room, format, values));
}

template <size_t room> int _snprintf_s(char (&text)[room], size_t count, const char *format, ...) {
    HEDGEROW_WITH_VALUES(format, _vsnprintf_s(text, room, count, format, values));
}

template <size_t room> int vsprintf_s(char (&text)[room], const char *format, va_list values) {
    return vsnprintf(text, room, format, values);
}

template <size_t room> int vswprintf_s(wchar_t (&text)[room], const wchar_t *format, va_list values) {
    return hedgerow_vswprintf(text, room, format, values);
}

template <size_t room> errno_t _itoa_s(int value, char (&text)[room], int base) {
    return _itoa_s(value, text, room, base);
}

// Paths are read as Windows reads them. So are those of fopen, remove, rename and the file streams.
FILE *_wfopen(const wchar_t *path, const wchar_t *mode);
int _access(const char *path, int mode);
int _mkdir(const char *path);
int _rmdir(const char *path);
int _chdir(const char *path);
char *_getcwd(char *path, int room);
enum { _A_NORMAL = 0, _A_SUBDIR = 16 };
struct _finddata_t {
    unsigned attrib;
    uint32_t size;
    char name[_MAX_PATH];
};
intptr_t _findfirst(const char *pattern, _finddata_t *found);
int _findnext(intptr_t search, _finddata_t *found);
int _findclose(intptr_t search);

uintptr_t _beginthread(void (*run)(void *), unsigned stack, void *argument);
uintptr_t _beginthreadex(void *security, unsigned stack, unsigned (*run)(void *), void *argument, unsigned flags,
                         unsigned *id);
void _endthread();

// The runtime's generator, which gives 0 to 32767, and its clock, which counts real milliseconds.
int hedgerow_rand();
void hedgerow_srand(unsigned seed);
clock_t hedgerow_clock();
namespace std {
using ::hedgerow_clock;
using ::hedgerow_rand;
using ::hedgerow_srand;
} // namespace std
#define srand hedgerow_srand
#ifndef HEDGEROW_SYSTEM_RAND
#undef RAND_MAX
#undef CLOCKS_PER_SEC
#define RAND_MAX 0x7FFF
#define CLOCKS_PER_SEC ((clock_t)1000)
#define CLK_TCK CLOCKS_PER_SEC
#define rand hedgerow_rand
#define clock hedgerow_clock
#endif

#endif
