// Reading files, and the words and numbers in them, as people and their editors really write them.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

constexpr std::size_t max_file_size = std::size_t{64} << 20U;

// Throws FileError if it is missing, over `most` bytes, or not an ordinary file: opening a pipe would wait for ever.
std::size_t size_of_ordinary_file(const std::filesystem::path& file, std::size_t most = max_file_size);

// A file's bytes. Throws FileError for the same reasons, or if it is unreadable.
std::string read_file(const std::filesystem::path& file, std::size_t most = max_file_size);

std::string_view trim(std::string_view text);

// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

// Of A to Z only, whatever the locale.
constexpr char to_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string lower_case(std::string_view text);

// A name without regard to letter case, surrounding spaces, or `_` against `-` and space: "Tall Grass" is tall_grass.
std::string canonical(std::string_view name);

template <typename E>
std::optional<E> parse_name(std::string_view text) {
    return named<E>(canonical(text));
}

// These take the whole text or nothing, whatever the locale: "12abc", "nan" and overflow all fail.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_decimal(std::string_view text);

// #RRGGBB or #AARRGGBB, with or without the #, as 0xAARRGGBB.
std::optional<std::uint32_t> parse_colour(std::string_view text);

// One line of UTF-8 that is safe to show. `stand_in` replaces each control character, each mark that turns the
// direction of writing, each byte order mark, and each byte that is not UTF-8.
std::string printable(std::string_view text, char stand_in = '?');

// Someone's text made fit for a message: printable, shortened and in quotes.
std::string quoted_text(std::string_view text);

// Someone's text made fit for a menu: printable, trimmed and of at most that many bytes.
std::string as_label(std::string_view text, std::size_t longest = 80);

} // namespace two_swords
