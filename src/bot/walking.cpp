// From a goal to the direction buttons: a plan for the next cell, and getting through whatever is in it.
#include "mind.hpp"

#include <algorithm>

namespace two_swords {
namespace {

constexpr Ticks plan_life = 15;
constexpr Ticks stuck_limit = 5;
constexpr Ticks obstacle_memory = 45;
constexpr int most_snags = 12;
constexpr int trap_toll = 12;
constexpr Ticks average_pause = 30;

// With a chain, a step into less room than the chain needs is a step into a trap.
void mark_traps(const Turn& turn) {
    if (turn.me.chain.empty()) return;
    Mind& mind = turn.mind;
    const int needed = std::min(turn.me.chain.size() + 4, mind.style.planning / 6);
    const Node here = mind.chart.node_of(mind.plan.from);
    const auto back = way_into_chain(turn.me);
    for (Direction way : every<Direction>()) {
        const Node next = mind.chart.step(turn.world, here, way);
        if (next < 0) continue;
        Mark& mark = mind.survey.mark(mind.chart.spot_at(next));
        if (way == back) mark.shut_for = std::max<std::uint8_t>(mark.shut_for, 1);
        if (mark.shut_for == 0 && mind.now >= mind.goals.reckless_until &&
            mind.survey.room_beyond(turn.world, mind.chart, here, way, needed) < needed)
            mark.toll += trap_toll;
    }
}

// Where pushing would cost the fewest fairies.
std::optional<Direction> way_to_break_out(const Turn& turn) {
    std::optional<Direction> best = way_into_chain(turn.me);
    int fewest = turn.me.chain.size() + 1;
    for (Direction way : every<Direction>()) {
        const auto next = walk_from(*turn.world.level, turn.mind.plan.from, way);
        const int lost = next ? turn.mind.survey.marked(*next).shut_for : 0;
        if (lost < 2 || lost >= fewest) continue;
        best = way;
        fewest = lost;
    }
    return best;
}

void make_plan(const Turn& turn) {
    Mind& mind = turn.mind;
    Plan& plan = mind.plan;
    plan = {.from = spot_of(turn.footing), .expires = mind.now + plan_life};
    mind.survey.begin(plan.from);
    mark_surroundings(turn);
    mark_passages(turn);
    mark_traps(turn);
    if (mind.now < mind.footwork.obstacle_until) mind.survey.mark(mind.footwork.obstacle).shut_for = 1;
    const Direction heading = turn.me.trail.size() > 1 ? turn.me.stride.heading : turn.me.body.facing;
    mind.survey.explore(turn.world, mind.chart, heading, mind.swordplay.right_handed, mind.style.planning);

    const bool is_hemmed_in = mind.survey.reaches().size() == 1;
    if (is_hemmed_in && turn.me.lift_wait >= 0 && ride_from(*turn.world.level, plan.from)) {
        plan.purpose = "ride";
    } else if (is_hemmed_in) {
        plan.step = way_to_break_out(turn);
        plan.boxed_in = plan.step.has_value();
        plan.purpose = "break out";
    } else if (const Reach* goal = choose_goal(turn); goal && goal->steps > 0) {
        plan.step = goal->first;
    }
    if (plan.step) plan.next = walk_from(*turn.world.level, plan.from, *plan.step).value_or(plan.from);
}

// The step toward the middle of the cell along that line, if one is needed and the chain allows it.
std::optional<Direction> way_to_middle(const Turn& turn, Direction line) {
    const Fixed off = along(centre_of(turn.mind.plan.from.cell) - turn.footing.at, line);
    const Direction way = off > 0_px ? line : opposite(line);
    return off == 0_px || way == way_into_chain(turn.me) ? std::nullopt : std::optional{way};
}

Command walk(std::optional<Direction> way) {
    return way ? Command::of(button_for(*way)) : Command{};
}

bool is_pushing_in_vain(const Turn& turn) {
    Footwork& footwork = turn.mind.footwork;
    const Hero& me = turn.me;
    const bool pushing = me.action == Action::free && me.buttons.steering() && me.pace == 0_px;
    footwork.stuck = pushing ? footwork.stuck + 1 : 0;
    return footwork.stuck > stuck_limit + (me.leaning > 0 ? turn.rules().push_ticks : 0);
}

// It has met something that it cannot see, or did not expect: it tries the sword on it, and then another way.
Command work_loose(const Turn& turn, Direction way) {
    Mind& mind = turn.mind;
    Footwork& footwork = mind.footwork;
    footwork.stuck = 0;
    footwork.snags = within(footwork.snagged_at - turn.footing.at, lattice * 2) ? footwork.snags + 1 : 0;
    footwork.snagged_at = turn.footing.at;
    if (const auto back = way_into_chain(turn.me); back && footwork.snags >= most_snags) {
        // It is wedged between its chain and the ground, in a gap too fine for the survey to show.
        footwork.snags = 0;
        mind.plan.boxed_in = true;
        return walk(turn.me.bumping > 0 ? turn.me.buttons.steering() : back);
    }
    footwork.obstacle = mind.plan.next;
    footwork.obstacle_until = mind.now + obstacle_memory;
    footwork.shuffle = static_cast<Direction>(mind.random.below(4));
    footwork.shuffle_until = mind.now + (mind.random.chance(50) ? 8 : 0);
    mind.plan.expires = mind.now;
    return turn.me.bumping == 0 && turn.has_sword() ? strike(turn, way) : Command{};
}

// Whether to shove the rock ahead, rather than lift or break it.
bool should_push(const Turn& turn, Direction way) {
    const World& world = turn.world;
    if (!can_push_rocks(world, turn.me) || (turn.me.has(Item::gauntlet) && turn.me.load == Load::none)) return false;
    const auto beyond = walk_from(*world.level, turn.mind.plan.next, way);
    return beyond && !world.level->tile(beyond->cell).is_stairs() && !is_solid(scenery_at(world, *beyond));
}

Command clear_the_way(const Turn& turn, Direction way, Scenery scenery) {
    const Fixed gap = along(centre_of(turn.mind.plan.next.cell) - turn.me.body.place.at, way);
    if (gap > pixels(tile_size) || (scenery == Scenery::rock && should_push(turn, way))) return walk(way);
    return strike(turn, way);
}

bool pauses(const Turn& turn) {
    Mind& mind = turn.mind;
    if (mind.plan.escaping || turn.me.load != Load::none ||
        feature_at(turn.world, mind.plan.from) == Feature::crumbling)
        return false;
    if (mind.now % average_pause == 0 && mind.random.chance(mind.style.dawdling))
        mind.footwork.idle_until = mind.now + mind.random.between(average_pause / 2, average_pause * 3 / 2);
    return mind.now < mind.footwork.idle_until;
}

} // namespace

void update_plan(const Turn& turn) {
    const Plan& plan = turn.mind.plan;
    if (!turn.me.ready() || (plan.boxed_in && turn.me.bumping > 0)) return;
    const bool alarmed = !plan.escaping && turn.mind.now % 4 == 0 && blast_is_near(turn);
    if (alarmed || turn.mind.now >= plan.expires || plan.from != spot_of(turn.footing)) make_plan(turn);
}

Command follow_plan(const Turn& turn) {
    const Mind& mind = turn.mind;
    const Plan& plan = mind.plan;
    turn.mind.intent = plan.purpose;
    if (!turn.me.ready()) return {};
    if (plan.boxed_in && turn.me.bumping > 0) return walk(turn.me.buttons.steering());
    if (pauses(turn)) return {};
    if (mind.now < mind.footwork.shuffle_until) return walk(mind.footwork.shuffle);

    if (!plan.step || (!plan.escaping && mind.survey.marked(plan.next).deadly)) {
        const auto way = way_to_middle(turn, Direction::right);
        return walk(way ? way : way_to_middle(turn, Direction::down));
    }
    if (is_held_up(turn)) return {};
    if (is_pushing_in_vain(turn)) return work_loose(turn, *plan.step);
    if (const auto way = way_to_middle(turn, across(*plan.step))) return walk(way);
    const Scenery scenery = scenery_at(turn.world, plan.next);
    return is_solid(scenery) ? clear_the_way(turn, *plan.step, scenery) : walk(plan.step);
}

} // namespace two_swords
