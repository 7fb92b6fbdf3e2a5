// Text in the older encodings, for which each system has its own tables.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace two_swords {

// Nothing if the system does not know that name, such as "KOI8-R", or the bytes are not in that encoding.
std::optional<std::string> converted_to_utf8(std::string_view bytes, const std::string& encoding);

} // namespace two_swords
