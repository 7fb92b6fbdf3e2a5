#include <two_swords/text/text.hpp>

#include <two_swords/text/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <fstream>

namespace two_swords {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

unsigned byte_at(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}
bool continues_character(unsigned byte) {
    return (byte & 0xC0U) == 0x80U;
}

// Takes a character off the front. If there is none there in UTF-8, takes one byte and gives nothing.
std::optional<char32_t> take_utf8(std::string_view& bytes) {
    constexpr std::array<char32_t, 4> least_by_length{0, 0x80, 0x800, 0x10000};
    const unsigned lead = byte_at(bytes, 0);
    bytes.remove_prefix(1);
    if (lead < 0x80) return lead;
    const unsigned more = lead < 0xE0 ? 1 : (lead < 0xF0 ? 2 : 3);
    if (lead < 0xC0 || lead > 0xF4 || bytes.size() < more) return std::nullopt;
    char32_t code = lead & (0x3FU >> more);
    for (unsigned i = 0; i < more; ++i) {
        if (!continues_character(byte_at(bytes, i))) return std::nullopt;
        code = code << 6U | (byte_at(bytes, i) & 0x3FU);
    }
    if (code < least_by_length[more] || !is_character(code)) return std::nullopt;
    bytes.remove_prefix(more);
    return code;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty())
        if (!take_utf8(bytes)) return false;
    return true;
}

bool is_control(char32_t code) {
    // From 0x2028 come the separators of lines, and the marks that turn the direction of writing.
    return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

// Cut between characters.
std::string_view first_bytes_of(std::string_view text, std::size_t most) {
    while (most > 0 && most < text.size() && continues_character(byte_at(text, most)))
        --most;
    return text.substr(0, most);
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t i) -> char32_t {
        return byte_at(bytes, big_endian ? i : i + 1) << 8U | byte_at(bytes, big_endian ? i + 1 : i);
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit(i);
        if (code >= 0xD800 && code < 0xDC00 && i + 3 < bytes.size() && (unit(i + 2) & 0xFC00U) == 0xDC00) {
            i += 2;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit(i) - 0xDC00);
        }
        append_utf8(text, is_character(code) ? code : U'\uFFFD');
    }
    return text;
}

std::string from_latin1(std::string_view bytes) {
    // Windows fills Latin-1's unused block, from 0x80, with these.
    constexpr std::u32string_view windows_block = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const unsigned byte = byte_at(bytes, i);
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? windows_block[byte - 0x80] : static_cast<char32_t>(byte));
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    if (bytes.size() >= 2) {
        if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return from_utf16(bytes, false);
        if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return from_utf16(bytes, true);
    }
    return is_utf8(bytes) ? std::string{bytes} : from_latin1(bytes);
}

template <typename Number>
std::optional<Number> parse_whole_text(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{value} : std::nullopt;
}

} // namespace

std::string read_file(const std::filesystem::path& file, std::size_t most) {
    std::error_code error;
    const auto status = std::filesystem::status(file, error);
    if (status.type() == std::filesystem::file_type::not_found) throw FileError{file, 0, "there is no such file"};
    if (error) throw FileError{file, 0, "cannot be read: " + error.message()};
    if (is_directory(status)) throw FileError{file, 0, "this is a folder, not a file"};
    if (!is_regular_file(status)) throw FileError{file, 0, "this is not an ordinary file"};
    const auto size = std::filesystem::file_size(file, error);
    if (!error && size > most)
        throw FileError{file, 0, fmt::format("the file is over the size limit of {} MiB", most >> 20U)};

    std::ifstream stream{file, std::ios::binary};
    std::string bytes(error ? 0 : size, '\0');
    if (!stream || !stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size())))
        throw FileError{file, 0, "cannot be read: " + std::generic_category().message(errno)};
    return bytes;
}

std::string decode_text(std::string_view bytes) {
    std::string text = to_utf8(bytes);
    std::size_t from = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    std::size_t to = 0;
    for (; from < text.size(); ++from) {
        if (text[from] != '\r')
            text[to++] = text[from];
        else if (text[from + 1] != '\n')
            text[to++] = '\n';
    }
    text.resize(to);
    return text;
}

void append_utf8(std::string& text, char32_t code_point) {
    if (code_point < 0x80) {
        text += static_cast<char>(code_point);
        return;
    }
    unsigned more = code_point < 0x800 ? 1 : (code_point < 0x10000 ? 2 : 3);
    text += static_cast<char>((0xFF80U >> more) | (code_point >> (6 * more)));
    while (more-- > 0)
        text += static_cast<char>(0x80U | ((code_point >> (6 * more)) & 0x3FU));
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
    return parse_whole_text<std::int64_t>(text);
}

std::optional<double> parse_decimal(std::string_view text) {
    const auto value = parse_whole_text<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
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
        const auto code = take_utf8(text);
        append_utf8(result, code && !is_control(*code) ? *code : static_cast<char32_t>(stand_in));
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
