// Where a bot goes next. Whatever it has surveyed is worth so many steps to it, and it makes for the best bargain.
// With nothing near that is worth the walk, it roams.
#include "mind.hpp"

#include <algorithm>

namespace two_swords {
namespace {

constexpr Ticks patience = 5_seconds;
constexpr Ticks sulk = 10_seconds;
constexpr int loyalty = 2;
constexpr int enough_to_fight_with = 11;
constexpr int worth_of_prize = 40;
constexpr int worth_of_passing = 10;
constexpr int room_to_turn = 4;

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
            if (stops_arrows(turn.world, spot) || screens_rival(turn, spot)) break;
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

void offer_partners(const Turn& turn, Bargain& best) {
    for (const Bystander& other : turn.seen.bystanders)
        if (other.is_partner && has_gift_for(turn, other.fairies))
            offer(turn, best, turn.mind.survey.find(spot_of(other.place)), worth_of_passing, "pass");
}

void pursue(Mind& mind, int find) {
    Goals& goals = mind.goals;
    if (find != goals.find) goals.find_since = mind.now;
    goals.find = find;
    if (find != 0 && mind.now - goals.find_since > patience) shun(mind, find, sulk);
}

} // namespace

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

const Reach* choose_goal(const Turn& turn) {
    Mind& mind = turn.mind;
    Plan& plan = mind.plan;
    if (mind.survey.marked(plan.from).deadly) {
        plan.escaping = true;
        plan.purpose = "escape";
        return furthest_from_rival(turn, 0);
    }

    Bargain best;
    if (!switch_to_work(turn))
        for (const auto make_offers : {offer_rival, offer_finds, offer_prize, offer_scenery, offer_partners})
            make_offers(turn, best);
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
