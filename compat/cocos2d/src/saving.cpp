// The user's defaults and the writable folder, which are a store of the engine's.
#include "internal.h"

#include <filesystem>

using hedgerow::text_of;
using hedgerow::to_utf8;

namespace cocos2d {

static hge_store store() {
    const std::string &folder = hedgerow::settings().saves;
    static hge_store opened =
        folder.empty() ? hge_store_open(engine(), nullptr) : hge_store_open_folder(engine(), folder.c_str());
    return opened;
}

std::string CCFileUtils::getWritablePath() {
    std::string folder =
        text_of([](char *to, size_t room) { return hge_store_get_folder(engine(), store(), to, room); });
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    return folder;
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
    hge_resource_free(hge_store_get_keys(engine(), store(), &count));
    return count || defaults;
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
    if (to_utf8(value.c_str()) == value) hge_store_set_string(AT(key), value.c_str());
    else hge_store_set_bytes(AT(key), value.data(), value.size());
}

std::string CCUserDefault::getStringForKey(const char *key, const std::string &fallback) {
    uint32_t type = hge_store_get_type(AT(key));
    if (type != HGE_VALUE_BYTES)
        return type ? text_of([&](char *to, size_t room) { return hge_store_get_string(AT(key), "", to, room); })
                    : fallback;
    std::string bytes(hge_store_get_bytes(AT(key), nullptr, 0), 0);
    hge_store_get_bytes(AT(key), bytes.data(), bytes.size());
    return bytes;
}

} // namespace cocos2d
