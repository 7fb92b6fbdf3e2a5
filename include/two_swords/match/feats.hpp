// The things that practice suggests trying, and how to tell that player 1 has done one.
#pragma once

#include <two_swords/world/world.hpp>

namespace two_swords {

enum class Feat : std::uint8_t {
    long_chain,
    cut_chain,
    hit_from_behind,
    block,
    break_shield,
    clash,
    dash,
    exorcism,
    under_bridge,
    throw_bomb,
    air_burst,
    light_arrow,
    light_torch,
    reflect,
    plug_tube,
    throw_rock,
};
constexpr auto enum_names(Feat) {
    return name_list("long_chain", "cut_chain", "hit_from_behind", "block", "break_shield", "clash", "dash", "exorcism",
                     "under_bridge", "throw_bomb", "air_burst", "light_arrow", "light_torch", "reflect", "plug_tube",
                     "throw_rock");
}
using Feats = EnumSet<Feat>;

// What was done in one tick, in which those events led from one world to the other.
Feats feats_done(const World& before, const World& after, const Events& events);

} // namespace two_swords
