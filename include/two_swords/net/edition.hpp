#pragma once

#include <two_swords/platform/folders.hpp>

#include <string>

// What two PCs must have in common to play together.

namespace two_swords {

// The game's version, and a mark of its messages and its installed rules, as in "1.2.0 (5f3a)". Throws FileError if the
// rules cannot be read.
std::string edition_of(const Folders& folders);

} // namespace two_swords
