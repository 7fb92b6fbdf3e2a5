// A war: a run of rounds between the same players, and all that they carry from one to the next. It is a plain value,
// which a Campaign changes. A round counts only once it has ended, so one that is abandoned costs nobody anything.
#pragma once

#include <two_swords/progress/skill.hpp>
#include <two_swords/world/mod.hpp>
#include <two_swords/world/world.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace two_swords {

// What a war is won by.
enum class Contest : std::uint8_t { fairies, wins };
constexpr auto enum_names(Contest) {
    return name_list("fairies", "wins");
}

// The goals on offer, smallest first. A Wins game to 1 is a single round.
std::span<const int> goals_of(Contest contest);

constexpr int largest_handicap = 5;
constexpr int largest_hoard = 9999; // Of gems, and of fairies in reserve.

using Teams = PerParticipant<Team>;
constexpr Teams each_alone{every<Team>()};

// What the players agree on before a war.
struct Terms {
    Contest contest = Contest::fairies;
    int goal = 45;
    VariantIds variants;
    PerParticipant<int> handicap; // Hearts added, or taken away if negative.
    Teams teams = each_alone;
    std::optional<ModSource> mod; // Whose rules it is fought by, in every arena.

    bool operator==(const Terms&) const = default;
};

struct Player {
    std::string name;         // Their profile.
    std::optional<Skill> bot; // Nothing for a person.
    HeroId hero = HeroId::green;
    int reserve = 0;
    int bring = 0; // As they last chose. The reserve may since have shrunk: see fairies_brought().
    int wins = 0;
    int gems = 0;
    int arrows = 0;
    EnumArray<Item, int> items;
    int great_hearts = 0;
    bool bought_heart = false; // Since the last round.

    bool operator==(const Player&) const = default;
};

// How a round went for one player.
struct Showing {
    HeroId hero = HeroId::green;
    Tally tally;
    int brought = 0;
    int banked = 0;
    int fled = 0; // Those of the banked that flew home from a fall.
    int bonus_gems = 0;
    int score = 0;   // Their team's, after the round.
    int friends = 0; // Won by those that were brought, on top of the banked.

    bool operator==(const Showing&) const = default;
};

struct RoundRecord {
    std::string arena;
    std::optional<Participant> winner; // The first of the winning team, or nobody for a draw.
    Ticks length = 0;                  // With the scour, as long as its replay.
    Lineup<Showing> showings;

    bool operator==(const RoundRecord&) const = default;
};

struct War {
    Terms terms;
    Lineup<Player> players;
    std::vector<RoundRecord> history;
    int called_draws = 0;
    std::uint64_t seed = 1;

    std::span<const Participant> participants() const { return players.participants(); }
    bool operator==(const War&) const = default;
};

// As a new war has them.
constexpr PerParticipant<HeroId> first_heroes{{HeroId::green, HeroId::red, HeroId::blue, HeroId::yellow}};

// Such as "Player 1".
std::string default_name(Participant who);

// Everywhere below, `tuning` is the rules as loaded, with the war's mod; the war's variants are applied to it here.
War make_war(const Terms& terms, const Tuning& tuning, std::uint64_t seed, int heroes = 2);

// The rules with the war's variants applied.
Tuning rules_of(const War& war, const Tuning& tuning);

// Every way to divide that many into two teams or more: each alone first, and then the most even. A team has the number
// of its first player.
std::vector<Teams> ways_to_team_up(int heroes);

// With the player themself. None for nobody.
Participants team_of(const War& war, std::optional<Participant> who);

// Whether any two players are partners.
bool has_teams(const War& war);

// The first of each team, in order.
std::vector<Participant> captains(const War& war);

// Toward the goal: in a Wins game the rounds won, and in a Fairies game the reserves of their whole team.
int score(const War& war, Participant who);

// A team needs the goal's fairies for each of its players.
int goal_of(const War& war, Participant who);

// Whether the one is nearer their goal than the other, or further past it.
bool is_ahead_of(const War& war, Participant who, Participant rival);

// The first of the team that has won. Nobody while the war goes on.
std::optional<Participant> victor(const War& war);

// Of the round to come, from 1.
int round_number(const War& war);

Participant arena_chooser(const War& war);
bool needs_spring(const Terms& terms);
bool is_offered(const Level& level, const Terms& terms, int heroes = 2);

int most_to_bring(const Player& player, const Tuning& tuning);
int fairies_brought(const Player& player, const Tuning& tuning);

// What that player will start the next round with.
int starting_hearts(const War& war, Participant who, const Tuning& tuning);

Setup next_round(const War& war, std::shared_ptr<const Level> level, const Tuning& tuning);

} // namespace two_swords
