// The things that practice suggests trying, and how to tell that player 1 has done one.
#pragma once

#include <two_swords/world/world.hpp>

namespace two_swords {

enum class Feat : std::uint8_t {
    grow_blade,
    long_chain,
    cut_chain,
    fling,
    take_prize,
    raid,
    leave_mist,
    hit_from_behind,
    block,
    riposte,
    break_shield,
    clash,
    strike_back,
    dash,
    land_dash,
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
    return name_list("grow_blade", "long_chain", "cut_chain", "fling", "take_prize", "raid", "leave_mist",
                     "hit_from_behind", "block", "riposte", "break_shield", "clash", "strike_back", "dash", "land_dash",
                     "exorcism", "under_bridge", "throw_bomb", "air_burst", "light_arrow", "light_torch", "reflect",
                     "plug_tube", "throw_rock");
}
using Feats = EnumSet<Feat>;

// Where the mist can be met, under rules that have none of their own. May be null.
const Variant* variant_with_mist(const Tuning& tuning);

// Those that these rules have a place for.
Feats feats_under(const Tuning& tuning);

// What was done in one tick, in which those events led from one world to the other.
Feats feats_done(const World& before, const World& after, const Events& events);

} // namespace two_swords
