// The pieces of music, by the names of their files in assets/music/, which are also what a level may ask for.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>

namespace two_swords {

enum class Music : std::uint8_t { title, select, glade, ruins, cavern, results, tower, boss };
constexpr auto enum_names(Music) {
    return name_list("title", "select", "glade", "ruins", "cavern", "results", "tower", "boss");
}

} // namespace two_swords
