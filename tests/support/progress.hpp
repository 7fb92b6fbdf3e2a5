// Short ways through the actions of a war or a climb, for tests that are about something else.
#pragma once

#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/progress/campaign.hpp>
#include <two_swords/progress/expedition.hpp>

namespace two_swords {

// With everyone ready, so that an arena may be chosen.
inline Campaign ready_campaign(const War& war, std::shared_ptr<const Tuning> tuning = shipped_rules()) {
    Campaign campaign{war, std::move(tuning)};
    for (Participant who : war.participants())
        REQUIRE(campaign.apply(SetReady{who}));
    return campaign;
}

// `ending` is an EndRound or a CallDraw.
inline Campaign after_a_round(const War& war, const WarAction& ending) {
    Campaign campaign = ready_campaign(war);
    REQUIRE(campaign.apply(ChooseArena{arena_chooser(war), "Field", true, most_participants}));
    REQUIRE(campaign.apply(ending));
    return campaign;
}

// A round in which each ends with a chain that long.
inline EndRound ending_with(std::optional<Participant> winner, const std::vector<int>& chains) {
    EndRound ending{.winner = winner, .length = 60_seconds};
    ending.heroes.resize(static_cast<int>(chains.size()));
    for (Participant who : ending.heroes.participants())
        ending.heroes[who].chain = chains[index_of(who)];
    return ending;
}

inline Climb after_attempting(const Climb& climb, const Tower& tower, const ClimbAction& action) {
    Expedition expedition{tower, climb, shipped_rules()};
    REQUIRE(expedition.apply(BeginAttempt{}));
    REQUIRE(expedition.apply(action));
    return expedition.climb();
}

} // namespace two_swords
