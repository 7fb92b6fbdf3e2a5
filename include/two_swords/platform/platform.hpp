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

// Of the environment.
void unset_if_empty(const char* variable);

// Not a folder, so nothing is found under it and nothing can be written there.
std::filesystem::path null_device();

bool errors_go_to_terminal();

// From now on a large block of memory goes back to the system when it is freed. Left alone, the GNU allocator learns to
// keep them, and pictures coming and going fragment its heap.
void give_back_large_blocks();

// Whether the folder where Unix systems list their devices has one that OpenGL can draw with.
bool has_graphics_processor(const std::filesystem::path& devices = "/dev");

} // namespace two_swords
