#include "search.hpp"

#include <two_swords/world/tower/queries.hpp>

#include <deque>
#include <queue>
#include <set>

namespace two_swords {
namespace {

constexpr std::size_t most_tries = 4000;
constexpr int cost_of_a_pixel = 2; // In ticks. More than it takes, so that the search is quick rather than perfect.
constexpr int cost_of_health = 60;
constexpr int cost_of_a_cut = 600;
constexpr int cost_of_a_rock = 200; // A puzzle may need it.
constexpr Ticks stride_ticks = 5;
constexpr Ticks pause_ticks = 12;
constexpr Ticks foresight = 24;
constexpr int cells_of_foresight = 6;

// A move made from one of the worlds that have been tried.
struct Attempt {
    std::optional<std::size_t> parent;
    Presses presses;
    int cost = 0;
    int promise = 0; // The cost, and what is thought to remain.
    std::size_t order = 0;
    bool met = false;

    bool operator<(const Attempt& other) const {
        return std::tie(other.promise, order) < std::tie(promise, other.order);
    }
};

struct Tried {
    Attempt attempt;
    World world;
};

Presses held_for(Command command, Ticks held, Ticks then_nothing = 0) {
    Presses presses(held, command);
    presses.resize(held + then_nothing);
    return presses;
}

std::vector<Presses> moves_in(const World& world, const Goal& goal) {
    const bool threatened = !world.tower.enemies.empty();
    const Command attack = Command::of(Button::attack);
    const Command shield = Command::of(Button::shield);
    std::vector<Presses> moves{held_for({}, pause_ticks)};
    for (Direction way : every<Direction>()) {
        const Command go = Command::of(button_for(way));
        moves.push_back(held_for(go, stride_ticks));
        if (goal.distance(world) <= tile_size) moves.push_back(held_for(go, 1, 2));
        if (threatened) moves.push_back(held_for(go | shield, pause_ticks));
        if (!threatened && !goal.buttons.has(Button::attack)) continue;
        moves.push_back(held_for(go | attack, 1, world.tuning->swing_ticks - 1));
        if (!goal.shoots) continue;
        moves.push_back(held_for(go | attack, 1, 3 * pause_ticks));
        moves.back()[2] = attack;
    }
    if (goal.buttons.has(Button::bomb) && world.bombs.empty() && !climber_of(world).chain.empty())
        moves.push_back(held_for(Command::of(Button::bomb), 1, 1));
    return moves;
}

void play_presses(World& world, const Presses& presses, Events& events) {
    for (Command command : presses)
        step(world, {{command, {}}}, events);
}

// Plays a move as far as the goal. One that ends against the hero's own chain goes on pushing until that breaks.
bool play_move(World& world, Presses& presses, const Goal& goal, Events& events) {
    for (std::size_t tick = 0; tick < presses.size(); ++tick) {
        step(world, {{presses[tick], {}}}, events);
        if (goal.met(world, events)) {
            presses.resize(tick + 1);
            return true;
        }
        if (tick + 1 == presses.size() && climber_of(world).bumping >= stride_ticks - 2 &&
            presses.size() < 2U * world.tuning->chain_break_ticks)
            presses.push_back(presses.back());
    }
    return false;
}

// Whether the hero is about to be hurt, whichever way they run.
bool is_cornered(const World& world, Events& events) {
    return !world.tower.enemies.empty() && std::ranges::all_of(every<Direction>(), [&](Direction way) {
        World ahead = world;
        play_presses(ahead, held_for(Command::of(button_for(way)), foresight), events);
        return climber_of(ahead).body.health < climber_of(world).body.health;
    });
}

// Whether the hero could walk that many cells without running into their own chain for good.
bool can_walk_on(const World& world, int cells, Events& events) {
    return cells == 0 || std::ranges::any_of(every<Direction>(), [&](Direction way) {
               World ahead = world;
               play_presses(ahead, held_for(Command::of(button_for(way)), 2 * stride_ticks), events);
               return climber_of(ahead).pace > 0_px && can_walk_on(ahead, cells - 1, events);
           });
}

// What it is likely to cost later, to end a step like this.
int cost_of_ending(const World& world, Events& events) {
    if (world.tower.crossing.left > 0 || world.phase == Phase::over) return 0;
    if (!can_walk_on(world, std::min(climber_of(world).chain.size(), cells_of_foresight), events)) return cost_of_a_cut;
    return is_cornered(world, events) ? cost_of_health * health_per_heart : 0;
}

// Worlds with the same outline are taken to be the same, and only the first is tried.
std::vector<int> outline_of(const World& world) {
    const Hero& hero = climber_of(world);
    const Place& place = hero.body.place;
    const auto coarse = [](Fixed length) { return length.round() / lattice.round(); };
    std::vector<int> outline{coarse(place.at.x),
                             coarse(place.at.y),
                             static_cast<int>(place.plane),
                             static_cast<int>(hero.stride.heading),
                             hero.stride.progress > 0_px ? 1 : 0,
                             static_cast<int>(hero.load),
                             hero.chain.size(),
                             hero.body.health,
                             hero.lift_wait / pause_ticks,
                             static_cast<int>(world.scenery.patches.size()),
                             world.rocks.size(),
                             world.strays.size()};
    for (const Bomb& bomb : world.bombs)
        outline.insert(outline.end(), {bomb.fuse / pause_ticks, coarse(bomb.place.at.x), coarse(bomb.place.at.y)});
    for (const Enemy& enemy : world.tower.enemies)
        outline.insert(outline.end(), {coarse(enemy.body.place.at.x), coarse(enemy.body.place.at.y), enemy.body.health,
                                       static_cast<int>(enemy.stance), enemy.stance_age / pause_ticks});
    return outline;
}

int cost_between(const World& before, const World& after) {
    const Hero& was = climber_of(before);
    const Hero& is = climber_of(after);
    const bool cut = is.chain.size() < was.chain.size() && after.fairies_spent == before.fairies_spent;
    const bool took_rock = is.load == Load::rock && was.load != Load::rock;
    return after.tick - before.tick + cost_of_health * std::max(was.body.health - is.body.health, 0) +
           (cut ? cost_of_a_cut : 0) + (took_rock ? cost_of_a_rock : 0);
}

Presses presses_up_to(const Attempt& last, const std::deque<Tried>& tried) {
    Presses presses;
    for (const Attempt* attempt = &last; attempt->parent; attempt = &tried[*attempt->parent].attempt)
        presses.insert(presses.begin(), attempt->presses.begin(), attempt->presses.end());
    return presses;
}

} // namespace

std::optional<Presses> find_presses(const World& start, const Goal& goal) {
    Events events;
    std::deque<Tried> tried;
    std::set<std::vector<int>> seen;
    std::priority_queue<Attempt> open;
    open.push({.met = goal.met(start, events)});

    std::optional<Attempt> fallback; // The first to meet the goal, in case every way to do so is dear.
    while (!open.empty() && tried.size() < most_tries) {
        const Attempt best = open.top();
        open.pop();
        if (best.met) return presses_up_to(best, tried);
        World& world = tried.emplace_back(Tried{best, best.parent ? tried[*best.parent].world : start}).world;
        play_presses(world, best.presses, events);

        for (Presses& presses : moves_in(world, goal)) {
            World next = world;
            const bool met = play_move(next, presses, goal, events);
            const bool astray = next.phase == Phase::over || next.tower.crossing.left > 0;
            if (climber_of(next).fallen() || (!met && (astray || !seen.insert(outline_of(next)).second))) continue;
            const int cost = best.cost + cost_between(world, next);
            const int remaining = met ? cost_of_ending(next, events) : cost_of_a_pixel * goal.distance(next);
            const Attempt attempt{tried.size() - 1, std::move(presses), cost, cost + remaining, seen.size(), met};
            open.push(attempt);
            if (met && !fallback) fallback = attempt;
        }
    }
    return fallback ? std::optional{presses_up_to(*fallback, tried)} : std::nullopt;
}

} // namespace two_swords
