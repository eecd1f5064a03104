// Counted objects, the autorelease pool, and the array.
#include <algorithm>

#include "cocoa/CCArray.h"

namespace cocos2d {

// It is never freed, since objects can outlive any static.
static std::vector<CCObject *> &pool() {
    static auto *objects = new std::vector<CCObject *>;
    return *objects;
}

CCObject::~CCObject() {
    // A game may delete an object that is still waiting in the pool.
    if (m_uAutoReleaseCount) std::replace(pool().begin(), pool().end(), this, static_cast<CCObject *>(nullptr));
}

void CCObject::release() {
    if (--m_uReference == 0) delete this;
}

CCObject *CCObject::autorelease() {
    m_uAutoReleaseCount++;
    pool().push_back(this);
    return this;
}

void CCObject::drainPool() {
    while (!pool().empty()) {
        CCObject *object = pool().back();
        pool().pop_back();
        if (object) object->m_uAutoReleaseCount--, object->release();
    }
}

void CCArray::addObject(CCObject *object) {
    if (m_view.num == m_view.max) {
        m_storage.resize(2 * m_view.max + 4);
        m_view.arr = m_storage.data(), m_view.max = m_storage.size();
    }
    object->retain();
    m_view.arr[m_view.num++] = object;
}

void CCArray::removeObject(CCObject *object) {
    CCObject **end = m_view.arr + m_view.num, **found = std::find(m_view.arr, end, object);
    if (found == end) return;
    std::copy(found + 1, end, found);
    // A loop that is under way reads the old last slot again, so that must not hold what is being freed.
    if (m_view.arr[--m_view.num] == object) m_view.arr[m_view.num] = nullptr;
    object->release();
}

void CCArray::removeAllObjects() {
    while (m_view.num) {
        CCObject *last = m_view.arr[--m_view.num];
        m_view.arr[m_view.num] = nullptr;
        last->release();
    }
}

} // namespace cocos2d
