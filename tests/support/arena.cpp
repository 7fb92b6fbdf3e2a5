#include "support/arena.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/world/grants.hpp>

#include <algorithm>
#include <stdexcept>

namespace two_swords {
namespace {

void paint_symbol(Level& level, Cell cell, char symbol) {
    const auto among = [&](std::string_view symbols) { return symbols.find(symbol) != std::string_view::npos; };
    if (!among("#~.bo\"tTf12^=WSuUBO3456")) throw std::invalid_argument{std::string{"no such map symbol: "} + symbol};
    Tile& tile = level.edit(cell);
    const Plane plane = among("BO34") ? Plane::upper : Plane::lower;
    if (among("#")) tile.terrain[Plane::lower] = Terrain::wall;
    if (among("~W")) tile.terrain[Plane::lower] = Terrain::water;
    if (among("S")) tile.terrain[Plane::lower] = Terrain::stairs;
    if (among("uU")) tile.terrain[Plane::lower] = Terrain::tube;
    if (among("^UBO34")) tile.terrain[Plane::upper] = Terrain::floor;
    if (among("=W")) tile.terrain[Plane::upper] = Terrain::bridge;
    if (among("bB")) tile.scenery[plane] = Scenery::bush;
    if (among("oO")) tile.scenery[plane] = Scenery::rock;
    if (among("\"")) tile.scenery[plane] = Scenery::tall_grass;
    if (among("t")) tile.scenery[plane] = Scenery::torch;
    if (among("T")) tile.scenery[plane] = Scenery::lit_torch;
    if (among("f")) level.springs.push_back({cell, plane});
    if (among("13")) level.spawns[Participant::one] = {{cell, plane}, Direction::right};
    if (among("24")) level.spawns[Participant::two] = {{cell, plane}, Direction::left};
    if (among("56")) level.spawns.resize(std::max(level.spawns.size(), symbol == '5' ? 3 : 4));
    if (among("5")) level.spawns[Participant::three] = {{cell, plane}, Direction::right};
    if (among("6")) level.spawns[Participant::four] = {{cell, plane}, Direction::left};
}

} // namespace

std::shared_ptr<const Tuning> shipped_rules() {
    static const auto rules = std::make_shared<const Tuning>(load_rules("assets/rules.xml"));
    return rules;
}

Tuning luckless_rules() {
    Tuning tuning = *shipped_rules();
    for (LootWeights& weights : tuning.loot) {
        weights = {};
        weights[Loot::nothing] = 1;
    }
    tuning.prize_ticks = 0;
    tuning.blade_ranks = 0;
    tuning.swing_damage = tuning.beam_damage = health_per_heart;
    tuning.stab_damage = tuning.arrow_damage = 3;
    tuning.arrow_speed = 5_px;
    tuning.burning_arrow_damage = 5;
    tuning.start_hearts = 6;
    tuning.stagger_ticks = 0;
    for (Gift& gift : tuning.heroes)
        gift.blast_block_percent = 100;
    return tuning;
}

Level level_from_text(const std::vector<std::string_view>& rows) {
    Level level = Level::blank(static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size()));
    for (int y = 0; y < level.height; ++y)
        for (int x = 0; x < level.width; ++x)
            paint_symbol(level, {x, y}, rows[y].at(x));
    finish(level);
    return level;
}

Setup Arena::plain_setup(std::initializer_list<Team> teams) {
    Setup setup;
    setup.roster.resize(static_cast<int>(teams.size()));
    std::ranges::transform(teams, setup.roster.begin(), [](Team team) { return Entrant{{HeroId::orange}, team}; });
    return setup;
}

Arena::Arena(Level level, Tuning tuning, Setup setup)
    : level_{std::make_shared<Level>(std::move(level))}, tuning_{std::make_shared<Tuning>(std::move(tuning))} {
    setup.level = level_;
    setup.tuning = tuning_;
    world = make_world(setup);
}

void Arena::place(Loot loot, Cell cell, Plane plane) {
    level_->loot.push_back({{cell, plane}, loot});
    finish(*level_);
}

void Arena::run(Ticks ticks) {
    Events events;
    for (; ticks > 0; --ticks) {
        step(world, commands, events);
        history.insert(history.end(), events.begin(), events.end());
    }
}

Ticks Arena::run_until(const std::function<bool()>& done, Ticks limit) {
    Ticks taken = 0;
    for (; !done(); ++taken) {
        if (taken == limit) return -1;
        run(1);
    }
    return taken;
}

Ticks Arena::run_until(EventKind kind, Ticks limit) {
    return run_until([&, before = count(kind)] { return count(kind) > before; }, limit);
}

int Arena::count(EventKind kind) const {
    return static_cast<int>(std::ranges::count(history, kind, &Event::kind));
}

const Event& Arena::last(EventKind kind) const {
    const auto found =
        std::find_if(history.rbegin(), history.rend(), [&](const Event& event) { return event.kind == kind; });
    if (found == history.rend()) throw std::logic_error{"no such event has happened"};
    return *found;
}

Hero& Hands::hero() {
    return arena_.world.hero(who_);
}

Hands& Hands::is(HeroId hero) {
    replace_hero(arena_.world, who_, {hero});
    return *this;
}

Hands& Hands::give(Item item) {
    grant(arena_.world, who_, item);
    return *this;
}

Hands& Hands::give(Loot loot) {
    grant(arena_.world, who_, loot);
    return *this;
}

Hands& Hands::give(Status status) {
    grant(arena_.world, who_, status);
    return *this;
}

Hands& Hands::with_fairies(int count) {
    set_chain_length(arena_.world, who_, count);
    return *this;
}

Hands& Hands::with_health(int health) {
    hero().body.health = health;
    return *this;
}

Hands& Hands::face(Button way) {
    hero().body.facing = static_cast<Direction>(way);
    return *this;
}

Hands& Hands::hold(Button button) {
    arena_.commands[who_].set(button);
    return *this;
}

Hands& Hands::release(Button button) {
    arena_.commands[who_].set(button, false);
    return *this;
}

Hands& Hands::tap(Button button) {
    hold(button);
    arena_.run(1);
    release(button);
    arena_.run(1);
    return *this;
}

Hands& Hands::double_tap(Button button) {
    return tap(button).tap(button);
}

Hands& Hands::walk(Button way, int distance) {
    const Vec start = hero().body.place.at;
    // Let go once the last lattice step has begun, since a step is always finished.
    const auto on_last_step = [&] {
        return along(hero().body.place.at - start, static_cast<Direction>(way)) > pixels(distance) - lattice;
    };
    hold(way);
    arena_.run(1);
    arena_.run_until([&] { return on_last_step() || hero().pace == 0_px; }, 60_seconds);
    release(way);
    arena_.run_until([&] { return hero().stride.progress == 0_px; });
    return *this;
}

} // namespace two_swords
