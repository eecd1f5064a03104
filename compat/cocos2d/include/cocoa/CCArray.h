#ifndef __CCARRAY_H__
#define __CCARRAY_H__

#include <vector>

#include "CCObject.h"

namespace cocos2d {

struct ccArray {
    unsigned int num, max;
    CCObject **arr;
};

// It retains what it holds. `data` is part of the API: CCARRAY_FOREACH reads it.
class CCArray : public CCObject {
public:
    ccArray *data;

    CCArray() : data(&m_view), m_view() {}
    virtual ~CCArray() { removeAllObjects(); }

    unsigned int count() const { return m_view.num; }
    CCObject *objectAtIndex(unsigned int index) { return index < m_view.num ? m_view.arr[index] : NULL; }
    void addObject(CCObject *object);
    void removeObject(CCObject *object);
    void removeAllObjects();

private:
    CCArray(const CCArray &);
    CCArray &operator=(const CCArray &);

    ccArray m_view;
    std::vector<CCObject *> m_storage;
};

} // namespace cocos2d

// The end is fixed as the loop starts, as games expect.
#define CCARRAY_FOREACH(array, item)                              \
    if ((array) && (array)->data->num > 0)                        \
        for (unsigned int ccAt_ = 0, ccEnd_ = (array)->data->num; \
             ccAt_ < ccEnd_ && ((item) = (array)->data->arr[ccAt_]); ccAt_++)

#endif
