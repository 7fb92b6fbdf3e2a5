#include "allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

std::size_t allocation_count = 0;

} // namespace

#if defined(__SANITIZE_ADDRESS__)
#define TWO_SWORDS_HAS_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TWO_SWORDS_HAS_ASAN
#endif
#endif

#ifdef TWO_SWORDS_HAS_ASAN

// AddressSanitizer has its own operator new, and calls this from it.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*size*/) { // NOLINT
    ++allocation_count;
}

#else

// The standard library's other forms of these are made from them.
void* operator new(std::size_t size) {
    ++allocation_count;
    if (void* block = std::malloc(size == 0 ? 1 : size)) return block;
    throw std::bad_alloc{};
}
void operator delete(void* block) noexcept {
    std::free(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}

#endif

std::size_t two_swords::allocations_so_far() {
    return allocation_count;
}
