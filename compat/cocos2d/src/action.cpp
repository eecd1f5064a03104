#include "actions/CCAction.h"

#include <cstdarg>

#include "CCDirector.h"

namespace cocos2d {

static hge_engine *hge() { return CCDirector::getEngine(); }

template <typename Class> static Class *pooled(Class *made) { return detail::autoreleaseIf(made->getHandle(), made); }

CCAction::CCAction(hge_action handle) : m_handle(handle ? hge_retain(hge(), handle) : 0) {}

CCAction::~CCAction() { hge_release(hge(), m_handle); }

float CCFiniteTimeAction::getDuration() { return hge_action_get_duration(hge(), getHandle()); }

CCSequence *CCSequence::create(CCFiniteTimeAction *first, ...) {
    std::vector<hge_action> parts;
    va_list rest;
    va_start(rest, first);
    for (CCFiniteTimeAction *part = first; part; part = va_arg(rest, CCFiniteTimeAction *))
        parts.push_back(part->getHandle());
    va_end(rest);
    return pooled(new CCSequence(hge_action_sequence(hge(), parts.data(), parts.size())));
}

CCSequence *CCSequence::createWithTwoActions(CCFiniteTimeAction *first, CCFiniteTimeAction *second) {
    return create(first, second, static_cast<CCFiniteTimeAction *>(nullptr));
}

CCMoveBy *CCMoveBy::create(float seconds, const CCPoint &offset) {
    return pooled(new CCMoveBy(hge_action_move_by(hge(), seconds, offset.x, offset.y)));
}

CCMoveTo *CCMoveTo::create(float seconds, const CCPoint &position) {
    return pooled(new CCMoveTo(hge_action_move_to(hge(), seconds, position.x, position.y)));
}

CCDelayTime *CCDelayTime::create(float seconds) { return pooled(new CCDelayTime(hge_action_delay(hge(), seconds))); }

CCCallFunc *CCCallFunc::create(CCObject *target, SEL_CallFunc selector) {
    struct Call {
        CCObject *target;
        SEL_CallFunc selector;
    };
    auto run = [](hge_engine *, hge_node, void *user) {
        Call *call = static_cast<Call *>(user);
        if (call->target && call->selector) (call->target->*call->selector)();
    };
    auto forget = [](void *user) {
        Call *call = static_cast<Call *>(user);
        CC_SAFE_RELEASE(call->target);
        delete call;
    };
    CC_SAFE_RETAIN(target);
    return pooled(new CCCallFunc(hge_action_call(hge(), run, new Call{target, selector}, forget)));
}

CCRemoveSelf *CCRemoveSelf::create(bool cleanup) {
    // The engine reports its own removal to the parent, which always cleans up.
    auto keepActions = [](hge_engine *hge, hge_node node, void *) {
        if (void *self = hge_node_get_user_data(hge, node))
            static_cast<CCNode *>(self)->removeFromParentAndCleanup(false);
    };
    return pooled(
        new CCRemoveSelf(cleanup ? hge_action_remove(hge()) : hge_action_call(hge(), keepActions, nullptr, nullptr)));
}

} // namespace cocos2d
