// Where a bot goes next. Whatever it has surveyed is worth so many steps to it, and it makes for the best bargain.
// With nothing near that is worth the walk, it follows its compass.
#include "mind.hpp"

#include <algorithm>
#include <functional>
#include <limits>

namespace two_swords {
namespace {

constexpr Ticks patience = 5_seconds;
constexpr Ticks sulk = 10_seconds;
constexpr Ticks longest_stall = 10_seconds;
constexpr int loyalty = 2;
constexpr int enough_to_fight_with = 11;
constexpr int worth_of_prize = 40;
constexpr int out_of_harms_way = 11; // In steps. It backs off no further.
constexpr int room_to_turn = 4;
constexpr int search_for_a_step = 16; // How many cells a landmark is worth searching, for each step that it is away.

struct Bargain {
    const Reach* reach = nullptr;
    int profit = 0;
    std::string_view purpose;
    int find = 0;
};

void shun(Mind& mind, int id, Ticks time) {
    Goals& goals = mind.goals;
    goals.shunned.at(goals.shun_count++ % goals.shunned.size()) = {id, mind.now + time};
}

int worth_of_loot(const Turn& turn, Loot loot) {
    const Hero& me = turn.me;
    if (is_gem(loot) && is_pouch_full(turn.world, me)) return 0;
    switch (loot) {
    case Loot::gem_1: return 6;
    case Loot::gem_5:
    case Loot::mystery: return 12;
    case Loot::magic:
    case Loot::vanish_hood: return 14;
    case Loot::gem_20: return 20;
    case Loot::great_heart:
    case Loot::triad: return 28;
    case Loot::heart: return me.body.health < me.body.max_health ? 30 : 0;
    case Loot::arrows: return me.has(Item::bow) ? 12 : 0;
    default: return 0;
    }
}

int worth_of(const Turn& turn, const Find& find) {
    const Mind& mind = turn.mind;
    const int chain = turn.me.chain.size();
    int worth = 0;
    if (find.loot)
        worth = worth_of_loot(turn, *find.loot);
    else if (chain < turn.rules().chain_limit)
        worth = mind.fairies_score || !turn.rival ? 26 : chain < enough_to_fight_with ? 18 : 0;
    const Mood mood = mind.goals.mood;
    // While the rival cannot be hurt, there is nothing better to do than pick things up.
    if (mood == Mood::gather || mood == Mood::forage || !turn.rival || turn.rival->untouchable > 0) return worth;
    return find.loot || mood == Mood::hunt ? worth / 3 : worth * 2 / 3;
}

// A hero with a chain cannot back out of a nook.
bool is_nook(const Turn& turn, const Reach& reach) {
    if (turn.me.chain.empty() || reach.steps == 0) return false;
    Mind& mind = turn.mind;
    return std::ranges::none_of(every<Direction>(), [&](Direction way) {
        return way != opposite(reach.last) &&
               mind.survey.room_beyond(turn.world, mind.chart, reach.node, way, room_to_turn) == room_to_turn;
    });
}

void offer(const Turn& turn, Bargain& best, const Reach* reach, int worth, std::string_view purpose, int find = 0) {
    if (reach && worth - reach->cost > best.profit && !turn.mind.survey.marked(reach->spot).deadly &&
        !mist_is_near(turn, centre_of(reach->spot.cell)))
        best = {reach, worth - reach->cost, purpose, find};
}

void offer_finds(const Turn& turn, Bargain& best) {
    const Mind& mind = turn.mind;
    for (const Find& find : turn.seen.finds) {
        const Reach* reach = mind.survey.find(spot_of(find.place));
        if (!reach) continue;
        const int worth = worth_of(turn, find) + (find.id == mind.goals.find ? loyalty : 0);
        if (worth - reach->cost <= best.profit || is_shunned(mind, find.id)) continue;
        if (is_nook(turn, *reach))
            shun(turn.mind, find.id, sulk);
        else
            offer(turn, best, reach, worth, find.loot ? "fetch" : "gather", find.id);
    }
    for (const Bomb& bomb : turn.seen.bombs)
        if (wants_to_lift(turn, bomb)) offer(turn, best, mind.survey.find(spot_of(bomb.place)), 40, "lift bomb");
}

// Until the prize is about to land, whatever else is close by may come first.
void offer_prize(const Turn& turn, Bargain& best) {
    if (!turn.seen.prize) return;
    const Prize& prize = *turn.seen.prize;
    const Reach* reach = turn.mind.survey.find(spot_of(prize.place));
    if (!reach) return;
    const Ticks walk = pixels(reach->steps * tile_size).raw / speed_of(turn.world, turn.me).raw;
    const bool due = prize.lands_in - turn.lag < walk + 1_seconds;
    if (turn.mind.goals.mood == Mood::contest)
        offer(turn, best, reach, due ? worth_of_prize + reach->cost : 2 + reach->cost, "prize");
    else if (due)
        offer(turn, best, reach, worth_of_prize / 3, "prize");
}

void offer_scenery(const Turn& turn, Bargain& best) {
    const Mood mood = turn.mind.goals.mood;
    const bool lifts = turn.me.has(Item::gauntlet) && (mood == Mood::forage || turn.mind.swordplay.crafty);
    // A lucky hero who is hurt tries every bush on the way, for hearts.
    const Body& body = turn.me.body;
    const bool hopeful = turn.world.gift_of(turn.me).bad_luck_percent < 100 && body.health < body.max_health;
    const bool mows = mood == Mood::forage || (mood == Mood::gather && hopeful);
    if (!turn.has_sword() || mood == Mood::retreat || (!mows && !lifts)) return;
    for (const Reach& reach : turn.mind.survey.reaches()) {
        if (!reach.obstructed) continue;
        const Scenery scenery = scenery_at(turn.world, reach.spot);
        if (scenery == Scenery::bush && mows) offer(turn, best, &reach, 10, "forage");
        if (scenery == Scenery::rock && lifts) offer(turn, best, &reach, mood == Mood::forage ? 24 : 18, "lift rock");
    }
}

// Places in line with the rival, and best of all with a flame between.
void offer_firing_lines(const Turn& turn, Bargain& best, Spot target) {
    const int range = missile_range(turn);
    const bool throwing = turn.me.load != Load::none;
    for (Direction way : every<Direction>()) {
        int worth = 20;
        for (int distance = 1; distance <= range; ++distance) {
            const Spot spot{next_to(target.cell, way, distance), target.plane};
            if (stops_arrows(turn.world, spot)) break;
            if (distance >= 3) offer(turn, best, turn.mind.survey.find(spot), worth, "take aim");
            if (!throwing && scenery_at(turn.world, spot) == Scenery::lit_torch) worth += 8;
        }
    }
}

void offer_rival(const Turn& turn, Bargain& best) {
    const Mind& mind = turn.mind;
    if (!turn.rival || mind.goals.mood == Mood::retreat) return;
    const bool hunting = seeks_fight(turn);
    const auto& chain = turn.seen.chain;
    const int worth_each = mind.fairies_score ? 2 : 1;
    for (int index = 1; index < chain.size() && turn.has_sword() && mind.swordplay.crafty; ++index)
        offer(turn, best, mind.survey.find(spot_of(chain[index])), std::min(worth_each * (chain.size() - index), 14),
              "cut chain");
    if (!hunting) return;

    const Spot spot = spot_of(turn.rival->body.place);
    offer_firing_lines(turn, best, spot);
    if (mind.swordplay.stance == Stance::flank) {
        const Spot behind{next_to(spot.cell, opposite(turn.rival->body.facing)), spot.plane};
        offer(turn, best, mind.survey.find(behind), 19, "flank");
    }
    // Once found, the rival is always worth the rest of the way.
    if (const Reach* reach = mind.survey.find(spot))
        offer(turn, best, reach, std::max(14, reach->cost + 1), "close in");
}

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

const Reach* furthest_from_rival(const Turn& turn, int keenness) {
    const Cell threat = cell_of(turn.rival ? turn.rival->body.place.at : turn.footing.at);
    return best_reach(turn, [&](const Reach& reach) {
        return mist_is_near(turn, centre_of(reach.spot.cell))
                   ? 0
                   : keenness * std::min(steps_between(reach.spot.cell, threat), out_of_harms_way);
    });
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
    if (goals.mood == Mood::contest) return ground_to_contest(turn);
    return goals.mood == Mood::hunt && turn.rival ? spot_of(turn.rival->body.place) : goals.landmark;
}

const Reach* follow_compass(const Turn& turn) {
    Mind& mind = turn.mind;
    const auto destination = destination_of(turn);
    if (!destination) return nullptr;
    if (mind.compass.height(mind.survey.reaches()[0].node) > 0)
        return best_reach(turn, [&](const Reach& reach) { return 2 * mind.compass.height(reach.node); });
    // Until the way is known, it sets off as the crow flies.
    return best_reach(turn, [&](const Reach& reach) { return -2 * steps_between(reach.spot.cell, destination->cell); });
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

void pursue(Mind& mind, int find) {
    Goals& goals = mind.goals;
    if (find != goals.find) goals.find_since = mind.now;
    goals.find = find;
    if (find != 0 && mind.now - goals.find_since > patience) shun(mind, find, sulk);
}

} // namespace

bool is_shunned(const Mind& mind, int id) {
    return std::ranges::any_of(mind.goals.shunned,
                               [&](const Shunned& shunned) { return shunned.id == id && shunned.until > mind.now; });
}

void forget_what_is_taken(const Turn& turn) {
    Mind& mind = turn.mind;
    for (const Find& find : turn.seen.finds) {
        if (!find.loot) mind.goals.last_fairy = mind.now;
        const Vec apart = turn.to(find.place);
        if (abs(apart.x) > 8_px || abs(apart.y) > 8_px || is_shunned(mind, find.id)) continue;
        shun(mind, find.id, turn.lag + 4);
        mind.plan.expires = mind.now;
    }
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

const Reach* choose_goal(const Turn& turn) {
    Mind& mind = turn.mind;
    Plan& plan = mind.plan;
    if (mind.survey.marked(plan.from).deadly) {
        plan.escaping = true;
        plan.purpose = "escape";
        return furthest_from_rival(turn, 0);
    }

    Bargain best;
    offer_rival(turn, best);
    offer_finds(turn, best);
    offer_prize(turn, best);
    offer_scenery(turn, best);
    pursue(mind, best.find);
    plan.purpose = best.purpose;
    if (best.reach) return best.reach;

    const Mood mood = mind.goals.mood;
    plan.purpose = mood == Mood::gather || mood == Mood::forage ? "roam" : name_of(mood);
    if (mood == Mood::retreat) return furthest_from_rival(turn, 2);
    plan.roaming = true;
    steer_compass(turn);
    return follow_compass(turn);
}

} // namespace two_swords
