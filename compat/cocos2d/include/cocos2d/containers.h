// Arrays, dictionaries and sets, which hold what is in them.
#ifndef HEDGEROW_COCOS2D_CONTAINERS_H
#define HEDGEROW_COCOS2D_CONTAINERS_H

#include "object.h"

// The end is fixed on entry. It also steps over what a removal has left, which is how games find it.
#define CCARRAY_FOREACH(array, item)                                                              \
    if ((array) && (array)->data->num)                                                            \
        for (cocos2d::CCObject **each_ = (array)->data->arr, **end_ = each_ + (array)->data->num; \
             each_ < end_ && ((item) = *each_); each_++)
#define CCARRAY_FOREACH_REVERSE(array, item)                                                         \
    if ((array) && (array)->data->num)                                                               \
        for (cocos2d::CCObject **start_ = (array)->data->arr, **each_ = start_ + (array)->data->num; \
             each_-- > start_ && ((item) = *each_);)
// The current element may be removed.
#define CCDICT_FOREACH(dictionary, element)                             \
    if (dictionary)                                                     \
        for (cocos2d::CCDictElement *next_ = (dictionary)->m_pElements; \
             ((element) = next_) && (next_ = next_->next, true);)
#define arrayMakeObjectsPerformSelectorWithObject(array, method, argument, Type) \
    do {                                                                         \
        cocos2d::CCObject *item_;                                                \
        CCARRAY_FOREACH(array, item_) ((Type)item_)->method(argument);           \
    } while (0)
#define arrayMakeObjectsPerformSelector(array, method, Type) \
    arrayMakeObjectsPerformSelectorWithObject(array, method, , Type)

namespace cocos2d {

struct ccArray {
    unsigned int num, max;
    CCObject **arr;
};

// An index that is out of range reads as NULL, and changes nothing.
class CCArray : public CCObject {
public:
    ccArray *data = &m_storage;

    CCArray() {}
    CCArray(unsigned int capacity) { initWithCapacity(capacity); }
    CCArray(const CCArray &other) : CCObject() { addObjectsFromArray(const_cast<CCArray *>(&other)); }
    CCArray &operator=(const CCArray &other) {
        this == &other || initWithArray(const_cast<CCArray *>(&other));
        return *this;
    }
    ~CCArray();
    CREATE_FUNC(CCArray)
    static CCArray *create(CCObject *first, ...);
    static CCArray *createWithObject(CCObject *object) { HEDGEROW_CREATE(CCArray, initWithObject(object)); }
    static CCArray *createWithCapacity(unsigned int capacity) { HEDGEROW_CREATE(CCArray, initWithCapacity(capacity)); }
    // It holds copies of the objects.
    static CCArray *createWithArray(CCArray *other) { return detail::pooled(static_cast<CCArray *>(other->copy())); }
    static CCArray *createWithContentsOfFile(const char *file);
    static CCArray *createWithContentsOfFileThreadSafe(const char *file);
    bool init() { return initWithCapacity(1); }
    bool initWithObject(CCObject *object) {
        init();
        addObject(object);
        return true;
    }
    bool initWithObjects(CCObject *first, ...);
    bool initWithCapacity(unsigned int capacity) {
        removeAllObjects();
        reserve(capacity);
        return true;
    }
    bool initWithArray(CCArray *other) {
        init();
        addObjectsFromArray(other);
        return true;
    }

    unsigned int count() const { return data->num; }
    unsigned int capacity() const { return data->max; }
    unsigned int indexOfObject(CCObject *object) const;
    CCObject *objectAtIndex(unsigned int index) { return index < count() ? data->arr[index] : nullptr; }
    CCObject *lastObject() { return objectAtIndex(count() - 1); }
    CCObject *randomObject() {
        return count() ? objectAtIndex(unsigned(float(count()) * CCRANDOM_0_1()) % count()) : nullptr;
    }
    bool containsObject(CCObject *object) const { return indexOfObject(object) != CC_INVALID_INDEX; }
    bool isEqualToArray(CCArray *other);

    void addObject(CCObject *object) { insertObject(object, count()); }
    void addObjectsFromArray(CCArray *other);
    void insertObject(CCObject *object, unsigned int index);
    void removeLastObject(bool releases = true) { removeObjectAtIndex(count() - 1, releases); }
    void removeObject(CCObject *object, bool releases = true) { removeObjectAtIndex(indexOfObject(object), releases); }
    void removeObjectAtIndex(unsigned int index, bool releases = true);
    void removeObjectsInArray(CCArray *other);
    void removeAllObjects();
    void fastRemoveObject(CCObject *object) { fastRemoveObjectAtIndex(indexOfObject(object)); }
    void fastRemoveObjectAtIndex(unsigned int index) {
        if (index < count()) {
            exchangeObjectAtIndex(index, count() - 1);
            removeLastObject();
        }
    }
    void exchangeObject(CCObject *one, CCObject *other) {
        exchangeObjectAtIndex(indexOfObject(one), indexOfObject(other));
    }
    void exchangeObjectAtIndex(unsigned int one, unsigned int other) {
        if (one < count() && other < count()) std::swap(data->arr[one], data->arr[other]);
    }
    void replaceObjectAtIndex(unsigned int index, CCObject *object, bool releases = true) {
        insertObject(object, index);
        removeObjectAtIndex(index + 1, releases);
    }
    void reverseObjects() { std::reverse(data->arr, data->arr + count()); }
    void reduceMemoryFootprint();
    CCObject *copyWithZone(CCZone *) override;
    void acceptVisitor(CCDataVisitor &visitor) override;

private:
    void reserve(unsigned int capacity);
    ccArray m_storage = {0, 0, nullptr};
};

class CCDictElement {
public:
    const char *getStrKey() const { return m_text.c_str(); }
    intptr_t getIntKey() const { return m_number; }
    CCObject *getObject() const { return m_object; }

    CCDictElement *next = nullptr, *previous = nullptr;

private:
    std::string m_text;
    intptr_t m_number = 0;
    bool m_isNumber = false;
    CCObject *m_object = nullptr;
    friend class CCDictionary;
};

// It iterates in the order of adding, and a key that is set again moves to the end.
class CCDictionary : public CCObject {
public:
    CCDictElement *m_pElements = nullptr;

    CCDictionary() {}
    CCDictionary(const CCDictionary &other) : CCObject() { *this = other; }
    CCDictionary &operator=(const CCDictionary &other);
    ~CCDictionary() { removeAllObjects(); }
    static CCDictionary *create() { return detail::pooled(new CCDictionary); }
    static CCDictionary *createWithDictionary(CCDictionary *other) {
        return detail::pooled(static_cast<CCDictionary *>(other->copy()));
    }
    static CCDictionary *createWithContentsOfFile(const char *file);
    static CCDictionary *createWithContentsOfFileThreadSafe(const char *file);

    unsigned int count() { return unsigned(m_index.size()); }
    // NULL if there are none.
    CCArray *allKeys() { return allKeysForObject(nullptr); }
    CCArray *allKeysForObject(CCObject *object);
    CCObject *objectForKey(const std::string &key);
    CCObject *objectForKey(intptr_t key) { return objectForKey(keyOf(key)); }
    // An empty string for a key that is missing, or is not a string's.
    const CCString *valueForKey(const std::string &key);
    const CCString *valueForKey(intptr_t key) { return valueForKey(keyOf(key)); }
    CCObject *randomObject();
    void setObject(CCObject *object, const std::string &key);
    void setObject(CCObject *object, intptr_t key);
    void removeObjectForKey(const std::string &key);
    void removeObjectForKey(intptr_t key) { removeObjectForKey(keyOf(key)); }
    void removeObjectsForKeys(CCArray *keys);
    void removeObjectForElememt(CCDictElement *element) {
        if (element) removeObjectForKey(std::string(element->m_text));
    }
    void removeAllObjects();
    bool writeToFile(const char *path);
    CCObject *copyWithZone(CCZone *) override;
    void acceptVisitor(CCDataVisitor &visitor) override;

private:
    static std::string keyOf(intptr_t number) { return std::to_string(number); }
    void put(CCObject *object, const CCDictElement &key) {
        if (key.m_isNumber) setObject(object, key.m_number);
        else setObject(object, key.m_text);
    }

    std::unordered_map<std::string, CCDictElement> m_index;
    CCDictElement *m_last = nullptr;
};

typedef std::set<CCObject *>::iterator CCSetIterator;

class CCSet : public CCObject {
public:
    CCSet() {}
    CCSet(const CCSet &other) : CCObject() {
        for (CCObject *object : other.m_objects) addObject(object);
    }
    ~CCSet() { removeAllObjects(); }
    static CCSet *create() { return detail::pooled(new CCSet); }
    CCSet *copy() { return new CCSet(*this); }
    CCSet *mutableCopy() { return copy(); }
    int count() { return int(m_objects.size()); }
    void addObject(CCObject *object) {
        if (object && m_objects.insert(object).second) object->retain();
    }
    void removeObject(CCObject *object) {
        if (m_objects.erase(object)) object->release();
    }
    void removeAllObjects() {
        while (count()) removeObject(anyObject());
    }
    bool containsObject(CCObject *object) { return m_objects.count(object); }
    CCSetIterator begin() { return m_objects.begin(); }
    CCSetIterator end() { return m_objects.end(); }
    CCObject *anyObject() { return count() ? *begin() : nullptr; }
    void acceptVisitor(CCDataVisitor &visitor) override;

private:
    std::set<CCObject *> m_objects;
};

class CCDataVisitor {
public:
    virtual ~CCDataVisitor() {}
    virtual void visitObject(const CCObject *object) = 0;
    virtual void visit(const CCBool *object) { visitObject(object); }
    virtual void visit(const CCInteger *object) { visitObject(object); }
    virtual void visit(const CCFloat *object) { visitObject(object); }
    virtual void visit(const CCDouble *object) { visitObject(object); }
    virtual void visit(const CCString *object) { visitObject(object); }
    virtual void visit(const CCArray *object) { visitObject(object); }
    virtual void visit(const CCDictionary *object) { visitObject(object); }
    virtual void visit(const CCSet *object) { visitObject(object); }
};

// Writes what it visits as the inside of a property list.
class CCPrettyPrinter : public CCDataVisitor {
public:
    CCPrettyPrinter(int indent = 0) : m_indent(indent) {}
    virtual void clear() { m_result.clear(); }
    virtual std::string getResult() { return m_result; }
    void visitObject(const CCObject *object) override;

private:
    std::string m_result;
    int m_indent;
};

} // namespace cocos2d

#endif
