#include <two_swords/authoring/analysis.hpp>

#include <two_swords/world/mod.hpp>

#include <utility>

namespace two_swords {
namespace {

// A bot that has gone no further than this for so long, and has been in no fight, is stuck.
constexpr int cells_of_lingering = 2;
constexpr Ticks time_until_stuck = 15_seconds;

} // namespace

Setup analysed_round(Setup setup, int round) {
    const Tuning& rules = *setup.tuning;
    setup.seed = round + 1;
    for (Participant who : setup.roster.participants())
        setup.roster[who].loadout = {rules.heroes.at(round % rules.heroes.size()),
                                     std::min(rules.start_reserve, rules.bring_limit)};
    return setup;
}

Analyser::Analyser(std::shared_ptr<const Level> level, const Tuning& rules, int heroes, int rounds)
    : setup_{.level = std::move(level), .roster = free_for_all(heroes)}, rounds_{rounds} {
    setup_.tuning = std::make_shared<const Tuning>(rules_for(*setup_.level, rules));
    played_.wins.resize(heroes);
    played_.cells.resize(setup_.level->tiles.size());
}

void Analyser::play_on(int ticks) {
    for (; ticks > 0 && !is_done(); --ticks) {
        if (!match_) begin_round();
        const bool is_last_tick = match_->world().phase == Phase::fight && match_->world().phase_left == 1;
        note_tick(match_->advance({}));
        if (match_->over()) end_round(is_last_tick);
    }
}

void Analyser::begin_round() {
    Controllers bots;
    for (Participant who : setup_.roster.participants()) {
        bots[who] = Skill::hard;
        vigils_[who] = {setup_.level->spawns[who].spot.cell};
    }
    match_.emplace(analysed_round(setup_, played_.rounds()), bots);
}

void Analyser::note_tick(const Events& events) {
    const World& world = match_->world();
    for (const Event& event : events) {
        if (event.kind == EventKind::fall || event.kind == EventKind::pit_fall)
            count(Trace::falls, cell_of(event.place.at));
        if (event.kind != EventKind::hit) continue;
        count(Trace::hits, cell_of(event.place.at));
        for (Vigil& vigil : vigils_)
            vigil.since = world.tick;
    }
    for (const Hero& hero : world.heroes) {
        if (hero.fallen() || world.phase != Phase::fight) continue;
        const Cell cell = cell_of(hero.body.place.at);
        count(Trace::walking, cell);
        Vigil& vigil = vigils_[hero.who];
        const bool has_left =
            std::max(std::abs(cell.x - vigil.cell.x), std::abs(cell.y - vigil.cell.y)) > cells_of_lingering;
        if (!has_left && world.tick - vigil.since < time_until_stuck) continue;
        if (!has_left) count(Trace::stuck, cell);
        vigil = {cell, world.tick};
    }
}

void Analyser::end_round(bool by_the_clock) {
    const World& world = match_->world();
    played_.lengths.push_back(world.tick);
    played_.timeouts += by_the_clock ? 1 : 0;
    ++(world.winner() ? played_.wins[*world.winner()] : played_.draws);
    match_.reset();
}

void Analyser::count(Trace trace, Cell cell) {
    if (!level().contains(cell)) return;
    int& sum = played_.cells[cell.y * level().width + cell.x][trace];
    sum += sum < INT32_MAX ? 1 : 0;
}

} // namespace two_swords
