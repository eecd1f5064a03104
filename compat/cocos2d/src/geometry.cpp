// Points, rectangles and transforms.
#include "internal.h"

#include <charconv>

namespace cocos2d {

template <size_t count> static std::array<float, count> numbersIn(const char *text) {
    std::array<float, count> numbers = {};
    for (float &number : numbers) {
        const char *start = text ? text + strspn(text, "{}, \t+") : "";
        auto [end, fault] = std::from_chars(start, start + strlen(start), number);
        if (fault != std::errc()) return {};
        text = end;
    }
    return numbers;
}

CCPoint CCPointFromString(const char *text) { return std::make_from_tuple<CCPoint>(numbersIn<2>(text)); }
CCRect CCRectFromString(const char *text) { return std::make_from_tuple<CCRect>(numbersIn<4>(text)); }

bool ccpLineIntersect(PointIn a, PointIn b, PointIn c, PointIn d, float *first, float *second) {
    if (a.equals(b) || c.equals(d)) return false;
    float divisor = (b - a).cross(d - c);
    *first = (d - c).cross(a - c);
    *second = (b - a).cross(a - c);
    if (!divisor) return !*first || !*second;
    *first /= divisor;
    *second /= divisor;
    return true;
}

bool ccpSegmentIntersect(PointIn a, PointIn b, PointIn c, PointIn d) {
    float first, second;
    return ccpLineIntersect(a, b, c, d, &first, &second) && first >= 0 && first <= 1 && second >= 0 && second <= 1;
}

CCPoint ccpIntersectPoint(PointIn a, PointIn b, PointIn c, PointIn d) {
    float first, second;
    return ccpLineIntersect(a, b, c, d, &first, &second) ? a + (b - a) * first : CCPointZero;
}

CCRect CCRectApplyAffineTransform(const CCRect &rect, TransformIn t) {
    CCPoint least = CCPointApplyAffineTransform(rect.origin, t), most = least;
    for (CCPoint corner : {ccp(rect.getMaxX(), rect.getMinY()), ccp(rect.getMinX(), rect.getMaxY()),
                           ccp(rect.getMaxX(), rect.getMaxY())}) {
        corner = CCPointApplyAffineTransform(corner, t);
        least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
    }
    return {least, most - least};
}

CCAffineTransform CCAffineTransformConcat(TransformIn first, TransformIn then) {
    auto across = [&](float x, float y) { return x * then.a + y * then.c; };
    auto up = [&](float x, float y) { return x * then.b + y * then.d; };
    return {across(first.a, first.b),
            up(first.a, first.b),
            across(first.c, first.d),
            up(first.c, first.d),
            across(first.tx, first.ty) + then.tx,
            up(first.tx, first.ty) + then.ty};
}

CCAffineTransform CCAffineTransformInvert(TransformIn t) {
    float by = 1 / (t.a * t.d - t.b * t.c);
    return {by * t.d, -by * t.b, -by * t.c, by * t.a, by * (t.c * t.ty - t.d * t.tx), by * (t.b * t.tx - t.a * t.ty)};
}

void CGAffineToGL(const CCAffineTransform *t, GLfloat *matrix) {
    const GLfloat made[] = {t->a, t->b, 0, 0, t->c, t->d, 0, 0, 0, 0, 1, 0, t->tx, t->ty, 0, 1};
    std::copy_n(made, 16, matrix);
}

void GLToCGAffine(const GLfloat *m, CCAffineTransform *t) { *t = {m[0], m[1], m[4], m[5], m[12], m[13]}; }

unsigned long ccNextPOT(unsigned long value) { return value > 1 ? 2 * ccNextPOT(value / 2 + value % 2) : value; }

} // namespace cocos2d
