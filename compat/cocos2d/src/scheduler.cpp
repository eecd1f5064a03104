// What ends during a step is only marked, and is swept away after it.
#include "internal.h"

namespace cocos2d {

static const float UNARMED = -1;

template <typename Map, typename Key> static auto *entryIn(Map &map, Key key) {
    auto found = map.find(key);
    return found == map.end() ? nullptr : &*found->second;
}

void CCScheduler::update(float seconds) {
    struct Step {
        CCScheduler &scheduler;
        ~Step() { scheduler.m_depth--, scheduler.sweep(); }
    } step = {(m_depth++, *this)};
    seconds *= m_fTimeScale;
    for (auto &[priority, entry] : m_updates) {
        if (!entry.isPaused && !entry.isOver) entry.target->update(seconds);
    }
    for (Timers &timers : m_timers) {
        if (timers.isPaused) continue;
        for (Timer &timer : timers.all) timer.selector ? tick(timers.target, timer, seconds) : void();
    }
}

void CCScheduler::tick(CCObject *target, Timer &timer, float seconds) {
    if (timer.elapsed == UNARMED) return (void)(timer.elapsed = 0);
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
        if (auto *update = entryIn(m_updateOf, target); update && update->second.isOver)
            m_updates.erase(m_updateOf.extract(target).mapped()), holds++;
        if (Timers *timers = entryIn(m_timersOf, target)) {
            timers->all.remove_if([](const Timer &timer) { return !timer.selector; });
            if (timers->all.empty()) m_timers.erase(m_timersOf.extract(target).mapped()), holds++;
        }
        while (holds--) target->release();
    }
}

void CCScheduler::scheduleSelector(SEL_SCHEDULE selector, CCObject *target, float interval, unsigned int repeats,
                                   float delay, bool paused) {
    if (!selector || !target) return;
    if (!m_timersOf.count(target))
        target->retain(), m_timersOf[target] = m_timers.insert(m_timers.end(), {target, paused, {}});
    Timers &timers = *m_timersOf[target];
    if (std::none_of(timers.all.begin(), timers.all.end(), [](const Timer &timer) { return timer.selector; }))
        timers.isPaused = paused;
    for (Timer &timer : timers.all) {
        if (timer.selector == selector) return (void)(timer.interval = interval);
    }
    timers.all.push_back({selector, interval, delay, UNARMED, repeats, 0});
}

void CCScheduler::scheduleUpdateForTarget(CCObject *target, int priority, bool paused) {
    if (auto *known = entryIn(m_updateOf, target))
        return (void)(known->second.isOver && (known->second = {target, paused, false}, true));
    target->retain(), m_updateOf[target] = m_updates.insert({priority, {target, paused, false}});
}

// With no selector, all of the target's.
void CCScheduler::unscheduleSelector(SEL_SCHEDULE selector, CCObject *target) {
    Timers *timers = entryIn(m_timersOf, target);
    if (!timers) return;
    for (Timer &timer : timers->all) timer.selector = selector && timer.selector != selector ? timer.selector : nullptr;
    m_toSweep.push_back(target), sweep();
}

void CCScheduler::unscheduleUpdateForTarget(const CCObject *target) {
    if (auto *update = entryIn(m_updateOf, target))
        update->second.isOver = true, m_toSweep.push_back(update->second.target), sweep();
}

void CCScheduler::unscheduleAllForTarget(CCObject *target) {
    unscheduleSelector(nullptr, target), unscheduleUpdateForTarget(target);
}

void CCScheduler::unscheduleAllWithMinPriority(int least) {
    m_depth++;
    for (Timers &timers : m_timers) unscheduleSelector(nullptr, timers.target);
    for (auto entry = m_updates.lower_bound(least); entry != m_updates.end(); ++entry)
        unscheduleUpdateForTarget(entry->second.target);
    m_depth--, sweep();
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
    for (Timers &timers : m_timers) timers.isPaused = true, paused->addObject(timers.target);
    for (auto entry = m_updates.lower_bound(least); entry != m_updates.end(); ++entry)
        entry->second.isPaused = true, paused->addObject(entry->second.target);
    return paused;
}

CCActionManager::Runner *CCActionManager::find(CCObject *target) { return entryIn(m_runnerOf, target); }

void CCActionManager::setPaused(CCObject *target, bool paused) {
    if (Runner *runner = find(target)) runner->isPaused = paused;
}

void CCActionManager::addAction(CCAction *action, CCNode *target, bool paused) {
    if (!action || !target) return;
    if (!find(target))
        target->retain(), m_runnerOf[target] = m_runners.insert(m_runners.end(), {target, paused, {}, 0});
    action->retain(), find(target)->actions.push_back(action), action->startWithTarget(target);
}

void CCActionManager::retire(Runner &runner) {
    CCObject *target = runner.target;
    if (runner.actions.empty() && &runner != m_current)
        m_runners.erase(m_runnerOf.extract(target).mapped()), target->release();
}

void CCActionManager::remove(Runner &runner, size_t at) {
    CCAction *action = runner.actions[at];
    runner.actions.erase(runner.actions.begin() + at), runner.next -= at < runner.next;
    retire(runner), action->release();
}

void CCActionManager::removeAllActionsFromTarget(CCObject *target) {
    Runner *runner = find(target);
    if (!runner) return;
    std::vector<CCAction *> actions = std::exchange(runner->actions, {});
    runner->next = 0, retire(*runner);
    for (CCAction *action : actions) action->release();
}

void CCActionManager::removeAllActions() {
    std::vector<CCObject *> targets;
    for (Runner &runner : m_runners) targets.push_back(runner.target);
    for (CCObject *target : targets) removeAllActionsFromTarget(target);
}

void CCActionManager::removeAction(CCAction *action) {
    Runner *runner = action ? find(action->getOriginalTarget()) : nullptr;
    for (size_t at = 0; runner && at < runner->actions.size(); at++) {
        if (runner->actions[at] == action) return remove(*runner, at);
    }
}

CCAction *CCActionManager::getActionByTag(unsigned int tag, CCObject *target) {
    Runner *runner = find(target);
    for (size_t at = 0; runner && at < runner->actions.size(); at++) {
        if (runner->actions[at]->getTag() == int(tag)) return runner->actions[at];
    }
    return nullptr;
}

unsigned int CCActionManager::numberOfRunningActionsInTarget(CCObject *target) {
    return find(target) ? unsigned(find(target)->actions.size()) : 0;
}

CCSet *CCActionManager::pauseAllRunningActions() {
    CCSet *paused = CCSet::create();
    for (Runner &runner : m_runners) std::exchange(runner.isPaused, true) ? void() : paused->addObject(runner.target);
    return paused;
}

void CCActionManager::update(float seconds) {
    enum { AHEAD = 32, CACHED = 8192 };
    size_t count = 0;
    for (auto place = m_runners.begin(); place != m_runners.end();) {
        // So many are too much for the cache. An action's parts were made just before it, and so lie there.
        if (m_runners.size() > CACHED && count++ % AHEAD == 0) {
            auto coming = place;
            for (int left = AHEAD; left-- && coming != m_runners.end(); ++coming) {
                for (CCAction *action : coming->actions)
                    for (int line = -4; line < 2; line++)
                        __builtin_prefetch((const void *)(uintptr_t(action) + 64 * line));
                for (int line = 0; line < 3; line++)
                    __builtin_prefetch((const void *)(uintptr_t(coming->target) + 64 * line));
            }
        }
        Runner &runner = *(m_current = &*place);
        for (runner.next = runner.isPaused ? SIZE_MAX : 0; runner.next < runner.actions.size();) {
            CCAction *action = runner.actions[runner.next++];
            Held held(action);
            action->step(seconds);
            bool isStillRun = runner.next && runner.actions[runner.next - 1] == action;
            if (!isStillRun || !action->isDone()) continue;
            action->stop();
            if (runner.next && runner.actions[runner.next - 1] == action) remove(runner, runner.next - 1);
        }
        // Releasing a target can end others' actions, so the next is kept in place first.
        m_current = ++place == m_runners.end() ? nullptr : &*place, retire(runner);
    }
}

} // namespace cocos2d
