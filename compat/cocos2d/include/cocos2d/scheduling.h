// Timers, updates, and the running of actions. Each holds its targets, and a callback may change any of them.
#ifndef HEDGEROW_COCOS2D_SCHEDULING_H
#define HEDGEROW_COCOS2D_SCHEDULING_H

#include "containers.h"

#define kCCPrioritySystem INT_MIN
#define kCCPriorityNonSystemMin (kCCPrioritySystem + 1)

namespace cocos2d {

class CCAction;

// A step calls the updates by priority, and then the timers, target by target.
class CCScheduler : public CCObject {
public:
    ~CCScheduler() { unscheduleAll(); }
    void update(float seconds) override;
    void scheduleSelector(SEL_SCHEDULE selector, CCObject *target, float interval, unsigned int repeats, float delay,
                          bool paused);
    void scheduleSelector(SEL_SCHEDULE selector, CCObject *target, float interval, bool paused) {
        scheduleSelector(selector, target, interval, kCCRepeatForever, 0, paused);
    }
    void scheduleUpdateForTarget(CCObject *target, int priority, bool paused);
    void unscheduleSelector(SEL_SCHEDULE selector, CCObject *target);
    void unscheduleUpdateForTarget(const CCObject *target);
    void unscheduleAllForTarget(CCObject *target);
    void unscheduleAllWithMinPriority(int least);
    void unscheduleAll() { unscheduleAllWithMinPriority(kCCPrioritySystem); }
    bool isScheduled(SEL_SCHEDULE selector, CCObject *target);
    bool isTargetPaused(CCObject *target);
    void pauseTarget(CCObject *target) { setPaused(target, true); }
    void resumeTarget(CCObject *target) { setPaused(target, false); }
    CCSet *pauseAllTargets() { return pauseAllTargetsWithMinPriority(kCCPrioritySystem); }
    CCSet *pauseAllTargetsWithMinPriority(int least);
    void resumeTargets(CCSet *targets) {
        for (CCObject *target : *targets) resumeTarget(target);
    }
    HEDGEROW_FIELD(float, m_fTimeScale, TimeScale, 1)

private:
    struct Update {
        CCObject *target;
        bool isPaused, isOver;
    };
    struct Timer {
        SEL_SCHEDULE selector;
        float interval, delay, elapsed;
        unsigned int repeats, calls;
    };
    struct Timers {
        CCObject *target;
        bool isPaused;
        // One that is over has no selector.
        std::list<Timer> all;
    };
    void setPaused(CCObject *target, bool paused);
    void tick(CCObject *target, Timer &timer, float seconds);
    void sweep();

    std::multimap<int, Update> m_updates;
    std::list<Timers> m_timers;
    std::unordered_map<const CCObject *, std::multimap<int, Update>::iterator> m_updateOf;
    std::unordered_map<const CCObject *, std::list<Timers>::iterator> m_timersOf;
    int m_depth = 0;
    std::vector<CCObject *> m_toSweep;
};

class CCActionManager : public CCObject {
public:
    ~CCActionManager() { removeAllActions(); }
    void addAction(CCAction *action, CCNode *target, bool paused);
    void removeAllActions();
    void removeAllActionsFromTarget(CCObject *target);
    void removeAction(CCAction *action);
    void removeActionByTag(unsigned int tag, CCObject *target) { removeAction(getActionByTag(tag, target)); }
    CCAction *getActionByTag(unsigned int tag, CCObject *target);
    unsigned int numberOfRunningActionsInTarget(CCObject *target);
    void pauseTarget(CCObject *target) { setPaused(target, true); }
    void resumeTarget(CCObject *target) { setPaused(target, false); }
    CCSet *pauseAllRunningActions();
    void resumeTargets(CCSet *targets) {
        for (CCObject *target : *targets) resumeTarget(target);
    }
    void update(float seconds) override;

private:
    struct Runner {
        CCObject *target;
        bool isPaused;
        std::vector<CCAction *> actions;
        // The next to step.
        size_t next;
    };
    Runner *find(CCObject *target);
    void setPaused(CCObject *target, bool paused);
    void remove(Runner &runner, size_t at);
    void retire(Runner &runner);

    std::list<Runner> m_runners;
    std::unordered_map<CCObject *, std::list<Runner>::iterator> m_runnerOf;
    Runner *m_current = nullptr;
};

} // namespace cocos2d

#endif
