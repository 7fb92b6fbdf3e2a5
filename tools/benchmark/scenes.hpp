// What is played while the benchmark measures.
#pragma once

#include <two_swords/match/match.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

constexpr Controllers two_bots{{Skill::normal, Skill::normal}};
constexpr Controllers four_bots{{Skill::normal, Skill::normal, Skill::normal, Skill::normal}};

// A shipped arena, with its scenery and items repeated to fill a map of that size. The springs and spawns are not, so
// that the fight is much the same on any size of map.
std::shared_ptr<const Level> ordinary_arena(std::optional<Point> size = {});
std::shared_ptr<const Level> tenfold_arena();
std::shared_ptr<const Level> small_arena(); // One that fits one view.

// Green and Blue, and any more after them, each for themselves and with a few fairies.
Setup ordinary_round(std::shared_ptr<const Level> level, std::shared_ptr<const Tuning> tuning, std::uint64_t seed,
                     int heroes = 2);

// Half a second, over and over, in which both views hold two chains of 99, ten blasts and a burning field.
std::unique_ptr<Screen> make_havoc_screen(Context& context);

// Both heroes are carried across the level's terrain, each a different way, three times as fast as they walk.
std::unique_ptr<Screen> make_tour_screen(Context& context, std::shared_ptr<const Level> level);

} // namespace two_swords
