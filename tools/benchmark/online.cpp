// How play between PCs feels on a simulated link, and what a rollback costs.

#include "baseline.hpp"
#include "scenes.hpp"
#include "sections.hpp"

#include <netsim/link_trial.hpp>

#include <two_swords/content/rules_file.hpp>
#include <two_swords/net/rollback.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace two_swords {
namespace {

constexpr std::uint64_t rounds_on_each_link = 40;

// Of all the PCs in all the rounds.
struct LinkFigures {
    std::vector<Ticks> press_delays;
    double ticks_due = 0;
    double ticks_waited = 0;
    double seconds = 0;
    double most_bytes_each_second = 0;

    void add(const netsim::PcOutcome& pc) {
        press_delays.insert(press_delays.end(), pc.press_delays.begin(), pc.press_delays.end());
        ticks_due += pc.ticks_due;
        ticks_waited += pc.ticks_waited;
        const double played = std::chrono::duration<double>{pc.playing_time}.count();
        seconds += played;
        most_bytes_each_second = std::max(most_bytes_each_second, static_cast<double>(pc.most_bytes_to_one) / played);
    }

    Ticks delay_of(double share) {
        std::ranges::sort(press_delays);
        return press_delays.at(static_cast<std::size_t>(share * static_cast<double>(press_delays.size() - 1)));
    }
    double speed_percent() const { return 100 * (ticks_due - ticks_waited) / seconds / ticks_per_second; }
};

LinkFigures figures_on_link(const std::shared_ptr<const Tuning>& tuning, int pcs, Millis round_trip) {
    const auto arena = ordinary_arena();
    LinkFigures figures;
    for (std::uint64_t seed = 1; seed <= rounds_on_each_link; ++seed)
        for (const netsim::PcOutcome& pc : netsim::play_over_link({.setup = ordinary_round(arena, tuning, seed, pcs),
                                           .pcs = pcs,
                                           .link = {round_trip, Millis{10}, 5},
                                           .drift_per_mille = 1,
                                           .seed = seed}))
            figures.add(pc);
    return figures;
}

void measure_links(Bench& bench, const std::shared_ptr<const Tuning>& tuning, int pcs) {
    const auto named = [pcs](const char* figure) { return fmt::format("{} PCs, {}", pcs, figure); };
    const auto spread = [](LinkFigures& link) {
        return fmt::format("median {}, most {}, of {}", link.delay_of(0.5), link.delay_of(1), link.press_delays.size());
    };
    LinkFigures near = figures_on_link(tuning, pcs, Millis{100});
    bench.report(named("100 ms: ticks to show 99% of presses"), near.delay_of(0.99), at_most(3), spread(near));
    bench.report(named("100 ms: percent of ticks that wait"), 100 * near.ticks_waited / near.ticks_due, under(0.1),
                 fmt::format("{} of {}", near.ticks_waited, near.ticks_due));
    bench.report(named("100 ms: most kB a second to one PC"), near.most_bytes_each_second / 1000, under(8),
                 "with IPv6's headers");
    mention(named("100 ms: percent of full speed"), near.speed_percent(), "");
    LinkFigures far = figures_on_link(tuning, pcs, Millis{250});
    bench.report(named("250 ms: percent of full speed"), far.speed_percent(), at_least(95),
                 fmt::format("{:.2f}% of ticks wait", 100 * far.ticks_waited / far.ticks_due));
    mention(named("250 ms: ticks to show 99% of presses"), far.delay_of(0.99), spread(far));
}

void measure_rollback(Bench& bench, const std::shared_ptr<const Tuning>& tuning) {
    const auto arena = ordinary_arena();
    Baseline baseline;
    Milliseconds spent{};
    int rollbacks = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Match match{ordinary_round(arena, tuning, seed, most_participants), four_bots};
        while (!match.over())
            match.advance({});
        const Recording recording = match.recording();
        Rollback rollback{recording.setup};
        rollback.roll_back_every_tick();
        spent += cost_of([&] {
            for (const Commands& commands : recording.commands) {
                for (Participant who : all_participants)
                    rollback.add(who, commands[who]);
                rollback.advance();
                rollback.update();
            }
        });
        if (checksum(rollback.shown()) != checksum(match.world())) throw std::runtime_error{"a rollback went wrong"};
        rollbacks += recording.length();
        for (int frame = 0; frame < 30; ++frame)
            baseline.frame();
    }
    const Milliseconds each = spent / rollbacks;
    bench.report("8 ticks of four rolled back, percent of a frame", 100 * each / baseline.mean_cost(), under(5),
                 fmt::format("{:.1f} us beside {:.2f} ms", each.count() * 1000, baseline.mean_cost().count()));
}

} // namespace

void measure_online(Bench& bench) {
    const auto tuning = std::make_shared<const Tuning>(load_rules("assets/rules.xml"));
    for (const int pcs : {2, 4})
        measure_links(bench, tuning, pcs);
    measure_rollback(bench, tuning);
}

} // namespace two_swords
