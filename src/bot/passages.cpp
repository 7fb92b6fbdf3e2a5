// Ways that have to be opened or waited for: cracked walls, floors that have crumbled, lifts, and an arena's doors and
// teleporters. The chart says what each costs, and this is what a bot does on coming to one.
#include "mind.hpp"

#include <two_swords/world/tower/queries.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr Ticks time_for_a_breach = 10_seconds;
constexpr Ticks time_for_a_switch = 20_seconds;
constexpr Ticks time_to_cross_a_cell = 24;

void replan(Mind& mind) {
    ++mind.goals.errand;
    mind.plan.expires = mind.now;
}

// The nearest that is off, and that it has not lately failed to get to.
std::optional<int> switch_for(const Turn& turn, const Fixture& gate) {
    std::optional<int> nearest;
    const auto steps_to = [&](const Fixture& lever) {
        return steps_between(lever.spot.cell, cell_of(turn.footing.at));
    };
    for (const Fixture& lever : machinery_in(turn.world)) {
        const FloorObject& object = object_of(turn.world, lever);
        if (lever.on || !is_worked_by(object_of(turn.world, gate), object) || !stays_on(object) ||
            turn.mind.passages.barred_until.at(lever.object) > turn.mind.now)
            continue;
        if (!nearest || steps_to(lever) < steps_to(turn.world.tower.fixtures[*nearest])) nearest = lever.object;
    }
    return nearest;
}

void set_out_for_switch(const Turn& turn, const Fixture& gate) {
    Passages& passages = turn.mind.passages;
    passages.lever = switch_for(turn, gate);
    passages.gate = gate.object;
    passages.barred_until.at(gate.object) = turn.mind.now + time_for_a_switch;
    replan(turn.mind);
}

void follow_switch_errand(const Turn& turn) {
    Mind& mind = turn.mind;
    Passages& passages = mind.passages;
    if (!passages.lever) return;
    const auto& fixtures = turn.world.tower.fixtures;
    const bool is_done = fixtures[*passages.lever].on || fixtures[passages.gate].on;
    const bool has_failed = passages.is_lever_cut_off || passages.barred_until.at(passages.gate) <= mind.now;
    if (!is_done && !has_failed) return;
    if (!is_done) passages.barred_until.at(*passages.lever) = mind.now + time_for_a_switch;
    passages.barred_until.at(passages.gate) = 0;
    passages.lever.reset();
    passages.is_lever_cut_off = false;
    replan(mind);
}

} // namespace

void watch_passages(const Turn& turn) {
    Mind& mind = turn.mind;
    follow_switch_errand(turn);
    Chart::Means means{turn.me.chain.size()};
    for (const Fixture& fixture : machinery_in(turn.world))
        means.barred[fixture.object] = mind.passages.barred_until.at(fixture.object) > mind.now;
    if (mind.chart.take_stock(turn.world, means)) ++mind.goals.errand;
    if (const auto& wall = mind.passages.wall;
        wall && (mind.now >= mind.passages.wall_until || feature_at(turn.world, *wall) != Feature::cracked_wall))
        mind.passages.wall.reset();
}

void mark_passages(const Turn& turn) {
    Survey& survey = turn.mind.survey;
    if (const auto& wall = turn.mind.passages.wall) survey.mark(*wall).shut_for = impassable;
    for (const Fixture& fixture : machinery_in(turn.world))
        if (object_of(turn.world, fixture).to) survey.mark(fixture.spot).solid = true;
}

std::optional<Spot> switch_to_work(const Turn& turn) {
    const std::optional<int> lever = turn.mind.passages.lever;
    return lever ? std::optional{turn.world.tower.fixtures[*lever].spot} : std::nullopt;
}

std::optional<Command> strike_switch(const Turn& turn) {
    const auto spot = switch_to_work(turn);
    if (!spot || !turn.me.ready() || !turn.has_sword() || !is_solid_fixture(turn.world, *spot)) return std::nullopt;
    const Place place = turn.world.level->place_of(*spot);
    const Bearing bearing = bearing_of(turn.to(place));
    if (!share_plane(place, turn.me.body.place) || bearing.ahead > turn.my_reach() || bearing.aside > 8_px)
        return std::nullopt;
    return turn.doing("switch", strike(turn, bearing.way));
}

bool is_held_up(const Turn& turn) {
    Mind& mind = turn.mind;
    const Spot next = mind.plan.next;
    if (const Fixture* gate = machine_at(turn.world, next);
        gate && !gate->on && waits_for_switch(object_of(turn.world, *gate))) {
        if (!mind.passages.lever) set_out_for_switch(turn, *gate);
        return true;
    }
    if (!turn.world.level->has_features) return false;
    const FeatureChange ground = feature_state(turn.world, next);
    if (ground.now != Feature::cracked_wall)
        return ground.now == Feature::pit ||
               (ground.now == Feature::crumbling && ground.due - turn.world.tick < time_to_cross_a_cell);
    // It walks on past, until the end of its chain has come to where it is now.
    mind.passages.wall = next;
    mind.passages.wall_until = mind.now + time_for_a_breach;
    mind.plan.expires = mind.now;
    return true;
}

bool should_breach(const Turn& turn) {
    Passages& passages = turn.mind.passages;
    const Hero& me = turn.me;
    if (!passages.wall || turn.mind.now < passages.next_charge || me.chain.empty() || !me.chain.back().unfurled ||
        !me.ready())
        return false;
    const Place wall = turn.world.level->place_of(*passages.wall);
    const Place& tail = me.chain.back().place;
    if (!within(wall.at - tail.at, turn.rules().blast_radius * 3 / 4) || !in_the_open(turn.world, tail, {}, wall, {}))
        return false;
    passages.next_charge = passages.wall_until = turn.mind.now + turn.rules().fuse_ticks + 1_seconds;
    return true;
}

bool waits_for_lift(const Turn& turn) {
    const Mind& mind = turn.mind;
    const auto other_end = ride_from(*turn.world.level, mind.plan.from);
    return other_end && turn.me.lift_wait >= 0 &&
           mind.compass.height(mind.chart.node_of(*other_end)) >
               mind.compass.height(mind.chart.node_of(mind.plan.from));
}

} // namespace two_swords
