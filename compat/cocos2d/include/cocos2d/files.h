// Finding and reading files, saved values, the configuration, and notifications.
#ifndef HEDGEROW_COCOS2D_FILES_H
#define HEDGEROW_COCOS2D_FILES_H

#include "containers.h"

namespace cocos2d {

class CCFileUtils {
public:
    typedef std::vector<std::string> Paths;

    virtual ~CCFileUtils() {}
    static CCFileUtils *sharedFileUtils();
    static void purgeFileUtils() { *sharedFileUtils() = CCFileUtils(); }
    virtual void purgeCachedEntries() { m_found.clear(); }
    // The result is from new[], and has a 0 after it.
    virtual unsigned char *getFileData(const char *file, const char *mode, unsigned long *size);
    virtual unsigned char *getFileDataFromZip(const char *zip, const char *file, unsigned long *size);
    // A name that is not found comes back as it is.
    virtual std::string fullPathForFilename(const char *file);
    virtual const char *fullPathFromRelativeFile(const char *file, const char *beside);
    virtual void loadFilenameLookupDictionaryFromFile(const char *file);
    virtual void setFilenameLookupDictionary(CCDictionary *renames) {
        m_found.clear();
        detail::hold(m_renames, renames);
    }
    virtual void setSearchResolutionsOrder(const Paths &folders);
    virtual void addSearchResolutionsOrder(const char *folder) { m_resolutions.push_back(folder); }
    virtual const Paths &getSearchResolutionsOrder() { return m_resolutions; }
    virtual void setSearchPaths(const Paths &folders);
    virtual void addSearchPath(const char *folder);
    virtual void removeSearchPath(const char *folder);
    void removeAllPaths() {
        m_found.clear();
        m_paths.clear();
    }
    virtual const Paths &getSearchPaths() { return m_paths; }
    virtual std::string getWritablePath();
    virtual bool isFileExist(const std::string &path);
    virtual bool isAbsolutePath(const std::string &path);
    HEDGEROW_FLAG(m_bPopupNotify, PopupNotify, true)

private:
    CCFileUtils();
    Paths m_paths, m_resolutions = {""};
    std::unordered_map<std::string, std::string> m_found;
    CCDictionary *m_renames = nullptr;
};

class CCSAXDelegator {
public:
    virtual ~CCSAXDelegator() {}
    virtual void startElement(void *parser, const char *name, const char **attributes) = 0;
    virtual void endElement(void *parser, const char *name) = 0;
    virtual void textHandler(void *parser, const char *text, int length) = 0;
};

class CCSAXParser {
public:
    // The encoding is the one that the file states.
    bool init(const char *) { return true; }
    bool parse(const char *bytes, unsigned int size);
    bool parse(const char *file);
    void setDelegator(CCSAXDelegator *delegator) { m_delegator = delegator; }

private:
    CCSAXDelegator *m_delegator = nullptr;
};

class CCUserDefault {
public:
    static CCUserDefault *sharedUserDefault();
    static void purgeSharedUserDefault() { sharedUserDefault()->flush(); }
    static const std::string &getXMLFilePath();
    static bool isXMLFileExist();
    bool getBoolForKey(const char *key, bool fallback = false);
    int getIntegerForKey(const char *key, int fallback = 0);
    float getFloatForKey(const char *key, float fallback = 0) { return float(getDoubleForKey(key, fallback)); }
    double getDoubleForKey(const char *key, double fallback = 0);
    std::string getStringForKey(const char *key, const std::string &fallback = "");
    void setBoolForKey(const char *key, bool value);
    void setIntegerForKey(const char *key, int value);
    void setFloatForKey(const char *key, float value) { setDoubleForKey(key, value); }
    void setDoubleForKey(const char *key, double value);
    void setStringForKey(const char *key, const std::string &value);
    void flush();
};

class CCConfiguration : public CCObject {
public:
    static CCConfiguration *sharedConfiguration();
    int getMaxTextureSize() const { return 4096; }
    int getMaxTextureUnits() const { return 8; }
    bool supportsNPOT() const { return true; }
    bool supportsPVRTC() const { return true; }
    bool supportsBGRA8888() const { return true; }
    bool supportsDiscardFramebuffer() const { return false; }
    bool supportsShareableVAO() const { return false; }
    bool checkForGLExtension(const std::string &name) const;
    const char *getCString(const char *key, const char *fallback = nullptr) const;
    bool getBool(const char *key, bool fallback = false) const;
    double getNumber(const char *key, double fallback = 0) const;
    CCObject *getObject(const char *key) const { return m_values.objectForKey(key); }
    void setObject(const char *key, CCObject *value) { m_values.setObject(value, key); }
    void dumpInfo() const;
    void loadConfigFile(const char *file);

private:
    mutable CCDictionary m_values;
};

// It does not hold its observers.
class CCNotificationCenter : public CCObject {
public:
    static CCNotificationCenter *sharedNotificationCenter();
    static void purgeNotificationCenter() { sharedNotificationCenter()->m_observers.clear(); }
    void addObserver(CCObject *target, SEL_CallFuncO selector, const char *name, CCObject *object);
    void removeObserver(CCObject *target, const char *name);
    int removeAllObservers(CCObject *target);
    void postNotification(const char *name, CCObject *object = nullptr);

private:
    struct Observer {
        CCObject *target, *object;
        SEL_CallFuncO selector;
        std::string name;
    };
    std::vector<std::shared_ptr<Observer>> m_observers;
};

#define EVENT_COME_TO_FOREGROUND "event_come_to_foreground"
#define EVENT_COME_TO_BACKGROUND "event_come_to_background"

} // namespace cocos2d

#endif
