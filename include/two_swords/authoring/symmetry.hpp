// Making both halves of an arena at once. Under a symmetry every edit is made again in each of its reflections, with
// directions turned and the seats swapped.
#pragma once

#include <two_swords/authoring/draft.hpp>

#include <span>

namespace two_swords {

enum class Symmetry : std::uint8_t { off, left_right, top_bottom, four_way, rotated };
constexpr auto enum_names(Symmetry) {
    return name_list("off", "left_right", "top_bottom", "four_way", "rotated");
}

constexpr std::string_view words_for(Symmetry symmetry) {
    constexpr EnumArray<Symmetry, std::string_view> words{{
        {Symmetry::off, "off"},
        {Symmetry::left_right, "left and right"},
        {Symmetry::top_bottom, "top and bottom"},
        {Symmetry::four_way, "four ways"},
        {Symmetry::rotated, "rotated"},
    }};
    return words[symmetry];
}

// Both flips together are a half turn.
struct Reflection {
    bool flips_x = false;
    bool flips_y = false;

    Cell of(Cell cell, const Draft& draft) const {
        return {flips_x ? draft.width - 1 - cell.x : cell.x, flips_y ? draft.height - 1 - cell.y : cell.y};
    }
    Spot of(Spot spot, const Draft& draft) const { return {of(spot.cell, draft), spot.plane}; }
    Direction of(Direction way) const { return (is_horizontal(way) ? flips_x : flips_y) ? opposite(way) : way; }

    // A name that is or ends in a direction, such as "left" or "slide_left". Any other comes back as it is.
    std::string of(std::string_view name) const;
    TileType of(TileType type) const;
    TileNumber of(TileNumber tile) const {
        return flipped(tile, {(flips_x ? TileNumber::x_bit : 0) | (flips_y ? TileNumber::y_bit : 0)});
    }

    bool operator==(const Reflection&) const = default;
};

// The first leaves everything where it is. The second, if there is one, leads to the rival's side.
std::span<const Reflection> reflections_of(Symmetry symmetry);

} // namespace two_swords
