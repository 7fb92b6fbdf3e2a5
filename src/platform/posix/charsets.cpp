#include <two_swords/platform/charsets.hpp>

#include <two_swords/text/text.hpp>

#include <iconv.h>

#include <cstdint>

namespace two_swords {

std::optional<std::string> converted_to_utf8(std::string_view bytes, const std::string& encoding) {
    // In Shift JIS proper there is no backslash, which paths from Windows have.
    iconv_t converter = iconv_open("UTF-8", canonical(encoding) == "shift_jis" ? "CP932" : encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(3 * bytes.size(), '\0');
    char* from = const_cast<char*>(bytes.data()); // It is only read.
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional{std::move(text)} : std::nullopt;
}

} // namespace two_swords
