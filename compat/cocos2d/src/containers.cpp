#include "internal.h"

namespace cocos2d {

CCArray::~CCArray() {
    removeAllObjects();
    free(m_storage.arr);
}

CCArray *CCArray::create(CCObject *first, ...) {
    HEDGEROW_LISTED(objects, first);
    return first ? arrayOf(objects) : nullptr;
}

bool CCArray::initWithObjects(CCObject *first, ...) {
    HEDGEROW_LISTED(objects, first);
    return first && initWithArray(arrayOf(objects));
}

void CCArray::reserve(unsigned int capacity) {
    if (capacity <= data->max) return;
    void *grown = realloc(data->arr, capacity * sizeof *data->arr);
    if (!grown) throw std::bad_alloc();
    data->arr = static_cast<CCObject **>(grown);
    data->max = capacity;
}

void CCArray::reduceMemoryFootprint() {
    data->max = 0;
    reserve(std::max(count(), 1u));
}

unsigned int CCArray::indexOfObject(CCObject *object) const {
    auto index = unsigned(std::find(data->arr, data->arr + count(), object) - data->arr);
    return index < count() ? index : CC_INVALID_INDEX;
}

bool CCArray::isEqualToArray(CCArray *other) {
    return std::equal(data->arr, data->arr + count(), other->data->arr, other->data->arr + other->count(),
                      [](CCObject *a, CCObject *b) { return a->isEqual(b); });
}

void CCArray::addObjectsFromArray(CCArray *other) {
    for (unsigned int i = 0, all = other ? other->count() : 0; i < all; i++) addObject(other->data->arr[i]);
}

void CCArray::insertObject(CCObject *object, unsigned int index) {
    if (!object || index > count()) return;
    if (count() == capacity()) reserve(std::max(2 * count(), 4u));
    std::copy_backward(data->arr + index, data->arr + count(), data->arr + count() + 1);
    data->arr[index] = object;
    data->num++;
    object->retain();
}

void CCArray::removeObjectAtIndex(unsigned int index, bool releases) {
    CCObject *object = objectAtIndex(index);
    if (!object) return;
    std::copy(data->arr + index + 1, data->arr + count(), data->arr + index);
    data->num--;
    if (releases) object->release();
}

void CCArray::removeObjectsInArray(CCArray *other) {
    for (CCObject *object : Snapshot<CCObject>(other)) removeObject(object);
}

void CCArray::removeAllObjects() {
    while (data->num) data->arr[--data->num]->release();
}

CCObject *CCArray::copyWithZone(CCZone *) {
    auto *made = new CCArray(count());
    for (CCObject *object : Snapshot<CCObject>(this)) made->addObject(copyOrSame(object));
    return made;
}

CCDictionary &CCDictionary::operator=(const CCDictionary &other) {
    if (this == &other) return *this;
    removeAllObjects();
    for (CCDictElement *each = other.m_pElements; each; each = each->next) put(each->m_object, *each);
    return *this;
}

CCArray *CCDictionary::allKeysForObject(CCObject *object) {
    CCArray *keys = count() ? CCArray::create() : nullptr;
    for (CCDictElement *each = m_pElements; each; each = each->next) {
        if (object && each->m_object != object) continue;
        if (each->m_isNumber) keys->addObject(CCInteger::create(int(each->m_number)));
        else keys->addObject(CCString::create(each->m_text));
    }
    return keys;
}

CCObject *CCDictionary::objectForKey(const std::string &key) {
    auto found = m_index.find(key);
    return found == m_index.end() ? nullptr : found->second.m_object;
}

const CCString *CCDictionary::valueForKey(const std::string &key) {
    auto *text = dynamic_cast<CCString *>(objectForKey(key));
    return text ? text : CCString::create("");
}

CCObject *CCDictionary::randomObject() {
    CCDictElement *each = m_pElements;
    for (unsigned int skips = each ? unsigned(float(count()) * CCRANDOM_0_1()) % count() : 0; skips; skips--)
        each = each->next;
    return each ? each->m_object : nullptr;
}

void CCDictionary::setObject(CCObject *object, const std::string &key) {
    if (!object || objectForKey(key) == object) return;
    std::string name = key;
    object->retain();
    removeObjectForKey(name);
    CCDictElement &added = m_index[name];
    added.m_text = std::move(name);
    added.m_object = object;
    added.previous = m_last;
    m_last = (m_last ? m_last->next : m_pElements) = &added;
}

void CCDictionary::setObject(CCObject *object, intptr_t key) {
    if (!object) return;
    setObject(object, keyOf(key));
    CCDictElement &element = m_index[keyOf(key)];
    element.m_isNumber = true;
    element.m_number = key;
}

void CCDictionary::removeObjectForKey(const std::string &key) {
    auto found = m_index.find(key);
    if (found == m_index.end()) return;
    CCDictElement &gone = found->second;
    CCObject *object = gone.m_object;
    (gone.previous ? gone.previous->next : m_pElements) = gone.next;
    (gone.next ? gone.next->previous : m_last) = gone.previous;
    m_index.erase(found);
    object->release();
}

void CCDictionary::removeObjectsForKeys(CCArray *keys) {
    for (CCString *key : Snapshot<CCString>(keys)) removeObjectForKey(key->m_sString);
}

void CCDictionary::removeAllObjects() {
    while (m_pElements) removeObjectForElememt(m_pElements);
}

CCObject *CCDictionary::copyWithZone(CCZone *) {
    auto *made = new CCDictionary;
    for (CCDictElement *each = m_pElements; each; each = each->next) made->put(copyOrSame(each->m_object), *each);
    return made;
}

} // namespace cocos2d
