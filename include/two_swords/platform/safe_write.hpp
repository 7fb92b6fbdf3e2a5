// Writing a file so that a full disk, a power cut or a kill at any moment leaves either the old file or the new one,
// whole. All of these throw FileError when they fail.
#pragma once

#include <filesystem>
#include <string_view>

namespace two_swords {

// Makes the folders above the file, if need be.
void write_file(const std::filesystem::path& file, std::string_view bytes);

// The two halves of write_file. The first writes a temporary file beside `file`, syncs it and checks it; the second
// renames that over `file`.
void stage_file(const std::filesystem::path& file, std::string_view bytes);
void commit_file(const std::filesystem::path& file);

} // namespace two_swords
