// Writing a file so that a full disk, a power cut or a kill at any moment leaves either the old file or the new one,
// whole. The bytes go to a hidden file beside it, which is synced, checked, and then renamed over it.
#pragma once

#include <filesystem>
#include <string_view>

namespace two_swords {

// Makes the folders above the file, if need be. The file keeps its links, owner and permissions, and a read-only one is
// refused. Throws FileError.
void write_file(const std::filesystem::path& file, std::string_view bytes);

// Removes the hidden files of writes that were killed, once they are too old for anyone to be still at work on them.
void remove_abandoned_writes(const std::filesystem::path& folder);

} // namespace two_swords
