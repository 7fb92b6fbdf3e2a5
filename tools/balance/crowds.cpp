#include "crowds.hpp"

#include "rounds.hpp"

#include <two_swords/world/spawns.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace two_swords {
namespace {

constexpr int usual_wait = 25; // In seconds.
constexpr int long_wait = 45;

struct Crowd {
    std::string name;
    std::vector<Team> teams; // Of each seat.
    bool dealt = false;      // Their spawns, as in a war. Otherwise each seat has its own, as in `simulate`.

    int heroes() const { return static_cast<int>(teams.size()); }
    int sides() const { return static_cast<int>(index_of(std::ranges::max(teams))) + 1; }
};

Crowd four_alone() {
    return {"four", {Team::one, Team::two, Team::three, Team::four}};
}

Crowd three_alone() {
    return {"three", {Team::one, Team::two, Team::three}, true};
}

Crowd two_pairs() {
    return {"pairs", {Team::one, Team::one, Team::two, Team::two}, true};
}

// Rounds come in sets, on one arena, in which the same heroes each take every seat.
Setup crowd_setup(const Trial& trial, const Crowd& crowd, int round) {
    const int set = round / crowd.heroes();
    Setup setup{trial.arenas.at(set % trial.arenas.size()), trial.tuning};
    setup.seed = trial.seed + round;
    setup.roster.resize(crowd.heroes());
    Random draw{mix(trial.seed + set)};
    for (int pick = 0; pick < crowd.heroes(); ++pick) {
        const Participant who = seat_in_turn(round + pick, crowd.heroes());
        setup.roster[who] = {{static_cast<StockHero>(draw.below(count_of<StockHero>)), trial.tuning->start_reserve},
                             crowd.teams.at(index_of(who))};
    }
    return crowd.dealt ? with_spawns_dealt(setup) : setup;
}

// A draw is shared out among the sides.
double points_of(const RoundOutcome& outcome, const Crowd& crowd, Participant who) {
    const Participants winners = outcome.end.winners;
    return winners.empty() ? 1.0 / crowd.sides() : winners.has(who) ? 1 : 0;
}

struct CrowdSeries {
    int rounds = 0;
    int timeouts = 0;
    int draws = 0;
    int passes = 0;
    PerParticipant<double> points;
    std::vector<Ticks> lengths;
    std::vector<Ticks> waits; // From the first fall to the end of the round, scour and all.

    double share(Participant who) const { return 100 * points[who] / rounds; }
};

CrowdSeries play_crowd(const Trial& trial, const Crowd& crowd, int rounds, Skill skill = Skill::hard) {
    CrowdSeries series{rounds};
    for (int round = 0; round < rounds; ++round) {
        const RoundOutcome outcome = play_round(crowd_setup(trial, crowd, round), all_of_skill(skill));
        const World& end = outcome.end;
        series.timeouts += outcome.timed_out ? 1 : 0;
        series.draws += end.winners.empty() ? 1 : 0;
        series.passes += outcome.passes;
        series.lengths.push_back(outcome.fight_length);
        series.waits.push_back(end.tick - end.first_fall.value_or(end.tick));
        for (const Hero& hero : end.heroes)
            series.points[hero.who] += points_of(outcome, crowd, hero.who);
    }
    return series;
}

// Within that many points of an even share.
Target even_share(const Crowd& crowd, int margin) {
    const int even = 100 / crowd.sides();
    return from_to(even - margin, even + margin);
}

void report_endings(Trial& trial, const std::string& name, const CrowdSeries& series) {
    const int rounds = series.rounds;
    report(trial, name + ": time limit, %", 100.0 * series.timeouts / rounds, under(1), rounds);
    report(trial, name + ": draws, %", 100.0 * series.draws / rounds, at_most(5), rounds);
}

// With `normal` bots, as a duel's pace is taken. Their rounds are the longer, and so are the waits.
void report_pace(Trial& trial, const Crowd& crowd, int rounds) {
    CrowdSeries series = play_crowd(trial, crowd, rounds, Skill::normal);
    const std::string name = crowd.name + ", normal";
    std::ranges::sort(series.waits);
    const double rare_wait = static_cast<double>(series.waits.at(rounds * 95 / 100)) / ticks_per_second;
    report(trial, name + ": median round, s", median_seconds(series.lengths), from_to(20, 150), rounds);
    report(trial, name + ": the fallen's wait, median s", median_seconds(series.waits), at_most(usual_wait), rounds);
    report(trial, name + ": the same, 95th percentile", rare_wait, at_most(long_wait), rounds);
}

void report_wars(Trial& trial, const Crowd& crowd, int rounds) {
    WarPlan plan{.terms = {Contest::fairies, 45}, .heroes = crowd.heroes()};
    std::ranges::copy(crowd.teams, plan.terms.teams.begin());
    std::vector<int> lengths;
    int played = 0;
    while (played < rounds) {
        const War war = play_war(trial, plan, trial.seed + lengths.size(), [&](const auto&...) { ++played; });
        lengths.push_back(static_cast<int>(war.history.size()));
    }
    report(trial, crowd.name + ", normal: median game to 45, rounds", median(lengths), from_to(3, 8), played);
}

void report_seats(Trial& trial, const std::string& name, const Crowd& crowd, const CrowdSeries& series, int margin) {
    for (Participant who : std::span{all_participants}.first(crowd.heroes()))
        report(trial, fmt::format("{}: seat {} wins, %", name, number_of(who)), series.share(who),
               even_share(crowd, margin), series.rounds);
}

} // namespace

void require_four_spawns(const Trial& trial) {
    for (const auto& arena : trial.arenas)
        if (arena->spawns.size() < most_participants)
            throw std::runtime_error{fmt::format("{} needs four spawns for this section", arena->name)};
}

void judge_crowds(Trial& trial) {
    require_four_spawns(trial);
    const int rounds = trial.rounds.value_or(usual_rounds);
    for (const Crowd& crowd : {four_alone(), three_alone()}) {
        const CrowdSeries series = play_crowd(trial, crowd, rounds);
        report_seats(trial, crowd.name, crowd, series, 4);
        report_endings(trial, crowd.name, series);
    }
    const CrowdSeries pairs = play_crowd(trial, two_pairs(), rounds);
    report(trial, "pairs: the first wins, %", pairs.share(Participant::one), even_share(two_pairs(), 5), rounds);
    report(trial, "pairs: fairies passed in a round", 1.0 * pairs.passes / rounds, at_least(1), rounds);
    report_endings(trial, "pairs", pairs);
    for (const Crowd& crowd : {four_alone(), three_alone(), two_pairs()}) {
        report_pace(trial, crowd, (rounds + 3) / 4);
        report_wars(trial, crowd, (rounds + 3) / 4);
    }
}

void judge_hiding(Trial& trial) {
    require_four_spawns(trial);
    const int rounds = trial.rounds.value_or(usual_rounds);
    const Crowd crowd = four_alone();
    for (int cells : {0, 5, 10}) {
        double points = 0;
        for (int round = 0; round < rounds; ++round) {
            // It moves on a seat with each round, and so keeps its hero through a set.
            const Participant who = seat_in_turn(round, crowd.heroes());
            PerParticipant<Contestant> contestants = all_of_skill(Skill::hard);
            contestants[who] = hider(pixels(cells * tile_size));
            points += points_of(play_round(crowd_setup(trial, crowd, round), contestants), crowd, who);
        }
        report(trial, fmt::format("a hider who runs from foes within {} cells wins, %", cells), 100 * points / rounds,
               at_most(30), rounds);
    }
}

void judge_spawns(Trial& trial) {
    require_four_spawns(trial);
    const int rounds = trial.rounds.value_or(rounds_to_an_arena);
    for (const auto& arena : trial.arenas)
        report_seats(trial, arena->name, four_alone(), play_crowd(on_arena(trial, arena), four_alone(), rounds), 6);
}

} // namespace two_swords
