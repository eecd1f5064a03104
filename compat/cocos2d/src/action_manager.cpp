// Running actions. One may stop any other, or release any target, from inside its step.
#include "internal.h"

namespace cocos2d {

CCActionManager::Runner *CCActionManager::find(CCObject *target) { return entryIn(m_runnerOf, target); }

void CCActionManager::setPaused(CCObject *target, bool paused) {
    if (Runner *runner = find(target)) runner->isPaused = paused;
}

void CCActionManager::addAction(CCAction *action, CCNode *target, bool paused) {
    if (!action || !target) return;
    if (!find(target)) {
        target->retain();
        m_runnerOf[target] = m_runners.insert(m_runners.end(), {target, paused, {}, 0});
    }
    action->retain();
    find(target)->actions.push_back(action);
    action->startWithTarget(target);
}

void CCActionManager::retire(Runner &runner) {
    CCObject *target = runner.target;
    if (runner.actions.empty() && &runner != m_current) {
        m_runners.erase(m_runnerOf.extract(target).mapped());
        target->release();
    }
}

void CCActionManager::remove(Runner &runner, size_t at) {
    CCAction *action = runner.actions[at];
    runner.actions.erase(runner.actions.begin() + at);
    runner.next -= at < runner.next;
    retire(runner);
    action->release();
}

void CCActionManager::removeAllActionsFromTarget(CCObject *target) {
    Runner *runner = find(target);
    if (!runner) return;
    std::vector<CCAction *> actions = std::exchange(runner->actions, {});
    runner->next = 0;
    retire(*runner);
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
    for (Runner &runner : m_runners) {
        if (!std::exchange(runner.isPaused, true)) paused->addObject(runner.target);
    }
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
        m_current = ++place == m_runners.end() ? nullptr : &*place;
        retire(runner);
    }
}

} // namespace cocos2d
