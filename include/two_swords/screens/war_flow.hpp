// The course of a war: select, arena, round, results, and round again until victory. Each of these functions puts its
// screen in place of all the others. A screen of the war holds the War by value, and hands it on to the next.
#pragma once

#include <two_swords/match/match.hpp>
#include <two_swords/progress/war.hpp>

#include <cstdint>
#include <memory>

namespace two_swords {

struct Context;

inline BotSeats bots_of(const War& war) {
    return {{war.players[Seat::one].bot, war.players[Seat::two].bot}};
}

// Different on each call.
std::uint64_t fresh_seed();

// Begins a war, goes on with one, or steps back from the choice of arena. A war that is won goes to its victory
// instead.
void go_to_select(Context& context, War war);

// Both players are ready.
void go_to_arena(Context& context, War war);

// Saves the war, in place of any other, and fights its next round. Results, saving and victory follow by themselves.
void go_to_round(Context& context, War war, std::shared_ptr<const Level> level);

// Goes to the title, saving what was bought if the war is under way.
void leave_war(Context& context, War war);

} // namespace two_swords
