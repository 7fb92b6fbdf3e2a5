#include "simulate.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/gfx/text.hpp>
#include <two_swords/platform/interruption.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/replay/script.hpp>
#include <two_swords/replay/state_json.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/view/round_view.hpp>

#include <ostream>

namespace two_swords {
namespace {

// Watches a round as the game's window would, so that its last frame has the effects that were in the air.
class Photographer {
public:
    Photographer(const Folders& folders, const World& world)
        : gfx_{folders}, text_{gfx_}, view_{gfx_, text_, options_, world} {}

    void observe(const World& world, const Events& events) { view_.observe(world, events); }

    void save(const World& world, const std::filesystem::path& file) {
        view_.draw(world, {}, 1);
        save_png(gfx_.picture(), file);
    }

private:
    Options options_;
    Gfx gfx_;
    Text text_;
    RoundView view_;
};

void simulate_round(const Simulation& simulation, const RequestedRound& round, const Script& script,
                    const Folders* photograph_with, std::ostream& out) {
    Match match{round.setup, seated(round.bots)};
    const World& world = match.world();
    std::optional<Photographer> photographer;
    if (photograph_with) photographer.emplace(*photograph_with, world);

    std::optional<Interruption> interruption;
    if (!simulation.round.record.empty()) interruption.emplace();

    const auto finished = [&] {
        return match.over() || world.tick >= simulation.ticks || Interruption::is_pending() || !out;
    };
    for (Commands held; !finished();) {
        follow_script(script, world.tick, held);
        const Events& events = match.advance(held);
        if (photographer) photographer->observe(world, events);
        if (simulation.every > 0 && world.tick % simulation.every == 0 && !finished()) out << state_json(world) << '\n';
    }
    if (interruption) save_replay(match.recording(), simulation.round.record);
    out << state_json(world) << '\n' << std::flush;
    if (photographer) photographer->save(world, simulation.screenshot);
    if (interruption) interruption->pass_on();
}

} // namespace

void simulate(const Simulation& simulation, const Folders& folders, std::ostream& out, std::ostream* progress) {
    const std::filesystem::path shipped = folders.installed / "assets/rules.xml";
    const Tuning rules = simulation.rules.empty() ? load_rules(shipped) : load_rules(simulation.rules, shipped);
    RequestedRound round = prepare_round(simulation.round, folders, rules, 1);
    const Script script =
        simulation.script.empty() ? Script{} : parse_script(read_file(simulation.script), simulation.script);

    for (int done = 1; done <= simulation.rounds && out; ++done, ++round.setup.seed) {
        const bool last = done == simulation.rounds;
        simulate_round(simulation, round, script, last && !simulation.screenshot.empty() ? &folders : nullptr, out);
        // The line is cleared first, and left for the next one printed to overwrite.
        if (progress && simulation.rounds > 1) {
            *progress << "\x1b[K";
            if (!last) *progress << "round " << done << " of " << simulation.rounds << '\r';
            progress->flush();
        }
    }
}

} // namespace two_swords
