// Keeping what the process holds close to what it uses.
#pragma once

namespace two_swords {

// From now on a large block of memory goes back to the system when it is freed. Left alone, the GNU allocator learns to
// keep them, and pictures coming and going fragment its heap.
void give_back_large_blocks();
// Likewise, this once, the gaps between small blocks.
void give_back_free_pages();

} // namespace two_swords
