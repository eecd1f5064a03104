// Counted objects, the autorelease pool, selectors, and boxed values.
#ifndef HEDGEROW_COCOS2D_OBJECT_H
#define HEDGEROW_COCOS2D_OBJECT_H

#include "types.h"

#define schedule_selector(method) (cocos2d::SEL_SCHEDULE)(&method)
#define callfunc_selector(method) (cocos2d::SEL_CallFunc)(&method)
#define callfuncN_selector(method) (cocos2d::SEL_CallFuncN)(&method)
#define callfuncND_selector(method) (cocos2d::SEL_CallFuncND)(&method)
#define callfuncO_selector(method) (cocos2d::SEL_CallFuncO)(&method)
#define menu_selector(method) (cocos2d::SEL_MenuHandler)(&method)
#define event_selector(method) (cocos2d::SEL_EventHandler)(&method)
#define compare_selector(method) (cocos2d::SEL_Compare)(&method)
#define CCStringMake(text) CCString::create(text)
#define ccs CCStringMake

namespace cocos2d {

class CCObject;
class CCNode;
class CCEvent;
class CCDataVisitor;

// Carries the object that a subclass has made to its base's copyWithZone.
class CCZone {
public:
    CCZone(CCObject *object = nullptr) : m_pCopyObject(object) {}
    CCObject *m_pCopyObject;
};

class CCCopying {
public:
    virtual CCObject *copyWithZone(CCZone *) { return nullptr; }
};

class CCObject : public CCCopying {
public:
    unsigned int m_uID;
    int m_nLuaID = 0;

    CCObject();
    // A copy has a count of its own.
    CCObject(const CCObject &) : CCObject() {}
    CCObject &operator=(const CCObject &) { return *this; }
    virtual ~CCObject();

    void retain() { m_uReference++; }
    void release() {
        if (!(--m_uReference)) destroy();
    }
    CCObject *autorelease();
    CCObject *copy() { return copyWithZone(nullptr); }
    bool isSingleReference() const { return m_uReference == 1; }
    unsigned int retainCount() const { return m_uReference; }
    virtual bool isEqual(const CCObject *other) { return this == other; }
    virtual void acceptVisitor(CCDataVisitor &visitor);
    virtual void update(float) {}

protected:
    unsigned int m_uReference = 1, m_uAutoReleaseCount = 0;
    friend class CCPoolManager;

private:
    void destroy();
};

typedef void (CCObject::*SEL_SCHEDULE)(float);
typedef void (CCObject::*SEL_CallFunc)();
typedef void (CCObject::*SEL_CallFuncN)(CCNode *);
typedef void (CCObject::*SEL_CallFuncND)(CCNode *, void *);
typedef void (CCObject::*SEL_CallFuncO)(CCObject *);
typedef void (CCObject::*SEL_MenuHandler)(CCObject *);
typedef void (CCObject::*SEL_EventHandler)(CCEvent *);
typedef int (CCObject::*SEL_Compare)(CCObject *);

class CCPoolManager {
public:
    static CCPoolManager *sharedPoolManager();
    void push() { m_floors.push_back(m_objects.size()); }
    // Releases what has been added since the last push, the latest first.
    void pop();
    void addObject(CCObject *object) {
        object->m_uAutoReleaseCount++;
        m_objects.push_back(object);
    }
    void removeObject(CCObject *object);

private:
    std::vector<CCObject *> m_objects;
    std::vector<size_t> m_floors;
};

#define HEDGEROW_BOXED(Class, Type)                                                   \
    class Class : public CCObject {                                                   \
    public:                                                                           \
        Class(Type value) : m_value(value) {}                                         \
        static Class *create(Type value) { return detail::pooled(new Class(value)); } \
        Type getValue() const { return m_value; }                                     \
        CCObject *copyWithZone(CCZone *) override { return new Class(m_value); }      \
        void acceptVisitor(CCDataVisitor &visitor) override;                          \
                                                                                      \
    private:                                                                          \
        Type m_value;                                                                 \
    }
HEDGEROW_BOXED(CCBool, bool);
HEDGEROW_BOXED(CCInteger, int);
HEDGEROW_BOXED(CCFloat, float);
HEDGEROW_BOXED(CCDouble, double);

class CCString : public CCObject {
public:
    std::string m_sString;

    CCString() {}
    CCString(const char *text) : m_sString(text ? text : "") {}
    CCString(const std::string &text) : m_sString(text) {}
    static CCString *create(const std::string &text) { return detail::pooled(new CCString(text)); }
    static CCString *createWithFormat(const char *format, ...);
    static CCString *createWithData(const unsigned char *bytes, unsigned long size) {
        return bytes ? create(std::string((const char *)bytes, size).c_str()) : nullptr;
    }
    static CCString *createWithContentsOfFile(const char *file);
    bool initWithFormat(const char *format, ...);

    int intValue() const { return atoi(getCString()); }
    unsigned int uintValue() const { return intValue(); }
    float floatValue() const { return float(doubleValue()); }
    double doubleValue() const;
    bool boolValue() const { return length() && m_sString != "0" && m_sString != "false"; }
    const char *getCString() const { return m_sString.c_str(); }
    unsigned int length() const { return unsigned(m_sString.size()); }
    int compare(const char *other) const { return strcmp(getCString(), other); }
    CCObject *copyWithZone(CCZone *) override { return new CCString(m_sString); }
    bool isEqual(const CCObject *other) override;
    void acceptVisitor(CCDataVisitor &visitor) override;
};

} // namespace cocos2d

#endif
