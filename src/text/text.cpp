#include <two_swords/text/text.hpp>

#include <two_swords/text/error.hpp>
#include <two_swords/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <fstream>
#include <sstream>

namespace two_swords {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool is_control(char32_t code) {
    // From 0x2028 come the separators of lines, and the marks that turn the direction of writing.
    return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

// Cut between characters.
std::string_view first_bytes_of(std::string_view text, std::size_t most) {
    while (most > 0 && most < text.size() && continues_character(text[most]))
        --most;
    return text.substr(0, most);
}

std::string_view without_plus(std::string_view number) {
    return number.substr(number.starts_with('+') && number.find_first_of("+-", 1) != 1 ? 1 : 0);
}

} // namespace

std::size_t size_of_ordinary_file(const std::filesystem::path& file, std::size_t most) {
    std::error_code error;
    const auto status = std::filesystem::status(file, error);
    if (status.type() == std::filesystem::file_type::not_found) throw FileError{file, 0, "there is no such file"};
    if (error) throw FileError{file, 0, "cannot be read: " + error.message()};
    if (is_directory(status)) throw FileError{file, 0, "this is a folder, not a file"};
    if (!is_regular_file(status)) throw FileError{file, 0, "this is not an ordinary file"};
    const auto size = std::filesystem::file_size(file, error);
    if (!error && size > most)
        throw FileError{file, 0, fmt::format("the file is over the size limit of {} MiB", most >> 20U)};
    return error ? 0 : static_cast<std::size_t>(size);
}

std::string read_file(const std::filesystem::path& file, std::size_t most) {
    std::string bytes(size_of_ordinary_file(file, most), '\0');
    std::ifstream stream{file, std::ios::binary};
    if (!stream || !stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size())))
        throw FileError{file, 0, "cannot be read: " + std::generic_category().message(errno)};
    return bytes;
}

std::string_view trim(std::string_view text) {
    const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; };
    while (!text.empty() && (blank(text.front()) || text.starts_with(no_break_space)))
        text.remove_prefix(blank(text.front()) ? 1 : no_break_space.size());
    while (!text.empty() && (blank(text.back()) || text.ends_with(no_break_space)))
        text.remove_suffix(blank(text.back()) ? 1 : no_break_space.size());
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; end != std::string_view::npos;) {
        end = text.find(separator);
        pieces.push_back(trim(text.substr(0, end)));
        if (end != std::string_view::npos) text.remove_prefix(end + 1);
    }
    return pieces;
}

std::string lower_case(std::string_view text) {
    std::string result{text};
    std::ranges::transform(result, result.begin(), to_lower);
    return result;
}

std::string canonical(std::string_view name) {
    std::string result = lower_case(trim(name));
    for (char& c : result)
        if (c == '-' || c == ' ') c = '_';
    return result;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    text = without_plus(trim(text));
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{value} : std::nullopt;
}

// The browser's library has no from_chars for these. Its streams would read "inf" and hexadecimal.
std::optional<double> parse_decimal(std::string_view text) {
    text = trim(text);
    std::istringstream stream{std::string{text}};
    double value = 0;
    const bool is_number = text.find_first_not_of("0123456789+-.eE") == std::string_view::npos && stream >> value;
    return is_number && stream.eof() ? std::optional{value} : std::nullopt;
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
    text = trim(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 6 && text.size() != 8) return std::nullopt;
    std::uint32_t value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr != text.data() + text.size())
        return std::nullopt;
    return text.size() == 6 ? value | 0xff000000U : value;
}

std::string printable(std::string_view text, char stand_in) {
    std::string result;
    while (!text.empty()) {
        const char32_t code = take_character(text, stand_in);
        append_utf8(result, is_control(code) ? stand_in : code);
    }
    return result;
}

std::string quoted_text(std::string_view text) {
    const std::string_view shown = first_bytes_of(text, 60);
    return "'" + printable(shown) + (shown.size() < text.size() ? "...'" : "'");
}

std::string as_label(std::string_view text, std::size_t longest) {
    return std::string{trim(printable(first_bytes_of(trim(text), longest), ' '))};
}

} // namespace two_swords
