// The sprites that only a round of three or four shows.
#pragma once

#include "tower_art.hpp"

namespace two_swords {

struct CrowdArt {
    explicit CrowdArt(Gfx& gfx);

    SpritesBy<Participant> tags;
    SpritesBy<Participant> wisps;
    SpritesBy<Team> team_marks;
    const Sprite* curl;
    const Sprite* dot;
};

} // namespace two_swords
