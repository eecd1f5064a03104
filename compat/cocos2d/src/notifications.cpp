// The notification centre.
#include "internal.h"

namespace cocos2d {

CCNotificationCenter *CCNotificationCenter::sharedNotificationCenter() {
    static auto *centre = new CCNotificationCenter;
    return centre;
}

void CCNotificationCenter::addObserver(CCObject *target, SEL_CallFuncO selector, const char *name, CCObject *object) {
    auto isSame = [&](const auto &observer) { return observer->target == target && observer->name == name; };
    if (std::none_of(m_observers.begin(), m_observers.end(), isSame))
        m_observers.emplace_back(new Observer{target, object, selector, name});
}

// With no name, all of the target's.
void CCNotificationCenter::removeObserver(CCObject *target, const char *name) {
    auto goes = [&](const auto &observer) {
        return observer->target == target && (!name || observer->name == name) && !(observer->target = nullptr);
    };
    m_observers.erase(std::remove_if(m_observers.begin(), m_observers.end(), goes), m_observers.end());
}

int CCNotificationCenter::removeAllObservers(CCObject *target) {
    size_t before = m_observers.size();
    removeObserver(target, nullptr);
    return int(before - m_observers.size());
}

void CCNotificationCenter::postNotification(const char *name, CCObject *object) {
    for (const auto &observer : std::vector(m_observers)) {
        if (observer->target && observer->name == name && (!object || !observer->object || observer->object == object))
            (observer->target->*observer->selector)(object ? object : observer->object);
    }
}

} // namespace cocos2d
