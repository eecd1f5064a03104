#ifndef __CCMACROS_H__
#define __CCMACROS_H__

#include <cstddef>

#define NS_CC_BEGIN namespace cocos2d {
#define NS_CC_END }
#define USING_NS_CC using namespace cocos2d

#define CC_SAFE_RETAIN(object)          \
    do {                                \
        if (object) (object)->retain(); \
    } while (0)
#define CC_SAFE_RELEASE(object)          \
    do {                                 \
        if (object) (object)->release(); \
    } while (0)
#define CC_DEGREES_TO_RADIANS(degrees) ((degrees)*0.017453292519943295f)
#define CC_RADIANS_TO_DEGREES(radians) ((radians)*57.29577951308232f)

#define CREATE_FUNC(Class)                                         \
    static Class *create() {                                       \
        Class *made = new Class();                                 \
        return cocos2d::detail::autoreleaseIf(made->init(), made); \
    }

namespace cocos2d {
namespace detail {

// The end of every `create`: the object is autoreleased if it has initialised, and deleted if not.
template <typename Class> Class *autoreleaseIf(bool initialised, Class *made) {
    if (initialised) return made->autorelease(), made;
    delete made;
    return NULL;
}

} // namespace detail
} // namespace cocos2d

#endif
