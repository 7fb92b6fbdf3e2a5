#include <two_swords/progress/war.hpp>

#include "war_changes.hpp"

#include <two_swords/world/level.hpp>
#include <two_swords/world/spawns.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace two_swords {
namespace {

int hearts_by(const Tuning& rules, const War& war, Participant who) {
    const int at_first = std::max(rules.start_hearts + war.terms.handicap[who], 1);
    return std::min(at_first + war.players[who].great_hearts, rules.heart_limit);
}

// What is brought goes by the war's rules, as its banking will, whatever the arena's are.
Loadout loadout_for_round(const War& war, Participant who, const Tuning& rules, const Tuning& in_arena) {
    const Player& player = war.players[who];
    return {.hero = player.hero,
            .fairies = fairies_brought(player, rules),
            .items = player.items,
            .arrows = player.arrows,
            .gems = player.gems,
            .extra_hearts = hearts_by(in_arena, war, who) - in_arena.start_hearts};
}

Showing bank_hero(War& war, Participant who, const EndRound& ending, const Tuning& rules) {
    const HeroResult& hero = ending.heroes[who];
    Player& player = war.players[who];
    Showing showing{.hero = player.hero, .tally = hero.tally, .brought = fairies_brought(player, rules)};
    showing.banked = hero.fled + chain_banked(rules, hero.chain, hero.fallen);
    showing.fled = hero.fled;
    showing.friends = friends_won(rules, showing.brought, showing.banked);
    showing.bonus_gems = rules.round_gems + (hero.beaten_by_rival ? rules.beaten_gems : 0);

    player.reserve = std::min(player.reserve - showing.brought + showing.banked + showing.friends, largest_hoard);
    player.gems = std::min(hero.gems, largest_hoard - showing.bonus_gems) + showing.bonus_gems;
    player.arrows = hero.arrows;
    player.wins += team_of(war, ending.winner).has(who) ? 1 : 0;
    player.bought_heart = false;
    return showing;
}

bool leads_alone(const War& war, Participant leader) {
    return std::ranges::all_of(war.participants(), [&](Participant who) {
        return team_of(war, leader).has(who) || is_ahead_of(war, leader, who);
    });
}

} // namespace

std::span<const int> goals_of(Contest contest) {
    static constexpr std::array fairies{15, 45, 75, 150, 300};
    static constexpr std::array wins{1, 2, 3, 5, 10, 25, 50};
    return contest == Contest::fairies ? std::span<const int>{fairies} : wins;
}

std::string default_name(Participant who) {
    return "Player " + std::to_string(number_of(who));
}

War make_war(const Terms& terms, const Tuning& tuning, std::uint64_t seed, int heroes) {
    War war{.terms = terms, .seed = seed};
    war.players.resize(heroes);
    const Tuning rules = rules_of(war, tuning);
    for (Participant who : war.participants())
        war.players[who] = {.name = default_name(who),
                            .hero = first_heroes[who],
                            .reserve = rules.start_reserve,
                            .bring = rules.start_reserve,
                            .gems = rules.start_gems};
    return war;
}

War rematch(const War& war, const Tuning& tuning) {
    War next = make_war(war.terms, tuning, mix(war.seed + 1), war.players.size());
    for (Participant who : war.participants()) {
        next.players[who].name = war.players[who].name;
        next.players[who].bot = war.players[who].bot;
        next.players[who].hero = war.players[who].hero;
    }
    return next;
}

Tuning rules_of(const War& war, const Tuning& tuning) {
    return with_variants(tuning, war.terms.variants);
}

std::vector<Teams> ways_to_team_up(int heroes) {
    std::vector<Teams> ways{each_alone};
    for (Participant who : std::span{all_participants}.first(heroes))
        for (Teams teams : std::vector{ways})
            for (Participant captain : std::span{all_participants}.first(index_of(who))) {
                if (teams[captain] != own_team(captain)) continue;
                teams[who] = own_team(captain);
                ways.push_back(teams);
            }
    const auto count = [](const Teams& teams, Team team) { return std::ranges::count(teams, team); };
    std::erase_if(ways, [&](const Teams& teams) { return count(teams, Team::one) == heroes; });
    std::stable_sort(ways.begin() + 1, ways.end(), [&](const Teams& a, const Teams& b) {
        const auto rank = [&](const Teams& teams) {
            const auto sides = std::ranges::count_if(every<Team>(), [&](Team team) { return count(teams, team) > 0; });
            return std::tuple{sides, std::abs(count(teams, Team::one) - 2), teams.values};
        };
        return rank(a) < rank(b);
    });
    return ways;
}

Participants team_of(const War& war, std::optional<Participant> who) {
    Participants team;
    for (Participant each : war.participants())
        team.set(each, who && war.terms.teams[each] == war.terms.teams[*who]);
    return team;
}

bool has_teams(const War& war) {
    return std::ssize(captains(war)) < war.players.size();
}

std::vector<Participant> captains(const War& war) {
    std::vector<Participant> firsts;
    for (Participant who : war.participants())
        if (first_of(team_of(war, who)) == who) firsts.push_back(who);
    return firsts;
}

int score(const War& war, Participant who) {
    if (war.terms.contest == Contest::wins) return war.players[who].wins;
    int pooled = 0;
    for (Participant each : war.participants())
        pooled += team_of(war, who).has(each) ? war.players[each].reserve : 0;
    return pooled;
}

int goal_of(const War& war, Participant who) {
    return war.terms.goal * (war.terms.contest == Contest::fairies ? team_of(war, who).size() : 1);
}

bool is_ahead_of(const War& war, Participant who, Participant rival) {
    return score(war, who) * goal_of(war, rival) > score(war, rival) * goal_of(war, who);
}

std::optional<Participant> victor(const War& war) {
    // However large a reserve the rules start with, a war takes at least one round.
    if (war.history.empty()) return std::nullopt;
    for (Participant who : war.participants())
        if (score(war, who) >= goal_of(war, who) && leads_alone(war, who)) return who;
    return std::nullopt;
}

int round_number(const War& war) {
    return static_cast<int>(war.history.size()) + 1;
}

Participant arena_chooser(const War& war) {
    return war.participants()[war.history.size() % war.participants().size()];
}

bool needs_spring(const Terms& terms) {
    return terms.contest == Contest::fairies;
}

bool is_offered(const Level& level, const Terms& terms, int heroes) {
    return (!needs_spring(terms) || !level.springs.empty()) && level.spawns.size() >= heroes;
}

int most_to_bring(const Player& player, const Tuning& tuning) {
    return std::min({player.reserve, tuning.bring_limit, tuning.chain_limit});
}

int fairies_brought(const Player& player, const Tuning& tuning) {
    return std::clamp(player.bring, 0, most_to_bring(player, tuning));
}

int starting_hearts(const War& war, Participant who, const Tuning& tuning) {
    return hearts_by(rules_of(war, tuning), war, who);
}

Setup next_round(const War& war, std::shared_ptr<const Level> level, const Tuning& tuning) {
    Setup setup{.level = std::move(level)};
    setup.tuning = std::make_shared<const Tuning>(rules_for(*setup.level, tuning, war.terms.variants));
    setup.roster = free_for_all(war.players.size());
    for (Participant who : war.participants())
        setup.roster[who] = {loadout_for_round(war, who, rules_of(war, tuning), *setup.tuning), war.terms.teams[who]};
    setup.seed = mix(mix(war.seed) + war.history.size() + static_cast<std::uint64_t>(war.called_draws));
    // The springs have more to share among more.
    setup.fairy_goal = war.terms.contest == Contest::fairies ? war.terms.goal * war.players.size() / 2 : 0;
    return with_spawns_dealt(std::move(setup));
}

void bank_round(War& war, std::string arena, const EndRound& ending, const Tuning& tuning) {
    const Tuning rules = rules_of(war, tuning);
    RoundRecord round{.arena = std::move(arena), .winner = ending.winner, .length = ending.length};
    round.showings.resize(war.players.size());
    for (Participant who : war.participants())
        round.showings[who] = bank_hero(war, who, ending, rules);
    for (Participant who : war.participants())
        round.showings[who].score = score(war, who);
    war.history.push_back(std::move(round));
}

} // namespace two_swords
