// The actions that bend the time of another.
#ifndef HEDGEROW_COCOS2D_EASES_H
#define HEDGEROW_COCOS2D_EASES_H

#include "actions.h"

namespace cocos2d {

class CCActionEase : public detail::Around<CCActionInterval, CCActionInterval> {
public:
    static CCActionEase *create(CCActionInterval *action) { HEDGEROW_CREATE(CCActionEase, initWithAction(action)); }
    HEDGEROW_COPY(CCActionEase, initWithAction(detail::copied(m_pInner)))
    bool initWithAction(CCActionInterval *action) {
        setInnerAction(action);
        return action && initWithDuration(action->getDuration());
    }
    void update(float t) override { m_pInner->update(t); }
    CCActionInterval *reverse() override { return create(m_pInner->reverse()); }
};

class CCEaseRateAction : public CCActionEase {
public:
    bool initWithAction(CCActionInterval *action, float rate) {
        setRate(rate);
        return CCActionEase::initWithAction(action);
    }
    HEDGEROW_FIELD(float, m_fRate, Rate, 1)
};

class CCEaseElastic : public CCActionEase {
public:
    bool initWithAction(CCActionInterval *action, float period = 0.3f) {
        setPeriod(period);
        return CCActionEase::initWithAction(action);
    }
    HEDGEROW_FIELD(float, m_fPeriod, Period, 0.3f)
};

typedef CCActionEase CCEaseBounce;

#define HEDGEROW_EASE(Class, Base, ...)       \
    class Class : public Base {               \
    public:                                   \
        __VA_ARGS__                           \
        void update(float t) override;        \
        CCActionInterval *reverse() override; \
    }
#define HEDGEROW_PLAIN_EASE(Class)                                            \
    HEDGEROW_EASE(                                                            \
        Class, CCActionEase, static Class *create(CCActionInterval *action) { \
            HEDGEROW_CREATE(Class, initWithAction(action));                   \
        } HEDGEROW_COPY(Class, initWithAction(detail::copied(m_pInner))))
#define HEDGEROW_TUNED_EASE(Class, Base, member, usual)                                  \
    HEDGEROW_EASE(                                                                       \
        Class, Base, static Class *create(CCActionInterval *action, float value usual) { \
            HEDGEROW_CREATE(Class, initWithAction(action, value));                       \
        } HEDGEROW_COPY(Class, initWithAction(detail::copied(m_pInner), member)))
#define HEDGEROW_RATE_EASE(Class) HEDGEROW_TUNED_EASE(Class, CCEaseRateAction, m_fRate, )
#define HEDGEROW_ELASTIC_EASE(Class) HEDGEROW_TUNED_EASE(Class, CCEaseElastic, m_fPeriod, = 0.3f)
#define HEDGEROW_EASES(DECLARE, Family) \
    DECLARE(Family##In);                \
    DECLARE(Family##Out);               \
    DECLARE(Family##InOut)
HEDGEROW_EASES(HEDGEROW_RATE_EASE, CCEase);
HEDGEROW_EASES(HEDGEROW_ELASTIC_EASE, CCEaseElastic);
HEDGEROW_EASES(HEDGEROW_PLAIN_EASE, CCEaseExponential);
HEDGEROW_EASES(HEDGEROW_PLAIN_EASE, CCEaseSine);
HEDGEROW_EASES(HEDGEROW_PLAIN_EASE, CCEaseBounce);
HEDGEROW_EASES(HEDGEROW_PLAIN_EASE, CCEaseBack);

} // namespace cocos2d

#endif
