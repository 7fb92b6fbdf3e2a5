// A key's name as it is printed on the key, for lists that have no room to spell out "Comma".
#pragma once

#include <two_swords/input/labels.hpp>

namespace two_swords {

std::string printed_on(Control key, KeyboardLayout layout);

} // namespace two_swords
