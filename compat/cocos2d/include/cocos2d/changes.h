// Actions that change a node over time, each through its virtual getters and setters.
#ifndef HEDGEROW_COCOS2D_CHANGES_H
#define HEDGEROW_COCOS2D_CHANGES_H

#include "eases.h"
#include "sprites.h"

#define HEDGEROW_SPREAD(...) __VA_ARGS__
// The create and the copyWithZone of an action whose initWithDuration takes the seconds and then `parameters`, which
// are passed on as `arguments` and kept as `members`.
#define HEDGEROW_TIMED(Class, parameters, arguments, members)                         \
public:                                                                               \
    static Class *create(float seconds, HEDGEROW_SPREAD parameters) {                 \
        HEDGEROW_CREATE(Class, initWithDuration(seconds, HEDGEROW_SPREAD arguments)); \
    }                                                                                 \
    HEDGEROW_COPY(Class, initWithDuration(m_fDuration, HEDGEROW_SPREAD members))

namespace cocos2d {

namespace detail {

// Whatever else moves the node meanwhile moves the start too.
class Moving : public CCActionInterval {
public:
    void startWithTarget(CCNode *target) override {
        CCActionInterval::startWithTarget(target);
        m_previousPosition = m_startPosition = target->getPosition();
    }

protected:
    void moveFromStart(PointIn offset) {
        if (!m_pTarget) return;
        m_startPosition = m_startPosition + (m_pTarget->getPosition() - m_previousPosition);
        m_pTarget->setPosition(m_previousPosition = m_startPosition + offset);
    }
    CCPoint m_startPosition, m_previousPosition;
};

} // namespace detail

class CCMoveBy : public detail::Moving {
    HEDGEROW_TIMED(CCMoveBy, (PointIn by), (by), (m_positionDelta))
    bool initWithDuration(float seconds, PointIn by) {
        m_positionDelta = by;
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override { moveFromStart(m_positionDelta * t); }
    CCActionInterval *reverse() override { return create(m_fDuration, -m_positionDelta); }

protected:
    CCPoint m_positionDelta;
};

class CCMoveTo : public CCMoveBy {
    HEDGEROW_TIMED(CCMoveTo, (PointIn to), (to), (m_endPosition))
    bool initWithDuration(float seconds, PointIn to) {
        m_endPosition = to;
        return CCActionInterval::initWithDuration(seconds);
    }
    void startWithTarget(CCNode *target) override {
        CCMoveBy::startWithTarget(target);
        m_positionDelta = m_endPosition - m_startPosition;
    }

protected:
    CCPoint m_endPosition;
};

class CCJumpBy : public detail::Moving {
    HEDGEROW_TIMED(CCJumpBy, (PointIn by, float height, unsigned int jumps), (by, height, jumps),
                   (m_delta, m_height, m_nJumps))
    bool initWithDuration(float seconds, PointIn by, float height, unsigned int jumps) {
        m_delta = by;
        m_height = height;
        m_nJumps = jumps;
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override;
    CCActionInterval *reverse() override { return create(m_fDuration, -m_delta, m_height, m_nJumps); }

protected:
    CCPoint m_delta;
    float m_height = 0;
    unsigned int m_nJumps = 0;
};

class CCJumpTo : public CCJumpBy {
    HEDGEROW_TIMED(CCJumpTo, (PointIn to, float height, int jumps), (to, height, jumps), (m_delta, m_height, m_nJumps))
    void startWithTarget(CCNode *target) override {
        CCJumpBy::startWithTarget(target);
        m_delta = m_delta - m_startPosition;
    }
};

struct ccBezierConfig {
    CCPoint endPosition, controlPoint_1, controlPoint_2;
};

class CCBezierBy : public detail::Moving {
    HEDGEROW_TIMED(CCBezierBy, (const ccBezierConfig &curve), (curve), (m_sConfig))
    bool initWithDuration(float seconds, const ccBezierConfig &curve) {
        m_sConfig = curve;
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override;
    CCActionInterval *reverse() override;

protected:
    ccBezierConfig m_sConfig;
};

class CCBezierTo : public CCBezierBy {
    HEDGEROW_TIMED(CCBezierTo, (const ccBezierConfig &curve), (curve), (m_sToConfig))
    bool initWithDuration(float seconds, const ccBezierConfig &curve) {
        m_sToConfig = curve;
        return CCActionInterval::initWithDuration(seconds);
    }
    void startWithTarget(CCNode *target) override;

protected:
    ccBezierConfig m_sToConfig;
};

class CCPointArray : public CCObject {
public:
    static CCPointArray *create(unsigned int capacity) { HEDGEROW_CREATE(CCPointArray, initWithCapacity(capacity)); }
    bool initWithCapacity(unsigned int capacity) {
        m_points.reserve(capacity);
        return true;
    }
    void addControlPoint(CCPoint point) { m_points.push_back(point); }
    void insertControlPoint(PointIn point, unsigned int index) {
        m_points.insert(m_points.begin() + std::min(index, count()), point);
    }
    void replaceControlPoint(PointIn point, unsigned int index) { m_points.at(index) = point; }
    // An index outside it, even -1, is the last point, which so bends the start of a spline.
    CCPoint getControlPointAtIndex(unsigned int index) {
        return count() ? m_points[std::min(index, count() - 1)] : CCPointZero;
    }
    void removeControlPointAtIndex(unsigned int index) {
        if (index < count()) m_points.erase(m_points.begin() + index);
    }
    unsigned int count() { return unsigned(m_points.size()); }
    CCPointArray *reverse() {
        CCPointArray *other = detail::copied(this);
        other->reverseInline();
        return other;
    }
    void reverseInline() { std::reverse(m_points.begin(), m_points.end()); }
    CCObject *copyWithZone(CCZone *) override { return new CCPointArray(*this); }
    // The place on the spline through them, from 0 at the first to 1 at the last.
    CCPoint splineAt(float tension, float t);

private:
    std::vector<CCPoint> m_points;
};

CCPoint ccCardinalSplineAt(PointIn before, PointIn from, PointIn to, PointIn after, float tension, float t);

class CCCardinalSplineTo : public CCActionInterval {
    HEDGEROW_TIMED(CCCardinalSplineTo, (CCPointArray * points, float tension), (points, tension),
                   (m_pPoints, m_fTension))
    ~CCCardinalSplineTo() { detail::drop(m_pPoints); }
    bool initWithDuration(float seconds, CCPointArray *points, float tension = 0.5f) {
        setPoints(points);
        m_fTension = tension;
        return CCActionInterval::initWithDuration(seconds);
    }
    void startWithTarget(CCNode *target) override {
        CCActionInterval::startWithTarget(target);
        m_previousPosition = target->getPosition();
        m_accumulatedDiff = CCPointZero;
    }
    void update(float t) override;
    virtual void updatePosition(CCPoint &position) { m_pTarget->setPosition(m_previousPosition = position); }
    CCActionInterval *reverse() override { return create(m_fDuration, m_pPoints->reverse(), m_fTension); }
    HEDGEROW_HELD(CCPointArray *, m_pPoints, Points)

protected:
    float m_fTension = 0;
    CCPoint m_previousPosition, m_accumulatedDiff;
};

class CCCardinalSplineBy : public CCCardinalSplineTo {
    HEDGEROW_TIMED(CCCardinalSplineBy, (CCPointArray * points, float tension), (points, tension),
                   (m_pPoints, m_fTension))
    void startWithTarget(CCNode *target) override {
        CCCardinalSplineTo::startWithTarget(target);
        m_startPosition = m_previousPosition;
    }
    void updatePosition(CCPoint &offset) override {
        m_pTarget->setPosition(m_previousPosition = m_startPosition + offset);
    }
    CCActionInterval *reverse() override;

protected:
    CCPoint m_startPosition;
};

class CCCatmullRomTo : public CCCardinalSplineTo {
    HEDGEROW_TIMED(CCCatmullRomTo, (CCPointArray * points), (points), (m_pPoints))
};

class CCCatmullRomBy : public CCCardinalSplineBy {
    HEDGEROW_TIMED(CCCatmullRomBy, (CCPointArray * points), (points), (m_pPoints))
};

namespace detail {

// Changes a pair of numbers steadily. `m_given` is what it was made with.
class Paired : public CCActionInterval {
public:
    bool initWithDuration(float seconds, float both) { return initWithDuration(seconds, both, both); }
    bool initWithDuration(float seconds, float x, float y) {
        m_given = CCPoint(x, y);
        return CCActionInterval::initWithDuration(seconds);
    }

protected:
    void begin(CCNode *target, PointIn start, PointIn change) {
        CCActionInterval::startWithTarget(target);
        m_start = start;
        m_change = change;
    }
    CCPoint m_given, m_start, m_change;
};

} // namespace detail

#define HEDGEROW_PAIRED(Class)                                                              \
    HEDGEROW_TIMED(Class, (float x, float y), (x, y), (m_given.x, m_given.y))               \
    static Class *create(float seconds, float both) { return create(seconds, both, both); } \
    void startWithTarget(CCNode *target) override;
#define HEDGEROW_SETS_PAIR(Name)                            \
    void update(float t) override {                         \
        if (CCNode *node = m_pTarget) {                     \
            node->m_passesLater = true;                     \
            node->set##Name##X(m_start.x + m_change.x * t); \
            node->m_passesLater = false;                    \
            node->set##Name##Y(m_start.y + m_change.y * t); \
            node->passWhatWaits();                          \
        }                                                   \
    }

// By the shorter way round.
class CCRotateTo : public detail::Paired {
    HEDGEROW_PAIRED(CCRotateTo)
    HEDGEROW_SETS_PAIR(Rotation)
};

class CCRotateBy : public detail::Paired {
    HEDGEROW_PAIRED(CCRotateBy)
    HEDGEROW_SETS_PAIR(Rotation)
    CCActionInterval *reverse() override { return create(m_fDuration, -m_given.x, -m_given.y); }
};

class CCScaleTo : public detail::Paired {
    HEDGEROW_PAIRED(CCScaleTo)
    HEDGEROW_SETS_PAIR(Scale)
};

class CCScaleBy : public CCScaleTo {
    HEDGEROW_PAIRED(CCScaleBy)
    CCActionInterval *reverse() override { return create(m_fDuration, 1 / m_given.x, 1 / m_given.y); }
};

class CCSkewTo : public detail::Paired {
    HEDGEROW_PAIRED(CCSkewTo)
    HEDGEROW_SETS_PAIR(Skew)
};

class CCSkewBy : public CCSkewTo {
    HEDGEROW_PAIRED(CCSkewBy)
    CCActionInterval *reverse() override { return create(m_fDuration, -m_given.x, -m_given.y); }
};

class CCBlink : public CCActionInterval {
    HEDGEROW_TIMED(CCBlink, (unsigned int times), (times), (m_nTimes))
    bool initWithDuration(float seconds, unsigned int times) {
        m_nTimes = times;
        return CCActionInterval::initWithDuration(seconds);
    }
    void startWithTarget(CCNode *target) override {
        CCActionInterval::startWithTarget(target);
        m_bOriginalState = target->isVisible();
    }
    void stop() override {
        if (m_pTarget) m_pTarget->setVisible(m_bOriginalState);
        CCAction::stop();
    }
    void update(float t) override {
        if (m_pTarget && !isDone()) m_pTarget->setVisible(fmodf(t, 1.0f / float(m_nTimes)) > 0.5f / float(m_nTimes));
    }
    CCActionInterval *reverse() override { return create(m_fDuration, m_nTimes); }

protected:
    unsigned int m_nTimes = 0;
    bool m_bOriginalState = true;
};

namespace detail {

// It does nothing to a node that has no colour.
class Tinting : public CCActionInterval {
public:
    void startWithTarget(CCNode *target) override;

protected:
    void fade(float opacity) {
        if (m_tinted && m_pTarget) m_tinted->setOpacity(GLubyte(int(opacity)));
    }
    void tint(float t, int red, int green, int blue);
    CCRGBAProtocol *m_tinted = nullptr;
    ccColor3B m_from = ccBLACK;
    GLubyte m_fromOpacity = 0;
};

} // namespace detail

class CCFadeIn : public detail::Tinting {
public:
    static CCFadeIn *create(float seconds) { HEDGEROW_CREATE(CCFadeIn, initWithDuration(seconds)); }
    HEDGEROW_COPY(CCFadeIn, initWithDuration(m_fDuration))
    void update(float t) override { fade(255 * t); }
    CCActionInterval *reverse() override;
};

class CCFadeOut : public detail::Tinting {
public:
    static CCFadeOut *create(float seconds) { HEDGEROW_CREATE(CCFadeOut, initWithDuration(seconds)); }
    HEDGEROW_COPY(CCFadeOut, initWithDuration(m_fDuration))
    void update(float t) override { fade(255 * (1 - t)); }
    CCActionInterval *reverse() override { return CCFadeIn::create(m_fDuration); }
};

inline CCActionInterval *CCFadeIn::reverse() { return CCFadeOut::create(m_fDuration); }

class CCFadeTo : public detail::Tinting {
    HEDGEROW_TIMED(CCFadeTo, (GLubyte opacity), (opacity), (m_toOpacity))
    bool initWithDuration(float seconds, GLubyte opacity) {
        m_toOpacity = opacity;
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override { fade(m_fromOpacity + float(m_toOpacity - m_fromOpacity) * t); }

protected:
    GLubyte m_toOpacity = 0;
};

class CCTintTo : public detail::Tinting {
    HEDGEROW_TIMED(CCTintTo, (GLubyte r, GLubyte g, GLubyte b), (r, g, b), (m_to.r, m_to.g, m_to.b))
    bool initWithDuration(float seconds, GLubyte r, GLubyte g, GLubyte b) {
        m_to = ccc3(r, g, b);
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override { tint(t, m_to.r - m_from.r, m_to.g - m_from.g, m_to.b - m_from.b); }

protected:
    ccColor3B m_to = ccBLACK;
};

class CCTintBy : public detail::Tinting {
    HEDGEROW_TIMED(CCTintBy, (GLshort r, GLshort g, GLshort b), (r, g, b), (m_deltaR, m_deltaG, m_deltaB))
    bool initWithDuration(float seconds, GLshort r, GLshort g, GLshort b) {
        m_deltaR = r;
        m_deltaG = g;
        m_deltaB = b;
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override { tint(t, m_deltaR, m_deltaG, m_deltaB); }
    CCActionInterval *reverse() override {
        return create(m_fDuration, GLshort(-m_deltaR), GLshort(-m_deltaG), GLshort(-m_deltaB));
    }

protected:
    GLshort m_deltaR = 0, m_deltaG = 0, m_deltaB = 0;
};

class CCAnimate : public CCActionInterval {
public:
    ~CCAnimate() { detail::drop(m_pAnimation, m_pOrigFrame); }
    static CCAnimate *create(CCAnimation *animation) { HEDGEROW_CREATE(CCAnimate, initWithAnimation(animation)); }
    HEDGEROW_COPY(CCAnimate, initWithAnimation(detail::copied(m_pAnimation)))
    bool initWithAnimation(CCAnimation *animation);
    void startWithTarget(CCNode *target) override;
    void stop() override;
    void update(float t) override;
    CCActionInterval *reverse() override;
    HEDGEROW_HELD(CCAnimation *, m_pAnimation, Animation)

protected:
    // The share of one loop at which each frame is shown.
    std::vector<float> m_starts;
    int m_nNextFrame = 0;
    CCSpriteFrame *m_pOrigFrame = nullptr;
    unsigned int m_uExecutedLoops = 0;
};

class CCProgressFromTo : public CCActionInterval {
    HEDGEROW_TIMED(CCProgressFromTo, (float from, float to), (from, to), (m_fFrom, m_fTo))
    bool initWithDuration(float seconds, float from, float to) {
        m_fFrom = from;
        m_fTo = to;
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override;
    CCActionInterval *reverse() override { return create(m_fDuration, m_fTo, m_fFrom); }

protected:
    float m_fFrom = 0, m_fTo = 0;
};

// From a full timer it starts at 0.
class CCProgressTo : public CCProgressFromTo {
    HEDGEROW_TIMED(CCProgressTo, (float to), (to), (m_fTo))
    bool initWithDuration(float seconds, float to) {
        m_fTo = to;
        return CCActionInterval::initWithDuration(seconds);
    }
    void startWithTarget(CCNode *target) override;
};

class CCActionTweenDelegate {
public:
    virtual ~CCActionTweenDelegate() {}
    virtual void updateTweenAction(float value, const char *key) = 0;
};

class CCActionTween : public CCActionInterval {
    HEDGEROW_TIMED(CCActionTween, (const char *key, float from, float to), (key, from, to),
                   (m_strKey.c_str(), m_fFrom, m_fTo))
    bool initWithDuration(float seconds, const char *key, float from, float to) {
        m_strKey = key;
        m_fFrom = from;
        m_fTo = to;
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override {
        dynamic_cast<CCActionTweenDelegate &>(*m_pTarget)
            .updateTweenAction(m_fTo - (m_fTo - m_fFrom) * (1 - t), m_strKey.c_str());
    }
    CCActionInterval *reverse() override { return create(m_fDuration, m_strKey.c_str(), m_fTo, m_fFrom); }

    std::string m_strKey;
    float m_fFrom = 0, m_fTo = 0;
};

class CCActionCamera : public CCActionInterval {
public:
    CCActionInterval *reverse() override { return CCReverseTime::create(this); }
};

// Each pair is a start and a change: the radius, and two angles in degrees. A start of NaN is where the camera is.
class CCOrbitCamera : public CCActionCamera {
    HEDGEROW_TIMED(CCOrbitCamera, (float r, float dr, float z, float dz, float x, float dx), (r, dr, z, dz, x, dx),
                   (m_start.x, m_change.x, m_start.y, m_change.y, m_start.z, m_change.z))
    bool initWithDuration(float seconds, float r, float dr, float z, float dz, float x, float dx) {
        kmVec3Fill(&m_start, r, z, x);
        kmVec3Fill(&m_change, dr, dz, dx);
        return CCActionInterval::initWithDuration(seconds);
    }
    void sphericalRadius(float *radius, float *zenith, float *azimuth);
    void startWithTarget(CCNode *target) override;
    void update(float t) override;

private:
    kmVec3 m_start = {}, m_change = {}, m_centre = {};
};

} // namespace cocos2d

#endif
