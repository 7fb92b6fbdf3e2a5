#include "effect.hpp"

namespace two_swords {

EffectTraits traits_of(Effect effect) {
    using enum Effect;
    switch (effect) {
    case bush:
    case grass:
    case ignite:
    case bump:
    case land:
    case loot:
    case crack:
    case hop:
    case rock_chip: return {Importance::background, true};
    case regrow:
    case spring: return {Importance::background, false, 240};
    case swing:
    case stab:
    case dash:
    case beam:
    case bow:
    case shield_up:
    case block:
    case arrow_hit:
    case toss:
    case fling:
    case mist:
    case gust:
    case blown:
    case splash:
    case crumble:
    case wind_up:
    case snip:
    case enemy_fall:
    case rock_push:
    case rock_break: return {Importance::normal, true};
    case hit:
    case enemy_hit:
    case hit_behind:
    case clash: return {Importance::vital, true};
    case blast: return {Importance::vital, true, 800};
    case prize_announced:
    case prize_landed:
    case prize_taken:
    case mist_rises:
    case fall: return {Importance::vital, false, 4000};
    case fuse:
    case blade_grew:
    case blade_shrank:
    case rank:
    case exit:
    case boss_roar:
    case boss_fall:
    case chain_cut:
    case guard_break: return {Importance::vital};
    default: return {effect >= move ? Importance::vital : Importance::normal};
    }
}

} // namespace two_swords
