// cocos2d-x's macros, and the layer's own for declaring its classes.
#ifndef HEDGEROW_COCOS2D_MACROS_H
#define HEDGEROW_COCOS2D_MACROS_H

#include <algorithm>
#include <assert.h>
#include <cmath>
#include <ctype.h>
#include <float.h>
#include <functional>
#include <limits.h>
#include <list>
#include <map>
#include <math.h>
#include <memory>
#include <set>
#include <sstream>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <string>
#include <sys/time.h>
#include <time.h>
#include <tuple>
#include <unistd.h>
#include <unordered_map>
#include <vector>

#include "opengl.h"

#define COCOS2D_VERSION 0x00020100
#define CC_PLATFORM_UNKNOWN 0
#define CC_PLATFORM_IOS 1
#define CC_PLATFORM_ANDROID 2
#define CC_PLATFORM_WIN32 3
#define CC_PLATFORM_MARMALADE 4
#define CC_PLATFORM_LINUX 5
#define CC_PLATFORM_BADA 6
#define CC_PLATFORM_BLACKBERRY 7
#define CC_PLATFORM_MAC 8
#define CC_PLATFORM_NACL 9
#define CC_PLATFORM_EMSCRIPTEN 10
#define CC_PLATFORM_TIZEN 11
#define CC_PLATFORM_WINRT 12
#define CC_PLATFORM_WP8 13
#ifndef CC_TARGET_PLATFORM
#define CC_TARGET_PLATFORM CC_PLATFORM_LINUX
#endif

#define CC_DLL
#define CC_EX_DLL
#define CC_DEPRECATED_ATTRIBUTE
#define CC_UNUSED __attribute__((unused))
#define CC_UNUSED_PARAM(name) (void)(name)
#define CC_FORMAT_PRINTF(format, first)
#define NS_CC_BEGIN namespace cocos2d {
#define NS_CC_END }
#define USING_NS_CC using namespace cocos2d
#define NS_CC_EXT_BEGIN NS_CC_BEGIN namespace extension {
#define NS_CC_EXT_END \
    NS_CC_END         \
    }
#define USING_NS_CC_EXT using namespace cocos2d::extension

#ifndef MIN
#define MIN(a, b) ((b) < (a) ? (b) : (a))
#define MAX(a, b) ((a) < (b) ? (b) : (a))
#endif
#define CC_SWAP(a, b, Type) \
    {                       \
        Type swapped = (a); \
        a = b, b = swapped; \
    }
#define CCRANDOM_0_1() ((float)rand() / RAND_MAX)
#define CCRANDOM_MINUS1_1() (2 * CCRANDOM_0_1() - 1)
#define CC_DEGREES_TO_RADIANS(angle) ((angle)*0.01745329252f)
#define CC_RADIANS_TO_DEGREES(angle) ((angle)*57.29577951f)
#define kCCRepeatForever (UINT_MAX - 1)
#define CC_INVALID_INDEX 0xFFFFFFFF
#define CC_MAX_TOUCHES 5
#define CC_BLEND_SRC GL_ONE
#define CC_BLEND_DST GL_ONE_MINUS_SRC_ALPHA

#define CC_BREAK_IF(condition) \
    if (condition) break
#define CC_SAFE_DELETE(object) \
    do {                       \
        delete (object);       \
        (object) = 0;          \
    } while (0)
#define CC_SAFE_DELETE_ARRAY(array) \
    do {                            \
        delete[](array);            \
        (array) = 0;                \
    } while (0)
#define CC_SAFE_FREE(memory) \
    do {                     \
        free(memory);        \
        (memory) = 0;        \
    } while (0)
#define CC_SAFE_RETAIN(object)          \
    do {                                \
        if (object) (object)->retain(); \
    } while (0)
#define CC_SAFE_RELEASE(object)          \
    do {                                 \
        if (object) (object)->release(); \
    } while (0)
#define CC_SAFE_RELEASE_NULL(object) \
    do {                             \
        if (object) {                \
            (object)->release();     \
            (object) = 0;            \
        }                            \
    } while (0)

// A failed assertion is logged, and the game goes on.
#define CCAssert(condition, message)                                                     \
    do {                                                                                 \
        if (!(condition)) cocos2d::detail::failedAssertion(__FILE__, __LINE__, message); \
    } while (0)
#define CC_ASSERT(condition) CCAssert(condition, #condition)
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
#define CCLOG(...) cocos2d::CCLog(__VA_ARGS__)
#else
#define CCLOG(...) \
    do {           \
    } while (0)
#endif
#define CCLOGINFO(...) \
    do {               \
    } while (0)
#define CCLOGWARN CCLOG
#define CCLOGERROR CCLOG
#define CHECK_GL_ERROR_DEBUG()
#define CC_DIRECTOR_END() cocos2d::CCDirector::sharedDirector()->end()
#define CC_ENABLE_CACHE_TEXTURE_DATA 0
#define CC_FIX_ARTIFACTS_BY_STRECHING_TEXEL 0
#define CC_DISABLE_COPY(Class) \
private:                       \
    Class(const Class &);      \
    Class &operator=(const Class &);
#define DISALLOW_COPY_AND_ASSIGN(Class) \
    Class(const Class &);               \
    void operator=(const Class &)
#define CC_SWAP_INT16_BIG_TO_HOST __builtin_bswap16
#define CC_SWAP_INT32_BIG_TO_HOST __builtin_bswap32
#define CC_SWAP_INT16_LITTLE_TO_HOST(number) (number)
#define CC_SWAP_INT32_LITTLE_TO_HOST(number) (number)
#define CC_PROFILER_START(name)
#define CC_PROFILER_STOP(name)
#define CC_INCREMENT_GL_DRAWS(count) (g_uNumberOfDraws += (count))
extern unsigned int g_uNumberOfDraws;

#define CC_NODE_DRAW_SETUP()                          \
    do {                                              \
        getShaderProgram()->use();                    \
        getShaderProgram()->setUniformsForBuiltins(); \
    } while (0)
#define CC_CONTENT_SCALE_FACTOR() cocos2d::detail::contentScale
#define CC_POINT_PIXELS_TO_POINTS(point) (cocos2d::CCPoint(point) / CC_CONTENT_SCALE_FACTOR())
#define CC_POINT_POINTS_TO_PIXELS(point) (cocos2d::CCPoint(point) * CC_CONTENT_SCALE_FACTOR())
#define CC_SIZE_PIXELS_TO_POINTS(size) (cocos2d::CCSize(size) / CC_CONTENT_SCALE_FACTOR())
#define CC_SIZE_POINTS_TO_PIXELS(size) (cocos2d::CCSize(size) * CC_CONTENT_SCALE_FACTOR())
#define CC_RECT_PIXELS_TO_POINTS(rect) \
    cocos2d::CCRect(CC_POINT_PIXELS_TO_POINTS((rect).origin), CC_SIZE_PIXELS_TO_POINTS((rect).size))
#define CC_RECT_POINTS_TO_PIXELS(rect) \
    cocos2d::CCRect(CC_POINT_POINTS_TO_PIXELS((rect).origin), CC_SIZE_POINTS_TO_PIXELS((rect).size))

// The body of a `create`, which calls an `init` with these arguments.
#define HEDGEROW_CREATE(Class, ...) \
    Class *made = new Class();      \
    return cocos2d::detail::pooledIf(made->__VA_ARGS__, made)
// It calls no helper, since a game's class may have a private base.
#define CREATE_FUNC(Class)         \
    static Class *create() {       \
        Class *made = new Class(); \
        if (made->init()) {        \
            made->autorelease();   \
            return made;           \
        }                          \
        made->release();           \
        return nullptr;            \
    }

#define HEDGEROW_MEMBER(Type, ...) \
protected:                         \
    Type __VA_ARGS__;              \
                                   \
public:
#define CC_PROPERTY_READONLY(Type, member, Name) \
    HEDGEROW_MEMBER(Type, member)                \
    virtual Type get##Name();
#define CC_PROPERTY_READONLY_PASS_BY_REF(Type, member, Name) \
    HEDGEROW_MEMBER(Type, member)                            \
    virtual const Type &get##Name();
#define CC_PROPERTY(Type, member, Name) CC_PROPERTY_READONLY(Type, member, Name) virtual void set##Name(Type);
#define CC_PROPERTY_PASS_BY_REF(Type, member, Name) \
    CC_PROPERTY_READONLY_PASS_BY_REF(Type, member, Name) virtual void set##Name(const Type &);
#define CC_SYNTHESIZE_READONLY(Type, member, Name) \
    HEDGEROW_MEMBER(Type, member)                  \
    virtual Type get##Name() const { return member; }
#define CC_SYNTHESIZE_READONLY_PASS_BY_REF(Type, member, Name) \
    HEDGEROW_MEMBER(Type, member)                              \
    virtual const Type &get##Name() const { return member; }
#define CC_SYNTHESIZE(Type, member, Name) \
    CC_SYNTHESIZE_READONLY(Type, member, Name) virtual void set##Name(Type given_) { member = given_; }
#define CC_SYNTHESIZE_PASS_BY_REF(Type, member, Name)                                                   \
    CC_SYNTHESIZE_READONLY_PASS_BY_REF(Type, member, Name) virtual void set##Name(const Type &given_) { \
        member = given_;                                                                                \
    }
#define CC_SYNTHESIZE_RETAIN(Type, member, Name)                                     \
    CC_SYNTHESIZE_READONLY(Type, member, Name) virtual void set##Name(Type given_) { \
        cocos2d::detail::hold(member, given_);                                       \
    }

// The layer's own properties, which start with a value.
#define HEDGEROW_GETTER(Type, member, Name, ...) \
    HEDGEROW_MEMBER(Type, member{__VA_ARGS__})   \
    Type get##Name() { return member; }
#define HEDGEROW_FIELD(Type, member, Name, ...)      \
    HEDGEROW_GETTER(Type, member, Name, __VA_ARGS__) \
    void set##Name(Type given_) { member = given_; }
#define HEDGEROW_VALUE(Type, member, Name, ...) \
    HEDGEROW_MEMBER(Type, member{__VA_ARGS__})  \
    const Type &get##Name() { return member; }  \
    void set##Name(const Type &given_) { member = given_; }
#define HEDGEROW_FLAG(member, Name, start)     \
    HEDGEROW_MEMBER(bool, member{start})       \
    virtual bool is##Name() { return member; } \
    virtual void set##Name(bool given_) { member = given_; }
// The class releases it when it is destroyed.
#define HEDGEROW_HELD(Type, member, Name)        \
    HEDGEROW_GETTER(Type, member, Name, nullptr) \
    void set##Name(Type given_) { cocos2d::detail::hold(member, given_); }

namespace cocos2d {

void CCLog(const char *format, ...);
void CCMessageBox(const char *message, const char *title);
inline const char *cocos2dVersion() { return "cocos2d-x 2.2.3 on Hedgerow"; }

namespace detail {

extern float contentScale;
void failedAssertion(const char *file, int line, const char *message);

template <typename Class> Class *pooledIf(bool isReady, Class *made) {
    if (isReady) {
        made->autorelease();
        return made;
    }
    made->release();
    return nullptr;
}

template <typename Class> Class *pooled(Class *made) {
    made->autorelease();
    return made;
}

template <typename Class, typename Given> void hold(Class *&member, Given given) {
    Class *old = member;
    if ((member = given)) member->retain();
    if (old) old->release();
}

template <typename... Classes> void drop(Classes *&...members) {
    for (int each : {(hold(members, nullptr), 0)...}) (void)each;
}

// The arguments from `first` up to a NULL.
template <typename Class> std::vector<Class *> listed(Class *first, va_list rest) {
    std::vector<Class *> all;
    for (Class *each = first; each; each = va_arg(rest, Class *)) all.push_back(each);
    return all;
}

} // namespace detail
} // namespace cocos2d

// Declares `name`, a vector of the arguments from `first` up to a NULL.
#define HEDGEROW_LISTED(name, first)                  \
    va_list rest;                                     \
    va_start(rest, first);                            \
    auto name = cocos2d::detail::listed(first, rest); \
    va_end(rest)

using namespace std;

#endif
