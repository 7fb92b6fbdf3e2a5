#include <two_swords/text/unicode.hpp>

#include <boost/endian/conversion.hpp>
#include <boost/locale/utf.hpp>

#include <cstddef>
#include <iterator>

namespace two_swords {
namespace {

namespace utf = boost::locale::utf;

template <typename Unit>
char32_t take_encoded(std::basic_string_view<Unit>& text, char32_t stand_in) {
    auto next = text.begin();
    const char32_t character = utf::utf_traits<Unit>::decode(next, text.end());
    const bool is_sound = is_character(character);
    text.remove_prefix(is_sound ? next - text.begin() : 1);
    return is_sound ? character : stand_in;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty())
        if (take_encoded(bytes, utf::illegal) == utf::illegal) return false;
    return true;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto load = big_endian ? boost::endian::load_big_u16 : boost::endian::load_little_u16;
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2))
        units += static_cast<char16_t>(load(reinterpret_cast<const unsigned char*>(bytes.data())));
    std::string text;
    for (std::u16string_view rest = units; !rest.empty();)
        append_utf8(text, take_encoded(rest, unknown_character));
    return text;
}

// Not by iconv, which Windows lacks.
std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::string text;
    for (const unsigned char byte : bytes)
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    return text;
}

// Libraries that detect encodings go by statistics, and would guess otherwise at a file with one accent in it. Every
// format here starts with ASCII, so UTF-16 shows in its first two bytes even without a mark.
std::string from_any_encoding(std::string_view bytes) {
    if (bytes.size() >= 2) {
        if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return from_utf16(bytes, false);
        if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return from_utf16(bytes, true);
    }
    return as_utf8(bytes);
}

} // namespace

bool is_character(char32_t code_point) {
    return utf::is_valid_codepoint(code_point);
}

char32_t take_character(std::string_view& text, char32_t stand_in) {
    return take_encoded(text, stand_in);
}

void append_utf8(std::string& text, char32_t character) {
    utf::utf_traits<char>::encode(character, std::back_inserter(text));
}

std::string as_utf8(std::string_view bytes) {
    return is_utf8(bytes) ? std::string{bytes} : from_windows_1252(bytes);
}

std::string decode_text(std::string_view bytes) {
    std::string text = from_any_encoding(bytes);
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

} // namespace two_swords
