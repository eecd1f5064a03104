// New objects start as zeroes, which old games rely on where they leave a member unset.
#include <cstdlib>
#include <cstring>
#include <new>

void *operator new(std::size_t size) {
    void *room = std::malloc(size ? size : 1);
    if (!room) throw std::bad_alloc();
    // Hidden from the compiler, which would make it calloc. That passes by the C library's cache of small blocks.
    asm("" : "+r"(room));
    return std::memset(room, 0, size);
}

void operator delete(void *room) noexcept { std::free(room); }
void operator delete(void *room, std::size_t) noexcept { std::free(room); }
