// The actions that change a node over time.
#include "internal.h"

namespace cocos2d {

void CCJumpBy::update(float t) { moveFromStart(m_delta * t + CCPoint(0, m_height * hge_curve_hops(m_nJumps, t))); }

// The curve from `start`, in place of the origin.
static ccBezierConfig seenFrom(PointIn start, const ccBezierConfig &curve) {
    return {curve.endPosition - start, curve.controlPoint_1 - start, curve.controlPoint_2 - start};
}

void CCBezierBy::update(float t) {
    moveFromStart(
        bezierAt({CCPointZero, m_sConfig.controlPoint_1, m_sConfig.controlPoint_2, m_sConfig.endPosition}, t));
}

CCActionInterval *CCBezierBy::reverse() {
    return create(m_fDuration,
                  seenFrom(m_sConfig.endPosition, {CCPointZero, m_sConfig.controlPoint_2, m_sConfig.controlPoint_1}));
}

void CCBezierTo::startWithTarget(CCNode *target) {
    CCBezierBy::startWithTarget(target);
    m_sConfig = seenFrom(m_startPosition, m_sToConfig);
}

CCPoint ccCardinalSplineAt(PointIn before, PointIn from, PointIn to, PointIn after, float tension, float t) {
    CCPoint points[] = {before, from, to, after}, place;
    hge_curve_cardinal(&points->x, tension, t, &place.x, &place.y);
    return place;
}

CCPoint CCPointArray::splineAt(float tension, float t) {
    float along = t * float(std::max(count(), 1u) - 1);
    int first = int(along);
    auto at = [&](int offset) { return getControlPointAtIndex(unsigned(first + offset)); };
    return ccCardinalSplineAt(at(-1), at(0), at(1), at(2), tension, along - float(first));
}

void CCCardinalSplineTo::update(float t) {
    m_accumulatedDiff = m_accumulatedDiff + (m_pTarget->getPosition() - m_previousPosition);
    CCPoint position = m_pPoints->splineAt(m_fTension, t) + m_accumulatedDiff;
    updatePosition(position);
}

CCActionInterval *CCCardinalSplineBy::reverse() {
    CCPointArray *back = m_pPoints->reverse();
    CCPoint shift = back->getControlPointAtIndex(0) + m_pPoints->getControlPointAtIndex(0);
    for (unsigned int i = 0; i < back->count(); i++)
        back->replaceControlPoint(back->getControlPointAtIndex(i) - shift, i);
    return create(m_fDuration, back, m_fTension);
}

static CCPoint shorterWay(PointIn turn) {
    return ccpCompOp(turn, [](float angle) { return angle > 180 ? angle - 360 : angle < -180 ? angle + 360 : angle; });
}
#define BOTH(Name) CCPoint(target->get##Name##X(), target->get##Name##Y())

void CCRotateTo::startWithTarget(CCNode *target) {
    CCPoint start = ccpCompOp(BOTH(Rotation), [](float angle) { return fmodf(angle, 360); });
    begin(target, start, shorterWay(m_given - start));
}

void CCSkewTo::startWithTarget(CCNode *target) {
    CCPoint start(fmodf(target->getSkewX(), 180), fmodf(target->getSkewY(), 360));
    begin(target, start, shorterWay(m_given - start));
}

void CCRotateBy::startWithTarget(CCNode *target) { begin(target, BOTH(Rotation), m_given); }
void CCScaleTo::startWithTarget(CCNode *target) { begin(target, BOTH(Scale), m_given - BOTH(Scale)); }

void CCScaleBy::startWithTarget(CCNode *target) {
    begin(target, BOTH(Scale), ccpCompMult(BOTH(Scale), m_given) - BOTH(Scale));
}

void CCSkewBy::startWithTarget(CCNode *target) {
    CCSkewTo::startWithTarget(target);
    m_change = m_given;
}

void detail::Tinting::startWithTarget(CCNode *target) {
    CCActionInterval::startWithTarget(target);
    if ((m_tinted = dynamic_cast<CCRGBAProtocol *>(target))) {
        m_from = m_tinted->getColor();
        m_fromOpacity = m_tinted->getOpacity();
    }
}

void detail::Tinting::tint(float t, int red, int green, int blue) {
    auto channel = [=](GLubyte from, int change) { return GLubyte(int(from + float(change) * t)); };
    if (m_tinted && m_pTarget)
        m_tinted->setColor({channel(m_from.r, red), channel(m_from.g, green), channel(m_from.b, blue)});
}

bool CCAnimate::initWithAnimation(CCAnimation *animation) {
    if (!animation) return false;
    float once = animation->getDuration(), units = 0;
    setAnimation(animation);
    m_starts.clear();
    for (CCAnimationFrame *frame : Snapshot<CCAnimationFrame>(animation->getFrames())) {
        m_starts.push_back(units * (once / animation->getTotalDelayUnits()) / once);
        units += frame->getDelayUnits();
    }
    return initWithDuration(once * float(animation->getLoops()));
}

void CCAnimate::startWithTarget(CCNode *target) {
    CCActionInterval::startWithTarget(target);
    m_nNextFrame = 0;
    m_uExecutedLoops = 0;
    if (m_pAnimation->getRestoreOriginalFrame()) hold(m_pOrigFrame, static_cast<CCSprite *>(target)->displayFrame());
}

void CCAnimate::stop() {
    if (m_pAnimation->getRestoreOriginalFrame() && m_pTarget && m_pOrigFrame)
        static_cast<CCSprite *>(m_pTarget)->setDisplayFrame(m_pOrigFrame);
    CCAction::stop();
}

void CCAnimate::update(float t) {
    if (t < 1) {
        t *= float(m_pAnimation->getLoops());
        if (t > 0 && unsigned(t) > m_uExecutedLoops) {
            m_nNextFrame = 0;
            m_uExecutedLoops++;
        }
        t = fmodf(t, 1);
    }
    int first = m_nNextFrame;
    while (size_t(m_nNextFrame) < m_starts.size() && m_starts[m_nNextFrame] <= t) m_nNextFrame++;
    for (int index = first; index < m_nNextFrame && m_pTarget; index++) {
        if (auto *frame = static_cast<CCAnimationFrame *>(m_pAnimation->getFrames()->objectAtIndex(index)))
            static_cast<CCSprite *>(m_pTarget)->setDisplayFrame(frame->getSpriteFrame());
    }
}

CCActionInterval *CCAnimate::reverse() {
    CCAnimation *back = copied(m_pAnimation);
    back->getFrames()->reverseObjects();
    return create(back);
}

void CCProgressFromTo::update(float t) {
    static_cast<CCProgressTimer *>(m_pTarget)->setPercentage(m_fFrom + (m_fTo - m_fFrom) * t);
}

void CCProgressTo::startWithTarget(CCNode *target) {
    CCActionInterval::startWithTarget(target);
    m_fFrom = fmodf(static_cast<CCProgressTimer *>(target)->getPercentage(), 100);
}

void CCOrbitCamera::sphericalRadius(float *radius, float *zenith, float *azimuth) {
    kmVec3 eye, centre;
    m_pTarget->getCamera()->getEyeXYZ(&eye.x, &eye.y, &eye.z);
    m_pTarget->getCamera()->getCenterXYZ(&centre.x, &centre.y, &centre.z);
    CCPoint flat(eye.x - centre.x, eye.y - centre.y);
    *radius = hypotf(flat.getLength(), eye.z - centre.z) / CCCamera::getZEye();
    *zenith = atan2f(flat.getLength(), eye.z - centre.z);
    *azimuth = flat.getAngle();
}

void CCOrbitCamera::startWithTarget(CCNode *target) {
    kmVec3 now;
    CCActionInterval::startWithTarget(target);
    sphericalRadius(&now.x, &now.y, &now.z);
    target->getCamera()->getCenterXYZ(&m_centre.x, &m_centre.y, &m_centre.z);
    auto given = [](float value, float otherwise) { return std::isnan(value) ? otherwise : value; };
    m_start = {given(m_start.x, now.x), given(m_start.y, CC_RADIANS_TO_DEGREES(now.y)),
               given(m_start.z, CC_RADIANS_TO_DEGREES(now.z))};
}

void CCOrbitCamera::update(float t) {
    float radius = (m_start.x + m_change.x * t) * CCCamera::getZEye();
    float zenith = CC_DEGREES_TO_RADIANS(m_start.y + m_change.y * t);
    CCPoint flat = ccpForAngle(CC_DEGREES_TO_RADIANS(m_start.z + m_change.z * t)) * (sinf(zenith) * radius);
    m_pTarget->getCamera()->setEyeXYZ(flat.x + m_centre.x, flat.y + m_centre.y, cosf(zenith) * radius + m_centre.z);
}

} // namespace cocos2d
