// An analysis as colours over the map, in the editor and in a picture.
#pragma once

#include <two_swords/authoring/analysis.hpp>
#include <two_swords/gfx/image.hpp>

namespace two_swords {

enum class Heat : std::uint8_t { walking, hits, falls, faults };
constexpr auto enum_names(Heat) {
    return name_list("walking", "hits", "falls", "faults");
}

struct HeatKey {
    Colour colour = 0;
    std::string_view words;
};

// What its colours mean.
std::vector<HeatKey> keys_of(Heat heat);

// A pixel to a cell, to be laid over the map.
Image paint_heat(const Analysis& analysis, Heat heat);

// The level four times, once under each heat, with the verdict. Throws FileError if the game's art cannot be read.
Image picture_of_analysis(const Analysis& analysis, const Level& level, const Folders& folders);

} // namespace two_swords
