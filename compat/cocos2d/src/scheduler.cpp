// Updates and timers. What ends during a step is only marked, and is swept away after it.
#include "internal.h"

namespace cocos2d {

static const float UNARMED = -1;

void CCScheduler::update(float seconds) {
    struct Step {
        CCScheduler &scheduler;
        ~Step() {
            scheduler.m_depth--;
            scheduler.sweep();
        }
    } step = {*this};
    m_depth++;
    seconds *= m_fTimeScale;
    for (auto &[priority, entry] : m_updates) {
        if (!entry.isPaused && !entry.isOver) entry.target->update(seconds);
    }
    for (Timers &timers : m_timers) {
        if (timers.isPaused) continue;
        for (Timer &timer : timers.all) {
            if (timer.selector) tick(timers.target, timer, seconds);
        }
    }
}

void CCScheduler::tick(CCObject *target, Timer &timer, float seconds) {
    if (timer.elapsed == UNARMED) {
        timer.elapsed = 0;
        return;
    }
    SEL_SCHEDULE selector = timer.selector;
    bool isDelayed = !timer.calls && timer.delay > 0;
    if ((timer.elapsed += seconds) < (isDelayed ? timer.delay : timer.interval)) return;
    (target->*selector)(timer.elapsed);
    timer.elapsed = isDelayed ? timer.elapsed - timer.delay : 0;
    if (++timer.calls > timer.repeats && timer.repeats != kCCRepeatForever) unscheduleSelector(selector, target);
}

void CCScheduler::sweep() {
    while (!m_depth && !m_toSweep.empty()) {
        CCObject *target = m_toSweep.back();
        int holds = 0;
        m_toSweep.pop_back();
        if (auto *update = entryIn(m_updateOf, target); update && update->second.isOver) {
            m_updates.erase(m_updateOf.extract(target).mapped());
            holds++;
        }
        if (Timers *timers = entryIn(m_timersOf, target)) {
            timers->all.remove_if([](const Timer &timer) { return !timer.selector; });
            if (timers->all.empty()) {
                m_timers.erase(m_timersOf.extract(target).mapped());
                holds++;
            }
        }
        while (holds--) target->release();
    }
}

void CCScheduler::scheduleSelector(SEL_SCHEDULE selector, CCObject *target, float interval, unsigned int repeats,
                                   float delay, bool paused) {
    if (!selector || !target) return;
    if (!m_timersOf.count(target)) {
        target->retain();
        m_timersOf[target] = m_timers.insert(m_timers.end(), {target, paused, {}});
    }
    Timers &timers = *m_timersOf[target];
    if (std::none_of(timers.all.begin(), timers.all.end(), [](const Timer &timer) { return timer.selector; }))
        timers.isPaused = paused;
    for (Timer &timer : timers.all) {
        if (timer.selector == selector) {
            timer.interval = interval;
            return;
        }
    }
    timers.all.push_back({selector, interval, delay, UNARMED, repeats, 0});
}

void CCScheduler::scheduleUpdateForTarget(CCObject *target, int priority, bool paused) {
    if (auto *known = entryIn(m_updateOf, target))
        return (void)(known->second.isOver && (known->second = {target, paused, false}, true));
    target->retain();
    m_updateOf[target] = m_updates.insert({priority, {target, paused, false}});
}

// With no selector, all of the target's.
void CCScheduler::unscheduleSelector(SEL_SCHEDULE selector, CCObject *target) {
    Timers *timers = entryIn(m_timersOf, target);
    if (!timers) return;
    for (Timer &timer : timers->all) timer.selector = selector && timer.selector != selector ? timer.selector : nullptr;
    m_toSweep.push_back(target);
    sweep();
}

void CCScheduler::unscheduleUpdateForTarget(const CCObject *target) {
    if (auto *update = entryIn(m_updateOf, target)) {
        update->second.isOver = true;
        m_toSweep.push_back(update->second.target);
        sweep();
    }
}

void CCScheduler::unscheduleAllForTarget(CCObject *target) {
    unscheduleSelector(nullptr, target);
    unscheduleUpdateForTarget(target);
}

void CCScheduler::unscheduleAllWithMinPriority(int least) {
    m_depth++;
    for (Timers &timers : m_timers) unscheduleSelector(nullptr, timers.target);
    for (auto entry = m_updates.lower_bound(least); entry != m_updates.end(); ++entry)
        unscheduleUpdateForTarget(entry->second.target);
    m_depth--;
    sweep();
}

bool CCScheduler::isScheduled(SEL_SCHEDULE selector, CCObject *target) {
    Timers *timers = entryIn(m_timersOf, target);
    return timers && std::any_of(timers->all.begin(), timers->all.end(),
                                 [=](const Timer &timer) { return timer.selector == selector; });
}

bool CCScheduler::isTargetPaused(CCObject *target) {
    if (Timers *timers = entryIn(m_timersOf, target)) return timers->isPaused;
    return m_updateOf.count(target) && m_updateOf[target]->second.isPaused;
}

void CCScheduler::setPaused(CCObject *target, bool paused) {
    if (Timers *timers = entryIn(m_timersOf, target)) timers->isPaused = paused;
    if (auto *update = entryIn(m_updateOf, target)) update->second.isPaused = paused;
}

CCSet *CCScheduler::pauseAllTargetsWithMinPriority(int least) {
    CCSet *paused = CCSet::create();
    for (Timers &timers : m_timers) {
        timers.isPaused = true;
        paused->addObject(timers.target);
    }
    for (auto entry = m_updates.lower_bound(least); entry != m_updates.end(); ++entry) {
        entry->second.isPaused = true;
        paused->addObject(entry->second.target);
    }
    return paused;
}

} // namespace cocos2d
