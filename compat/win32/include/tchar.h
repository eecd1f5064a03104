// Text that is narrow or wide as UNICODE says.
#ifndef HEDGEROW_TCHAR_H
#define HEDGEROW_TCHAR_H

#include "hedgerow_msvc.h"
#include "hedgerow_windows_types.h"

#define _T(text) TEXT(text)
#define _TEXT(text) TEXT(text)
#define _tmain main
#define _tWinMain HEDGEROW_BY_WIDTH(WinMain, wWinMain)
#define _tcslen HEDGEROW_BY_WIDTH(strlen, wcslen)
#define _tcscpy HEDGEROW_BY_WIDTH(strcpy, wcscpy)
#define _tcscpy_s HEDGEROW_BY_WIDTH(strcpy_s, wcscpy_s)
#define _tcsncpy HEDGEROW_BY_WIDTH(strncpy, wcsncpy)
#define _tcscat HEDGEROW_BY_WIDTH(strcat, wcscat)
#define _tcscat_s HEDGEROW_BY_WIDTH(strcat_s, wcscat_s)
#define _tcscmp HEDGEROW_BY_WIDTH(strcmp, wcscmp)
#define _tcsncmp HEDGEROW_BY_WIDTH(strncmp, wcsncmp)
#define _tcsicmp HEDGEROW_BY_WIDTH(strcasecmp, wcscasecmp)
#define _tcschr HEDGEROW_BY_WIDTH(strchr, wcschr)
#define _tcsrchr HEDGEROW_BY_WIDTH(strrchr, wcsrchr)
#define _tcsstr HEDGEROW_BY_WIDTH(strstr, wcsstr)
#define _ttoi HEDGEROW_BY_WIDTH(atoi, _wtoi)
#define _tstof HEDGEROW_BY_WIDTH(atof, _wtof)
#define _itot HEDGEROW_BY_WIDTH(_itoa, _itow)
#define _tfopen HEDGEROW_BY_WIDTH(fopen, _wfopen)
#define _tprintf HEDGEROW_BY_WIDTH(printf, wprintf)
#define _stprintf HEDGEROW_BY_WIDTH(sprintf, swprintf)
#define _stprintf_s HEDGEROW_BY_WIDTH(sprintf_s, swprintf_s)
#define _sntprintf HEDGEROW_BY_WIDTH(snprintf, hedgerow_swprintf)

#endif
