// What the parts of the cocos2d-x layer share.
#ifndef HEDGEROW_COCOS2D_INTERNAL_H
#define HEDGEROW_COCOS2D_INTERNAL_H

#include "legacy.h"

#include <array>
#include <cocos-ext.h>
#include <optional>
#include <utility>

namespace cocos2d::detail {

using hedgerow::engine;

inline CCDirector *director() { return CCDirector::sharedDirector(); }
inline CCGLProgram *builtIn(const char *key) { return CCShaderCache::sharedShaderCache()->programForKey(key); }
inline uint32_t packed(ccColor4B color) { return uint32_t(color.a) << 24 | color.r << 16 | color.g << 8 | color.b; }
inline ccColor4B withAlpha(ccColor3B color, GLubyte alpha) { return {color.r, color.g, color.b, alpha}; }
inline bool operator==(ccBlendFunc one, ccBlendFunc other) { return one.src == other.src && one.dst == other.dst; }

// What the engine has lent: an array, which may be null.
template <typename Record> class Lent {
public:
    Lent(Record *first, size_t count) : m_first(first), m_count(first ? count : 0) {}
    Lent(const Lent &) = delete;
    ~Lent() { hge_resource_free(m_first); }
    explicit operator bool() const { return m_count; }
    const Record *operator->() const { return m_first; }
    const Record *begin() const { return m_first; }
    const Record *end() const { return m_first + m_count; }

private:
    Record *m_first;
    size_t m_count;
};

// Reads the bytes of `name` with one of hge_markup_*. A missing file has been logged already.
template <typename Record>
Lent<Record> parsed(Record *read(const void *, size_t, size_t *), const std::string &bytes, const char *name) {
    size_t count = 0;
    Record *first = read(bytes.data(), bytes.size(), &count);
    if (!first && !bytes.empty()) CCLog("%s cannot be read: %s", name, hge_last_error());
    return {first, count};
}

inline CCPoint bezierAt(std::array<CCPoint, 4> points, float t) {
    CCPoint place;
    hge_curve_bezier(&points[0].x, t, &place.x, &place.y);
    return place;
}

// The objects of an array as it is now, which are held meanwhile.
template <typename Class> class Snapshot {
public:
    Snapshot(CCArray *array) { m_held.addObjectsFromArray(array); }
    Class **begin() { return reinterpret_cast<Class **>(m_held.data->arr); }
    Class **end() { return begin() + m_held.count(); }

private:
    CCArray m_held;
};

inline bool mentions(const std::string &text, std::string_view lower) {
    return std::search(text.begin(), text.end(), lower.begin(), lower.end(),
                       [](unsigned char a, char b) { return tolower(a) == b; }) != text.end();
}

inline bool isShown(CCNode *node) { return !node || (node->isVisible() && isShown(node->getParent())); }

template <typename Options> Options sized() {
    Options options = {};
    options.size = sizeof options;
    return options;
}

template <typename Class> CCArray *arrayOf(const std::vector<Class *> &objects) {
    CCArray *array = CCArray::create();
    for (Class *object : objects) array->addObject(object);
    return array;
}

template <typename Class> Class *retained(Class *object) {
    CC_SAFE_RETAIN(object);
    return object;
}

inline CCObject *copyOrSame(CCObject *object) {
    CCObject *copy = copied(object);
    return copy ? copy : object;
}

inline CCDictionary *dictionaryIn(CCDictionary *list, const char *key) {
    return list ? dynamic_cast<CCDictionary *>(list->objectForKey(key)) : nullptr;
}

template <typename Test> void removeWhere(CCDictionary &dictionary, Test goes) {
    for (CCDictElement *each, *next = dictionary.m_pElements; (each = next);) {
        if (next = each->next; goes(each->getObject())) dictionary.removeObjectForElememt(each);
    }
}

// What a map of iterators leads to, or null.
template <typename Map, typename Key> auto *entryIn(Map &map, Key key) {
    auto found = map.find(key);
    return found == map.end() ? nullptr : &*found->second;
}

// Holds an object until the end of a scope.
class Held {
public:
    Held(CCObject *object) : m_object(object) { CC_SAFE_RETAIN(m_object); }
    Held(const Held &) = delete;
    ~Held() { CC_SAFE_RELEASE(m_object); }

private:
    CCObject *m_object;
};

// director.cpp. Opens the window and begins a frame, if need be, since games draw and call GL at any time.
bool ensureFrame();
// Sets both matrices, and leaves the viewport.
void loadProjection(ccDirectorProjection projection);

// files.cpp. The name under which the engine has a game's file, and its bytes; none if it is missing.
std::string pathOf(const char *file);
std::string bytesOf(const char *file);
// Whether a name that has been read from `file` stays inside the game's folders. If not, that is logged.
bool mayName(const char *file, const std::string &name);

// markup.cpp. A property list's value, in the pool, and the other way.
CCObject *valueOf(const std::string &bytes, const char *name);
std::string listOf(CCObject *value);

// space.cpp. The matrix stacks are kept in step with the engine's transform, which the engine changes as it walks a
// tree.
struct Space {
    kmMat4 projection, modelView;
    // The engine's transform when it stood for `modelView`.
    CCAffineTransform given;
    CCRect viewport, scissor;
    // Of the screen, which has y down; 0 for a target, whose first row is at the bottom.
    float height;
    bool isScissored, hasDepth;
};
extern Space space;
// Brings `modelView` up to date with the engine's transform.
void readSpace();
// The other way. With `inDepth` a vertex's z counts.
void writeSpace(bool inDepth = false);
void writeClip();
// From the current space to the frame's or the target's pixels, while that is flat.
bool flatTransform(CCAffineTransform *transform);
// Draws on a target until the matching endTarget, with the whole of it as the viewport.
void beginTarget(CCTexture2D *target, bool hasDepth);
void endTarget();

// Draws in depth until the end of a scope.
struct InDepth {
    InDepth() {
        readSpace();
        writeSpace(true);
    }
    ~InDepth() {
        readSpace();
        writeSpace();
    }
};

// opengl.cpp
struct GLState {
    ccBlendFunc blend = {CC_BLEND_SRC, CC_BLEND_DST};
    ccColor4F clearColor = {0, 0, 0, 1};
    GLuint program = 0, textures[8] = {};
    float lineWidth = 1;
    bool blends = true, testsDepth = false, isHandedOver = false, screenHasDepth = false;
};
extern GLState gl;
void leaveGL();

// quads.cpp. The engine's own mode for a blend function, which is its fast path; or NO_MODE.
enum : uint32_t { NO_MODE = ~0u };
uint32_t modeFor(ccBlendFunc blend, bool isPremultiplied);
ccBlendFunc usualBlend(CCTexture2D *texture);
// With a program of the game's own, they go through GL.
void drawQuads(CCTexture2D *texture, const ccV3F_C4B_T2F_Quad *quads, size_t count, ccBlendFunc blend,
               CCGLProgram *program = nullptr);
ccV3F_C4B_T2F_Quad quadOf(const CCRect &place, const CCRect &uv, ccColor4B color);
// The vertex at a share of a quad's width and height.
ccV3F_C4B_T2F inside(const ccV3F_C4B_T2F_Quad &quad, PointIn at);
// As a sprite's vertices have it.
ccColor4B vertexColor(ccColor3B color, GLubyte opacity, bool premultiplies);

// node.cpp. The first is for a hook: it keeps `space` in step, and carries an exception round the engine to the second.
void callFromEngine(const std::function<void()> &call);
void visitInEngine(hge_node node);
void lookThrough(CCCamera *camera, PointIn pivot);

// textures.cpp. The cache's texture for one that the engine has loaded by itself.
CCTexture2D *wrapperOf(hge_texture texture);

} // namespace cocos2d::detail

using namespace cocos2d;
using namespace cocos2d::detail;

#endif
