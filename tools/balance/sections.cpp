#include "sections.hpp"

#include "crowds.hpp"
#include "economy.hpp"
#include "rounds.hpp"
#include "soak.hpp"
#include "support/obstacle_course.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int longest_usual_round = 150; // In seconds.

void judge_skills(Trial& trial) {
    report_duel(trial, "hard beats normal", {bot_of(Skill::hard)}, {bot_of(Skill::normal)}, at_least(75));
    report_duel(trial, "normal beats easy", {bot_of(Skill::normal)}, {bot_of(Skill::easy)}, at_least(75));
    report_duel(trial, "easy beats random buttons", {bot_of(Skill::easy)}, {random_presser()}, at_least(90));
}

std::shared_ptr<const Level> open_yard() {
    Level yard = Level::blank(28, 18);
    yard.spawns[Participant::one] = {{{4, 9}}, Direction::right};
    yard.spawns[Participant::two] = {{{23, 8}}, Direction::left};
    finish(yard);
    return std::make_shared<const Level>(std::move(yard));
}

void judge_tricks(Trial& trial) {
    report_duel(trial, "only shielding beats normal", {shielder()}, {bot_of(Skill::normal)}, at_most(35));
    report_duel(trial, "only fleeing beats normal", {fleer()}, {bot_of(Skill::normal)}, at_most(35));
    report_duel(trial, "only mashing attack beats normal", {masher()}, {bot_of(Skill::normal)}, at_most(35));
    const Side rush{rusher(), [](Loadout& loadout) { loadout.hero = HeroId::purple; }};
    report_duel(trial, "Purple's rush beats hard", rush, {bot_of(Skill::hard)}, at_most(35));
    Trial yard = on_arena(trial, open_yard());
    report_duel(yard, "the same in an open yard", rush, {bot_of(Skill::hard)}, at_most(35));
    trial.misses += yard.misses;
}

void judge_heroes(Trial& trial) {
    constexpr int heroes = count_of<StockHero>;
    // Whole cycles of every hero against every other, in both seats, on every arena.
    const int cycle = 2 * heroes * (heroes - 1) * static_cast<int>(trial.arenas.size());
    const int wanted = trial.rounds.value_or(usual_rounds) * heroes / 2;
    const Series series = play_series(trial, Skill::hard, (wanted + cycle - 1) / cycle * cycle);
    for (StockHero hero : every<StockHero>())
        report(trial, fmt::format("{} beats the field, %", name_of(hero)),
               100 * series.hero_points[hero] / series.hero_rounds[hero], from_to(45, 55), series.hero_rounds[hero]);
    report(trial, "the first seat wins, %", series.first_seat_share(), from_to(45, 55), series.rounds);
}

void judge_pace(Trial& trial) {
    const int to_each = trial.rounds.value_or(usual_rounds) / 5 + 1;
    Series all;
    for (const auto& arena : trial.arenas) {
        Series series;
        for (int round = 0; round < to_each; ++round) {
            const RoundOutcome outcome =
                play_round(setup_of(on_arena(trial, arena), round), bot_of(Skill::normal), bot_of(Skill::normal));
            series.add(outcome);
            all.add(outcome);
        }
        report(trial, arena->name + ": first hit, s", median_seconds(series.first_hits), at_most(15), to_each);
        report(trial, arena->name + ": longest lull, s", median_seconds(series.longest_lulls), at_most(20), to_each);
    }
    report(trial, "median time to the first hit, s", median_seconds(all.first_hits), at_most(12), all.rounds);
    report(trial, "median longest lull, s", median_seconds(all.longest_lulls), at_most(18), all.rounds);
    report(trial, "median round, s", median_seconds(all.lengths), from_to(45, longest_usual_round), all.rounds);
    report(trial, "rounds that reach the time limit, %", all.timeout_share(), under(2), all.rounds);
}

// On the arenas that are small enough to be seen whole, or on all if there are none.
void judge_quick(Trial& trial) {
    Trial quick = trial;
    quick.tuning = std::make_shared<const Tuning>(with_variants(*trial.tuning, {"quick"}));
    std::erase_if(quick.arenas, [](const auto& arena) { return arena->width > 40 || arena->height > 23; });
    if (quick.arenas.empty()) quick.arenas = trial.arenas;
    for (Skill skill : every<Skill>()) {
        const Series series = play_series(quick, skill, trial.rounds.value_or(usual_rounds));
        report(trial, fmt::format("{}: median round, s", name_of(skill)), median_seconds(series.lengths),
               from_to(20, 45), series.rounds);
    }
}

void judge_arenas(Trial& trial) {
    for (const auto& arena : trial.arenas) {
        const Series series =
            play_series(on_arena(trial, arena), Skill::hard, trial.rounds.value_or(rounds_to_an_arena));
        report(trial, arena->name + ": first seat wins, %", series.first_seat_share(), from_to(45, 55), series.rounds);
        report(trial, arena->name + ": time limit, %", series.timeout_share(), under(2), series.rounds);
    }
}

void judge_maps(Trial& trial) {
    const int maps = trial.rounds.value_or(usual_rounds);
    for (Skill skill : every<Skill>()) {
        int won = 0;
        std::vector<int> lengths;
        for (int map = 0; map < maps; ++map) {
            Setup setup = setup_of(trial, map);
            setup.level = std::make_shared<const Level>(obstacle_course(setup.seed));
            const Participant who = seat_in_turn(map);
            const RoundOutcome outcome = who == Participant::one ? play_round(setup, bot_of(skill), idler())
                                                                 : play_round(setup, idler(), bot_of(skill));
            lengths.push_back(outcome.fight_length);
            if (outcome.end.winner() == who && !outcome.timed_out)
                ++won;
            else
                fmt::print("  {} did not win on map {}\n", name_of(skill), setup.seed);
        }
        report(trial, fmt::format("{} fells an idle rival, maps", name_of(skill)), won, at_least(maps), maps);
        report(trial, fmt::format("{} takes, median seconds", name_of(skill)), median_seconds(lengths),
               at_most(longest_usual_round), maps);
    }
}

} // namespace

const std::vector<Section>& balance_sections() {
    static const std::vector<Section> sections{{"skills", judge_skills},
                                               {"heroes", judge_heroes},
                                               {"pace", judge_pace},
                                               {"quick", judge_quick},
                                               {"wars", judge_wars},
                                               {"chain", judge_chain},
                                               {"weapons", judge_weapons},
                                               {"wares", judge_wares},
                                               {"prices", judge_prices},
                                               {"tricks", judge_tricks},
                                               {"maps", judge_maps},
                                               {"arenas", judge_arenas},
                                               {"crowds", judge_crowds},
                                               {"hiding", judge_hiding},
                                               {"spawns", judge_spawns},
                                               {"invariants", judge_invariants},
                                               {"crowd-invariants", judge_crowd_invariants}};
    return sections;
}

} // namespace two_swords
