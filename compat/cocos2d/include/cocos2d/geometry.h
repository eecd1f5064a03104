// Points, sizes, rectangles and affine transforms.
#ifndef HEDGEROW_COCOS2D_GEOMETRY_H
#define HEDGEROW_COCOS2D_GEOMETRY_H

#include "macros.h"

#define ccp(x, y) cocos2d::CCPoint((float)(x), (float)(y))
#define CCPointMake(x, y) CCPoint((float)(x), (float)(y))
#define CCSizeMake(width, height) CCSize((float)(width), (float)(height))
#define CCRectMake(x, y, width, height) CCRect((float)(x), (float)(y), (float)(width), (float)(height))

namespace cocos2d {

class CCSize;

class CCPoint {
public:
    float x, y;

    constexpr CCPoint() : x(0), y(0) {}
    constexpr CCPoint(float across, float up) : x(across), y(up) {}
    CCPoint(const CCSize &size);
    CCPoint operator+(const CCPoint &other) const { return {x + other.x, y + other.y}; }
    CCPoint operator-(const CCPoint &other) const { return {x - other.x, y - other.y}; }
    CCPoint operator-() const { return {-x, -y}; }
    CCPoint operator*(float factor) const { return {x * factor, y * factor}; }
    CCPoint operator/(float divisor) const { return {x / divisor, y / divisor}; }
    void setPoint(float across, float up) {
        x = across;
        y = up;
    }
    bool equals(const CCPoint &other) const {
        return fabsf(x - other.x) < FLT_EPSILON && fabsf(y - other.y) < FLT_EPSILON;
    }
    bool fuzzyEquals(const CCPoint &other, float slack) const {
        return fabsf(x - other.x) <= slack && fabsf(y - other.y) <= slack;
    }
    float dot(const CCPoint &other) const { return x * other.x + y * other.y; }
    float cross(const CCPoint &other) const { return x * other.y - y * other.x; }
    float getLengthSq() const { return dot(*this); }
    float getLength() const { return sqrtf(getLengthSq()); }
    float getDistanceSq(const CCPoint &other) const { return (*this - other).getLengthSq(); }
    float getDistance(const CCPoint &other) const { return (*this - other).getLength(); }
    float getAngle() const { return atan2f(y, x); }
    float getAngle(const CCPoint &other) const { return other.normalize().unrotate(normalize()).getAngle(); }
    CCPoint getPerp() const { return {-y, x}; }
    CCPoint getRPerp() const { return {y, -x}; }
    CCPoint project(const CCPoint &onto) const { return onto * (dot(onto) / onto.getLengthSq()); }
    CCPoint rotate(const CCPoint &turn) const { return *this * turn.x + getPerp() * turn.y; }
    CCPoint unrotate(const CCPoint &turn) const { return rotate({turn.x, -turn.y}); }
    CCPoint normalize() const { return getLength() == 0 ? CCPoint(1, 0) : *this / getLength(); }
    CCPoint lerp(const CCPoint &other, float share) const { return *this * (1 - share) + other * share; }
    CCPoint rotateByAngle(const CCPoint &pivot, float angle) const {
        return pivot + (*this - pivot).rotate(forAngle(angle));
    }
    static CCPoint forAngle(float angle) { return {cosf(angle), sinf(angle)}; }
};

class CCSize {
public:
    float width, height;

    constexpr CCSize() : width(0), height(0) {}
    constexpr CCSize(float across, float up) : width(across), height(up) {}
    CCSize(const CCPoint &point) : width(point.x), height(point.y) {}
    CCSize operator+(const CCSize &other) const { return {width + other.width, height + other.height}; }
    CCSize operator-(const CCSize &other) const { return {width - other.width, height - other.height}; }
    CCSize operator*(float factor) const { return {width * factor, height * factor}; }
    CCSize operator/(float divisor) const { return {width / divisor, height / divisor}; }
    void setSize(float across, float up) {
        width = across;
        height = up;
    }
    bool equals(const CCSize &other) const { return CCPoint(*this).equals(other); }
};

inline CCPoint::CCPoint(const CCSize &size) : x(size.width), y(size.height) {}

// Its tests include its edges.
class CCRect {
public:
    CCPoint origin;
    CCSize size;

    constexpr CCRect() {}
    constexpr CCRect(float x, float y, float width, float height) : origin(x, y), size(width, height) {}
    CCRect(const CCPoint &corner, const CCSize &extent) : origin(corner), size(extent) {}
    void setRect(float x, float y, float width, float height) { *this = CCRect(x, y, width, height); }
    float getMinX() const { return origin.x; }
    float getMidX() const { return origin.x + size.width / 2; }
    float getMaxX() const { return origin.x + size.width; }
    float getMinY() const { return origin.y; }
    float getMidY() const { return origin.y + size.height / 2; }
    float getMaxY() const { return origin.y + size.height; }
    bool equals(const CCRect &other) const { return origin.equals(other.origin) && size.equals(other.size); }
    bool containsPoint(const CCPoint &at) const {
        return origin.x <= at.x && at.x <= getMaxX() && origin.y <= at.y && at.y <= getMaxY();
    }
    bool intersectsRect(const CCRect &other) const {
        return origin.x <= other.getMaxX() && other.origin.x <= getMaxX() && origin.y <= other.getMaxY() &&
               other.origin.y <= getMaxY();
    }
};

constexpr CCPoint CCPointZero;
constexpr CCSize CCSizeZero;
constexpr CCRect CCRectZero;

// From such texts as "{1,2}" and "{{1,2},{3,4}}". Anything else gives zeroes.
CCPoint CCPointFromString(const char *text);
CCRect CCRectFromString(const char *text);
inline CCSize CCSizeFromString(const char *text) { return CCPointFromString(text); }

typedef const CCPoint &PointIn;
inline float clampf(float value, float a, float b) { return std::max(std::min(a, b), std::min(value, std::max(a, b))); }
inline CCPoint ccpNeg(PointIn a) { return -a; }
inline CCPoint ccpAdd(PointIn a, PointIn b) { return a + b; }
inline CCPoint ccpSub(PointIn a, PointIn b) { return a - b; }
inline CCPoint ccpMult(PointIn a, float factor) { return a * factor; }
inline CCPoint ccpCompMult(PointIn a, PointIn b) { return {a.x * b.x, a.y * b.y}; }
inline CCPoint ccpCompOp(PointIn a, float (*change)(float)) { return {change(a.x), change(a.y)}; }
inline CCPoint ccpMidpoint(PointIn a, PointIn b) { return (a + b) / 2; }
inline CCPoint ccpPerp(PointIn a) { return a.getPerp(); }
inline CCPoint ccpRPerp(PointIn a) { return a.getRPerp(); }
inline CCPoint ccpProject(PointIn a, PointIn onto) { return a.project(onto); }
inline CCPoint ccpRotate(PointIn a, PointIn turn) { return a.rotate(turn); }
inline CCPoint ccpUnrotate(PointIn a, PointIn turn) { return a.unrotate(turn); }
inline CCPoint ccpRotateByAngle(PointIn a, PointIn pivot, float angle) { return a.rotateByAngle(pivot, angle); }
inline CCPoint ccpNormalize(PointIn a) { return a.normalize(); }
inline CCPoint ccpForAngle(float angle) { return CCPoint::forAngle(angle); }
inline CCPoint ccpLerp(PointIn a, PointIn b, float share) { return a.lerp(b, share); }

inline CCPoint ccpClamp(PointIn a, PointIn from, PointIn to) {
    return {clampf(a.x, from.x, to.x), clampf(a.y, from.y, to.y)};
}

inline CCPoint ccpFromSize(const CCSize &size) { return size; }
inline float ccpDot(PointIn a, PointIn b) { return a.dot(b); }
inline float ccpCross(PointIn a, PointIn b) { return a.cross(b); }
inline float ccpLength(PointIn a) { return a.getLength(); }
inline float ccpLengthSQ(PointIn a) { return a.getLengthSq(); }
inline float ccpDistance(PointIn a, PointIn b) { return a.getDistance(b); }
inline float ccpDistanceSQ(PointIn a, PointIn b) { return a.getDistanceSq(b); }
inline float ccpToAngle(PointIn a) { return a.getAngle(); }
inline float ccpAngleSigned(PointIn a, PointIn b) { return a.getAngle(b); }
inline float ccpAngle(PointIn a, PointIn b) { return fabsf(a.getAngle(b)); }
inline bool ccpFuzzyEqual(PointIn a, PointIn b, float slack) { return a.fuzzyEquals(b, slack); }
// Gives how far along a-b and along c-d the two lines cross.
bool ccpLineIntersect(PointIn a, PointIn b, PointIn c, PointIn d, float *first, float *second);
bool ccpSegmentIntersect(PointIn a, PointIn b, PointIn c, PointIn d);
CCPoint ccpIntersectPoint(PointIn a, PointIn b, PointIn c, PointIn d);

struct CCAffineTransform {
    float a, b, c, d, tx, ty;
};

typedef const CCAffineTransform &TransformIn;
constexpr CCAffineTransform CCAffineTransformIdentity = {1, 0, 0, 1, 0, 0};
inline CCAffineTransform CCAffineTransformMake(float a, float b, float c, float d, float tx, float ty) {
    return {a, b, c, d, tx, ty};
}

inline CCAffineTransform CCAffineTransformMakeIdentity() { return CCAffineTransformIdentity; }

inline CCPoint CCPointApplyAffineTransform(PointIn p, TransformIn t) {
    return {float(double(t.a) * p.x + double(t.c) * p.y + t.tx), float(double(t.b) * p.x + double(t.d) * p.y + t.ty)};
}

inline CCSize CCSizeApplyAffineTransform(const CCSize &size, TransformIn t) {
    return CCPointApplyAffineTransform(size, {t.a, t.b, t.c, t.d, 0, 0});
}

CCRect CCRectApplyAffineTransform(const CCRect &rect, TransformIn t);
// `first`, and then `second`.
CCAffineTransform CCAffineTransformConcat(TransformIn first, TransformIn second);
CCAffineTransform CCAffineTransformInvert(TransformIn t);
inline CCAffineTransform CCAffineTransformTranslate(TransformIn t, float x, float y) {
    return CCAffineTransformConcat({1, 0, 0, 1, x, y}, t);
}

inline CCAffineTransform CCAffineTransformScale(TransformIn t, float x, float y) {
    return CCAffineTransformConcat({x, 0, 0, y, 0, 0}, t);
}

inline CCAffineTransform CCAffineTransformRotate(TransformIn t, float angle) {
    return CCAffineTransformConcat({cosf(angle), sinf(angle), -sinf(angle), cosf(angle), 0, 0}, t);
}

inline bool CCAffineTransformEqualToTransform(TransformIn one, TransformIn other) {
    return std::equal(&one.a, &one.ty + 1, &other.a);
}

void CGAffineToGL(const CCAffineTransform *t, GLfloat *matrix);
void GLToCGAffine(const GLfloat *matrix, CCAffineTransform *t);

} // namespace cocos2d

#endif
