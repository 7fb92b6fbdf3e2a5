// The little that the standard library cannot do, and that each operating system does its own way.
#pragma once

#include <cstdio>
#include <filesystem>

namespace two_swords {

// Empties the file if it exists. Returns null, with errno set, on failure.
std::FILE* open_for_writing(const std::filesystem::path& file);

// Waits until what has been flushed is on the disk. Returns false, with errno set, on failure.
bool sync_to_disk(std::FILE* file);

// Makes a rename in that folder outlast a power cut, where the system can.
void sync_folder(const std::filesystem::path& folder);

// Whether this user may not write to it, or it is marked so that nobody should.
bool is_read_only(const std::filesystem::path& file);

// Gives an open file the permissions of another, if that exists, and its owner and group as far as this user may.
void copy_access(const std::filesystem::path& from, std::FILE* to);

// From now on a write past the limit on a file's size (ulimit -f) fails, rather than killing the program.
void fail_oversized_writes();

// Mends the environment as the XDG specification asks: an XDG_DATA_HOME that is not a whole path is dropped, and a HOME
// that is not gives way to the account's own.
void mend_home_variables();

// Not a folder, so nothing is found under it and nothing can be written there.
std::filesystem::path null_device();

bool errors_go_to_terminal();

// From now on a large block of memory goes back to the system when it is freed. Left alone, the GNU allocator learns to
// keep them, and pictures coming and going fragment its heap.
void give_back_large_blocks();
// Likewise, this once, the gaps between small blocks.
void give_back_free_pages();

// Whether the folder where Unix systems list their devices has one that OpenGL can draw with.
bool has_graphics_processor(const std::filesystem::path& devices = "/dev");

} // namespace two_swords
