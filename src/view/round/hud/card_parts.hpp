// What a card of the HUD can hold, how wide each thing would like to be, and how it makes do with less.
#pragma once

#include "round/hud.hpp"

namespace two_swords {

// In the order in which they are given a row's spare width.
enum class CardPart : std::uint8_t {
    hearts,
    name,
    face,
    emblem,
    team,
    chain,
    chain_and_blade, // The blade's growth is a line under the figure.
    blade,
    magic,
    arrows,
    gems,
    statuses,
    clock,
    score,
    gear,
    gap
};

struct PartWidth {
    int least = 0; // 0 for a part that can be left out.
    int fair = least;
    int ample = fair;
    bool needs_all_of_fair = false; // Or else it has no use for more than the least.
};

// The face, emblem, team, name, gear and blade keep their size whatever the scale.
PartWidth width_of_part(const Hud& hud, CardPart part, int scale);
void draw_card_part(const Hud& hud, CardPart part, Rect room, int scale);

} // namespace two_swords
