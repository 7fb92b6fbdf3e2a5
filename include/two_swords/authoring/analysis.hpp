// Whether an arena is any good. Bots play it, each with the same hero as the rest, and what happens is counted by spawn
// and by cell. The same level, rules and number of rounds always give the same answer.
#pragma once

#include <two_swords/authoring/symmetry.hpp>
#include <two_swords/match/match.hpp>

namespace two_swords {

constexpr int usual_analysed_rounds = 200;
constexpr int most_analysed_rounds = 100'000;

// What is counted in each cell.
enum class Trace : std::uint8_t { walking, hits, falls, stuck };
constexpr auto enum_names(Trace) {
    return name_list("walking", "hits", "falls", "stuck");
}

struct RoundsPlayed {
    std::vector<Ticks> lengths;
    Lineup<int> wins; // By spawn.
    int draws = 0;
    int timeouts = 0;                         // They are among the wins and the draws too.
    std::vector<EnumArray<Trace, int>> cells; // Row by row.

    int rounds() const { return static_cast<int>(lengths.size()); }
};

// The round of that number, from 0. All have the same hero, and the fairies of a war's first round.
Setup analysed_round(Setup setup, int round);

// Plays the rounds, a slice at a time.
class Analyser {
public:
    // The level must be an arena with a spawn for each hero. Its own rules are laid over `rules`.
    Analyser(std::shared_ptr<const Level> level, const Tuning& rules, int heroes, int rounds);

    // For at most that many ticks of play.
    void play_on(int ticks);
    bool is_done() const { return played_.rounds() == rounds_; }

    const Level& level() const { return *setup_.level; }
    const RoundsPlayed& played() const { return played_; }

private:
    // Where a hero has been lingering, and since when.
    struct Vigil {
        Cell cell;
        Ticks since = 0;
    };

    void begin_round();
    void note_tick(const Events& events);
    void end_round(bool by_the_clock);
    void count(Trace trace, Cell cell);

    Setup setup_;
    int rounds_;
    std::optional<Match> match_;
    PerParticipant<Vigil> vigils_;
    RoundsPlayed played_;
};

struct SymmetryFit {
    Symmetry symmetry = Symmetry::off; // Off if the arena comes near to none that swaps its spawns.
    std::vector<Cell> breaks;          // Those unlike their reflections.
};

struct Analysis {
    Rect area;
    RoundsPlayed played;
    double median_seconds = 0;
    bool is_fair = true;                   // No spawn's lead is too large to be chance.
    std::vector<Cell> stuck;               // The worst first.
    std::vector<std::vector<Cell>> unused; // Ground that can be reached but was never trodden, the largest piece first.
    SymmetryFit fit;

    std::string verdict;            // One sentence.
    std::vector<std::string> notes; // The figures, and what may lie behind them.

    int count(Trace trace, Cell cell) const { return played.cells[cell.y * area.w + cell.x][trace]; }
};

// `origin` is what Tiled calls the level's first cell, for the notes to name cells by.
Analysis conclude(const Level& level, RoundsPlayed played, Cell origin = {});

// On one line.
std::string analysis_json(const Analysis& analysis, Cell origin = {});

} // namespace two_swords
