// Counted objects, the pool, strings, the log, and small utilities.
#include "internal.h"

#include <charconv>

namespace cocos2d {

float detail::contentScale = 1;

void CCLog(const char *pattern, ...) {
    HEDGEROW_FORMAT(line, pattern);
    fprintf(stderr, "cocos2d-x: %s\n", line.c_str());
}

void CCMessageBox(const char *message, const char *title) {
    hge_system_message_box(engine(), HGE_BOX_INFO, hedgerow::to_utf8(title).c_str(), hedgerow::to_utf8(message).c_str(),
                           nullptr);
}

void detail::failedAssertion(const char *file, int line, const char *message) {
    static auto *told = new std::set<std::pair<const char *, int>>;
    if (told->insert({file, line}).second)
        CCLog("%s:%d: an assertion has failed: %s", file, line, message ? message : "");
}

CCObject::CCObject() {
    static unsigned int made;
    m_uID = ++made;
}

CCObject::~CCObject() {
    if (m_uAutoReleaseCount) CCPoolManager::sharedPoolManager()->removeObject(this);
}

void CCObject::destroy() { delete this; }

CCObject *CCObject::autorelease() {
    CCPoolManager::sharedPoolManager()->addObject(this);
    return this;
}

CCPoolManager *CCPoolManager::sharedPoolManager() {
    static auto *pool = new CCPoolManager;
    return pool;
}

void CCPoolManager::pop() {
    size_t floor = m_floors.empty() ? 0 : m_floors.back();
    if (!m_floors.empty()) m_floors.pop_back();
    while (m_objects.size() > floor) {
        CCObject *object = m_objects.back();
        m_objects.pop_back();
        if (object) {
            object->m_uAutoReleaseCount--;
            object->release();
        }
    }
}

void CCPoolManager::removeObject(CCObject *object) {
    for (auto place = m_objects.rbegin(); object->m_uAutoReleaseCount && place != m_objects.rend(); ++place) {
        if (*place == object) {
            *place = nullptr;
            object->m_uAutoReleaseCount--;
        }
    }
}

CCString *CCString::createWithFormat(const char *pattern, ...) {
    HEDGEROW_FORMAT(text, pattern);
    return create(text);
}

bool CCString::initWithFormat(const char *pattern, ...) {
    HEDGEROW_FORMAT(text, pattern);
    m_sString = text;
    return true;
}

CCString *CCString::createWithContentsOfFile(const char *file) {
    unsigned long size;
    std::unique_ptr<unsigned char[]> bytes(CCFileUtils::sharedFileUtils()->getFileData(file, "rb", &size));
    return createWithData(bytes.get(), size);
}

// Files write a point, whatever the locale.
double CCString::doubleValue() const {
    double value = 0;
    std::from_chars(getCString() + strspn(getCString(), " \t\r\n+"), getCString() + length(), value);
    return value;
}

bool CCString::isEqual(const CCObject *other) {
    auto *text = dynamic_cast<const CCString *>(other);
    return text && text->m_sString == m_sString;
}

#define VISITABLE(Class) \
    void Class::acceptVisitor(CCDataVisitor &visitor) { visitor.visit(this); }
VISITABLE(CCBool)
VISITABLE(CCInteger)
VISITABLE(CCFloat)
VISITABLE(CCDouble)
VISITABLE(CCString)
VISITABLE(CCArray)
VISITABLE(CCDictionary)
VISITABLE(CCSet)
void CCObject::acceptVisitor(CCDataVisitor &visitor) { visitor.visitObject(this); }

int CCTime::gettimeofdayCocos2d(cc_timeval *now, void *) {
    timeval time;
    if (now) {
        gettimeofday(&time, nullptr);
        *now = {time.tv_sec, int(time.tv_usec)};
    }
    return 0;
}

int base64Decode(const unsigned char *text, unsigned int length, unsigned char **bytes) {
    size_t size = 0;
    void *decoded = hge_markup_decode_base64(std::string(text, text + length).c_str(), &size);
    *bytes = decoded ? static_cast<unsigned char *>(memcpy(new unsigned char[size + 1], decoded, size + 1)) : nullptr;
    hge_resource_free(decoded);
    return int(size);
}

unsigned short *cc_utf8_to_utf16(const char *text, int length, int *written) {
    std::wstring wide = hedgerow::widen(length < 0 ? std::string(text) : std::string(text, length));
    auto *units = new unsigned short[wide.size() + 1]();
    if (written) *written = int(wide.size());
    std::copy(wide.begin(), wide.end(), units);
    return units;
}

char *cc_utf16_to_utf8(const unsigned short *text, long length, long *read, long *written) {
    std::wstring wide(text, text + (length < 0 ? cc_wcslen(text) : length));
    std::string bytes = hedgerow::narrow(wide);
    if (read) *read = long(wide.size());
    if (written) *written = long(bytes.size());
    return strcpy(new char[bytes.size() + 1], bytes.c_str());
}

long cc_utf8_strlen(const char *text, int most) {
    return std::count_if(text, text + strnlen(text, most < 0 ? SIZE_MAX / 2 : size_t(most)),
                         [](char byte) { return (byte & 0xC0) != 0x80; });
}

int cc_wcslen(const unsigned short *text) {
    return int(std::char_traits<char16_t>::length(reinterpret_cast<const char16_t *>(text)));
}

} // namespace cocos2d
