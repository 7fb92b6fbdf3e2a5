#include "rounds.hpp"

#include <two_swords/bot/war_choices.hpp>

#include <algorithm>
#include <stdexcept>

namespace two_swords {
namespace {

// Returns how many wares were bought.
int prepare(Campaign& campaign, Participant who, std::optional<int> bring) {
    int purchases = 0;
    for (WarAction action : plan_preparations(campaign, who)) {
        if (auto* choice = std::get_if<BringFairies>(&action); choice && bring)
            choice->fairies = std::min(*bring, most_to_bring(campaign.war().players[who], campaign.tuning()));
        campaign.apply(action);
        purchases += std::holds_alternative<BuyWare>(action) ? 1 : 0;
    }
    return purchases;
}

} // namespace

double median(std::vector<int> values) {
    std::ranges::sort(values);
    return (values.at((values.size() - 1) / 2) + values.at(values.size() / 2)) / 2.0;
}

double median_seconds(std::vector<Ticks> lengths) {
    return median(std::move(lengths)) / ticks_per_second;
}

Setup setup_of(const Trial& trial, int round, bool mirror_match) {
    constexpr int heroes = count_of<StockHero>;
    const int pair = round / 2;
    Setup setup{trial.arenas.at(pair % trial.arenas.size()), trial.tuning};
    setup.seed = trial.seed + round;
    const int match_up = pair / static_cast<int>(trial.arenas.size());
    const int first = match_up % heroes;
    const int second = mirror_match ? first : (first + 1 + match_up / heroes % (heroes - 1)) % heroes;
    const Participant who = seat_in_turn(round);
    setup.roster[who].loadout = {static_cast<StockHero>(first), trial.tuning->start_reserve};
    setup.roster[seat_in_turn(round + 1)].loadout = {static_cast<StockHero>(second), trial.tuning->start_reserve};
    return setup;
}

Trial on_arena(const Trial& trial, std::shared_ptr<const Level> arena) {
    return {trial.tuning, {std::move(arena)}, trial.rounds, trial.seed};
}

void report_duel(Trial& trial, const std::string& figure, const Side& a, const Side& b, const Target& target) {
    const int rounds = trial.rounds.value_or(usual_rounds);
    double points = 0;
    for (int round = 0; round < rounds; ++round) {
        Setup setup = setup_of(trial, round, true);
        const Participant who = seat_in_turn(round);
        a.equip(setup.roster[who].loadout);
        b.equip(setup.roster[seat_in_turn(round + 1)].loadout);
        points += (who == Participant::one ? play_round(setup, a.contestant, b.contestant)
                                           : play_round(setup, b.contestant, a.contestant))
                      .points(who);
    }
    report(trial, figure + ", %", 100 * points / rounds, target, rounds);
}

void Series::add(const RoundOutcome& outcome) {
    ++rounds;
    timeouts += outcome.timed_out ? 1 : 0;
    first_seat_points += outcome.points(Participant::one);
    lengths.push_back(outcome.fight_length);
    first_hits.push_back(outcome.first_hit.value_or(outcome.fight_length));
    longest_lulls.push_back(outcome.longest_lull);
    for (const Hero& hero : outcome.end.heroes) {
        hero_points[hero.id.base()] += outcome.points(hero.who);
        ++hero_rounds[hero.id.base()];
    }
}

Series play_series(const Trial& trial, Skill skill, int rounds) {
    Series series;
    for (int round = 0; round < rounds; ++round)
        series.add(play_round(setup_of(trial, round), bot_of(skill), bot_of(skill)));
    return series;
}

PerParticipant<Contestant> all_of_skill(Skill skill) {
    PerParticipant<Contestant> contestants;
    std::ranges::fill(contestants, bot_of(skill));
    return contestants;
}

War play_war(const Trial& trial, const WarPlan& plan, std::uint64_t seed, const RoundWatcher& watch) {
    // Far beyond any target, so that a war which nobody can win still ends.
    constexpr std::size_t most_rounds = 50;
    Campaign campaign{make_war(plan.terms, *trial.tuning, seed, plan.heroes), trial.tuning};
    const War& war = campaign.war();
    auto arenas = trial.arenas;
    std::erase_if(arenas, [&](const auto& arena) { return !is_offered(*arena, war.terms, plan.heroes); });
    if (arenas.empty()) throw std::runtime_error{"a Fairies game needs an arena with a spring"};
    while (!victor(war) && war.history.size() < most_rounds) {
        int purchases = 0;
        for (Participant who : war.players.participants())
            purchases += prepare(campaign, who, plan.bring[who]);
        const auto& arena = arenas.at(arena_whim(war).below(static_cast<int>(arenas.size())));
        campaign.apply(arena_choice(arena_chooser(war), *arena));
        const RoundOutcome outcome = play_round(next_round(war, arena, *trial.tuning), all_of_skill(plan.skill));
        if (!campaign.apply(round_ending(outcome.end))) throw std::logic_error{"a round's result was refused"};
        watch(war, outcome, purchases);
    }
    return war;
}

} // namespace two_swords
