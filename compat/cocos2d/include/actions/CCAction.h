#ifndef __ACTIONS_CCACTION_H__
#define __ACTIONS_CCACTION_H__

#include "../base_nodes/CCNode.h"

namespace cocos2d {

// It owns one reference to an action of the engine's, which the engine runs without calling back.
class CCAction : public CCObject {
public:
    virtual ~CCAction();

    // Not in cocos2d-x: the engine's action.
    hge_action getHandle() const { return m_handle; }

protected:
    explicit CCAction(hge_action handle);

private:
    hge_action m_handle;
};

class CCFiniteTimeAction : public CCAction {
public:
    float getDuration();

protected:
    using CCAction::CCAction;
};

class CCActionInterval : public CCFiniteTimeAction {
protected:
    using CCFiniteTimeAction::CCFiniteTimeAction;
};

class CCActionInstant : public CCFiniteTimeAction {
protected:
    using CCFiniteTimeAction::CCFiniteTimeAction;
};

class CCSequence : public CCActionInterval {
public:
    // The list ends with NULL.
    static CCSequence *create(CCFiniteTimeAction *first, ...);
    static CCSequence *createWithTwoActions(CCFiniteTimeAction *first, CCFiniteTimeAction *second);

private:
    explicit CCSequence(hge_action handle) : CCActionInterval(handle) {}
};

class CCMoveBy : public CCActionInterval {
public:
    static CCMoveBy *create(float seconds, const CCPoint &offset);

protected:
    explicit CCMoveBy(hge_action handle) : CCActionInterval(handle) {}
};

class CCMoveTo : public CCMoveBy {
public:
    static CCMoveTo *create(float seconds, const CCPoint &position);

private:
    explicit CCMoveTo(hge_action handle) : CCMoveBy(handle) {}
};

class CCDelayTime : public CCActionInterval {
public:
    static CCDelayTime *create(float seconds);

private:
    explicit CCDelayTime(hge_action handle) : CCActionInterval(handle) {}
};

// It retains its target.
class CCCallFunc : public CCActionInstant {
public:
    static CCCallFunc *create(CCObject *target, SEL_CallFunc selector);

private:
    explicit CCCallFunc(hge_action handle) : CCActionInstant(handle) {}
};

class CCRemoveSelf : public CCActionInstant {
public:
    static CCRemoveSelf *create(bool cleanup = true);

private:
    explicit CCRemoveSelf(hge_action handle) : CCActionInstant(handle) {}
};

} // namespace cocos2d

#endif
