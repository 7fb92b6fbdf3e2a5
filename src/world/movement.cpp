// Walking and being knocked back. Both are made of lattice steps, each checked before it starts and then always
// finished, so no speed can pass through anything.
#include "rules.hpp"

#include <utility>

namespace two_swords {
namespace {

// How often a hero pushing at their own chain visibly bumps it.
constexpr Ticks bump_period = 20;

struct Step {
    Place goal;
    Direction way = Direction::down;
    bool retreat = false; // Back to the trail's previous point.
};

// A step to take, or why there is none.
struct StepPlan {
    std::optional<Step> step;
    std::optional<int> own_fairy; // The one in the way.
    bool ground_in_the_way = false;
};

// One hero's share of a tick's movement.
struct Mover {
    Fixed budget;
    bool knocked = false;
    StepPlan plan;
    bool has_moved = false;
};

// A fairy blocks only a step toward it, so whoever a chain has brushed against can always step clear.
std::optional<int> fairy_in_the_way(const World& world, const Hero& owner, const Hero& walker, const Step& step) {
    const Box box = square(step.goal.at, world.tuning->hero_size + world.tuning->fairy_size);
    return first_fairy(owner, [&](const Fairy& fairy) {
        // In a retreat the first fairy gives way, but a chain that lies across its own trail does not.
        if (step.retreat && &fairy == walker.chain.begin()) return false;
        return overlap(box, {fairy.place.at, fairy.place.at}) && share_plane(fairy.place, step.goal) &&
               !fairy.passable_by.has(walker.who) && along(fairy.place.at - walker.body.place.at, step.way) > 0_px;
    });
}

// Or their chain.
bool hero_in_the_way(const World& world, const Hero& walker, const Step& step) {
    const Fixed size = world.tuning->hero_size;
    return std::ranges::any_of(world.heroes, [&](const Hero& hero) {
        if (!is_hostile(world, hero.who, walker) || hero.fallen()) return false;
        if (fairy_in_the_way(world, hero, walker, step)) return true;
        // Two who start on top of each other may part.
        return in_stride(world, hero, step.goal, square(step.goal.at, size)) &&
               (along(hero.body.place.at - walker.body.place.at, step.way) > 0_px ||
                !touches_hero(world, hero, walker.body.place, size));
    });
}

bool bomb_in_the_way(const World& world, const Hero& hero, const Step& step) {
    const Box box = square(step.goal.at, world.tuning->hero_size);
    return std::ranges::any_of(world.bombs, [&](const Bomb& bomb) {
        return bomb.state == BombState::resting && !bomb.passable_by.has(hero.who) && !spares(world, bomb, hero) &&
               share_plane(bomb.place, step.goal) && overlap(box, square(bomb.place.at, world.tuning->bomb_size));
    });
}

StepPlan try_step(const World& world, const Hero& hero, const Step& step) {
    if (!can_stand(world, step.goal, world.tuning->hero_size)) return {.ground_in_the_way = true};
    if (const auto fairy = fairy_in_the_way(world, hero, hero, step)) return {.own_fairy = fairy};
    if (hero_in_the_way(world, hero, step) || bomb_in_the_way(world, hero, step) ||
        enemy_in_the_way(world, hero, step.goal, step.way))
        return {};
    return {step};
}

Place step_from(const Level& level, const Place& place, Direction way) {
    return moved_to(level, place, place.at + toward(way, lattice));
}

StepPlan try_forward(const World& world, const Hero& hero, Direction way) {
    if (way == way_into_chain(hero)) return {.own_fairy = 0};
    return try_step(world, hero, {step_from(*world.level, hero.body.place, way), way});
}

StepPlan try_retreat(const World& world, const Hero& hero) {
    const auto way = way_into_chain(hero);
    if (!way) return {};
    // The chain slides back too, and its tail does not go through anyone else.
    if (const int beyond_tail = chain_span(world, hero); beyond_tail < hero.trail.size()) {
        const Participants there = heroes_at(world, hero.trail[beyond_tail], world.tuning->fairy_size);
        for (const Hero& another : world.heroes)
            if (is_hostile(world, another.who, hero) && !another.fallen() && there.has(another.who)) return {};
    }
    return try_step(world, hero, {hero.trail[1], *way, true});
}

// The side on which a few steps would clear the corner that blocks the hero's way.
std::optional<Direction> way_round_corner(const World& world, const Hero& hero, Direction way) {
    const Level& level = *world.level;
    const Fixed size = world.tuning->hero_size;
    std::optional<Direction> best;
    Fixed furthest = world.tuning->corner_ease;
    for (Direction side : {across(way), opposite(across(way))}) {
        Place place = hero.body.place;
        for (Fixed shift = lattice; shift <= furthest; shift += lattice) {
            place = step_from(level, place, side);
            if (!can_stand(world, place, size)) break;
            if (!can_stand(world, step_from(level, place, way), size)) continue;
            best = side;
            furthest = shift - lattice;
        }
    }
    return best;
}

StepPlan plan_step(const World& world, const Hero& hero, Direction way) {
    const StepPlan plan = try_forward(world, hero, way);
    const auto side = plan.ground_in_the_way ? way_round_corner(world, hero, way) : std::nullopt;
    if (!side) return plan;
    // Having overshot a doorway, a hero is eased back to it, chain and all.
    return side == way_into_chain(hero) ? try_retreat(world, hero) : try_forward(world, hero, *side);
}

// Only a hasted hero can walk against a slide.
StepPlan plan_own_step(const World& world, const Hero& hero) {
    const auto way = way_walked(hero);
    if (!way) return {};
    const StepPlan plan = plan_step(world, hero, *way);
    const bool against =
        plan.step && hero.haste == 0 && slide_under(world, plan.step->goal, plan.step->way) == opposite(plan.step->way);
    return against ? StepPlan{} : plan;
}

// A hero who walks across a slide takes its steps and their own by turns.
StepPlan plan_walk(const World& world, const Hero& hero) {
    const StepPlan own = plan_own_step(world, hero);
    const auto slide = slide_under(world, hero.body.place, hero.stride.heading);
    if (!slide || (own.step && (hero.haste > 0 || hero.stride.heading == *slide))) return own;
    const StepPlan carried = slide == way_into_chain(hero) ? try_retreat(world, hero) : plan_step(world, hero, *slide);
    return carried.step ? carried : own;
}

Fixed walking_budget(const World& world, const Hero& hero) {
    const Fixed own = speed_of(world, hero);
    const Fixed carried = world.tuning->slide_speed;
    const auto slide = slide_under(world, hero.body.place, hero.stride.heading);
    if (!slide) return own;
    const auto way = way_walked(hero);
    if (way == opposite(*slide) && hero.haste > 0) return std::max(own - carried, own / 4);
    return !way || way == opposite(*slide) ? carried : own + carried;
}

StepPlan plan_knockback(const World& world, const Hero& hero) {
    const Knockback& knock = hero.knockback;
    if (knock.steps == 0) return {};
    const auto back = way_into_chain(hero);
    if (back && (knock.along_trail || knock.direction == back)) return try_retreat(world, hero);
    return try_forward(world, hero, knock.direction);
}

void start_step(Hero& hero, const Step& step) {
    const bool doubles_back = hero.trail.size() > 1 && hero.trail[1].at == step.goal.at;
    // Fairies that have yet to unfurl stay where they are, and the trail to them is wound in.
    if (step.retreat || (doubles_back && !hero.chain.empty())) {
        hero.stride = {opposite(step.way), hero.trail[0], lattice, true};
        hero.trail.pop();
        return;
    }
    // A trail that doubled back would put the next fairy in front of the hero.
    if (doubles_back) hero.trail.keep_newest(1);
    hero.stride = {step.way, step.goal};
}

// Moves along the current step, as far as its end, and returns the distance gone.
Fixed advance_stride(Hero& hero, Fixed budget) {
    Stride& stride = hero.stride;
    const Fixed distance = std::min(budget, stride.retreating ? stride.progress : lattice - stride.progress);
    stride.progress += stride.retreating ? -distance : distance;
    hero.body.place = between(hero.trail[0], stride.goal, stride.progress);
    if (stride.progress == lattice) hero.trail.push(stride.goal);
    if (stride.progress == lattice || stride.progress == 0_px) stride = {stride.heading};
    return distance;
}

void refuse_colliding_steps(const World& world, PerParticipant<Mover>& movers) {
    const Fixed size = world.tuning->hero_size;
    Participants refused;
    for (const Hero& hero : world.heroes)
        for (const Hero& another : world.heroes) {
            const auto& step = movers[hero.who].plan.step;
            const auto& theirs = movers[another.who].plan.step;
            if (step && theirs && is_hostile(world, another.who, hero) && share_plane(step->goal, theirs->goal) &&
                overlap(square(step->goal.at, size), square(theirs->goal.at, size)) &&
                !touches_hero(world, hero, another.body.place, size))
                refused.set(hero.who);
        }
    for (const Hero& hero : world.heroes)
        if (refused.has(hero.who)) movers[hero.who].plan.step.reset();
}

// Takes each hero to the next lattice point or the end of their budget. Returns whether anyone has any left.
bool move_one_step(World& world, PerParticipant<Mover>& movers, PerParticipant<Knockback>& stopped) {
    Participants choosing;
    for (const Hero& hero : world.heroes) {
        Mover& mover = movers[hero.who];
        mover.plan.step.reset();
        if (mover.budget == 0_px || hero.stride.progress > 0_px) continue;
        mover.plan = mover.knocked ? plan_knockback(world, hero) : plan_walk(world, hero);
        // A turn waits for the next tick, so that no tick's movement is diagonal.
        const std::optional<Step>& step = mover.plan.step;
        if (step && mover.has_moved && is_horizontal(step->way) != is_horizontal(hero.stride.heading))
            mover = {.knocked = mover.knocked};
        else
            choosing.set(hero.who);
    }
    refuse_colliding_steps(world, movers);

    bool more = false;
    for (Hero& hero : world.heroes) {
        Mover& mover = movers[hero.who];
        if (mover.plan.step) {
            start_step(hero, *mover.plan.step);
            if (mover.knocked && --hero.knockback.steps == 0) hero.knockback = {};
        } else if (choosing.has(hero.who)) {
            mover.budget = {};
            stopped[hero.who] = std::exchange(hero.knockback, {});
        }
        if (mover.budget == 0_px) continue;
        const Fixed gone = advance_stride(hero, mover.budget);
        mover.budget -= gone;
        mover.has_moved = true;
        if (!mover.knocked) hero.pace += gone;
        more = more || mover.budget > 0_px;
    }
    return more;
}

// Where a victim cannot move, the attacker is pushed off instead: by the one who had furthest to go.
void push_off(Hero& hero, const PerParticipant<Knockback>& stopped) {
    Knockback refused;
    for (const Knockback& knock : stopped)
        if (knock.attacker == hero.who &&
            std::pair{knock.steps, knock.direction} > std::pair{refused.steps, refused.direction})
            refused = knock;
    if (refused.steps > 0 && !hero.fallen())
        knock_back(hero, opposite(refused.direction), lattice * (refused.steps + hero.knockback.steps), std::nullopt);
}

void feel_obstacle(const World& world, Hero& hero, const Mover& mover, Blows& blows, Events& events) {
    const bool stuck = !mover.knocked && !mover.plan.step;
    hero.leaning = stuck && mover.plan.ground_in_the_way && rock_ahead(world, hero, arms_length(*world.tuning))
                       ? hero.leaning + 1
                       : 0;
    if (!stuck || !mover.plan.own_fairy) {
        hero.bumping = 0;
        return;
    }
    if (hero.bumping++ % bump_period == 0) events.add(event_at(hero, EventKind::chain_bump));
    if (hero.bumping < world.tuning->chain_break_ticks) return;
    blows.cut(hero.who, *mover.plan.own_fairy);
    hero.bumping = 0;
}

} // namespace

std::optional<Direction> way_walked(const Hero& hero) {
    return hero.action == Action::free || hero.action == Action::dash ? hero.buttons.steering() : std::nullopt;
}

std::optional<Direction> way_into_chain(const Hero& hero) {
    if (hero.chain.empty() || !hero.chain[0].unfurled) return std::nullopt;
    if (hero.stride.progress > 0_px) return opposite(hero.stride.heading);
    return hero.trail.size() > 1 ? main_direction(hero.trail[1].at - hero.trail[0].at) : std::nullopt;
}

void knock_back(Hero& hero, Direction way, Fixed distance, std::optional<Participant> attacker) {
    hero.knockback = {way, distance.raw / lattice.raw, way == way_into_chain(hero), attacker};
    if (hero.knockback.along_trail && hero.stride.progress > 0_px) hero.stride.retreating = true;
}

void move_heroes(World& world, Blows& blows, Events& events) {
    PerParticipant<Mover> movers;
    for (Hero& hero : world.heroes) {
        hero.pace = {};
        if (hero.fallen()) continue;
        const bool knocked = hero.knockback.steps > 0 || hero.action == Action::hurt;
        movers[hero.who] = {knocked ? world.tuning->knockback_speed : walking_budget(world, hero), knocked};
    }

    PerParticipant<Knockback> stopped;
    while (move_one_step(world, movers, stopped))
        follow_trails(world); // A fast hero's next step must meet the chains where they now are.

    for (Hero& hero : world.heroes) {
        if (!way_walked(hero) && slide_under(world, hero.body.place)) hero.pace = {};
        feel_obstacle(world, hero, movers[hero.who], blows, events);
        push_off(hero, stopped);
    }
}

} // namespace two_swords
