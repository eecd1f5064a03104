#ifndef __CCOBJECT_H__
#define __CCOBJECT_H__

#include "../ccMacros.h"

namespace cocos2d {

// Its count starts at 1, and it deletes itself at 0.
class CCObject {
public:
    CCObject() : m_uReference(1), m_uAutoReleaseCount(0) {}
    virtual ~CCObject();

    void retain() { m_uReference++; }
    void release();
    // Releases it once the frame has been drawn.
    CCObject *autorelease();
    unsigned int retainCount() const { return m_uReference; }

    // Not in cocos2d-x: the director calls it after each frame.
    static void drainPool();

protected:
    unsigned int m_uReference;
    unsigned int m_uAutoReleaseCount;
};

typedef void (CCObject::*SEL_CallFunc)();

} // namespace cocos2d

#define callfunc_selector(method) (cocos2d::SEL_CallFunc)(&method)

#endif
