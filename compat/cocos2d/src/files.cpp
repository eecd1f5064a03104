// Finding and reading a game's files.
#include "internal.h"

#include <filesystem>
#include <mutex>

using hedgerow::to_utf8;

namespace cocos2d {

static std::string asFolder(const std::string &path) {
    return path.empty() || path.back() == '/' || path.back() == '\\' ? path : path + '/';
}

static std::string &rootFolder() {
    static auto *root = new std::string(asFolder(
        hedgerow::game_path(std::filesystem::is_directory(hedgerow::game_path("Resources")) ? "Resources" : "")));
    return *root;
}

static bool isRooted(const std::string &path) {
    return path[0] == '/' || (path.size() > 1 && path[1] == ':' && hedgerow::is_real_drive);
}

bool CCFileUtils::isAbsolutePath(const std::string &path) { return isRooted(path); }

// A folder in which the game has asked to search is one that its files may name.
static std::string rooted(const std::string &folder) {
    std::string path = asFolder(isRooted(folder) ? folder : rootFolder() + folder);
    hge_resource_allowfolder(engine(), hedgerow::file_name(path.c_str()).c_str());
    return path;
}

// Xcode puts the files of every group side by side, so a game for iOS names them without their folders.
static std::string inFlatBundle(const std::string &name) {
    auto isBefore = [](const std::string &a, const std::string &b) { return strcasecmp(a.c_str(), b.c_str()) < 0; };
    static auto *paths = new std::map<std::string, std::set<std::string>, decltype(isBefore)>(isBefore);
    static std::once_flag once;
    std::call_once(once, [] {
        std::error_code error;
        for (std::filesystem::recursive_directory_iterator entry(rootFolder(), error), end; entry != end;
             entry.increment(error)) {
            std::string own = entry->path().filename().string();
            if (own == "port" || entry.depth() > 4) entry.disable_recursion_pending();
            if (entry->is_regular_file(error)) (*paths)[own].insert(entry->path().string());
        }
    });
    auto found = paths->find(name);
    return found != paths->end() && found->second.size() == 1 ? *found->second.begin() : "";
}

std::string detail::pathOf(const char *file) {
    return hedgerow::file_name(CCFileUtils::sharedFileUtils()->fullPathForFilename(file).c_str());
}

std::string detail::bytesOf(const char *file) {
    unsigned long size;
    std::unique_ptr<unsigned char[]> bytes(CCFileUtils::sharedFileUtils()->getFileData(file, "rb", &size));
    return std::string(bytes.get(), bytes.get() + size);
}

bool detail::mayName(const char *file, const std::string &name) {
    return hge_resource_checkname(engine(), pathOf(file).c_str(), pathOf(name.c_str()).c_str());
}

static unsigned char *readFile(const std::string &name, unsigned long *size) {
    size_t length = 0;
    void *bytes = hge_resource_load(engine(), name.c_str(), &length);
    void *copy = bytes ? memcpy(new unsigned char[length + 1], bytes, length + 1) : nullptr;
    if (size) *size = length;
    hge_resource_free(bytes);
    return static_cast<unsigned char *>(copy);
}

void CCApplication::setResourceRootPath(const std::string &folder) {
    rootFolder() = rooted(hedgerow::disk_path(folder.c_str()));
    CCFileUtils::sharedFileUtils()->setSearchPaths({});
}

const std::string &CCApplication::getResourceRootPath() { return rootFolder(); }

CCFileUtils::CCFileUtils() : m_paths{rootFolder()} {}

CCFileUtils *CCFileUtils::sharedFileUtils() {
    static auto *utilities = new CCFileUtils;
    return utilities;
}

unsigned char *CCFileUtils::getFileData(const char *file, const char *, unsigned long *size) {
    return readFile(pathOf(file), size);
}

unsigned char *CCFileUtils::getFileDataFromZip(const char *zip, const char *file, unsigned long *size) {
    std::string pack = pathOf(zip);
    if (size) *size = 0;
    if (!hge_resource_attachpack(engine(), pack.c_str(), nullptr)) return nullptr;
    unsigned char *bytes = readFile(to_utf8(file), size);
    hge_resource_removepack(engine(), pack.c_str());
    return bytes;
}

std::string CCFileUtils::fullPathForFilename(const char *file) {
    std::string name = file ? file : "";
    if (name.empty() || isAbsolutePath(name)) return name;
    if (auto known = m_found.find(name); known != m_found.end()) return known->second;
    std::string renamed = m_renames && m_renames->objectForKey(name) ? m_renames->valueForKey(name)->m_sString : name;
    size_t last = renamed.find_last_of("/\\") + 1;
    for (const std::string &folder : m_paths) {
        for (const std::string &resolution : m_resolutions) {
            std::string path = folder + renamed.substr(0, last) + asFolder(resolution) + renamed.substr(last);
            if (!isFileExist(path)) continue;
            path = hedgerow::game_path(path.c_str());
            std::replace(path.begin(), path.end(), '\\', '/');
            return m_found[name] = path;
        }
    }
    std::string anywhere = inFlatBundle(renamed);
    return anywhere.empty() ? name : m_found[name] = anywhere;
}

const char *CCFileUtils::fullPathFromRelativeFile(const char *file, const char *beside) {
    std::string other = beside;
    return CCString::create(other.substr(0, other.rfind('/') + 1) + file)->getCString();
}

void CCFileUtils::loadFilenameLookupDictionaryFromFile(const char *file) {
    CCDictionary *list = CCDictionary::createWithContentsOfFile(file), *renames = dictionaryIn(list, "filenames");
    auto leadsOut = [=](CCObject *value) {
        auto *name = dynamic_cast<CCString *>(value);
        return name && !mayName(file, name->m_sString);
    };
    if (!list) return;
    setFilenameLookupDictionary(nullptr);
    if (renames) removeWhere(*renames, leadsOut);
    setFilenameLookupDictionary(renames);
}

void CCFileUtils::setSearchResolutionsOrder(const Paths &folders) {
    m_found.clear();
    m_resolutions = folders;
    std::transform(m_resolutions.begin(), m_resolutions.end(), m_resolutions.begin(), asFolder);
    if (!std::count(folders.begin(), folders.end(), "")) m_resolutions.push_back("");
}

void CCFileUtils::setSearchPaths(const Paths &folders) {
    m_found.clear();
    m_paths = folders;
    std::transform(m_paths.begin(), m_paths.end(), m_paths.begin(), rooted);
    if (!std::count(m_paths.begin(), m_paths.end(), rootFolder())) m_paths.push_back(rootFolder());
}

void CCFileUtils::addSearchPath(const char *folder) { m_paths.push_back(rooted(folder)); }

void CCFileUtils::removeSearchPath(const char *folder) {
    m_found.clear();
    m_paths.erase(std::remove(m_paths.begin(), m_paths.end(), rooted(folder)), m_paths.end());
}

bool CCFileUtils::isFileExist(const std::string &path) {
    std::error_code ignored;
    return !path.empty() &&
           std::filesystem::exists(hedgerow::game_path((isAbsolutePath(path) ? path : rootFolder() + path).c_str()),
                                   ignored);
}

} // namespace cocos2d
