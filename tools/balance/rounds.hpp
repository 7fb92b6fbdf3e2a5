// Runs of rounds, and of wars, from which the sections take their figures.
#pragma once

#include "contestants.hpp"
#include "trial.hpp"

#include <two_swords/progress/campaign.hpp>

namespace two_swords {

constexpr int usual_rounds = 2000;
constexpr int rounds_to_an_arena = 1000;

double median(std::vector<int> values);
double median_seconds(std::vector<Ticks> lengths);

// Each of that many seats, one after the other.
inline Participant seat_in_turn(int turn, int seats = 2) {
    return all_participants.at(turn % seats);
}

// Rounds come in pairs, on one arena with the heroes' seats swapped. Both bring the fairies that a war starts with.
Setup setup_of(const Trial& trial, int round, bool mirror_match = false);

// The same trial on one arena.
Trial on_arena(const Trial& trial, std::shared_ptr<const Level> arena);

// A contestant, and any change to what they bring.
struct Side {
    Contestant contestant;
    std::function<void(Loadout&)> equip = [](Loadout&) {};
};

// Reports the share of the rounds that the first wins, each taking both seats and both playing the same hero.
void report_duel(Trial& trial, const std::string& figure, const Side& a, const Side& b, const Target& target);

// What a run of rounds between two bots of one skill came to.
struct Series {
    int rounds = 0;
    int timeouts = 0;
    double first_seat_points = 0;
    EnumArray<StockHero, double> hero_points;
    EnumArray<StockHero, int> hero_rounds;
    std::vector<Ticks> lengths;
    std::vector<Ticks> first_hits;
    std::vector<Ticks> longest_lulls;

    double first_seat_share() const { return 100 * first_seat_points / rounds; }
    double timeout_share() const { return 100.0 * timeouts / rounds; }
    void add(const RoundOutcome& outcome);
};

Series play_series(const Trial& trial, Skill skill, int rounds);

PerParticipant<Contestant> all_of_skill(Skill skill);

struct WarPlan {
    Terms terms;
    Skill skill = Skill::normal;
    PerParticipant<std::optional<int>> bring; // Always this many, or all they may, whatever the bot would choose.
    int heroes = 2;
};

// Plays a war between bots to its end, and shows each round to `watch` once it has been banked.
using RoundWatcher = std::function<void(const War&, const RoundOutcome&, int purchases)>;
War play_war(const Trial& trial, const WarPlan& plan, std::uint64_t seed, const RoundWatcher& watch);

} // namespace two_swords
