// The process's engine, and the C library's file functions. Those are replaced here, in the object that every game
// links, so that the C++ library's streams come through them too.
#include "legacy.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <unistd.h>
#ifndef _WIN32
#include <dlfcn.h>
#include <sys/mman.h>
#endif

namespace hedgerow {

hge_engine *made_engine;
void (*log_listener)(const char *line);
static Settings *given;

const Settings &settings() {
    engine();
    return *given;
}

static hge_engine *create(const char *folder, bool ignores_environment) {
    hge_config config = {};
    config.size = sizeof config;
    config.base_folder = folder;
    config.ignore_environment = ignores_environment;
    config.no_window = config.manual_quit = config.resizable = true;
    hge_engine *made = hge_engine_create(&config);
    if (!made) std::exit(1);
    return made;
}

static void write_line(hge_engine *, uint32_t, const char *line, void *) {
    std::fprintf(stderr, "hedgerow: %s\n", line);
    if (log_listener) log_listener(line);
}

// Returns the folder of the settings, and the game's. An engine's own cannot change, so a passing one reads them.
static std::pair<std::string, std::string> read_settings() {
    hge_engine *reader = create(std::getenv("HEDGEROW_FOLDER"), true);
    hge_ini file = hge_ini_open(reader, "hedgerow.ini");
    auto number = [&](const char *key) { return int(hge_ini_get_int(reader, file, nullptr, key, 0)); };
    auto text = [&](const char *key) {
        return text_of(
            [&](char *to, size_t room) { return hge_ini_get_string(reader, file, nullptr, key, "", to, room); });
    };
    given = new Settings{number("code_page"), number("width"), number("height"), text("saves")};
    auto path = [&](const std::string &name) {
        return text_of([&](char *to, size_t room) { return hge_resource_makepath(reader, name.c_str(), to, room); });
    };
    std::pair folders(path(""), path(text("folder")));
    hge_engine_destroy(reader);
    return folders;
}

hge_engine *make_engine() {
    auto [home, folder] = read_settings();
    made_engine = create(folder.c_str(), false);
    hge_log_set_callback(made_engine, write_line, nullptr, nullptr);
    hge_resource_allowfolder(made_engine, home.c_str());
    hge_resource_setcodepage(made_engine, given->code_page);
    if (chdir(folder.c_str())) std::perror(folder.c_str());
    std::atexit([] { hge_engine_destroy(made_engine); });
    return made_engine;
}

static bool is_on_drive(const char *name) { return name[0] && name[1] == ':'; }

std::string file_name(const char *name) {
    std::string text = to_utf8(name);
    if (!is_on_drive(text.c_str()) || is_real_drive) return text;
    size_t start = 2;
    for (size_t slash; !hge_resource_exists(engine(), text.c_str() + start) &&
                       (slash = text.find_first_of("/\\", start)) != text.npos;)
        start = slash + 1;
    return text.substr(text.find_first_not_of("/\\", start) == text.npos ? text.size()
                                                                         : text.find_first_not_of("/\\", start));
}

std::string game_path(const char *name) {
    return text_of([name = file_name(name)](char *to, size_t room) {
        return hge_resource_makepath(engine(), name.c_str(), to, room);
    });
}

std::string disk_path(const char *name) {
    if (!*name || *name == '/' || *name == '\\' || is_on_drive(name)) return *name ? game_path(name) : "";
    std::error_code ignored;
    engine();
    return game_path((std::filesystem::current_path(ignored).string() + '/' + to_utf8(name)).c_str());
}

} // namespace hedgerow

#ifndef _WIN32
namespace hedgerow {

// Every library in the process opens its files here. Theirs have absolute paths outside the game's folder.
static bool is_games(const char *path) {
    if (!path || *path != '/' || std::strchr(path, '\\')) return path;
    std::string folder = made_engine ? game_path("") : "";
    return made_engine && !std::strncmp(path, folder.c_str(), folder.size());
}

// As Windows reads a file in text mode: CRLF is one line break.
static FILE *as_text(FILE *file) {
    std::string text;
    bool differs = false;
    for (int letter; (letter = std::getc(file)) != EOF; text += char(letter)) {
        if (letter == '\n' && !text.empty() && text.back() == '\r') {
            text.pop_back();
            differs = true;
        }
    }
    FILE *copy = differs ? fdopen(memfd_create("text", MFD_CLOEXEC), "w+") : nullptr;
    if (copy) {
        std::fwrite(text.data(), 1, text.size(), copy);
        std::fclose(file);
        file = copy;
    }
    std::rewind(file);
    std::fflush(file);
    return file;
}

static FILE *open_file(const char *path, const char *mode) {
    static auto *usual = reinterpret_cast<FILE *(*)(const char *, const char *)>(dlsym(RTLD_NEXT, "fopen64"));
    if (!is_games(path)) return usual(path, mode);
    std::string found = disk_path(path);
    std::error_code ignored;
    bool is_text = *mode == 'r' && !std::strpbrk(mode, "b+") && std::filesystem::is_regular_file(found, ignored);
    FILE *file = usual(found.c_str(), mode);
    return file && is_text ? as_text(file) : file;
}

static std::string located(const char *path) { return is_games(path) ? disk_path(path) : path; }

} // namespace hedgerow

extern "C" {
FILE *fopen(const char *path, const char *mode) { return hedgerow::open_file(path, mode); }
FILE *fopen64(const char *path, const char *mode) { return hedgerow::open_file(path, mode); }

int remove(const char *path) noexcept {
    std::string found = hedgerow::located(path);
    return unlink(found.c_str()) && (errno != EISDIR || rmdir(found.c_str())) ? -1 : 0;
}

int rename(const char *from, const char *to) noexcept {
    return renameat(AT_FDCWD, hedgerow::located(from).c_str(), AT_FDCWD, hedgerow::located(to).c_str());
}
}
#endif
