// What holds whatever buttons are pressed. RapidCheck chooses the loadouts and the seed of the presses.
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/floor.hpp"
#include "support/invariants.hpp"
#include "support/properties.hpp"

#include <two_swords/world/grants.hpp>

#include <sstream>

using namespace two_swords;

namespace {

constexpr Ticks brawl_length = 15_seconds;

// Small, so that the heroes keep meeting, and with some of everything.
Level brawl_level() {
    return level_from_text({"..b\"\"...o....b", //
                            ".uuu.^B^^..T..",   //
                            ".....S^^^.\"\".~", //
                            "o.1..^^=^S...~",   //
                            ".t.....=..2.#.",   //
                            "..f.o..=......",   //
                            "\"\"..^^^^O^.bo.", //
                            "b...UUUUUU..f.",   //
                            "..#.^^^^^^S...",   //
                            "~~....o......."});
}

Level treacherous_level() {
    return featured_level({"..x..>>V..%.", //
                           ".1.c.A.V.o..", "*..c.A<<..x.", ".L^^S..f.b..", "..^^.x..%.2.", "o.>>>x.cc..*"});
}

Loadout any_loadout() {
    Loadout loadout{.hero = static_cast<HeroId>(pick(0, 5)), .arrows = 50, .extra_hearts = 6};
    loadout.fairies = *rc::gen::element(0, 3, 12, 99);
    for (int& count : loadout.items)
        count = pick(0, 1);
    for (int count = pick(0, 2); count > 0; --count)
        loadout.statuses.push_back(static_cast<Status>(pick(0, 5)));
    return loadout;
}

Setup any_setup(Level level, Tuning tuning) {
    // Charges enough to be hasted throughout, which for Blue is the highest speed there is.
    tuning.magic_charges = *rc::gen::element(0, 9);
    Setup setup{std::make_shared<Level>(std::move(level)), std::make_shared<Tuning>(std::move(tuning))};
    for (auto& [loadout, team] : setup.roster)
        loadout = any_loadout();
    setup.seed = static_cast<std::uint64_t>(pick(0, 1'000'000));
    return setup;
}

// Holds each button for a while, as a person would, and half the time heads for the rival.
struct Masher {
    Random random;
    Commands held;

    const Commands& next(const World& world) {
        for (const Hero& hero : world.heroes) {
            Command& command = held[hero.who];
            if (random.chance(10)) {
                const auto any_way = static_cast<Direction>(random.below(4));
                const auto at_rival = main_direction(nearest_foe(world, hero)->body.place.at - hero.body.place.at);
                command.bits &= ~0xfU;
                command.set(button_for(random.chance(50) ? any_way : at_rival.value_or(any_way)));
            }
            for (const auto& [button, percent] :
                 {std::pair{Button::attack, 6}, {Button::bomb, 1}, {Button::magic, 1}, {Button::shield, 1}})
                if (random.chance(command.has(button) ? 15 : percent)) command.set(button, !command.has(button));
        }
        return held;
    }
};

// All that can be seen of a hero.
std::string appearance(const Hero& hero) {
    std::ostringstream text;
    text << hero.body.place.at.x.raw << ' ' << hero.body.place.at.y.raw << ' ' << name_of(hero.body.place.plane) << ' '
         << name_of(hero.action) << ' ' << hero.body.health << ' ' << hero.chain.size() << ' ' << hero.arrows << ' '
         << name_of(hero.load) << ' ' << hero.gems;
    return text.str();
}

} // namespace

TEST_CASE("nobody is ever inside a wall or a rock, nobody passes through a chain, and no fairy is lost") {
    const Level level = GENERATE(brawl_level(), treacherous_level());
    check_property([&] {
        World world = make_world(any_setup(level, *shipped_rules()));
        Masher masher{{world.seed}};
        Events events;
        int born = world.hero(Participant::one).chain.size() + world.hero(Participant::two).chain.size();
        int bombs = 0;
        while (world.tick < brawl_length && world.phase != Phase::over) {
            if (world.tick % 100 == 50) {
                const auto who = static_cast<Participant>(masher.random.below(2));
                if (!world.hero(who).fallen())
                    grant(world, who, static_cast<Loot>(masher.random.below(count_of<Loot>)));
            }
            const World before = world;
            step(world, masher.next(world), events);
            const std::string broken = broken_invariant(before, world);
            if (!broken.empty()) RC_FAIL(broken + " at tick " + std::to_string(world.tick));
            born += static_cast<int>(std::ranges::count(events, EventKind::fairy_born, &Event::kind));
            bombs += static_cast<int>(std::ranges::count(events, EventKind::bomb_placed, &Event::kind));
        }
        RC_ASSERT(born == world.hero(Participant::one).chain.size() + world.hero(Participant::two).chain.size() +
                              world.strays.size() + bombs);
    });
}

TEST_CASE("a copied world continues identically") {
    check_property([] {
        World world = make_world(any_setup(brawl_level(), *shipped_rules()));
        Masher masher{{world.seed}};
        Events events;
        for (int ticks = pick(0, brawl_length / 2); ticks > 0; --ticks)
            step(world, masher.next(world), events);

        // The original runs to its end first, so anything that the two shared would show.
        World copy = world;
        Masher same_masher = masher;
        for (int tick = 0; tick < brawl_length / 2; ++tick)
            step(world, masher.next(world), events);
        RC_ASSERT(state_hash(copy) != state_hash(world) || copy.phase == Phase::over);
        for (int tick = 0; tick < brawl_length / 2; ++tick)
            step(copy, same_masher.next(copy), events);
        RC_ASSERT(checksum(copy) == checksum(world));
    });
}

TEST_CASE("with luck and springs off, swapping the two seats swaps the result") {
    check_property([] {
        Level level = brawl_level();
        level.springs.clear();
        level.loot = {{{{6, 4}}, Loot::gem_5}, {{{8, 4}}, Loot::triad}};
        Setup setup = any_setup(level, luckless_rules());
        World world = make_world(setup);
        std::swap(level.spawns[Participant::one], level.spawns[Participant::two]);
        std::swap(setup.roster[Participant::one].loadout, setup.roster[Participant::two].loadout);
        setup.level = std::make_shared<Level>(level);
        World swapped = make_world(setup);

        Masher masher{{world.seed}};
        Events events;
        while (world.tick < 2 * brawl_length && world.phase != Phase::over) {
            const Commands commands = masher.next(world);
            step(world, commands, events);
            step(swapped, {{commands[Participant::two], commands[Participant::one]}}, events);
            if (world.tick % 10 != 0) continue;
            for (Participant who : duellists)
                RC_ASSERT(appearance(world.hero(who)) == appearance(swapped.hero(opponent_of(who))));
        }
        RC_ASSERT(swapped.phase == world.phase);
        RC_ASSERT((swapped.winner() == (world.winner() ? std::optional{opponent_of(*world.winner())} : std::nullopt)));
    });
}
