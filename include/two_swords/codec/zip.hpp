// ZIP files in memory, through minizip.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

struct ZipEntry {
    std::string name; // As it is stored, and so not to be trusted as a path.
    std::string bytes;
};

constexpr std::size_t most_zip_entries = 20'000;

// By how it begins.
bool is_zip(std::string_view bytes);

// Its files, without its folders. Throws FileError if it is damaged, or LimitError if they come to over `most` bytes.
std::vector<ZipEntry> read_zip(std::string_view bytes, const std::filesystem::path& file, std::size_t most);

// The same entries always give the same bytes, with no dates or owners in them. Names are UTF-8.
std::string write_zip(const std::vector<ZipEntry>& entries);

} // namespace two_swords
