// New objects start as zeroes, which old games rely on where they leave a member unset.
#include <cstdlib>
#include <cstring>
#include <new>

void *operator new(std::size_t size) {
    void *room = std::malloc(size ? size : 1);
    if (!room) throw std::bad_alloc();
    // Not calloc, which passes by the C library's cache of small blocks.
    return explicit_bzero(room, size), room;
}

void operator delete(void *room) noexcept { std::free(room); }
void operator delete(void *room, std::size_t) noexcept { std::free(room); }
