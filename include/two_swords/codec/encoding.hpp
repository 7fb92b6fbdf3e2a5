// Bytes as text, and bytes made smaller: base64, zlib, gzip and zstd, as maps and packs use them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace two_swords {

std::string to_base64(std::string_view bytes);

// Blank space is skipped. Nothing if any other character is foreign.
std::optional<std::string> from_base64(std::string_view text);

std::string compress_zlib(std::string_view bytes);
std::string compress_gzip(std::string_view bytes);
std::string compress_zstd(std::string_view bytes);

// Both stop just past `most` bytes, so a longer answer means that there was too much. Nothing if the data is damaged.
std::optional<std::string> expand_zlib(std::string_view bytes, std::size_t most); // Or gzip.
std::optional<std::string> expand_zstd(std::string_view bytes, std::size_t most);

} // namespace two_swords
