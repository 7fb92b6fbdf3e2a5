// What a whole frame costs: input, bots, rules, the views, the HUD, scaling to the window, and mixing the sound.
#include "baseline.hpp"
#include "scenes.hpp"
#include "sections.hpp"

#include <two_swords/screens/round_screen.hpp>

#include <thread>

namespace two_swords {
namespace {

struct FrameCost {
    Milliseconds game{};
    Milliseconds baseline{};

    double ratio() const { return game / baseline; }
    std::string words() const { return fmt::format("{:.2f} ms beside {:.2f} ms", game.count(), baseline.count()); }
};

void save_picture(const Bench& bench, const Rig& rig, const std::string& name) {
    if (!bench.pictures.empty()) save_png(rig.context.gfx.picture(), bench.pictures / (name + ".png"));
}

// The game and the baseline take turns, each at 60 frames a second, so both meet the same machine and equally cold
// caches. The sound is mixed meanwhile, on its own thread, and counts toward the game.
FrameCost play_beside_baseline(const Bench& bench, Rig& rig, const std::string& name) {
    Baseline baseline;
    const int frames = bench.seconds * ticks_per_second;
    const auto mixing_time = [] { return process_time() - thread_time(); };
    const Milliseconds mixed_before = mixing_time();
    Milliseconds spent{};
    auto due = std::chrono::steady_clock::now();
    const auto wait = [&] { std::this_thread::sleep_until(due += std::chrono::nanoseconds{std::giga::num / 120}); };
    for (int frame = 0; frame < frames; ++frame) {
        spent += cost_of([&] { rig.frame(); });
        wait();
        baseline.frame();
        wait();
    }
    const FrameCost cost{(spent + mixing_time() - mixed_before) / frames, baseline.mean_cost()};
    for (int frame = 0; frame < 10; ++frame) // Into the thick of the havoc.
        rig.frame();
    save_picture(bench, rig, name);
    return cost;
}

const Controllers& bots_for(int heroes) {
    return heroes > 2 ? four_bots : two_bots;
}

// The first seed's in which nobody falls for so long.
Setup long_round(const std::shared_ptr<const Level>& level, const std::shared_ptr<const Tuning>& tuning, int heroes,
                 Ticks length) {
    for (std::uint64_t seed = 1; seed < 1000; ++seed) {
        Setup setup = ordinary_round(level, tuning, seed, heroes);
        Match match{setup, bots_for(heroes)};
        const auto all_fight = [&] {
            return match.world().phase == Phase::fight && std::ranges::none_of(match.world().heroes, &Hero::fallen);
        };
        while (all_fight() && match.world().tick < length)
            match.advance({});
        if (all_fight()) return setup;
    }
    throw std::runtime_error{"no round lasts that long; try fewer --seconds"};
}

// It has taken most of the arena by the end. The heroes have hearts enough to last.
std::shared_ptr<const Tuning> with_harmless_mist(Tuning tuning, Ticks length) {
    tuning.mist_ticks = 1;
    tuning.mist_closing_ticks = length * 3 / 2;
    tuning.mist_damage = 0;
    tuning.start_hearts = tuning.heart_limit;
    return std::make_shared<const Tuning>(std::move(tuning));
}

FrameCost cost_of_fight(const Bench& bench, const std::shared_ptr<const Level>& level, const std::string& name,
                        int heroes = 2, bool misty = false) {
    constexpr Ticks gathering = 20_seconds; // For their chains to grow.
    Rig rig;
    const auto tuning = misty ? with_harmless_mist(*rig.context.tuning, gathering + bench.seconds * ticks_per_second)
                              : rig.context.tuning;
    const Setup setup = long_round(level, tuning, heroes, gathering + bench.seconds * ticks_per_second);
    rig.game.open(make_round_screen(rig.context, {setup, bots_for(heroes)}));
    for (Ticks tick = 0; tick < gathering; ++tick)
        tick % 10 == 0 ? rig.frame() : rig.game.tick();
    return play_beside_baseline(bench, rig, name);
}

FrameCost cost_of_havoc(const Bench& bench) {
    Rig rig;
    rig.context.options.detail = Detail::high;
    rig.game.open(make_havoc_screen(rig.context));
    rig.frame();
    return play_beside_baseline(bench, rig, "havoc");
}

} // namespace

void measure_frames(Bench& bench) {
    const FrameCost fight = cost_of_fight(bench, ordinary_arena(), "fight");
    bench.report("two bots, medium detail, in baseline frames", fight.ratio(), at_most(1.15), fight.words());
    const FrameCost four = cost_of_fight(bench, ordinary_arena(), "four", most_participants);
    bench.report("four bots in four panes, in frames of two", four.ratio() / fight.ratio(), at_most(1.3), four.words());
    const FrameCost shared = cost_of_fight(bench, small_arena(), "shared", 2, true);
    bench.report("one shared view with mist, in baseline frames", shared.ratio(), at_most(2.25), shared.words());
    const FrameCost havoc = cost_of_havoc(bench);
    bench.report("havoc, high detail, in baseline frames", havoc.ratio(), at_most(2.2), havoc.words());
    const FrameCost large = cost_of_fight(bench, tenfold_arena(), "tenfold");
    bench.report("ten times the area, in ordinary frames", large.ratio() / fight.ratio(), at_most(1.2), large.words());
}

// The same tour is made three times and each frame's best is taken, so that a slow one is the game's own doing.
void measure_scrolling(Bench& bench) {
    const auto level = ordinary_arena(Point{max_map_side, max_map_side});
    std::vector<Milliseconds> costs(20_seconds, Milliseconds::max());
    Baseline baseline;
    for (int tour = 0; tour < 3; ++tour) {
        Rig rig;
        rig.game.open(make_tour_screen(rig.context, level));
        rig.frame(); // It paints both whole views, behind the wipe from the screen before.
        for (Milliseconds& best : costs) {
            best = std::min(best, cost_of([&] { rig.frame(); }));
            baseline.frame();
        }
        save_picture(bench, rig, "tour");
    }
    const FrameCost slowest{std::ranges::max(costs), baseline.mean_cost()};
    bench.report("slowest across 1024x1024, in baseline frames", slowest.ratio(), at_most(6), slowest.words());
}

} // namespace two_swords
