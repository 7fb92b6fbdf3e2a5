// What it costs to analyse an arena, beside playing the very same rounds and noting nothing.
#include "baseline.hpp"
#include "scenes.hpp"
#include "sections.hpp"

#include <two_swords/authoring/analysis.hpp>
#include <two_swords/content/rules_file.hpp>

namespace two_swords {

void measure_analysis(Bench& bench) {
    const auto tuning = std::make_shared<const Tuning>(load_rules("assets/rules.xml"));
    const auto arena = ordinary_arena();
    Analysis analysis;
    const Milliseconds analysing = cost_of([&] {
        Analyser analyser{arena, *tuning, 2, usual_analysed_rounds};
        while (!analyser.is_done())
            analyser.play_on(1_seconds);
        analysis = conclude(*arena, analyser.played());
    });

    std::vector<Ticks> lengths;
    const Milliseconds simulating = cost_of([&] {
        for (int round = 0; round < usual_analysed_rounds; ++round) {
            Match match{analysed_round({.level = arena, .tuning = tuning}, round), {{Skill::hard, Skill::hard}}};
            while (!match.over())
                match.advance({});
            lengths.push_back(match.world().tick);
        }
    });
    if (!std::ranges::is_permutation(lengths, analysis.played.lengths))
        throw std::runtime_error{"the rounds that were simulated are not those that were analysed"};
    bench.report("analysing 200 rounds, over simulating them", analysing / simulating, at_most(1.3),
                 fmt::format("{:.0f} ms", analysing.count()));
}

} // namespace two_swords
