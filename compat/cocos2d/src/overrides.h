// Whether a class overrides a virtual method, told by comparing its table of methods with a base's.
#ifndef HEDGEROW_COCOS2D_OVERRIDES_H
#define HEDGEROW_COCOS2D_OVERRIDES_H

#include <cstdint>
#include <cstring>

namespace cocos2d {

inline void *const *methodsOf(const void *object) {
    void *const *table;
    std::memcpy(&table, object, sizeof table);
    return table;
}

template <typename Method> bool overrides(void *const *table, void *const *base, Method method) {
    if (table == base) return false;
#ifdef __GXX_ABI_VERSION
    // A pointer to a virtual method starts with its offset in the table, to which most processors' ABIs add 1.
    std::uintptr_t offset;
    std::memcpy(&offset, &method, sizeof offset);
    return table[offset / sizeof(void *)] != base[offset / sizeof(void *)];
#else
    return (void)method, true;
#endif
}

} // namespace cocos2d

#endif
