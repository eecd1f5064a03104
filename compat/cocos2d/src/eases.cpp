// The eases, which are the engine's curves wherever those are the same.
#include "internal.h"

namespace cocos2d {

#define EASE(Class, curve, Mirror, ...)                      \
    void Class::update(float t) { m_pInner->update(curve); } \
    CCActionInterval *Class::reverse() { return Mirror::create(__VA_ARGS__); }
#define ENGINES(ease, parameter) hge_ease_apply(engine(), ease, parameter, t)
#define FAMILY(Family, ease, parameter, ...)                                   \
    EASE(Family##In, ENGINES(ease##_IN, parameter), Family##Out, __VA_ARGS__)  \
    EASE(Family##Out, ENGINES(ease##_OUT, parameter), Family##In, __VA_ARGS__) \
    EASE(Family##InOut, ENGINES(ease##_IN_OUT, parameter), Family##InOut, __VA_ARGS__)
FAMILY(CCEaseSine, HGE_EASE_SINE, 0, m_pInner->reverse())
FAMILY(CCEaseBounce, HGE_EASE_BOUNCE, 0, m_pInner->reverse())
FAMILY(CCEaseBack, HGE_EASE_BACK, 0, m_pInner->reverse())
FAMILY(CCEaseElastic, HGE_EASE_ELASTIC, m_fPeriod, m_pInner->reverse(), m_fPeriod)

// These differ from the engine's: the outward power is a root, and the exponentials stop short of 1.
EASE(CCEaseIn, powf(t, m_fRate), CCEaseIn, m_pInner->reverse(), 1 / m_fRate)
EASE(CCEaseOut, powf(t, 1 / m_fRate), CCEaseOut, m_pInner->reverse(), 1 / m_fRate)
EASE(CCEaseInOut, ENGINES(HGE_EASE_POWER_IN_OUT, m_fRate), CCEaseInOut, m_pInner->reverse(), m_fRate)
EASE(CCEaseExponentialIn, t == 0 ? 0 : exp2f(10 * (t - 1)) - 0.001f, CCEaseExponentialOut, m_pInner->reverse())
EASE(CCEaseExponentialOut, t == 1 ? 1 : 1 - exp2f(-10 * t), CCEaseExponentialIn, m_pInner->reverse())
EASE(CCEaseExponentialInOut, t < 0.5f ? exp2f(20 * t - 11) : 1 - exp2f(9 - 20 * t), CCEaseExponentialInOut,
     m_pInner->reverse())

} // namespace cocos2d
