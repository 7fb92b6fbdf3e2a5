#include "sections.hpp"

#include "contestants.hpp"
#include "soak.hpp"
#include "support/obstacle_course.hpp"

#include <two_swords/bot/war_choices.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace two_swords {
namespace {

constexpr int usual_rounds = 2000;
constexpr int rounds_to_an_arena = 1000;
constexpr int longest_usual_round = 150; // In seconds.
constexpr int heroes = count_of<HeroId>;

double median(std::vector<int> values) {
    std::ranges::sort(values);
    return (values.at((values.size() - 1) / 2) + values.at(values.size() / 2)) / 2.0;
}

// Rounds come in pairs, on one arena with the heroes' seats swapped. Both bring the fairies that a war starts with.
Setup setup_of(const Trial& trial, int round, bool mirror_match = false) {
    const int pair = round / 2;
    Setup setup{trial.arenas.at(pair % trial.arenas.size()), trial.tuning};
    setup.seed = trial.seed + round;
    const int match_up = pair / static_cast<int>(trial.arenas.size());
    const int first = match_up % heroes;
    const int second = mirror_match ? first : (first + 1 + match_up / heroes % (heroes - 1)) % heroes;
    const Participant who = round % 2 == 0 ? Participant::one : Participant::two;
    setup.roster[who].loadout = {static_cast<HeroId>(first), trial.tuning->start_reserve};
    setup.roster[opponent_of(who)].loadout = {static_cast<HeroId>(second), trial.tuning->start_reserve};
    return setup;
}

void report_duel(Trial& trial, const std::string& figure, const Contestant& a, const Contestant& b,
                 const Target& target) {
    const int rounds = trial.rounds.value_or(usual_rounds);
    double points = 0;
    for (int round = 0; round < rounds; ++round) {
        const Setup setup = setup_of(trial, round, true);
        points += round % 2 == 0 ? play_round(setup, a, b).points(Participant::one)
                                 : play_round(setup, b, a).points(Participant::two);
    }
    report(trial, figure + ", %", 100 * points / rounds, target, rounds);
}

void judge_skills(Trial& trial) {
    report_duel(trial, "hard beats normal", bot_of(Skill::hard), bot_of(Skill::normal), at_least(75));
    report_duel(trial, "normal beats easy", bot_of(Skill::normal), bot_of(Skill::easy), at_least(75));
    report_duel(trial, "easy beats random buttons", bot_of(Skill::easy), random_presser(), at_least(90));
}

void judge_tricks(Trial& trial) {
    report_duel(trial, "only shielding beats normal", shielder(), bot_of(Skill::normal), at_most(35));
    report_duel(trial, "only fleeing beats normal", fleer(), bot_of(Skill::normal), at_most(35));
    report_duel(trial, "only mashing attack beats normal", masher(), bot_of(Skill::normal), at_most(35));
}

// What a run of rounds between two bots of one skill came to.
struct Series {
    int rounds = 0;
    int timeouts = 0;
    double first_seat_points = 0;
    EnumArray<HeroId, double> hero_points;
    EnumArray<HeroId, int> hero_rounds;
    std::vector<int> lengths;

    double first_seat_share() const { return 100 * first_seat_points / rounds; }
    double timeout_share() const { return 100.0 * timeouts / rounds; }
    double median_seconds() const { return median(lengths) / ticks_per_second; }
};

Series play_series(const Trial& trial, Skill skill, int rounds) {
    Series series{rounds};
    for (int round = 0; round < rounds; ++round) {
        const RoundOutcome outcome = play_round(setup_of(trial, round), bot_of(skill), bot_of(skill));
        series.timeouts += outcome.timed_out ? 1 : 0;
        series.first_seat_points += outcome.points(Participant::one);
        series.lengths.push_back(outcome.fight_length);
        for (const Hero& hero : outcome.end.heroes) {
            series.hero_points[hero.id] += outcome.points(hero.who);
            ++series.hero_rounds[hero.id];
        }
    }
    return series;
}

void judge_heroes(Trial& trial) {
    // Whole cycles of every hero against every other, in both seats, on every arena.
    const int cycle = 2 * heroes * (heroes - 1) * static_cast<int>(trial.arenas.size());
    const int wanted = trial.rounds.value_or(usual_rounds) * heroes / 2;
    const Series series = play_series(trial, Skill::hard, (wanted + cycle - 1) / cycle * cycle);
    for (HeroId hero : every<HeroId>())
        report(trial, fmt::format("{} beats the field, %", name_of(hero)),
               100 * series.hero_points[hero] / series.hero_rounds[hero], from_to(45, 55), series.hero_rounds[hero]);
    report(trial, "the first seat wins, %", series.first_seat_share(), from_to(45, 55), series.rounds);
}

void judge_pace(Trial& trial) {
    const Series series = play_series(trial, Skill::normal, trial.rounds.value_or(usual_rounds));
    report(trial, "median round, seconds", series.median_seconds(), from_to(45, longest_usual_round), series.rounds);
    report(trial, "rounds that reach the time limit, %", series.timeout_share(), under(2), series.rounds);
}

void judge_arenas(Trial& trial) {
    for (const auto& arena : trial.arenas) {
        const Series series = play_series({trial.tuning, {arena}, {}, trial.seed}, Skill::hard,
                                          trial.rounds.value_or(rounds_to_an_arena));
        report(trial, arena->name + ": first seat wins, %", series.first_seat_share(), from_to(45, 55), series.rounds);
        report(trial, arena->name + ": time limit, %", series.timeout_share(), under(2), series.rounds);
    }
}

struct WarCounts {
    std::vector<int> lengths;
    int rounds = 0;
    int purchases = 0;
    int bombs = 0;
    int throws = 0;
    int arrows = 0;
    int cuts = 0;
    int upper_seconds = 0;
};

void play_war(const Trial& trial, War begun, WarCounts& counts) {
    // Far beyond any target, so that a war which nobody can win still ends.
    constexpr std::size_t most_rounds = 50;
    Campaign campaign{std::move(begun), trial.tuning};
    const War& war = campaign.war();
    auto arenas = trial.arenas;
    std::erase_if(arenas, [&](const auto& arena) { return !is_offered(*arena, war.terms); });
    if (arenas.empty()) throw std::runtime_error{"a Fairies game needs an arena with a spring"};
    while (!victor(war) && war.history.size() < most_rounds) {
        for (Participant who : duellists)
            for (const WarAction& action : plan_preparations(campaign, who)) {
                campaign.apply(action);
                counts.purchases += std::holds_alternative<BuyWare>(action) ? 1 : 0;
            }
        const auto& arena = arenas.at(arena_whim(war).below(static_cast<int>(arenas.size())));
        campaign.apply(arena_choice(arena_chooser(war), *arena));
        const RoundOutcome outcome =
            play_round(next_round(war, arena, *trial.tuning), bot_of(Skill::normal), bot_of(Skill::normal));
        if (!campaign.apply(round_ending(outcome.end))) throw std::logic_error{"a round's result was refused"};
        ++counts.rounds;
        counts.bombs += outcome.bombs;
        counts.throws += outcome.throws;
        counts.arrows += outcome.arrows;
        counts.cuts += outcome.cuts;
        counts.upper_seconds += outcome.upper_ticks / ticks_per_second;
    }
    counts.lengths.push_back(static_cast<int>(war.history.size()));
}

void judge_wars(Trial& trial) {
    WarCounts counts;
    while (counts.rounds < trial.rounds.value_or(usual_rounds))
        play_war(trial, make_war({Contest::fairies, 45}, *trial.tuning, trial.seed + counts.lengths.size()), counts);
    report(trial, "median Fairies game to 45, rounds", median(counts.lengths), from_to(3, 8), counts.rounds);
    const auto each_war = [&](const std::string& what, int total) {
        report(trial, what + ", a war", total / static_cast<double>(counts.lengths.size()), at_least(1), counts.rounds);
    };
    each_war("wares bought", counts.purchases);
    each_war("bombs made", counts.bombs);
    each_war("bombs and rocks thrown", counts.throws);
    each_war("arrows shot", counts.arrows);
    each_war("chains cut", counts.cuts);
    each_war("hero-seconds on the upper plane", counts.upper_seconds);
}

void judge_maps(Trial& trial) {
    const int maps = trial.rounds.value_or(usual_rounds);
    for (Skill skill : every<Skill>()) {
        int won = 0;
        std::vector<int> lengths;
        for (int map = 0; map < maps; ++map) {
            Setup setup = setup_of(trial, map);
            setup.level = std::make_shared<const Level>(obstacle_course(setup.seed));
            const Participant who = map % 2 == 0 ? Participant::one : Participant::two;
            const RoundOutcome outcome = who == Participant::one ? play_round(setup, bot_of(skill), idler())
                                                                 : play_round(setup, idler(), bot_of(skill));
            lengths.push_back(outcome.fight_length);
            if (outcome.end.winner() == who && !outcome.timed_out)
                ++won;
            else
                fmt::print("  {} did not win on map {}\n", name_of(skill), setup.seed);
        }
        report(trial, fmt::format("{} fells an idle rival, maps", name_of(skill)), won, at_least(maps), maps);
        report(trial, fmt::format("{} takes, median seconds", name_of(skill)), median(lengths) / ticks_per_second,
               at_most(longest_usual_round), maps);
    }
}

} // namespace

const std::vector<Section>& balance_sections() {
    static const std::vector<Section> sections{
        {"skills", judge_skills}, {"heroes", judge_heroes}, {"pace", judge_pace},     {"wars", judge_wars},
        {"tricks", judge_tricks}, {"maps", judge_maps},     {"arenas", judge_arenas}, {"invariants", judge_invariants}};
    return sections;
}

} // namespace two_swords
