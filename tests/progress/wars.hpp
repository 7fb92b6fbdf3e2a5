// Wars for tests, and rounds that end however a test wishes.
#pragma once

#include "support/arena.hpp"
#include "support/progress.hpp"
#include "war_changes.hpp"

#include <two_swords/progress/war.hpp>
#include <two_swords/world/grants.hpp>
#include <two_swords/world/level.hpp>

namespace two_swords {

constexpr Participant sun = Participant::one;
constexpr Participant moon = Participant::two;

inline const Tuning& rules() {
    return *shipped_rules();
}

inline War war_to(Contest contest, int goal) {
    return make_war({.contest = contest, .goal = goal}, rules(), 7);
}

inline std::shared_ptr<Level> open_field() {
    auto level = std::make_shared<Level>(Level::blank(12, 8));
    level->name = "Field";
    level->spawns[sun].spot.cell = {2, 3};
    level->spawns[moon].spot.cell = {9, 3};
    finish(*level);
    return level;
}

inline World start_round(const War& war) {
    return make_world(next_round(war, open_field(), rules()));
}

// The next round as it ends with chains that long, and the loser, if there is one, felled by the winner.
inline World ended_round(const War& war, std::optional<Participant> winner, int sun_chain = 0, int moon_chain = 0) {
    World world = start_round(war);
    set_chain_length(world, sun, sun_chain);
    set_chain_length(world, moon, moon_chain);
    world.phase = Phase::over;
    world.tick = 60_seconds;
    if (winner) {
        world.winners.set(*winner);
        world.hero(opponent_of(*winner)).action = Action::fallen;
        world.hero(opponent_of(*winner)).felled_by = *winner;
    }
    return world;
}

inline void bank_round(War& war, const World& end) {
    bank_round(war, end.level->name, round_ending(end), *end.tuning);
}

inline void play_round(War& war, std::optional<Participant> winner, int sun_chain = 0, int moon_chain = 0) {
    bank_round(war, ended_round(war, winner, sun_chain, moon_chain));
}

} // namespace two_swords
