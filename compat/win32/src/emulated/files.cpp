// Folders, searches and INI files.
#include "legacy.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <windows.h>

using namespace hedgerow;

FILE *_wfopen(const wchar_t *path, const wchar_t *mode) { return fopen(narrow(path).c_str(), narrow(mode).c_str()); }
int _access(const char *path, int mode) { return access(disk_path(path).c_str(), mode); }
int _mkdir(const char *path) { return mkdir(disk_path(path).c_str(), 0777); }
int _rmdir(const char *path) { return rmdir(disk_path(path).c_str()); }
int _chdir(const char *path) { return chdir(disk_path(path).c_str()); }

// Games look for backslashes in the paths that they are given.
static DWORD give_path(std::string path, char *to, DWORD room) {
    std::replace(path.begin(), path.end(), '/', '\\');
    strcpy_s(to, room, path.c_str());
    return DWORD(min(path.size(), size_t(room)));
}

char *_getcwd(char *path, int room) {
    std::string folder = disk_path(".");
    if (!path) path = static_cast<char *>(malloc(room = max(room, int(folder.size() + 1))));
    give_path(folder, path, room);
    return path;
}

DWORD GetCurrentDirectory(DWORD room, char *path) { return give_path(disk_path("."), path, room); }
DWORD GetModuleFileName(HMODULE, char *path, DWORD room) { return give_path(game_path("") + "game.exe", path, room); }
BOOL SetCurrentDirectory(AnyText path) { return path && !_chdir(path); }
BOOL CreateDirectory(AnyText path, void *) { return path && !_mkdir(path); }
BOOL DeleteFile(AnyText path) { return path && !unlink(disk_path(path).c_str()); }

DWORD GetFileAttributes(AnyText path) {
    struct stat about;
    if (!path || stat(disk_path(path).c_str(), &about)) return INVALID_FILE_ATTRIBUTES;
    return S_ISDIR(about.st_mode) ? FILE_ATTRIBUTE_DIRECTORY : FILE_ATTRIBUTE_NORMAL;
}

struct File : Closable {
    int number;
    explicit File(int opened) : number(opened) {}
    ~File() { close(number); }
};

static bool is_open(HANDLE handle) { return handle && handle != INVALID_HANDLE_VALUE; }
static int number_of(HANDLE file) { return is_open(file) ? static_cast<File *>(file)->number : -1; }

static BOOL report(ssize_t count, DWORD *done) {
    if (done) *done = DWORD(max(count, 0));
    return count >= 0;
}

HANDLE CreateFile(AnyText path, DWORD access, DWORD, void *, DWORD creation, DWORD, HANDLE) {
    static const int WAYS[] = {0, O_CREAT | O_EXCL, O_CREAT | O_TRUNC, 0, O_CREAT, O_TRUNC};
    int number = path ? open(disk_path(path).c_str(),
                             (access & GENERIC_WRITE ? O_RDWR : O_RDONLY) | WAYS[creation % 6] | O_CLOEXEC, 0666)
                      : -1;
    return number < 0 ? INVALID_HANDLE_VALUE : new File(number);
}

BOOL ReadFile(HANDLE file, void *to, DWORD size, DWORD *done, void *) {
    return report(read(number_of(file), to, size), done);
}

BOOL WriteFile(HANDLE file, const void *from, DWORD size, DWORD *done, void *) {
    return report(write(number_of(file), from, size), done);
}

DWORD SetFilePointer(HANDLE file, LONG distance, LONG *, DWORD from) {
    return DWORD(lseek(number_of(file), distance, int(from)));
}

BOOL CloseHandle(HANDLE handle) {
    if (!is_open(handle)) return false;
    delete static_cast<Closable *>(handle);
    return true;
}

DWORD GetFileSize(HANDLE file, DWORD *high) {
    struct stat about;
    report(0, high);
    return fstat(number_of(file), &about) ? DWORD(-1) : DWORD(about.st_size);
}

// Searches are numbered, because games keep them in 32 bits.
static std::map<intptr_t, std::deque<_finddata_t>> &searches() {
    static auto *all = new std::map<intptr_t, std::deque<_finddata_t>>;
    return *all;
}

intptr_t _findfirst(const char *pattern, _finddata_t *found) {
    static intptr_t last;
    std::string wanted = disk_path(pattern);
    if (wanted.size() > 2 && wanted.compare(wanted.size() - 3, 3, "*.*") == 0) wanted.resize(wanted.size() - 2);
    auto &waiting = searches()[++last];
    for (auto enumerate : {hge_resource_enumfolders, hge_resource_enumfiles}) {
        char **paths = enumerate(engine(), wanted.c_str(), nullptr);
        for (char **path = paths; path && *path; path++) {
            struct stat about;
            if (stat(*path, &about)) continue;
            waiting.push_back({unsigned(S_ISDIR(about.st_mode) ? _A_SUBDIR : _A_NORMAL), uint32_t(about.st_size), {}});
            const char *name = strrchr(*path, '/') + 1;
            strcpy_s(waiting.back().name, settings().code_page ? to_code_page(name).c_str() : name);
        }
        hge_resource_free(paths);
    }
    if (!_findnext(last, found)) return last;
    _findclose(last);
    return -1;
}

int _findnext(intptr_t search, _finddata_t *found) {
    auto waiting = searches().find(search);
    if (waiting == searches().end() || waiting->second.empty()) return -1;
    *found = waiting->second.front();
    waiting->second.pop_front();
    return 0;
}

int _findclose(intptr_t search) { return searches().erase(search) ? 0 : -1; }

static BOOL describe(const _finddata_t &file, WIN32_FIND_DATA *found) {
    *found = {DWORD(file.attrib ? FILE_ATTRIBUTE_DIRECTORY : FILE_ATTRIBUTE_NORMAL), 0, file.size, {}};
    return !strcpy_s(found->cFileName, file.name);
}

HANDLE FindFirstFile(AnyText pattern, WIN32_FIND_DATA *found) {
    _finddata_t file = {};
    intptr_t search = pattern ? _findfirst(pattern, &file) : -1;
    describe(file, found);
    return HANDLE(search);
}

BOOL FindNextFile(HANDLE search, WIN32_FIND_DATA *found) {
    _finddata_t file;
    return !_findnext(intptr_t(search), &file) && describe(file, found);
}

BOOL FindClose(HANDLE search) { return !_findclose(intptr_t(search)); }

template <typename Call> static auto with_ini(const char *path, Call call) {
    hge_ini file = hge_ini_open(engine(), disk_path(path ? path : "win.ini").c_str());
    auto result = call(file);
    hge_release(engine(), file);
    return result;
}

UINT GetPrivateProfileInt(AnyText section, AnyText key, int fallback, AnyText path) {
    return with_ini(path, [&](hge_ini file) { return UINT(hge_ini_get_int(engine(), file, section, key, fallback)); });
}

DWORD GetPrivateProfileString(AnyText section, AnyText key, AnyText fallback, char *value, DWORD room, AnyText path) {
    size_t needed = with_ini(
        path, [&](hge_ini file) { return hge_ini_get_string(engine(), file, section, key, fallback, value, room); });
    return needed && room ? DWORD(strlen(value)) : 0;
}

BOOL WritePrivateProfileString(AnyText section, AnyText key, AnyText value, AnyText path) {
    bool is_set = with_ini(path, [&](hge_ini file) {
        return value ? hge_ini_set_string(engine(), file, section, key, value)
                     : hge_ini_remove(engine(), file, section, key);
    });
    // The game may look for the file next.
    return is_set && hge_store_flush(engine());
}
