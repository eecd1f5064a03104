// Packs, folders and the INI file.
#include "core.h"

#include <charconv>

void *HGE::Resource_Load(const char *name, DWORD *size) {
    size_t length = 0;
    void *bytes = noting_failure(hge_resource_load(engine(), file_name(name).c_str(), &length));
    if (size) *size = DWORD(length);
    return bytes;
}

void HGE::Resource_Free(void *bytes) { hge_resource_free(bytes); }

bool HGE::Resource_AttachPack(const char *name, const char *password) {
    return noting_failure(hge_resource_attachpack(engine(), file_name(name).c_str(), password));
}

void HGE::Resource_RemovePack(const char *name) { hge_resource_removepack(engine(), file_name(name).c_str()); }

void HGE::Resource_RemoveAllPacks() {
    if (made_engine) hge_resource_removeallpacks(made_engine);
}

char *HGE::Resource_MakePath(const char *name) {
    static char path[4096];
    std::string made = game_path(name);
    // A game goes on to add a file's name to a folder's.
    if (name && *name && strchr("/\\", name[strlen(name) - 1]) && made.back() != '/') made += '/';
    strcpy_s(path, made.c_str());
    return path;
}

// Files and folders share the one search.
static char *enumerate(const char *wildcard, unsigned wanted) {
    static intptr_t search = -1;
    static _finddata_t found;
    if (wildcard) {
        _findclose(search);
        search = _findfirst(game_path(wildcard).c_str(), &found);
    }
    for (bool has_one = wildcard ? search != -1 : !_findnext(search, &found); has_one;
         has_one = !_findnext(search, &found)) {
        bool is_dots = !strcmp(found.name, ".") || !strcmp(found.name, "..");
        if ((found.attrib & _A_SUBDIR) == wanted && !is_dots) return found.name;
    }
    return nullptr;
}

char *HGE::Resource_EnumFiles(const char *wildcard) { return enumerate(wildcard, _A_NORMAL); }
char *HGE::Resource_EnumFolders(const char *wildcard) { return enumerate(wildcard, _A_SUBDIR); }

// 0 while none is set. It is held open, so that changes are written between frames.
static hge_ini ini_file() {
    static hge_ini file;
    static char opened[1024];
    const char *path = api.System_GetState(HGE_INIFILE);
    if (path && strcmp(path, opened)) {
        hge_release(engine(), file);
        file = hge_ini_open(engine(), path);
        strcpy_s(opened, path);
    }
    return path ? file : 0;
}

void HGE::Ini_SetInt(const char *section, const char *name, int value) {
    Ini_SetString(section, name, std::to_string(value).c_str());
}

void HGE::Ini_SetFloat(const char *section, const char *name, float value) {
    char text[64] = {};
    std::to_chars(text, text + sizeof text - 1, value, std::chars_format::fixed, 6);
    Ini_SetString(section, name, text);
}

void HGE::Ini_SetString(const char *section, const char *name, const char *value) {
    if (hge_ini file = ini_file()) {
        if (value) hge_ini_set_string(engine(), file, section, name, value);
        else hge_ini_remove(engine(), file, section, name);
    }
}

int HGE::Ini_GetInt(const char *section, const char *name, int fallback) {
    return ini_file() ? int(hge_ini_get_int(engine(), ini_file(), section, name, fallback)) : fallback;
}

float HGE::Ini_GetFloat(const char *section, const char *name, float fallback) {
    return ini_file() ? float(hge_ini_get_float(engine(), ini_file(), section, name, fallback)) : fallback;
}

char *HGE::Ini_GetString(const char *section, const char *name, const char *fallback) {
    static char value[256];
    std::string otherwise = fallback ? fallback : "";
    if (ini_file()) hge_ini_get_string(engine(), ini_file(), section, name, otherwise.c_str(), value, sizeof value);
    else strcpy_s(value, otherwise.c_str());
    return value;
}
