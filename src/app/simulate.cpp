#include "simulate.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/gfx/text.hpp>
#include <two_swords/platform/interruption.hpp>
#include <two_swords/replay/driver.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/replay/script.hpp>
#include <two_swords/replay/state_json.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/view/round_view.hpp>

#include <exception>
#include <ostream>
#include <utility>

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

// Prints the states of one round.
class Reporter {
public:
    Reporter(std::ostream& out, bool with_map) : out_{out}, with_map_{with_map} {}

    bool is_heard() const { return !out_.fail(); }
    void flush() { out_.flush(); }

    void print(const World& world) {
        const std::optional<std::uint64_t> stamp = with_map_ ? std::optional{map_stamp(world)} : std::nullopt;
        out_ << state_json(world, std::exchange(printed_map_, stamp) != stamp) << '\n';
    }

private:
    std::ostream& out_;
    bool with_map_;
    std::optional<std::uint64_t> printed_map_;
};

// Whoever presses the buttons of the seats that have no bot: a script, or a driver.
class Hands {
public:
    Hands(const Simulation& simulation, const RequestedRound& round, std::istream& in) : every_{simulation.every} {
        // A script for a duel may be tried on a floor, where its second hero is left out.
        const int heroes = std::max(round.setup.roster.size(), 2);
        if (!simulation.script.empty()) script_ = parse_script(read_file(simulation.script), simulation.script, heroes);
        Participants seats;
        for (Participant who : round.setup.roster.participants())
            seats.set(who, !round.bots[who]);
        if (simulation.drive) driver_.emplace(in, "standard input", seats);
    }

    // The buttons for the world's next tick, once the state is printed if it is due. Nothing if the driver has gone.
    std::optional<Commands> next(const World& world, Reporter& reporter) {
        if (driver_) {
            if (world.tick % std::max(every_, 1) == 0) ask_driver(world, reporter);
            return has_ended_ ? std::nullopt : std::optional{held_};
        }
        if (world.tick == 0)
            held_ = {};
        else if (every_ > 0 && world.tick % every_ == 0)
            reporter.print(world);
        follow_script(script_, world.tick, held_);
        return held_;
    }

    bool has_ended() const { return has_ended_; }

    // A bad line only ends the input at first, so that the round so far is not lost.
    void report_bad_line() const {
        if (bad_line_) std::rethrow_exception(bad_line_);
    }

private:
    void ask_driver(const World& world, Reporter& reporter) {
        reporter.print(world);
        reporter.flush();
        std::optional<Commands> answer;
        try {
            if (reporter.is_heard()) answer = driver_->read();
        } catch (const FileError&) {
            bad_line_ = std::current_exception();
        }
        has_ended_ = !answer || Interruption::is_pending(); // A signal may have cut the line short.
        held_ = answer.value_or(Commands{});
    }

    Ticks every_;
    Script script_;
    std::optional<Driver> driver_;
    Commands held_;
    bool has_ended_ = false;
    std::exception_ptr bad_line_;
};

void simulate_round(const Simulation& simulation, const RequestedRound& round, Hands& hands,
                    const Folders* photograph_with, std::ostream& out) {
    Match match{round.setup, seated(round.bots, round.setup.roster.size())};
    const World& world = match.world();
    std::optional<Photographer> photographer;
    if (photograph_with) photographer.emplace(*photograph_with, world);

    std::optional<Interruption> interruption;
    if (!simulation.round.record.empty()) interruption.emplace();
    if (interruption && simulation.drive) Interruption::end_input_too();

    Reporter reporter{out, simulation.map};
    while (!match.over() && world.tick < simulation.ticks && !Interruption::is_pending() && reporter.is_heard()) {
        const std::optional<Commands> held = hands.next(world, reporter);
        if (!held) break;
        const Events& events = match.advance(*held);
        if (photographer) photographer->observe(world, events);
    }
    if (interruption) save_replay(match.recording(), simulation.round.record);
    reporter.print(world);
    reporter.flush();
    if (photographer) photographer->save(world, simulation.screenshot);
    if (interruption) interruption->pass_on();
}

} // namespace

void simulate(const Simulation& simulation, const Folders& folders, std::istream& in, std::ostream& out,
              std::ostream* progress) {
    const std::filesystem::path shipped = folders.installed / "assets/rules.xml";
    const Tuning rules = simulation.rules.empty() ? load_rules(shipped) : load_rules(simulation.rules, shipped);
    RequestedRound round = prepare_round(simulation.round, folders, rules, 1);
    Hands hands{simulation, round, in};

    for (int done = 1; done <= simulation.rounds && out && !hands.has_ended(); ++done, ++round.setup.seed) {
        const bool last = done == simulation.rounds;
        // A driver may leave in any round, which is then the last.
        const bool photographed = !simulation.screenshot.empty() && (last || simulation.drive);
        simulate_round(simulation, round, hands, photographed ? &folders : nullptr, out);
        // The line is cleared first, and left for the next one printed to overwrite.
        if (progress && simulation.rounds > 1) {
            *progress << "\x1b[K";
            if (!last && !hands.has_ended()) *progress << "round " << done << " of " << simulation.rounds << '\r';
            progress->flush();
        }
    }
    hands.report_bad_line();
}

} // namespace two_swords
