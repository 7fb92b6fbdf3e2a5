// What a tick costs with nothing drawn.
#include "baseline.hpp"
#include "scenes.hpp"
#include "sections.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/match/playback.hpp>

namespace two_swords {
namespace {

struct TickCosts {
    Milliseconds rules{};
    Milliseconds with_bots{};
    int ticks = 0;

    // Bots play a round, and then the rules alone go through it again.
    void add_round(const Setup& setup) {
        Match match{setup, two_bots};
        with_bots += cost_of([&] {
            while (!match.over())
                match.advance({});
        });
        const Recording recording = match.recording();
        World world = make_world(setup);
        Events events;
        rules += cost_of([&] {
            for (const Commands& commands : recording.commands)
                step(world, commands, events);
        });
        if (state_hash(world) != state_hash(match.world())) throw std::runtime_error{"a round did not replay"};
        ticks += world.tick;
    }
};

// Of a round in which a hero starts on that many pickups, and takes them each time that they come back.
Milliseconds tick_on_pile(const std::shared_ptr<const Tuning>& tuning, int pile) {
    Level level = *ordinary_arena();
    level.loot.assign(pile, {level.spawns[Participant::one].spot, Loot::gem_1});
    World world = make_world(ordinary_round(std::make_shared<const Level>(std::move(level)), tuning, 1));
    Events events;
    const Milliseconds cost = cost_of([&] {
        while (world.tick < 2 * tuning->placed_return_ticks && world.phase != Phase::over)
            step(world, {}, events);
    });
    return cost / world.tick;
}

} // namespace

void measure_ticks(Bench& bench) {
    const auto tuning = std::make_shared<const Tuning>(load_rules("assets/rules.xml"));
    const auto arena = ordinary_arena();
    const auto large_arena = tenfold_arena();
    Baseline baseline;
    TickCosts usual;
    TickCosts large;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        usual.add_round(ordinary_round(arena, tuning, seed));
        large.add_round(ordinary_round(large_arena, tuning, seed));
        for (int frame = 0; frame < 10; ++frame)
            baseline.frame();
    }

    const auto microseconds = [](Milliseconds time) { return fmt::format("{:.2f} us", time.count() * 1000); };
    const Milliseconds tick = usual.rules / usual.ticks;
    const Milliseconds large_tick = large.rules / large.ticks;
    bench.report("ticks to a baseline frame", baseline.mean_cost() / tick, at_least(400),
                 fmt::format("{} beside {:.2f} ms", microseconds(tick), baseline.mean_cost().count()));
    bench.report("ten times the area, in ordinary ticks", large_tick / tick, at_most(1.5), microseconds(large_tick));

    const Milliseconds bots_tick = usual.with_bots / usual.ticks;
    const Milliseconds large_bots_tick = large.with_bots / large.ticks;
    mention("ticks with two bots and recording, to a frame", baseline.mean_cost() / bots_tick, microseconds(bots_tick));
    bench.report("ten times the area, in such ticks", large_bots_tick / bots_tick, at_most(1.5),
                 microseconds(large_bots_tick));

    const Milliseconds pile_tick = tick_on_pile(tuning, 10'000);
    bench.report("a tick on 10,000 pickups, over one on 1,000", pile_tick / tick_on_pile(tuning, 1'000), at_most(15),
                 microseconds(pile_tick));
}

} // namespace two_swords
