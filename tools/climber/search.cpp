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
constexpr int cost_of_a_rock = 200;  // A puzzle may need it.
constexpr int cost_of_an_arrow = 20; // Or a fairy.
constexpr int cost_of_clutter = 40;  // For each fairy beyond a chain that is handy in a small room.
constexpr int handy_chain = 10;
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

void add_attacks(const World& world, const Hero& hero, Means means, Command go, std::vector<Presses>& moves) {
    const Command attack = Command::of(Button::attack);
    if (means.has(Deed::swings)) moves.push_back(held_for(go | attack, 1, world.tuning->swing_ticks - 1));
    if (means.has(Deed::throws) && hero.load != Load::none) moves.push_back(held_for(go | attack, 1, 2 * pause_ticks));
    if (means.has(Deed::dashes) && hero.haste > 0) moves.push_back(held_for(go | attack, pause_ticks));
    if (means.has(Deed::flings))
        moves.push_back(held_for(go | Command::of(Button::shield, Button::bomb), 1, world.tuning->fling_ticks));
    if (!means.has(Deed::shoots)) return;
    moves.push_back(held_for(go | attack, 1, 2 * pause_ticks));
    moves.back()[2] = attack;
}

std::vector<Presses> moves_in(const World& world, Lead lead, const Goal& goal) {
    const Hero& hero = lead.in(world);
    Means means = goal.means;
    const auto is_open = [&](const Enemy& enemy) { return !ward_of(world, enemy); };
    if (std::ranges::any_of(world.tower.enemies, is_open)) means.set(Deed::swings);
    const bool is_near = goal.distance(world) <= tile_size;
    std::vector<Presses> moves{held_for({}, pause_ticks)};
    for (Direction way : every<Direction>()) {
        const Command go = Command::of(button_for(way));
        moves.push_back(held_for(go, stride_ticks));
        if (is_near) moves.push_back(held_for(go, 1, 2));
        if (!world.tower.enemies.empty()) moves.push_back(held_for(go | Command::of(Button::shield), pause_ticks));
        add_attacks(world, hero, means, go, moves);
    }
    if (means.has(Deed::lays) && world.bombs.empty() && !hero.chain.empty())
        moves.push_back(held_for(Command::of(Button::bomb), 1, 1));
    if (means.has(Deed::dashes) && hero.haste == 0) moves.push_back(held_for(Command::of(Button::magic), 1, 1));
    return moves;
}

void play_presses(World& world, Lead lead, const Presses& presses, Events& events) {
    for (Command command : presses)
        step(world, commands_for(world, lead, command), events);
}

// Plays a move as far as the goal. One that ends against the hero's own chain goes on pushing until that breaks.
bool play_move(World& world, Lead lead, Presses& presses, const Goal& goal, Events& events) {
    for (std::size_t tick = 0; tick < presses.size(); ++tick) {
        step(world, commands_for(world, lead, presses[tick]), events);
        if (goal.met(world, events)) {
            presses.resize(tick + 1);
            return true;
        }
        if (tick + 1 == presses.size() && lead.in(world).bumping >= stride_ticks - 2 &&
            presses.size() < 2U * world.tuning->chain_break_ticks)
            presses.push_back(presses.back());
    }
    return false;
}

// Whether the hero is about to be hurt, whichever way they run.
bool is_cornered(const World& world, Lead lead, Events& events) {
    Ticks horizon = foresight;
    for (const Enemy& enemy : world.tower.enemies)
        if (enemy.stance == EnemyStance::wind_up)
            horizon = std::max(horizon, enemy.stance_length - enemy.stance_age + foresight);
    return !world.tower.enemies.empty() && std::ranges::all_of(every<Direction>(), [&](Direction way) {
        World ahead = world;
        play_presses(ahead, lead, held_for(Command::of(button_for(way)), horizon), events);
        return lead.in(ahead).body.health < lead.in(world).body.health;
    });
}

// Whether the hero could walk that many cells without running into their own chain for good.
bool can_walk_on(const World& world, Lead lead, int cells, Events& events) {
    return cells == 0 || std::ranges::any_of(every<Direction>(), [&](Direction way) {
               World ahead = world;
               play_presses(ahead, lead, held_for(Command::of(button_for(way)), 2 * stride_ticks), events);
               return lead.in(ahead).pace > 0_px && can_walk_on(ahead, lead, cells - 1, events);
           });
}

// What it is likely to cost later, to end a step like this.
int cost_of_ending(const World& world, Lead lead, Events& events) {
    if (world.tower.crossing.left > 0 || world.phase == Phase::over) return 0;
    World settled = world;
    for (Ticks tick = 0; tick < foresight && !lead.in(settled).ready(); ++tick)
        play_presses(settled, lead, Presses(1), events);
    if (!can_walk_on(settled, lead, std::min(lead.in(world).chain.size(), cells_of_foresight), events))
        return cost_of_a_cut;
    return is_cornered(world, lead, events) ? cost_of_health * health_per_heart : 0;
}

// Worlds with the same outline are taken to be the same, and only the first is tried.
std::vector<int> outline_of(const World& world, Lead lead) {
    const Hero& hero = lead.in(world);
    const Place& place = hero.body.place;
    const auto coarse = [](Fixed length) { return length.round() / lattice.round(); };
    std::vector<int> outline{coarse(place.at.x),
                             coarse(place.at.y),
                             static_cast<int>(place.plane),
                             static_cast<int>(hero.stride.heading),
                             hero.stride.progress > 0_px ? 1 : 0,
                             static_cast<int>(hero.load),
                             hero.ready() ? 0 : 1,
                             hero.chain.size(),
                             hero.body.health,
                             hero.lift_wait / pause_ticks,
                             world.tower.raising / pause_ticks,
                             world.tower.waiting / 2,
                             hero.magic,
                             hero.shield_strain / pause_ticks,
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

int cost_between(const World& before, const World& after, Lead lead, Means means) {
    const Hero& was = lead.in(before);
    const Hero& is = lead.in(after);
    const bool cut = is.chain.size() < was.chain.size() && after.fairies_spent == before.fairies_spent;
    const bool took_rock = is.load == Load::rock && was.load != Load::rock && !means.has(Deed::swings);
    return after.tick - before.tick + cost_of_health * std::max(was.body.health - is.body.health, 0) +
           (cut ? cost_of_a_cut : 0) +
           cost_of_clutter * std::max(is.chain.size() - std::max(was.chain.size(), handy_chain), 0) +
           cost_of_an_arrow * std::max(was.arrows - is.arrows, 0) +
           cost_of_an_arrow * (after.fairies_spent - before.fairies_spent) + (took_rock ? cost_of_a_rock : 0);
}

Presses presses_up_to(const Attempt& last, const std::deque<Tried>& tried) {
    Presses presses;
    for (const Attempt* attempt = &last; attempt->parent; attempt = &tried[*attempt->parent].attempt)
        presses.insert(presses.begin(), attempt->presses.begin(), attempt->presses.end());
    return presses;
}

// Returns the attempt that meets the goal, if any does. `tried` is left with all that were followed up.
std::optional<Attempt> search(const World& start, Lead lead, const Goal& goal, std::size_t tries,
                              std::deque<Tried>& tried) {
    Events events;
    std::set<std::vector<int>> seen;
    std::priority_queue<Attempt> open;
    open.push({.met = goal.met(start, events)});

    std::optional<Attempt> fallback; // The cheapest to meet the goal, in case every way to do so is dear.
    while (!open.empty() && tried.size() < tries) {
        Attempt best = open.top();
        open.pop();
        if (best.met) return best;
        World& world = tried.emplace_back(Tried{best, best.parent ? tried[*best.parent].world : start}).world;
        play_presses(world, lead, best.presses, events);

        for (Presses& presses : moves_in(world, lead, goal)) {
            World next = world;
            const bool met = play_move(next, lead, presses, goal, events);
            const bool astray = next.phase == Phase::over || next.tower.crossing.left > 0;
            if (lead.in(next).fallen() || (!met && (astray || !seen.insert(outline_of(next, lead)).second))) continue;
            const int cost = best.cost + cost_between(world, next, lead, goal.means);
            const int remaining = met ? cost_of_ending(next, lead, events) : cost_of_a_pixel * goal.distance(next);
            const Attempt attempt{tried.size() - 1, std::move(presses), cost, cost + remaining, seen.size(), met};
            open.push(attempt);
            if (met && (!fallback || attempt.promise < fallback->promise)) fallback = attempt;
        }
    }
    return fallback;
}

} // namespace

std::optional<Presses> find_presses(const World& start, Lead lead, const Goal& goal) {
    std::deque<Tried> tried;
    const std::optional<Attempt> found = search(start, lead, goal, most_tries, tried);
    return found ? std::optional{presses_up_to(*found, tried)} : std::nullopt;
}

Presses best_effort(const World& start, Lead lead, const Goal& goal, std::size_t tries) {
    std::deque<Tried> tried;
    std::optional<Attempt> best = search(start, lead, goal, tries, tried);
    const auto harm_by = [&](const Attempt& attempt) {
        return attempt.cost - static_cast<int>(presses_up_to(attempt, tried).size());
    };
    if (!best || best->promise - best->cost + harm_by(*best) >= cost_of_health * 2) {
        // The time that it has taken does not count here, or standing still would always look best.
        std::vector<std::pair<int, const Tried*>> ends;
        for (const Tried& each : tried)
            if (each.world.tick - start.tick >= pause_ticks)
                ends.emplace_back(harm_by(each.attempt) + each.attempt.promise - each.attempt.cost, &each);
        std::ranges::stable_sort(ends, {}, &std::pair<int, const Tried*>::first);
        Events events;
        const auto safe = std::ranges::find_if(ends, [&](const auto& end) {
            return harm_by(end.second->attempt) < cost_of_health && !is_cornered(end.second->world, lead, events);
        });
        if (safe != ends.end() || (!best && !ends.empty()))
            best = (safe != ends.end() ? *safe : ends.front()).second->attempt;
    }
    const Presses presses = best ? presses_up_to(*best, tried) : Presses{};
    return presses.empty() ? Presses(pause_ticks) : presses;
}

} // namespace two_swords
