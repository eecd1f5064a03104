// The actions that are made of others.
#include "internal.h"

namespace cocos2d {

void CCFlipX::update(float) { static_cast<CCSprite *>(m_pTarget)->setFlipX(m_flips); }
void CCFlipY::update(float) { static_cast<CCSprite *>(m_pTarget)->setFlipY(m_flips); }

template <typename Pair> static Pair *nested(CCArray *actions) {
    if (!actions || !actions->count()) return nullptr;
    auto at = [=](unsigned int index) { return static_cast<CCFiniteTimeAction *>(actions->objectAtIndex(index)); };
    Pair *whole = Pair::createWithTwoActions(at(0), at(1) ? at(1) : pooled(new CCActionInstant));
    for (unsigned int i = 2; i < actions->count(); i++) whole = Pair::createWithTwoActions(whole, at(i));
    return whole;
}

#define LISTS(Pair)                                                               \
    Pair *Pair::create(CCArray *actions) { return nested<Pair>(actions); }        \
    Pair *Pair::createWithVariableList(CCFiniteTimeAction *first, va_list rest) { \
        return create(arrayOf(listed(first, rest)));                              \
    }                                                                             \
    Pair *Pair::create(CCFiniteTimeAction *first, ...) {                          \
        HEDGEROW_LISTED(actions, first);                                          \
        return create(arrayOf(actions));                                          \
    }
LISTS(CCSequence)
LISTS(CCSpawn)

bool CCSequence::initWithTwoActions(CCFiniteTimeAction *first, CCFiniteTimeAction *second) {
    hold(m_pActions[0], first);
    hold(m_pActions[1], second);
    return first && second && initWithDuration(first->getDuration() + second->getDuration());
}

void CCSequence::startWithTarget(CCNode *target) {
    CCActionInterval::startWithTarget(target);
    m_split = m_pActions[0]->getDuration() / m_fDuration;
    m_last = -1;
}

void CCSequence::stop() {
    if (m_last >= 0) m_pActions[m_last]->stop();
    CCAction::stop();
}

void CCSequence::update(float t) {
    int now = t >= m_split;
    CCFiniteTimeAction *current = m_pActions[now], *other = m_pActions[!now];
    if (now && m_last < 0) other->startWithTarget(m_pTarget);
    if (now ? m_last < 1 : m_last == 1) {
        other->update(float(now));
        other->stop();
    }
    if (now == m_last && current->isDone()) return;
    if (now != m_last) current->startWithTarget(m_pTarget);
    float span = now ? 1 - m_split : m_split;
    current->update(span ? (now ? t - m_split : t) / span : 1);
    m_last = now;
}

bool CCSpawn::initWithTwoActions(CCFiniteTimeAction *first, CCFiniteTimeAction *second) {
    if (!first || !second) return false;
    float longer = std::max(first->getDuration(), second->getDuration());
    auto padded = [=](CCFiniteTimeAction *action) {
        return action->getDuration() < longer
                   ? CCSequence::createWithTwoActions(action, CCDelayTime::create(longer - action->getDuration()))
                   : action;
    };
    hold(m_pOne, padded(first));
    hold(m_pTwo, padded(second));
    return initWithDuration(longer);
}

bool CCRepeat::initWithAction(CCFiniteTimeAction *action, unsigned int times) {
    setInnerAction(action);
    m_bActionInstant = dynamic_cast<CCActionInstant *>(action);
    m_uTimes = times - m_bActionInstant;
    return action && initWithDuration(action->getDuration() * float(times));
}

void CCRepeat::update(float t) {
    if (t < m_fNextDt) return m_pInner->update(fmodf(t * float(m_uTimes), 1));
    float round = m_pInner->getDuration() / m_fDuration;
    for (; t > m_fNextDt && m_uTotal < m_uTimes; m_fNextDt += round) {
        m_pInner->update(1);
        m_uTotal++;
        m_pInner->stop();
        m_pInner->startWithTarget(m_pTarget);
    }
    m_uTotal += t >= 1 && m_uTotal < m_uTimes;
    if (!m_bActionInstant) {
        if (isDone()) {
            m_pInner->update(1);
            m_pInner->stop();
        } else {
            m_pInner->update(t - (m_fNextDt - round));
        }
    }
}

void CCRepeatForever::step(float seconds) {
    if (m_pInner->step(seconds); !m_pInner->isDone()) return;
    // Games cast instant actions to intervals.
    auto *timed = dynamic_cast<CCActionInterval *>(static_cast<CCAction *>(m_pInner));
    float over = timed ? timed->getElapsed() - timed->getDuration() : 0;
    m_pInner->startWithTarget(m_pTarget);
    m_pInner->step(0);
    m_pInner->step(over);
}

void CCFollow::step(float) {
    CCPoint window = director()->getWinSize(), place = window / 2 - m_pobFollowedNode->getPosition();
    auto within = [](float value, float start, float end, float room) {
        return end - start < room ? (room - end - start) / 2 : clampf(value, room - end, -start);
    };
    if (m_bBoundarySet)
        place = {within(place.x, m_world.getMinX(), m_world.getMaxX(), window.x),
                 within(place.y, m_world.getMinY(), m_world.getMaxY(), window.y)};
    m_pTarget->setPosition(place);
}

} // namespace cocos2d
