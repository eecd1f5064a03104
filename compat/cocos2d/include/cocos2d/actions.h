// Actions, and those that take no time or are made of others.
#ifndef HEDGEROW_COCOS2D_ACTIONS_H
#define HEDGEROW_COCOS2D_ACTIONS_H

#include "node.h"

// A copyWithZone that sets the copy up with this call.
#define HEDGEROW_COPY(Class, ...)                                                                          \
    CCObject *copyWithZone(CCZone *zone) override {                                                        \
        Class *made = zone && zone->m_pCopyObject ? static_cast<Class *>(zone->m_pCopyObject) : new Class; \
        made->setTag(m_nTag);                                                                              \
        made->__VA_ARGS__;                                                                                 \
        return made;                                                                                       \
    }

namespace cocos2d {

enum { kCCActionTagInvalid = -1 };

namespace detail {
template <typename Class> Class *copied(Class *object) {
    CCObject *copy = object ? object->copy() : nullptr;
    return copy ? pooled(static_cast<Class *>(copy)) : nullptr;
}
} // namespace detail

class CCAction : public CCObject {
public:
    static CCAction *create() { return detail::pooled(new CCAction); }
    HEDGEROW_COPY(CCAction, getTag())
    virtual bool isDone() { return true; }
    virtual void startWithTarget(CCNode *target) { m_pOriginalTarget = m_pTarget = target; }
    // When it has come to its end, and not when it is stopped from outside.
    virtual void stop() { m_pTarget = nullptr; }
    virtual void step(float) {}
    CCNode *getTarget() { return m_pTarget; }
    void setTarget(CCNode *target) { m_pTarget = target; }
    CCNode *getOriginalTarget() { return m_pOriginalTarget; }
    void setOriginalTarget(CCNode *target) { m_pOriginalTarget = target; }
    int getTag() { return m_nTag; }
    void setTag(int tag) { m_nTag = tag; }

protected:
    CCNode *m_pOriginalTarget = nullptr, *m_pTarget = nullptr;
    int m_nTag = kCCActionTagInvalid;
};

class CCFiniteTimeAction : public CCAction {
public:
    float getDuration() { return m_fDuration; }
    void setDuration(float seconds) { m_fDuration = seconds; }
    virtual CCFiniteTimeAction *reverse() { return nullptr; }

protected:
    float m_fDuration = 0;
};

// Its first step takes no time.
class CCActionInterval : public CCFiniteTimeAction {
public:
    static CCActionInterval *create(float seconds) { HEDGEROW_CREATE(CCActionInterval, initWithDuration(seconds)); }
    HEDGEROW_COPY(CCActionInterval, initWithDuration(m_fDuration))
    bool initWithDuration(float seconds) {
        m_fDuration = seconds ? seconds : FLT_EPSILON;
        m_elapsed = 0;
        return m_bFirstTick = true;
    }
    float getElapsed() { return m_elapsed; }
    bool isDone() override { return m_elapsed >= m_fDuration; }
    void startWithTarget(CCNode *target) override {
        CCAction::startWithTarget(target);
        m_elapsed = 0;
        m_bFirstTick = true;
    }
    void step(float seconds) override {
        m_elapsed = m_bFirstTick ? 0 : m_elapsed + seconds;
        m_bFirstTick = false;
        update(std::max(0.0f, std::min(1.0f, m_elapsed / std::max(m_fDuration, FLT_EPSILON))));
    }
    CCActionInterval *reverse() override { return nullptr; }
    virtual void setAmplitudeRate(float) {}
    virtual float getAmplitudeRate() { return 0; }

protected:
    float m_elapsed = 0;
    bool m_bFirstTick = true;
};

class CCActionInstant : public CCFiniteTimeAction {
public:
    HEDGEROW_COPY(CCActionInstant, getTag())
    void step(float) override { update(1); }
    CCFiniteTimeAction *reverse() override { return detail::copied(this); }
};

// An instant action of no arguments.
#define HEDGEROW_INSTANT(Class, deed)                            \
public:                                                          \
    static Class *create() { return detail::pooled(new Class); } \
    HEDGEROW_COPY(Class, getTag())                               \
    void update(float) override { deed; }

class CCShow : public CCActionInstant {
    HEDGEROW_INSTANT(CCShow, m_pTarget->setVisible(true))
    CCFiniteTimeAction *reverse() override;
};

class CCHide : public CCActionInstant {
    HEDGEROW_INSTANT(CCHide, m_pTarget->setVisible(false))
    CCFiniteTimeAction *reverse() override { return CCShow::create(); }
};

inline CCFiniteTimeAction *CCShow::reverse() { return CCHide::create(); }

class CCToggleVisibility : public CCActionInstant {
    HEDGEROW_INSTANT(CCToggleVisibility, m_pTarget->setVisible(!m_pTarget->isVisible()))
};

class CCRemoveSelf : public CCActionInstant {
public:
    static CCRemoveSelf *create(bool cleans = true) { HEDGEROW_CREATE(CCRemoveSelf, init(cleans)); }
    HEDGEROW_COPY(CCRemoveSelf, init(m_bIsNeedCleanUp))
    bool init(bool cleans) {
        m_bIsNeedCleanUp = cleans;
        return true;
    }
    void update(float) override { m_pTarget->removeFromParentAndCleanup(m_bIsNeedCleanUp); }

protected:
    bool m_bIsNeedCleanUp = true;
};

#define HEDGEROW_FLIP(Axis)                                                                                   \
    class CCFlip##Axis : public CCActionInstant {                                                             \
    public:                                                                                                   \
        static CCFlip##Axis *create(bool flips) { HEDGEROW_CREATE(CCFlip##Axis, initWithFlip##Axis(flips)); } \
        HEDGEROW_COPY(CCFlip##Axis, initWithFlip##Axis(m_flips))                                              \
        bool initWithFlip##Axis(bool flips) {                                                                 \
            m_flips = flips;                                                                                  \
            return true;                                                                                      \
        }                                                                                                     \
        void update(float) override;                                                                          \
        CCFiniteTimeAction *reverse() override { return create(!m_flips); }                                   \
                                                                                                              \
    private:                                                                                                  \
        bool m_flips = false;                                                                                 \
    }
HEDGEROW_FLIP(X);
HEDGEROW_FLIP(Y);

class CCPlace : public CCActionInstant {
public:
    static CCPlace *create(PointIn position) { HEDGEROW_CREATE(CCPlace, initWithPosition(position)); }
    HEDGEROW_COPY(CCPlace, initWithPosition(m_tPosition))
    bool initWithPosition(PointIn position) {
        m_tPosition = position;
        return true;
    }
    void update(float) override { m_pTarget->setPosition(m_tPosition); }

protected:
    CCPoint m_tPosition;
};

// It holds the object that it calls.
class CCCallFunc : public CCActionInstant {
public:
    ~CCCallFunc() { detail::drop(m_pSelectorTarget); }
    static CCCallFunc *create(CCObject *target, SEL_CallFunc selector) {
        HEDGEROW_CREATE(CCCallFunc, initWithCall(target, selector));
    }
    HEDGEROW_COPY(CCCallFunc, initWithCall(m_pSelectorTarget, m_pCallFunc))
    virtual bool initWithTarget(CCObject *target) {
        setTargetCallback(target);
        return true;
    }
    virtual void execute() {
        if (auto method = m_pCallFunc) (m_pSelectorTarget->*method)();
    }
    void update(float) override {
        if (m_pSelectorTarget) execute();
    }
    CCObject *getTargetCallback() { return m_pSelectorTarget; }
    void setTargetCallback(CCObject *target) { detail::hold(m_pSelectorTarget, target); }

protected:
    CCObject *m_pSelectorTarget = nullptr;
    union {
        SEL_CallFunc m_pCallFunc = nullptr;
        SEL_CallFuncN m_pCallFuncN;
        SEL_CallFuncND m_pCallFuncND;
        SEL_CallFuncO m_pCallFuncO;
    };

private:
    bool initWithCall(CCObject *target, SEL_CallFunc selector) {
        m_pCallFunc = selector;
        return initWithTarget(target);
    }
};

class CCCallFuncN : public CCCallFunc {
public:
    static CCCallFuncN *create(CCObject *target, SEL_CallFuncN selector) {
        HEDGEROW_CREATE(CCCallFuncN, initWithTarget(target, selector));
    }
    HEDGEROW_COPY(CCCallFuncN, initWithTarget(m_pSelectorTarget, m_pCallFuncN))
    virtual bool initWithTarget(CCObject *target, SEL_CallFuncN selector) {
        m_pCallFuncN = selector;
        return CCCallFunc::initWithTarget(target);
    }
    void execute() override {
        if (auto method = m_pCallFuncN) (m_pSelectorTarget->*method)(m_pTarget);
    }
};

class CCCallFuncND : public CCCallFuncN {
public:
    static CCCallFuncND *create(CCObject *target, SEL_CallFuncND selector, void *data) {
        HEDGEROW_CREATE(CCCallFuncND, initWithTarget(target, selector, data));
    }
    HEDGEROW_COPY(CCCallFuncND, initWithTarget(m_pSelectorTarget, m_pCallFuncND, m_pData))
    virtual bool initWithTarget(CCObject *target, SEL_CallFuncND selector, void *data) {
        m_pCallFuncND = selector;
        m_pData = data;
        return CCCallFunc::initWithTarget(target);
    }
    void execute() override {
        if (auto method = m_pCallFuncND) (m_pSelectorTarget->*method)(m_pTarget, m_pData);
    }

protected:
    void *m_pData = nullptr;
};

class CCCallFuncO : public CCCallFunc {
public:
    ~CCCallFuncO() { detail::drop(m_pObject); }
    static CCCallFuncO *create(CCObject *target, SEL_CallFuncO selector, CCObject *object) {
        HEDGEROW_CREATE(CCCallFuncO, initWithTarget(target, selector, object));
    }
    HEDGEROW_COPY(CCCallFuncO, initWithTarget(m_pSelectorTarget, m_pCallFuncO, m_pObject))
    virtual bool initWithTarget(CCObject *target, SEL_CallFuncO selector, CCObject *object) {
        m_pCallFuncO = selector;
        setObject(object);
        return CCCallFunc::initWithTarget(target);
    }
    void execute() override {
        if (auto method = m_pCallFuncO) (m_pSelectorTarget->*method)(m_pObject);
    }
    HEDGEROW_HELD(CCObject *, m_pObject, Object)
};

class CCDelayTime : public CCActionInterval {
public:
    static CCDelayTime *create(float seconds) { HEDGEROW_CREATE(CCDelayTime, initWithDuration(seconds)); }
    HEDGEROW_COPY(CCDelayTime, initWithDuration(m_fDuration))
    CCActionInterval *reverse() override { return create(m_fDuration); }
};

// A longer one is pairs, nested to the left.
class CCSequence : public CCActionInterval {
public:
    ~CCSequence() { detail::drop(m_pActions[0], m_pActions[1]); }
    static CCSequence *create(CCFiniteTimeAction *first, ...);
    static CCSequence *create(CCArray *actions);
    static CCSequence *createWithVariableList(CCFiniteTimeAction *first, va_list rest);
    static CCSequence *createWithTwoActions(CCFiniteTimeAction *first, CCFiniteTimeAction *second) {
        HEDGEROW_CREATE(CCSequence, initWithTwoActions(first, second));
    }
    HEDGEROW_COPY(CCSequence, initWithTwoActions(detail::copied(m_pActions[0]), detail::copied(m_pActions[1])))
    bool initWithTwoActions(CCFiniteTimeAction *first, CCFiniteTimeAction *second);
    void startWithTarget(CCNode *target) override;
    void stop() override;
    void update(float t) override;
    CCActionInterval *reverse() override {
        return createWithTwoActions(m_pActions[1]->reverse(), m_pActions[0]->reverse());
    }

protected:
    CCFiniteTimeAction *m_pActions[2] = {};
    float m_split = 0;
    int m_last = -1;
};

class CCSpawn : public CCActionInterval {
public:
    ~CCSpawn() { detail::drop(m_pOne, m_pTwo); }
    static CCSpawn *create(CCFiniteTimeAction *first, ...);
    static CCSpawn *create(CCArray *actions);
    static CCSpawn *createWithVariableList(CCFiniteTimeAction *first, va_list rest);
    static CCSpawn *createWithTwoActions(CCFiniteTimeAction *first, CCFiniteTimeAction *second) {
        HEDGEROW_CREATE(CCSpawn, initWithTwoActions(first, second));
    }
    HEDGEROW_COPY(CCSpawn, initWithTwoActions(detail::copied(m_pOne), detail::copied(m_pTwo)))
    bool initWithTwoActions(CCFiniteTimeAction *first, CCFiniteTimeAction *second);
    void startWithTarget(CCNode *target) override {
        CCActionInterval::startWithTarget(target);
        m_pOne->startWithTarget(target);
        m_pTwo->startWithTarget(target);
    }
    void stop() override {
        m_pOne->stop();
        m_pTwo->stop();
        CCAction::stop();
    }
    void update(float t) override {
        m_pOne->update(t);
        m_pTwo->update(t);
    }
    CCActionInterval *reverse() override { return createWithTwoActions(m_pOne->reverse(), m_pTwo->reverse()); }

protected:
    CCFiniteTimeAction *m_pOne = nullptr, *m_pTwo = nullptr;
};

namespace detail {

// An action around another, which starts and stops with it.
template <typename Base, typename Inner> class Around : public Base {
public:
    ~Around() { drop(m_pInner); }
    Inner *getInnerAction() { return m_pInner; }
    void setInnerAction(Inner *inner) { hold(m_pInner, inner); }
    void startWithTarget(CCNode *target) override {
        Base::startWithTarget(target);
        m_pInner->startWithTarget(target);
    }
    void stop() override {
        m_pInner->stop();
        Base::stop();
    }

protected:
    union {
        Inner *m_pInner = nullptr;
        Inner *m_pInnerAction;
    };
};

} // namespace detail

class CCRepeat : public detail::Around<CCActionInterval, CCFiniteTimeAction> {
public:
    static CCRepeat *create(CCFiniteTimeAction *action, unsigned int times) {
        HEDGEROW_CREATE(CCRepeat, initWithAction(action, times));
    }
    HEDGEROW_COPY(CCRepeat, initWithAction(detail::copied(m_pInner), m_uTimes))
    bool initWithAction(CCFiniteTimeAction *action, unsigned int times);
    void startWithTarget(CCNode *target) override {
        m_uTotal = 0;
        m_fNextDt = m_pInner->getDuration() / m_fDuration;
        Around::startWithTarget(target);
    }
    void stop() override { CCAction::stop(); }
    void update(float t) override;
    bool isDone() override { return m_uTotal == m_uTimes; }
    CCActionInterval *reverse() override { return create(m_pInner->reverse(), m_uTimes); }

protected:
    unsigned int m_uTimes = 0, m_uTotal = 0;
    float m_fNextDt = 0;
    bool m_bActionInstant = false;
};

// It works only when it is run by itself or under CCSpeed.
class CCRepeatForever : public detail::Around<CCActionInterval, CCActionInterval> {
public:
    static CCRepeatForever *create(CCActionInterval *action) {
        HEDGEROW_CREATE(CCRepeatForever, initWithAction(action));
    }
    HEDGEROW_COPY(CCRepeatForever, initWithAction(detail::copied(m_pInner)))
    bool initWithAction(CCActionInterval *action) {
        setInnerAction(action);
        return action;
    }
    void step(float seconds) override;
    void stop() override { CCAction::stop(); }
    bool isDone() override { return false; }
    CCActionInterval *reverse() override { return create(m_pInner->reverse()); }
};

class CCSpeed : public detail::Around<CCAction, CCActionInterval> {
public:
    static CCSpeed *create(CCActionInterval *action, float speed) {
        HEDGEROW_CREATE(CCSpeed, initWithAction(action, speed));
    }
    HEDGEROW_COPY(CCSpeed, initWithAction(detail::copied(m_pInner), m_fSpeed))
    bool initWithAction(CCActionInterval *action, float speed) {
        setInnerAction(action);
        setSpeed(speed);
        return action;
    }
    void step(float seconds) override { m_pInner->step(seconds * m_fSpeed); }
    bool isDone() override { return m_pInner->isDone(); }
    virtual CCActionInterval *reverse() {
        return reinterpret_cast<CCActionInterval *>(create(m_pInner->reverse(), m_fSpeed));
    }
    HEDGEROW_FIELD(float, m_fSpeed, Speed, 1)
};

class CCReverseTime : public detail::Around<CCActionInterval, CCFiniteTimeAction> {
public:
    static CCReverseTime *create(CCFiniteTimeAction *action) { HEDGEROW_CREATE(CCReverseTime, initWithAction(action)); }
    HEDGEROW_COPY(CCReverseTime, initWithAction(detail::copied(m_pInner)))
    bool initWithAction(CCFiniteTimeAction *action) {
        setInnerAction(action);
        return action && initWithDuration(action->getDuration());
    }
    void update(float t) override { m_pInner->update(1 - t); }
    CCActionInterval *reverse() override { return static_cast<CCActionInterval *>(detail::copied(m_pInner)); }
};

class CCTargetedAction : public detail::Around<CCActionInterval, CCFiniteTimeAction> {
public:
    ~CCTargetedAction() { detail::drop(m_pForcedTarget); }
    static CCTargetedAction *create(CCNode *target, CCFiniteTimeAction *action) {
        HEDGEROW_CREATE(CCTargetedAction, initWithTarget(target, action));
    }
    HEDGEROW_COPY(CCTargetedAction, initWithTarget(m_pForcedTarget, detail::copied(m_pInner)))
    bool initWithTarget(CCNode *target, CCFiniteTimeAction *action) {
        setForcedTarget(target);
        setInnerAction(action);
        return action && initWithDuration(action->getDuration());
    }
    void startWithTarget(CCNode *target) override {
        CCActionInterval::startWithTarget(target);
        m_pInner->startWithTarget(m_pForcedTarget);
    }
    void update(float t) override { m_pInner->update(t); }
    HEDGEROW_HELD(CCNode *, m_pForcedTarget, ForcedTarget)
};

// Moves a layer so that a node stays in the middle of the window, as far as a rectangle allows.
class CCFollow : public CCAction {
public:
    ~CCFollow() { detail::drop(m_pobFollowedNode); }
    static CCFollow *create(CCNode *followed, const CCRect &world = CCRectZero) {
        HEDGEROW_CREATE(CCFollow, initWithTarget(followed, world));
    }
    HEDGEROW_COPY(CCFollow, initWithTarget(m_pobFollowedNode, m_world))
    bool initWithTarget(CCNode *followed, const CCRect &world = CCRectZero) {
        detail::hold(m_pobFollowedNode, followed);
        m_world = world;
        m_bBoundarySet = !world.equals(CCRectZero);
        return followed;
    }
    bool isBoundarySet() { return m_bBoundarySet; }
    void setBoudarySet(bool isSet) { m_bBoundarySet = isSet; }
    void step(float seconds) override;
    bool isDone() override { return !m_pobFollowedNode->isRunning(); }

protected:
    CCNode *m_pobFollowedNode = nullptr;
    CCRect m_world;
    bool m_bBoundarySet = false;
};

} // namespace cocos2d

#endif
