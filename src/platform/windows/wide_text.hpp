// Between the game's UTF-8 and Windows' UTF-16. What is not valid becomes U+FFFD.
#pragma once

#include <windows.h>

#include <string>
#include <string_view>

namespace two_swords {

// With MB_ERR_INVALID_CHARS among the flags, bytes that are not valid give nothing instead.
inline std::wstring widened(std::string_view text, UINT code_page = CP_UTF8, DWORD flags = 0) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size.
    wide.resize(MultiByteToWideChar(code_page, flags, text.data(), size, wide.data(), size));
    return wide;
}

inline std::string narrowed(std::wstring_view wide) {
    const auto size = static_cast<int>(wide.size());
    std::string text(3 * wide.size(), '\0');
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size.
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr));
    return text;
}

} // namespace two_swords
