#include <two_swords/progress/war.hpp>

#include <two_swords/world/level.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace two_swords {
namespace {

Loadout loadout_for_round(const War& war, Seat seat, const Tuning& rules) {
    const Player& player = war.players[seat];
    return {.hero = player.hero,
            .fairies = fairies_brought(player, rules),
            .items = player.items,
            .arrows = player.arrows,
            .gems = player.gems,
            .extra_hearts = starting_hearts(war, seat, rules) - rules.start_hearts};
}

// Falling to one's own bomb earns no consolation, or it would be a way to farm gems.
bool beaten_by_rival(const World& end, const Hero& hero) {
    const Seat rival = other(hero.who);
    return end.winner() == rival && (!hero.fallen() || hero.felled_by == rival);
}

Showing bank_hero(War& war, const World& end, const Hero& hero) {
    const Tuning& rules = *end.tuning;
    Player& player = war.players[hero.who];
    Showing showing{.hero = hero.id, .tally = hero.tally, .brought = fairies_brought(player, rules)};
    showing.banked = hero.chain.size() * (hero.fallen() ? rules.fallen_bank_percent : 100) / 100;
    showing.bonus_gems = rules.round_gems + (beaten_by_rival(end, hero) ? rules.beaten_gems : 0);

    player.reserve = std::min(player.reserve - showing.brought + showing.banked, largest_hoard);
    player.gems = std::min(hero.gems + showing.bonus_gems, largest_hoard);
    player.arrows = hero.arrows;
    player.wins += end.winner() == hero.who ? 1 : 0;
    player.bought_heart = false;
    showing.score = score(war, hero.who);
    return showing;
}

} // namespace

std::span<const int> goals_of(Contest contest) {
    static constexpr std::array fairies{15, 45, 75, 150, 300};
    static constexpr std::array wins{1, 5, 10, 25, 50};
    return contest == Contest::fairies ? fairies : wins;
}

std::string default_name(Seat seat) {
    return "Player " + std::to_string(number_of(seat));
}

War make_war(const Terms& terms, const Tuning& tuning, std::uint64_t seed) {
    War war{.terms = terms, .seed = seed};
    const int reserve = rules_of(war, tuning).start_reserve;
    for (Seat seat : every<Seat>())
        war.players[seat] = {.name = default_name(seat),
                             .hero = seat == Seat::one ? HeroId::green : HeroId::red,
                             .reserve = reserve,
                             .bring = reserve};
    return war;
}

War rematch(const War& war, const Tuning& tuning) {
    War next = make_war(war.terms, tuning, mix(war.seed + 1));
    for (Seat seat : every<Seat>()) {
        next.players[seat].name = war.players[seat].name;
        next.players[seat].bot = war.players[seat].bot;
        next.players[seat].hero = war.players[seat].hero;
    }
    return next;
}

Tuning rules_of(const War& war, const Tuning& tuning) {
    return with_variants(tuning, war.terms.variants);
}

int score(const War& war, Seat seat) {
    return war.terms.contest == Contest::fairies ? war.players[seat].reserve : war.players[seat].wins;
}

std::optional<Seat> victor(const War& war) {
    // However large a reserve the rules start with, a war takes at least one round.
    if (war.history.empty()) return std::nullopt;
    for (Seat seat : every<Seat>())
        if (score(war, seat) >= war.terms.goal && score(war, seat) > score(war, other(seat))) return seat;
    return std::nullopt;
}

int round_number(const War& war) {
    return static_cast<int>(war.history.size()) + 1;
}

Seat arena_chooser(const War& war) {
    return war.history.size() % 2 == 0 ? Seat::one : Seat::two;
}

bool is_offered(const Level& level, const Terms& terms) {
    return terms.contest != Contest::fairies || !level.springs.empty();
}

int most_to_bring(const Player& player, const Tuning& tuning) {
    return std::min({player.reserve, tuning.bring_limit, tuning.chain_limit});
}

int fairies_brought(const Player& player, const Tuning& tuning) {
    return std::clamp(player.bring, 0, most_to_bring(player, tuning));
}

int starting_hearts(const War& war, Seat seat, const Tuning& tuning) {
    const Tuning rules = rules_of(war, tuning);
    const int at_first = std::max(rules.start_hearts + war.terms.handicap[seat], 1);
    return std::min(at_first + war.players[seat].great_hearts, rules.heart_limit);
}

Setup next_round(const War& war, std::shared_ptr<const Level> level, const Tuning& tuning) {
    Setup setup{.level = std::move(level), .tuning = std::make_shared<const Tuning>(rules_of(war, tuning))};
    for (Seat seat : every<Seat>())
        setup.roster[seat].loadout = loadout_for_round(war, seat, *setup.tuning);
    setup.seed = mix(mix(war.seed) + war.history.size() + static_cast<std::uint64_t>(war.called_draws));
    setup.fairy_goal = war.terms.contest == Contest::fairies ? war.terms.goal : 0;
    return setup;
}

void bank_round(War& war, const World& end) {
    RoundRecord round{.arena = end.level->name, .winner = end.winner(), .length = end.tick};
    for (const Hero& hero : end.heroes)
        round.showings[hero.who] = bank_hero(war, end, hero);
    war.history.push_back(std::move(round));
}

void call_draw(War& war) {
    ++war.called_draws;
}

} // namespace two_swords
