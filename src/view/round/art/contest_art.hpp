// The sprites of what heroes contend with and for: the grown blade, the prize, the mist, and their parts of the HUD.
#pragma once

#include "tower_art.hpp"

#include <two_swords/rows/wares.hpp>

#include <array>

namespace two_swords {

enum class Token : std::uint8_t {
    billow,
    crown,
    flung,
    full_pouch,
    gauge,
    heart_quarters,
    heart_well,
    mist,
    prize_beam,
    prize_bubble,
    prize_mark,
    prize_wings,
    small_blast,
    win_pip
};
constexpr auto enum_names(Token) {
    return name_list("billow", "crown", "flung", "full_pouch", "gauge", "heart_quarters", "heart_well", "mist",
                     "prize_beam", "prize_bubble", "prize_mark", "prize_wings", "small_blast", "win_pip");
}

// Of one rank. The strokes are laid over the hero's own, frame for frame.
struct BladeArt {
    SpritesBy<Direction> swing;
    SpritesBy<Direction> stab;
    SpritesBy<Direction> dash;
    const Sprite* resting = nullptr;
    Colour colour = white;
};

struct ContestArt {
    explicit ContestArt(Gfx& gfx);

    const BladeArt& blade(int rank) const { return blades[std::clamp(rank, 1, static_cast<int>(blades.size())) - 1]; }

    std::array<BladeArt, 3> blades;
    SpritesBy<Token> tokens;
    SpritesBy<Item> gear;
    SpritesBy<Item> gear_icons;
};

} // namespace two_swords
