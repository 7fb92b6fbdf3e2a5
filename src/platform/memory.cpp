#include <two_swords/platform/memory.hpp>

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace two_swords {

void give_back_large_blocks() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    mallopt(M_ARENA_MAX, 1); // Or each background thread would keep a heap of its own.
#endif
}

void give_back_free_pages() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace two_swords
