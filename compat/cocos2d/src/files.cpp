#include "internal.h"

#include <filesystem>
#include <mutex>

using hedgerow::text_of;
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

static hge_store store() {
    const std::string &folder = hedgerow::settings().saves;
    static hge_store opened =
        folder.empty() ? hge_store_open(engine(), nullptr) : hge_store_open_folder(engine(), folder.c_str());
    return opened;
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
    return hge_resource_free(bytes), static_cast<unsigned char *>(copy);
}

void CCApplication::setResourceRootPath(const std::string &folder) {
    rootFolder() = rooted(hedgerow::disk_path(folder.c_str())), CCFileUtils::sharedFileUtils()->setSearchPaths({});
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
    return hge_resource_removepack(engine(), pack.c_str()), bytes;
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
            return std::replace(path.begin(), path.end(), '\\', '/'), m_found[name] = path;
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
    m_found.clear(), m_resolutions = folders;
    std::transform(m_resolutions.begin(), m_resolutions.end(), m_resolutions.begin(), asFolder);
    if (!std::count(folders.begin(), folders.end(), "")) m_resolutions.push_back("");
}

void CCFileUtils::setSearchPaths(const Paths &folders) {
    m_found.clear(), m_paths = folders;
    std::transform(m_paths.begin(), m_paths.end(), m_paths.begin(), rooted);
    if (!std::count(m_paths.begin(), m_paths.end(), rootFolder())) m_paths.push_back(rootFolder());
}

void CCFileUtils::addSearchPath(const char *folder) { m_paths.push_back(rooted(folder)); }
void CCFileUtils::removeSearchPath(const char *folder) {
    m_found.clear(), m_paths.erase(std::remove(m_paths.begin(), m_paths.end(), rooted(folder)), m_paths.end());
}

std::string CCFileUtils::getWritablePath() {
    std::string folder =
        text_of([](char *to, size_t room) { return hge_store_get_folder(engine(), store(), to, room); });
    std::error_code ignored;
    return std::filesystem::create_directories(folder, ignored), folder;
}

bool CCFileUtils::isFileExist(const std::string &path) {
    std::error_code ignored;
    return !path.empty() &&
           std::filesystem::exists(hedgerow::game_path((isAbsolutePath(path) ? path : rootFolder() + path).c_str()),
                                   ignored);
}

static CCUserDefault *defaults;
CCUserDefault *CCUserDefault::sharedUserDefault() { return defaults ? defaults : defaults = new CCUserDefault; }

const std::string &CCUserDefault::getXMLFilePath() {
    static auto *path = new std::string(CCFileUtils::sharedFileUtils()->getWritablePath() + "UserDefault.xml");
    return *path;
}

// Games ask so as to tell a first run. The original makes the file along with the shared object.
bool CCUserDefault::isXMLFileExist() {
    size_t count = 0;
    return hge_resource_free(hge_store_get_keys(engine(), store(), &count)), count || defaults;
}

#define AT(key) engine(), store(), to_utf8(key).c_str()
bool CCUserDefault::getBoolForKey(const char *key, bool fallback) { return hge_store_get_bool(AT(key), fallback); }
int CCUserDefault::getIntegerForKey(const char *key, int fallback) { return int(hge_store_get_int(AT(key), fallback)); }
double CCUserDefault::getDoubleForKey(const char *key, double fallback) {
    return hge_store_get_float(AT(key), fallback);
}
void CCUserDefault::setBoolForKey(const char *key, bool value) { hge_store_set_bool(AT(key), value); }
void CCUserDefault::setIntegerForKey(const char *key, int value) { hge_store_set_int(AT(key), value); }
void CCUserDefault::setDoubleForKey(const char *key, double value) { hge_store_set_float(AT(key), value); }
void CCUserDefault::flush() { hge_store_flush(engine()); }

// A string that is not UTF-8 is kept as its bytes.
void CCUserDefault::setStringForKey(const char *key, const std::string &value) {
    to_utf8(value.c_str()) == value ? hge_store_set_string(AT(key), value.c_str())
                                    : hge_store_set_bytes(AT(key), value.data(), value.size());
}

std::string CCUserDefault::getStringForKey(const char *key, const std::string &fallback) {
    uint32_t type = hge_store_get_type(AT(key));
    if (type != HGE_VALUE_BYTES)
        return type ? text_of([&](char *to, size_t room) { return hge_store_get_string(AT(key), "", to, room); })
                    : fallback;
    std::string bytes(hge_store_get_bytes(AT(key), nullptr, 0), 0);
    return hge_store_get_bytes(AT(key), bytes.data(), bytes.size()), bytes;
}

CCConfiguration *CCConfiguration::sharedConfiguration() {
    static auto *configuration = new CCConfiguration;
    return configuration;
}

bool CCConfiguration::checkForGLExtension(const std::string &name) const {
    const GLubyte *all = glGetString(GL_EXTENSIONS);
    return all && strstr(reinterpret_cast<const char *>(all), name.c_str());
}

const char *CCConfiguration::getCString(const char *key, const char *fallback) const {
    return getObject(key) ? m_values.valueForKey(key)->getCString() : fallback;
}

bool CCConfiguration::getBool(const char *key, bool fallback) const {
    auto *flag = dynamic_cast<CCBool *>(getObject(key));
    return flag ? flag->getValue() : getObject(key) ? m_values.valueForKey(key)->boolValue() : fallback;
}

double CCConfiguration::getNumber(const char *key, double fallback) const {
    if (auto *number = dynamic_cast<CCDouble *>(getObject(key))) return number->getValue();
    if (auto *whole = dynamic_cast<CCInteger *>(getObject(key))) return whole->getValue();
    return getObject(key) ? m_values.valueForKey(key)->doubleValue() : fallback;
}

void CCConfiguration::dumpInfo() const {
    CCPrettyPrinter printer;
    printer.visitObject(&m_values), CCLog("%s", printer.getResult().c_str());
}

void CCConfiguration::loadConfigFile(const char *file) {
    CCDictElement *each;
    CCDictionary *data = dictionaryIn(CCDictionary::createWithContentsOfFile(file), "data");
    CCDICT_FOREACH(data, each) getObject(each->getStrKey()) ? void() : setObject(each->getStrKey(), each->getObject());
    director()->setDefaultValues();
}

CCNotificationCenter *CCNotificationCenter::sharedNotificationCenter() {
    static auto *centre = new CCNotificationCenter;
    return centre;
}

void CCNotificationCenter::addObserver(CCObject *target, SEL_CallFuncO selector, const char *name, CCObject *object) {
    auto isSame = [&](const auto &observer) { return observer->target == target && observer->name == name; };
    if (std::none_of(m_observers.begin(), m_observers.end(), isSame))
        m_observers.emplace_back(new Observer{target, object, selector, name});
}

// With no name, all of the target's.
void CCNotificationCenter::removeObserver(CCObject *target, const char *name) {
    auto goes = [&](const auto &observer) {
        return observer->target == target && (!name || observer->name == name) && !(observer->target = nullptr);
    };
    m_observers.erase(std::remove_if(m_observers.begin(), m_observers.end(), goes), m_observers.end());
}

int CCNotificationCenter::removeAllObservers(CCObject *target) {
    size_t before = m_observers.size();
    return removeObserver(target, nullptr), int(before - m_observers.size());
}

void CCNotificationCenter::postNotification(const char *name, CCObject *object) {
    for (const auto &observer : std::vector(m_observers)) {
        if (observer->target && observer->name == name && (!object || !observer->object || observer->object == object))
            (observer->target->*observer->selector)(object ? object : observer->object);
    }
}

} // namespace cocos2d
