#include "tactics.hpp"

#include "distances.hpp"

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr int wary_distance = 64;
constexpr int throwing_range = 48;
constexpr int tripping_chain = 3;

using Measure = std::function<int(const World&, const Enemy&)>;

const Enemy* enemy_with(const World& world, int id) {
    const Enemy* found = std::ranges::find(world.tower.enemies, id, &Enemy::id);
    return found == world.tower.enemies.end() ? nullptr : found;
}

Goal until(EventKind kind, const Enemy& enemy, Measure measure, Means means = {}) {
    return {[kind](const World&, const Events& events) { return std::ranges::count(events, kind, &Event::kind) > 0; },
            [id = enemy.id, measure = std::move(measure)](const World& now) {
                const Enemy* found = enemy_with(now, id);
                return found ? measure(now, *found) : 0;
            },
            means};
}

// Staying out of harm's way for a moment, and out of the corners.
Goal bide(const World& world, Lead lead, const Enemy& enemy) {
    Goal goal = until({}, enemy, [lead](const World& now, const Enemy& foe) {
        const Vec at = lead.in(now).body.place.at;
        const Point middle = now.tower.cells.centre();
        return std::max(wary_distance - blocks_apart(at, foe.body.place.at), 0) +
               blocks_apart(at, box_of({middle.x, middle.y}).min) / 4;
    });
    goal.met = [then = world.tick + 20](const World& now, const Events&) { return now.tick >= then; };
    return goal;
}

// How far the hero is from being in line with it, at about that range.
Measure lined_up(Lead lead, int range) {
    return [lead, range](const World& now, const Enemy& enemy) {
        const Vec apart = enemy.body.place.at - lead.in(now).body.place.at;
        const int across = abs(apart.x).round();
        const int down = abs(apart.y).round();
        return std::min(across, down) + std::abs(std::max(across, down) - range) / 2;
    };
}

Goal fetch_fairy(const World& world, Lead lead, const Enemy& enemy) {
    return world.strays.empty() ? bide(world, lead, enemy) : take_a_fairy(lead);
}

Goal fetch(const World& world, Lead lead, const Enemy& enemy, Loot loot) {
    std::optional<Place> place;
    for_each_pickup(world, [&](const Pickup& pickup) {
        if (pickup.loot == loot && in_play(world, cell_of(pickup.place.at))) place = pickup.place;
    });
    if (!place) return bide(world, lead, enemy);
    return until(EventKind::pickup, enemy,
                 [to = *place, atlas = Atlas{lead}](const World& now, const Enemy&) { return atlas.to(now, to); });
}

Goal trip(const World& world, Lead lead, const Enemy& enemy) {
    const bool is_coming = enemy.move == EnemyMove::charge &&
                           (enemy.stance == EnemyStance::wind_up || enemy.stance == EnemyStance::strike);
    if (lead.in(world).chain.empty() || (!is_coming && lead.in(world).chain.size() < tripping_chain))
        return fetch_fairy(world, lead, enemy);
    if (!is_coming) return bide(world, lead, enemy);
    return until(EventKind::ward_broken, enemy, [lead](const World& now, const Enemy& foe) {
        const auto aside = [&](const Place& place) {
            return abs(along(place.at - foe.body.place.at, across(foe.body.facing))).round();
        };
        int nearest = wary_distance;
        for (const Fairy& fairy : lead.in(now).chain)
            nearest = std::min(nearest, aside(fairy.place));
        const bool is_over = foe.stance != EnemyStance::wind_up && foe.stance != EnemyStance::strike;
        return (is_over ? wary_distance : 0) + nearest + std::max(20 - aside(lead.in(now).body.place), 0);
    });
}

Goal throw_a_bomb(const World& world, Lead lead, const Enemy& enemy, bool its_own) {
    const Hero& hero = lead.in(world);
    if (hero.load != Load::none)
        return until(EventKind::ward_broken, enemy, lined_up(lead, throwing_range), Means::of(Deed::throws));
    const bool is_lying = std::ranges::any_of(world.bombs, [&](const Bomb& bomb) {
        return bomb.state == BombState::resting && bomb.fuse > 1_seconds && (bomb.owner.is_enemy() || !its_own);
    });
    if (!is_lying && (its_own || !world.bombs.empty())) return bide(world, lead, enemy);
    if (!is_lying && hero.chain.empty()) return fetch_fairy(world, lead, enemy);
    Goal goal = lift_a_bomb(lead);
    goal.means.set(Deed::lays, !its_own);
    return goal;
}

Goal throw_a_rock(const World& world, Lead lead, const Enemy& enemy) {
    if (lead.in(world).load != Load::none)
        return until(EventKind::ward_broken, enemy, lined_up(lead, throwing_range), Means::of(Deed::throws));
    const std::vector<Place> rocks = places_of(world, Scenery::rock);
    if (rocks.empty() || !world.rocks.empty()) return bide(world, lead, enemy);
    return until(
        EventKind::lift, enemy,
        [rocks, atlas = Atlas{lead}](const World& now, const Enemy&) {
            return least_of(rocks, [&](const Place& rock) { return atlas.to(now, rock); });
        },
        Means::of(Deed::swings));
}

// How far the hero is from the cell behind a lit torch, as seen from the mark, and the mark from being in line.
int from_firing_through(const World& world, const Atlas& atlas, const std::vector<Place>& flames, Vec mark) {
    return least_of(flames, [&](const Place& flame) {
        const Direction back = main_direction(flame.at - mark).value_or(Direction::down);
        const Place stand{flame.at + toward(back, pixels(tile_size)), flame.plane};
        const int unfit = can_stand(world, stand, world.tuning->hero_size) ? 0 : 4 * wary_distance;
        return unfit + atlas.to(world, stand) + abs(along(flame.at - mark, across(back))).round();
    });
}

Goal shoot_at(const World& world, Lead lead, const Enemy& enemy, Ward ward) {
    if (lead.in(world).arrows == 0) return fetch(world, lead, enemy, Loot::arrows);
    const Means bow = Means::of(Deed::shoots);
    if (ward == Ward::arrow) return until(EventKind::ward_broken, enemy, lined_up(lead, wary_distance), bow);
    const std::vector<Place> cold = ward == Ward::torches ? places_of(world, Scenery::torch) : std::vector<Place>{};
    return until(
        cold.empty() ? EventKind::ward_broken : EventKind::torch_lit, enemy,
        [cold, flames = places_of(world, Scenery::lit_torch), atlas = Atlas{lead}](const World& now, const Enemy& foe) {
            if (cold.empty()) return from_firing_through(now, atlas, flames, foe.body.place.at);
            return least_of(cold,
                            [&](const Place& torch) { return from_firing_through(now, atlas, flames, torch.at); });
        },
        bow);
}

Goal dash_at(const World& world, Lead lead, const Enemy& enemy) {
    if (lead.in(world).haste == 0 && lead.in(world).magic == 0) return fetch(world, lead, enemy, Loot::magic);
    return until(
        EventKind::ward_broken, enemy,
        [lead, in_line = lined_up(lead, 2 * tile_size)](const World& now, const Enemy& foe) {
            return in_line(now, foe) + (lead.in(now).haste > 0 ? 0 : tile_size);
        },
        Means::of(Deed::dashes));
}

Goal break_its_ward(const World& world, Lead lead, const Enemy& enemy, Ward ward) {
    const Hero& hero = lead.in(world);
    const Measure beside = [atlas = Atlas{lead}](const World& now, const Enemy& foe) {
        return std::max(atlas.to(now, foe.body.place), 24);
    };
    if (enemy.flare > 0) return bide(world, lead, enemy);
    switch (ward) {
    case Ward::parry: return until(EventKind::ward_broken, enemy, beside);
    case Ward::chain: return trip(world, lead, enemy);
    case Ward::blade:
        if (hero.blade_rank < world.tuning->ward_blade_rank) return fetch_fairy(world, lead, enemy);
        return until(EventKind::ward_broken, enemy, beside, Means::of(Deed::swings));
    case Ward::bomb:
    case Ward::returned: return throw_a_bomb(world, lead, enemy, ward == Ward::returned);
    case Ward::fling:
        if (hero.chain.empty()) return fetch_fairy(world, lead, enemy);
        return until(EventKind::ward_broken, enemy, lined_up(lead, wary_distance), Means::of(Deed::flings));
    case Ward::rock: return throw_a_rock(world, lead, enemy);
    case Ward::dash: return dash_at(world, lead, enemy);
    case Ward::switches:
        return hero.chain.size() <= span_of_plates(world) / tile_size ? fetch_fairy(world, lead, enemy)
                                                                      : cover_plates(world, lead);
    default: return shoot_at(world, lead, enemy, ward);
    }
}

} // namespace

Goal next_aim(const World& world, Lead lead, Weapon weapon) {
    // A boss that is open comes first, then whatever else is, and then the nearest ward.
    const Enemy& enemy = *std::ranges::min_element(world.tower.enemies, {}, [&](const Enemy& each) {
        return std::tuple{ward_of(world, each).has_value(), !is_boss(each.kind),
                          blocks_apart(each.body.place.at, lead.in(world).body.place.at)};
    });
    if (const auto ward = ward_of(world, enemy)) return break_its_ward(world, lead, enemy, *ward);
    if (weapon == Weapon::flings && lead.in(world).chain.empty()) return fetch_fairy(world, lead, enemy);
    return wound_an_enemy(world, lead, weapon);
}

} // namespace two_swords
