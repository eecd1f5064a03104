// Windows' basic types, at the widths that they have there, and its macros for them.
#ifndef HEDGEROW_WINDOWS_TYPES_H
#define HEDGEROW_WINDOWS_TYPES_H

#include <stddef.h>
#include <stdint.h>

#define WINAPI
#define APIENTRY
#define CALLBACK
#define PASCAL
#define FAR
#define _In_
#define _In_opt_
#define _Out_
#define _Inout_
#define __in
#define __in_opt
#define CONST const
#define VOID void
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define MAX_PATH 260
#define INFINITE 0xFFFFFFFFu

typedef uint8_t BYTE, *PBYTE, *LPBYTE, UCHAR, BOOLEAN, UINT8;
typedef uint16_t WORD, *LPWORD, USHORT, UINT16, ATOM;
typedef uint32_t DWORD, *PDWORD, *LPDWORD, UINT, ULONG, UINT32, COLORREF, MMRESULT;
typedef uint64_t ULONGLONG, UINT64, DWORD64;
typedef int8_t INT8;
typedef int16_t SHORT, INT16;
typedef int32_t BOOL, *LPBOOL, INT, LONG, INT32, HRESULT;
typedef int64_t LONGLONG, INT64;
typedef intptr_t INT_PTR, LONG_PTR, LPARAM, LRESULT;
typedef uintptr_t UINT_PTR, ULONG_PTR, DWORD_PTR, WPARAM, SIZE_T;
typedef float FLOAT;
typedef double DOUBLE;
typedef char CHAR, *PCHAR, *PSTR, *LPSTR;
typedef wchar_t WCHAR, *PWSTR, *LPWSTR;
typedef const char *PCSTR, *LPCSTR;
typedef const wchar_t *PCWSTR, *LPCWSTR;
typedef const void *LPCVOID;
typedef void *PVOID, *LPVOID, *HANDLE;
typedef struct HWND__ *HWND;
typedef struct HINSTANCE__ *HINSTANCE, *HMODULE;
typedef struct HICON__ *HICON, *HCURSOR;

#if defined(UNICODE) || defined(_UNICODE)
typedef wchar_t TCHAR;
#define HEDGEROW_TEXT(text) L##text
#define HEDGEROW_BY_WIDTH(narrow, wide) wide
#else
typedef char TCHAR;
#define HEDGEROW_TEXT(text) text
#define HEDGEROW_BY_WIDTH(narrow, wide) narrow
#endif
#define TEXT(text) HEDGEROW_TEXT(text)
typedef TCHAR _TCHAR, *PTSTR, *LPTSTR;
typedef const TCHAR *LPCTSTR;

typedef struct tagPOINT {
    LONG x, y;
} POINT, *PPOINT, *LPPOINT;
typedef struct tagSIZE {
    LONG cx, cy;
} SIZE;
typedef struct tagRECT {
    LONG left, top, right, bottom;
} RECT, *LPRECT;
typedef struct _COORD {
    SHORT X, Y;
} COORD;
typedef struct _SYSTEMTIME {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME;
typedef union _LARGE_INTEGER {
    __extension__ struct {
        DWORD LowPart;
        LONG HighPart;
    };
    LONGLONG QuadPart;
} LARGE_INTEGER;

#define LOBYTE(word) ((BYTE)(word))
#define HIBYTE(word) ((BYTE)((word) >> 8))
#define LOWORD(number) ((WORD)(number))
#define HIWORD(number) ((WORD)((number) >> 16))
#define MAKEWORD(low, high) ((WORD)(LOBYTE(low) | LOBYTE(high) << 8))
#define MAKELONG(low, high) ((LONG)(LOWORD(low) | (DWORD)LOWORD(high) << 16))
#define RGB(red, green, blue) ((COLORREF)(LOBYTE(red) | LOBYTE(green) << 8 | LOBYTE(blue) << 16))
#define GetRValue(color) LOBYTE(color)
#define GetGValue(color) HIBYTE(color)
#define GetBValue(color) LOBYTE((color) >> 16)
#define MAKEINTRESOURCEA(number) ((LPSTR)(uintptr_t)(WORD)(number))
#define MAKEINTRESOURCE(number) ((LPTSTR)(uintptr_t)(WORD)(number))
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define S_OK ((HRESULT)0)
#define S_FALSE ((HRESULT)1)
#define E_FAIL ((HRESULT)0x80004005)
#define SUCCEEDED(result) ((HRESULT)(result) >= 0)
#define FAILED(result) ((HRESULT)(result) < 0)
#define UNREFERENCED_PARAMETER(name) ((void)(name))
#define ARRAYSIZE(array) (sizeof(array) / sizeof((array)[0]))

#endif
