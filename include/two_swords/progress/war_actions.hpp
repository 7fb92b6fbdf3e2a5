// All that can happen to a war. An action is a small plain value that refers to nothing, so it can be written down or
// sent to another PC. People, bots and finished rounds all make them, and a Campaign applies them.
#pragma once

#include <two_swords/progress/shop.hpp>
#include <two_swords/progress/war.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

namespace two_swords {

struct PickHero {
    Participant who = Participant::one;
    HeroId hero = HeroId::green;
};

struct TakeName {
    Participant who = Participant::one;
    std::string name;
};

struct BuyWare {
    Participant who = Participant::one;
    Ware ware = Ware::bow;
};

struct BringFairies {
    Participant who = Participant::one;
    int fairies = 0;
};

struct SetReady {
    Participant who = Participant::one;
    bool ready = true;
};

// It begins the round.
struct ChooseArena {
    Participant who = Participant::one;
    std::string arena; // Its name.
    bool has_spring = false;
    int spawns = 2;
};

// The round under way never happened, though the next try has new luck.
struct CallDraw {};

// How a round left one hero.
struct HeroResult {
    Tally tally;
    int chain = 0;
    int gems = 0;
    int arrows = 0;
    bool fallen = false;
    bool beaten_by_rival = false;
    int fled = 0; // Fairies that flew home at their fall.
};

// It banks the round, and adds it to the history.
struct EndRound {
    std::optional<Participant> winner; // The first of the winning team, or nobody for a draw.
    Ticks length = 0;
    Lineup<HeroResult> heroes;
};

// The same players, heroes and terms, from the beginning.
struct Rematch {};

using WarAction =
    std::variant<PickHero, TakeName, BuyWare, BringFairies, SetReady, ChooseArena, CallDraw, EndRound, Rematch>;

ChooseArena arena_choice(Participant who, const Level& level);

// Of a round that has been played to its end.
EndRound round_ending(const World& end);

enum class WarRefusal : std::uint8_t {
    unknown, // There is no such player, hero or ware.
    war_over,
    war_not_over,
    round_under_way,
    no_round_under_way,
    already_ready,
    not_all_ready,
    unfit_name,
    name_taken,
    cannot_bring,
    out_of_turn,
    needs_spring,
    too_few_spawns,
    impossible_result
};

// A purchase may also be refused for the shop's own reasons.
using WhyNot = std::variant<WarRefusal, ShopRefusal>;

} // namespace two_swords
