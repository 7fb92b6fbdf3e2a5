// Where a bot goes when nothing near is worth the walk: by its compass to somewhere far off, or away from the rival.
#include "mind.hpp"

#include <algorithm>
#include <functional>
#include <limits>

namespace two_swords {
namespace {

constexpr Ticks longest_stall = 10_seconds;
constexpr int out_of_harms_way = 11;  // In steps. It backs off no further.
constexpr int search_for_a_step = 16; // How many cells a landmark is worth searching, for each step that it is away.

// The surveyed spot, other than where it stands, that scores most for its cost.
template <typename Score>
const Reach* best_reach(const Turn& turn, Score score) {
    const Reach* best = nullptr;
    std::int64_t most = std::numeric_limits<std::int64_t>::min();
    for (const Reach& reach : turn.mind.survey.reaches().subspan(1)) {
        const std::int64_t value = score(reach) - reach.cost;
        if (value <= most || turn.mind.survey.marked(reach.spot).deadly) continue;
        best = &reach;
        most = value;
    }
    return best;
}

// Any of the list, but on a large map only one that is not much further off than the nearest.
template <typename Thing, typename Where>
Thing pick_nearby(const Turn& turn, const std::vector<Thing>& things, Where where) {
    const auto steps_to = [&, here = cell_of(turn.footing.at)](const Thing& thing) {
        return steps_between(std::invoke(where, thing).cell, here);
    };
    const int furthest = turn.mind.chart.is_large() ? steps_to(std::ranges::min(things, {}, steps_to)) + 2 * sight_range
                                                    : std::numeric_limits<int>::max();
    const auto is_nearby = [&](const Thing& thing) { return steps_to(thing) <= furthest; };
    int skip = turn.mind.random.below(static_cast<int>(std::ranges::count_if(things, is_nearby)));
    return *std::ranges::find_if(things, [&](const Thing& thing) { return is_nearby(thing) && skip-- == 0; });
}

Spot pick_landmark(const Turn& turn) {
    Random& random = turn.mind.random;
    const Level& level = *turn.world.level;
    const Cell here = cell_of(turn.footing.at);
    if (turn.mind.goals.mood == Mood::gather) {
        const Find* nearest = nullptr;
        const auto steps_to = [&](const Find& find) { return steps_between(cell_of(find.place.at), here); };
        for (const Find& find : turn.seen.finds)
            if (!find.loot && !is_shunned(turn.mind, find.id) && (!nearest || steps_to(find) < steps_to(*nearest)))
                nearest = &find;
        if (nearest) return spot_of(nearest->place);
        if (!level.springs.empty()) return pick_nearby(turn, level.springs, std::identity{});
    }
    if (!level.loot.empty() && random.chance(60)) {
        const PlacedLoot placed = pick_nearby(turn, level.loot, &PlacedLoot::spot);
        if (worth_of_loot(turn, placed.loot) > 0) return placed.spot;
    }
    const int x = std::clamp(here.x + random.between(-sight_range, sight_range), 0, level.width - 1);
    const int y = std::clamp(here.y + random.between(-sight_range, sight_range), 0, level.height - 1);
    return {{x, y}, level.tile({x, y}).has_footing(Plane::lower) ? Plane::lower : Plane::upper};
}

std::optional<Spot> destination_of(const Turn& turn) {
    const Goals& goals = turn.mind.goals;
    if (const auto lever = switch_to_work(turn)) return lever;
    if (goals.mood == Mood::contest) return ground_to_contest(turn);
    return goals.mood == Mood::hunt && turn.rival ? spot_of(turn.rival->body.place) : goals.landmark;
}

// A hunt that gets no nearer is going by an old map, as when a rock has moved, or is balking at a narrow place.
void watch_progress(Mind& mind, Node at) {
    Goals& goals = mind.goals;
    const std::int64_t height = mind.compass.height(at);
    goals.stalled = height == 0 || height > goals.best_height ? 0 : goals.stalled + 1;
    goals.best_height = height == 0 ? 0 : std::max(goals.best_height, height);
    if (goals.stalled < longest_stall) return;
    goals.stalled = 0;
    goals.reckless_until = mind.now + 2 * longest_stall;
    ++goals.errand;
}

} // namespace

const Reach* furthest_from_rival(const Turn& turn, int keenness) {
    const Cell threat = cell_of(turn.rival ? turn.rival->body.place.at : turn.footing.at);
    return best_reach(turn, [&](const Reach& reach) {
        if (mist_is_near(turn, centre_of(reach.spot.cell))) return 0;
        int clearance = std::min(steps_between(reach.spot.cell, threat), out_of_harms_way);
        for (const Bystander& other : turn.seen.bystanders)
            if (!other.is_partner)
                clearance = std::min(clearance, steps_between(reach.spot.cell, cell_of(other.place.at)));
        return keenness * clearance;
    });
}

void steer_compass(const Turn& turn) {
    Mind& mind = turn.mind;
    Goals& goals = mind.goals;
    // The compass is only consulted when there is nothing better to do.
    if (!mind.plan.roaming || goals.mood == Mood::retreat) return;
    const Spot here = spot_of(turn.footing);
    if (goals.mood != Mood::hunt && goals.mood != Mood::contest && !goals.landmark) {
        goals.landmark = pick_landmark(turn);
        ++goals.errand;
    }
    const auto destination = destination_of(turn);
    if (!destination) return;
    const Node from = mind.chart.node_of(here);
    mind.compass.seek(turn.world, mind.chart, from, mind.chart.node_of(*destination), goals.errand);
    if (mind.passages.lever) {
        mind.passages.is_lever_cut_off = mind.compass.cut_off(from);
        return;
    }
    if (goals.mood == Mood::hunt) {
        watch_progress(mind, from);
        if (mind.compass.cut_off(from)) end_mood(mind);
        return;
    }
    if (goals.mood == Mood::contest) {
        goals.wants_prize = goals.wants_prize && !mind.compass.cut_off(from);
        return;
    }
    const int steps = steps_between(here.cell, destination->cell);
    const bool out_of_the_way =
        mind.chart.is_large() && mind.compass.effort() > search_for_a_step * (steps + sight_range);
    if (mind.compass.cut_off(from) || out_of_the_way || steps <= 2) goals.landmark.reset();
}

const Reach* follow_compass(const Turn& turn) {
    Mind& mind = turn.mind;
    const auto destination = destination_of(turn);
    if (!destination || waits_for_lift(turn)) return nullptr;
    if (mind.compass.height(mind.survey.reaches()[0].node) > 0)
        return best_reach(turn, [&](const Reach& reach) { return 2 * mind.compass.height(reach.node); });
    // Until the way is known, it sets off as the crow flies.
    return best_reach(turn, [&](const Reach& reach) { return -2 * steps_between(reach.spot.cell, destination->cell); });
}

} // namespace two_swords
