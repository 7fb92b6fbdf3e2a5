// Counts what this test program takes from the heap.
#pragma once

#include <cstddef>

namespace two_swords {

// Only the difference between two calls means anything.
std::size_t allocations_so_far();

} // namespace two_swords
