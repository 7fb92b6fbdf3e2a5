// What holds whatever buttons are pressed. RapidCheck chooses one to four heroes, their teams, their loadouts and the
// seed of the presses.
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/floor.hpp"
#include "support/invariants.hpp"
#include "support/properties.hpp"

#include <two_swords/world/grants.hpp>

#include <algorithm>
#include <sstream>
#include <utility>
#include <vector>

using namespace two_swords;

namespace {

constexpr Ticks brawl_length = 15_seconds;

// Small, so that the heroes keep meeting, and with some of everything.
Level brawl_level() {
    return level_from_text({"..b\"\"...o....b", //
                            ".uuu.^B^^..T..",   //
                            ".....S^^^.\"\".~", //
                            "o.1..^^=^S...~",   //
                            ".t..5..=..2.#.",   //
                            "..f.o..=.6....",   //
                            "\"\"..^^^^O^.bo.", //
                            "b...UUUUUU..f.",   //
                            "..#.^^^^^^S...",   //
                            "~~....o......."});
}

Level treacherous_level() {
    return featured_level({"..x..>>V..%.", //
                           ".1.c.A.V.o..", "*5.c.A<<..x.", ".L^^S..f.b..", "..^^.x.6%.2.", "o.>>>x.cc..*"});
}

template <typename E>
E any_of() {
    return every<E>().at(pick(0, count_of<E> - 1));
}

Loadout any_loadout() {
    Loadout loadout{.hero = any_of<StockHero>(), .arrows = 50, .extra_hearts = 6};
    loadout.fairies = *rc::gen::element(0, 3, 12, 99);
    for (int& count : loadout.items)
        count = pick(0, 1);
    for (int count = pick(0, 2); count > 0; --count)
        loadout.statuses.push_back(any_of<Status>());
    return loadout;
}

Setup any_setup(Level level, Tuning tuning, int heroes) {
    // Charges enough to be hasted throughout, which for Blue is the highest speed there is.
    tuning.magic_charges = *rc::gen::element(0, 9);
    Setup setup{std::make_shared<Level>(std::move(level)), std::make_shared<Tuning>(std::move(tuning))};
    setup.roster.resize(heroes);
    for (Entrant& entrant : setup.roster)
        entrant = {any_loadout(), any_of<Team>()};
    setup.seed = static_cast<std::uint64_t>(pick(0, 1'000'000));
    return setup;
}

// Holds each button for a while, as a person would, and half the time heads for the nearest foe.
struct Masher {
    Random random;
    Commands held;

    const Commands& next(const World& world) {
        for (const Hero& hero : world.heroes) {
            Command& command = held[hero.who];
            if (random.chance(10)) {
                const auto any_way = static_cast<Direction>(random.below(4));
                const Hero* foe = nearest_foe(world, hero);
                const auto at_foe = foe ? main_direction(foe->body.place.at - hero.body.place.at) : any_way;
                command.bits &= ~0xfU;
                command.set(button_for(random.chance(50) ? any_way : at_foe.value_or(any_way)));
            }
            for (const auto& [button, percent] :
                 {std::pair{Button::attack, 6}, {Button::bomb, 1}, {Button::magic, 1}, {Button::shield, 1}})
                if (random.chance(command.has(button) ? 15 : percent)) command.set(button, !command.has(button));
        }
        return held;
    }
};

int fairies_in_chains(const World& world) {
    int fairies = 0;
    for (const Hero& hero : world.heroes)
        fairies += hero.chain.size();
    return fairies;
}

// At a prize that has just been taken, or a hero who has just been felled.
bool is_where_fairies_were_won(const World& before, const World& after, const Place& place) {
    const auto fell_there = [&](const Hero& hero) {
        return hero.wisp && !before.hero(hero.who).wisp && hero.body.place == place;
    };
    return (before.prize && !after.prize && before.prize->place == place) ||
           std::ranges::any_of(after.heroes, fell_there);
}

// Where each participant of one round stands in the roster of another.
using Permutation = PerParticipant<Participant>;

Permutation any_permutation(int heroes) {
    Permutation to{all_participants};
    const auto end = to.begin() + heroes;
    // Any but the first, which changes nothing.
    int count = 1;
    for (int factor = 2; factor <= heroes; ++factor)
        count *= factor;
    for (int steps = pick(1, count - 1); steps > 0; --steps)
        std::next_permutation(to.begin(), end);
    return to;
}

Setup permuted(const Setup& setup, const Permutation& to) {
    Setup result = setup;
    Level level = *setup.level;
    for (Participant who : setup.roster.participants()) {
        result.roster[to[who]] = setup.roster[who];
        level.spawns[to[who]] = setup.level->spawns[who];
    }
    result.level = std::make_shared<Level>(std::move(level));
    return result;
}

// All that can be seen of a hero.
std::string appearance(const Hero& hero) {
    std::ostringstream text;
    text << hero.body.place.at.x.raw << ' ' << hero.body.place.at.y.raw << ' ' << name_of(hero.body.place.plane) << ' '
         << name_of(hero.action) << ' ' << hero.body.health << ' ' << hero.chain.size() << ' ' << hero.arrows << ' '
         << name_of(hero.load) << ' ' << hero.gems << ' ' << hero.tally.damage_dealt << ' '
         << hero.tally.fairies_stolen;
    return text.str();
}

} // namespace

TEST_CASE("nobody is ever inside a wall or a rock, nobody passes through a chain, and no fairy is lost") {
    const Level level = GENERATE(brawl_level(), treacherous_level());
    const int heroes = GENERATE(1, 2, 3, 4);
    check_property([&] {
        World world = make_world(any_setup(level, *shipped_rules(), heroes));
        Masher masher{{world.seed}};
        Events events;
        int born = fairies_in_chains(world);
        int gone = 0;
        while (world.tick < brawl_length && world.phase != Phase::over) {
            if (world.tick % 100 == 50) {
                const auto who = static_cast<Participant>(masher.random.below(heroes));
                if (!world.hero(who).fallen())
                    grant(world, who, static_cast<Loot>(masher.random.below(count_of<Loot>)));
            }
            const World before = world;
            step(world, masher.next(world), events);
            const std::string broken = broken_invariant(before, world);
            if (!broken.empty()) RC_FAIL(broken + " at tick " + std::to_string(world.tick));
            for (const Event& event : events) {
                const bool won = world.fairies_made > before.fairies_made && event.kind == EventKind::fairy_taken &&
                                 is_where_fairies_were_won(before, world, event.place);
                born += event.kind == EventKind::fairy_born || won ? 1 : 0;
                gone += event.kind == EventKind::bomb_placed || event.kind == EventKind::fling ||
                        event.kind == EventKind::fairy_fled;
            }
        }
        RC_ASSERT(born == fairies_in_chains(world) + world.strays.size() + gone);
    });
}

TEST_CASE("a copied world continues identically") {
    check_property([] {
        World world = make_world(any_setup(brawl_level(), *shipped_rules(), pick(1, 4)));
        Masher masher{{world.seed}};
        Events events;
        for (int ticks = pick(0, brawl_length / 2); ticks > 0; --ticks)
            step(world, masher.next(world), events);

        // The original runs to its end first, so anything that the two shared would show.
        World copy = world;
        const std::uint64_t when_copied = checksum(world);
        std::vector<std::pair<Commands, std::uint64_t>> history;
        for (int tick = 0; tick < brawl_length / 2; ++tick) {
            const Commands commands = masher.next(world);
            step(world, commands, events);
            history.emplace_back(commands, checksum(world));
        }
        RC_ASSERT(checksum(copy) == when_copied);
        for (const auto& [commands, sum] : history) {
            step(copy, commands, events);
            RC_ASSERT(checksum(copy) == sum);
        }
    });
}

TEST_CASE("with luck and springs off, permuting the participants permutes the result") {
    const int heroes = GENERATE(2, 3, 4);
    check_property([&] {
        Level level = brawl_level();
        level.springs.clear();
        level.loot = {{{{6, 4}}, Loot::gem_5}, {{{8, 4}}, Loot::triad}};
        Tuning rules = luckless_rules();
        rules.partners_hurt = pick(0, 1);
        // So that there are falls, and wisps after them.
        if (heroes > 2) rules.heart_limit = 2;
        const Setup setup = any_setup(level, rules, heroes);
        const Permutation to = any_permutation(heroes);
        World world = make_world(setup);
        World twin = make_world(permuted(setup, to));

        Masher masher{{world.seed}};
        Events events;
        while (world.tick < 2 * brawl_length && world.phase != Phase::over) {
            const Commands commands = masher.next(world);
            Commands twins_commands;
            for (Participant who : all_participants)
                twins_commands[to[who]] = commands[who];
            step(world, commands, events);
            step(twin, twins_commands, events);
            if (world.tick % 10 != 0) continue;
            for (const Hero& hero : world.heroes)
                RC_ASSERT(appearance(hero) == appearance(twin.hero(to[hero.who])));
        }
        RC_ASSERT(twin.phase == world.phase);
        for (const Hero& hero : world.heroes)
            RC_ASSERT(twin.winners.has(to[hero.who]) == world.winners.has(hero.who));
    });
}
