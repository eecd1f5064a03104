// Whether a class overrides a virtual method, told by comparing its table of methods with a base's.
#ifndef HEDGEROW_COCOS2D_OVERRIDES_H
#define HEDGEROW_COCOS2D_OVERRIDES_H

#include <cstdint>
#include <cstring>

namespace cocos2d::detail {

inline void *const *methodsOf(const void *object) {
    void *const *table;
    std::memcpy(&table, object, sizeof table);
    return table;
}

// Under GCC's and Clang's ABI a pointer to a virtual method starts with its offset in the table, or with 1 more.
template <typename Method> void *methodAt(void *const *table, Method method) {
    std::uintptr_t offset;
    std::memcpy(&offset, &method, sizeof offset);
    return table[offset / sizeof(void *)];
}

template <typename Method> bool overrides(void *const *table, void *const *base, Method method) {
    return methodAt(table, method) != methodAt(base, method);
}

} // namespace cocos2d::detail

#endif
