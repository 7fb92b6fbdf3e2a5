#pragma once

#include <string>
#include <string_view>

namespace two_swords {

// As decode_text() does, but minding the encoding that the file declares.
std::string decode_xml(std::string_view bytes);

} // namespace two_swords
