// The little that the standard library cannot do with files, and that each operating system does its own way.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

namespace two_swords {

// Empties the file if it exists. Returns null, with errno set, on failure.
std::FILE* open_for_writing(const std::filesystem::path& file);

// Waits until what has been flushed is on the disk. Returns false, with errno set, on failure.
bool sync_to_disk(std::FILE* file);

// Renames a file over any that is there, in one step, and waits until that would outlast a power cut.
std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to);

// Why this system can have no file at that path, for a name that other systems allow.
std::optional<std::string> fault_in_name(const std::filesystem::path& file);

// When it was last written, in the system's own units. On Windows the standard library knows only the second.
std::int64_t written_at(const std::filesystem::path& file);

// Whether this user may not write to it, or it is marked so that nobody should.
bool is_read_only(const std::filesystem::path& file);

// Gives an open file the permissions of another, if that exists, and its owner and group as far as this user may.
void copy_access(const std::filesystem::path& from, std::FILE* to);

// From now on a write past the limit on a file's size (ulimit -f) fails, rather than killing the program.
void fail_oversized_writes();

// Mends the environment as the XDG specification asks: an XDG_DATA_HOME that is not a whole path is dropped, and a HOME
// that is not gives way to the account's own.
void mend_home_variables();

// Empty if there is none.
std::filesystem::path home_folder();

// Not a folder, so nothing is found under it and nothing can be written there.
std::filesystem::path null_device();

} // namespace two_swords
