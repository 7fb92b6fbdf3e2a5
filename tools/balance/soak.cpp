#include "soak.hpp"

#include "crowds.hpp"
#include "support/invariants.hpp"

#include <two_swords/match/match.hpp>
#include <two_swords/match/playback.hpp>
#include <two_swords/progress/campaign.hpp>
#include <two_swords/progress/shop.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr int soak_rounds = 10'000;

template <typename E>
E any(Random& random) {
    return static_cast<E>(random.below(count_of<E>));
}

// Half the time each is alone. Otherwise there are at least two teams, of any sizes.
Teams any_teams(int heroes, Random& random) {
    Teams teams = each_alone;
    if (heroes == 2 || random.chance(50)) return teams;
    const auto playing = std::span{teams.begin(), teams.end()}.first(heroes);
    do {
        for (Team& team : playing)
            team = static_cast<Team>(random.below(heroes - 1));
    } while (std::ranges::count(playing, playing.front()) == heroes);
    return teams;
}

Terms any_terms(const Tuning& tuning, int heroes, Random& random) {
    Terms terms{any<Contest>(random)};
    const auto goals = goals_of(terms.contest);
    terms.goal = goals[random.below(static_cast<int>(goals.size()))];
    for (const Variant& variant : tuning.variants)
        if (random.chance(25)) terms.variants.insert(variant.id);
    for (int& hearts : terms.handicap)
        hearts = random.chance(25) ? random.between(-largest_handicap, largest_handicap) : 0;
    terms.teams = any_teams(heroes, random);
    return terms;
}

// A war between any bots, who have been to the shop.
War any_war(const Tuning& tuning, int heroes, Random& random) {
    const Terms terms = any_terms(tuning, heroes, random);
    War war = make_war(terms, tuning, random.next(), heroes);
    for (Participant who : war.players.participants()) {
        Player& player = war.players[who];
        player.bot = any<Skill>(random);
        player.hero = any<StockHero>(random);
        player.reserve = player.bring = random.between(0, tuning.bring_limit);
        player.gems = largest_hoard;
    }
    Campaign campaign{war, std::make_shared<const Tuning>(tuning)};
    for (Participant who : war.players.participants())
        for (int wishes = random.below(2 * count_of<Ware>); wishes > 0; --wishes)
            campaign.apply(BuyWare{who, any<Ware>(random)});
    return campaign.war();
}

// What went wrong, or nothing.
std::string play_checked(Match& match) {
    const Ticks longest = match.world().phase_left + match.world().tuning->scour_ticks;
    for (World before = match.world(); !match.over(); before = match.world()) {
        match.advance({});
        if (std::string broken = broken_invariant(before, match.world()); !broken.empty()) return broken;
        if (match.world().tick > longest) return "the round has outlasted its clock";
    }
    Playback playback{match.recording()};
    playback.survey(playback.length());
    return playback.first_difference() ? "its recording plays differently" : "";
}

// All of a round comes from its seed, so one that fails can be played again alone.
void soak(Trial& trial, int fewest_heroes, int most_heroes) {
    const int rounds = trial.rounds.value_or(soak_rounds);
    int broken = 0;
    std::int64_t ticks = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::uint64_t seed = trial.seed + round;
        Random random{mix(seed)};
        const int heroes = random.between(fewest_heroes, most_heroes);
        const War war = any_war(*trial.tuning, heroes, random);
        Setup setup = next_round(war, trial.arenas[seed % trial.arenas.size()], *trial.tuning);
        // Longer than a war lets anyone bring, or bots would seldom have such chains.
        for (auto& [loadout, team] : setup.roster)
            if (random.chance(10)) loadout.fairies = random.between(0, longest_chain);

        BotSkills bots;
        for (Participant who : war.players.participants())
            bots[who] = war.players[who].bot;
        Match match{setup, seated(bots, heroes)};
        if (const std::string fault = play_checked(match); !fault.empty()) {
            fmt::print("  seed {}, {}, tick {}: {}\n", seed, setup.level->name, match.world().tick, fault);
            ++broken;
        }
        ticks += match.world().tick;
    }
    report(trial, fmt::format("rounds that broke a rule, in {} ticks", ticks), broken, at_most(0), rounds);
}

} // namespace

void judge_invariants(Trial& trial) {
    soak(trial, 2, 2);
}

void judge_crowd_invariants(Trial& trial) {
    require_four_spawns(trial);
    soak(trial, 3, most_participants);
}

} // namespace two_swords
