// What the machine can do, and the settings of a configuration file.
#include "internal.h"

namespace cocos2d {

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
    printer.visitObject(&m_values);
    CCLog("%s", printer.getResult().c_str());
}

void CCConfiguration::loadConfigFile(const char *file) {
    CCDictElement *each;
    CCDictionary *data = dictionaryIn(CCDictionary::createWithContentsOfFile(file), "data");
    CCDICT_FOREACH(data, each) {
        if (!getObject(each->getStrKey())) setObject(each->getStrKey(), each->getObject());
    }
    director()->setDefaultValues();
}

} // namespace cocos2d
