#include "goals.hpp"

#include "distances.hpp"

#include <two_swords/world/tower/queries.hpp>

#include <vector>

namespace two_swords {
namespace {

constexpr int within_reach = 24;

template <typename Test>
std::vector<Place> places_where(const World& world, Test test) {
    std::vector<Place> places;
    for_each_cell(world.tower.cells, [&](Cell cell) {
        if (test(Spot{cell})) places.push_back(world.level->place_of({cell}));
    });
    return places;
}

Goal toward_spot(const World& world, Lead lead, Spot spot, decltype(Goal::met) met) {
    const bool hedged = !places_of(world, Scenery::bush).empty();
    return {std::move(met),
            [lead, distances = Distances{world, spot}](const World& now) {
                return distances.from(*now.level, lead.in(now).body.place);
            },
            hedged ? Means::of(Deed::swings) : Means{}};
}

bool is_a_use(EventKind kind) {
    return kind == EventKind::talk || kind == EventKind::chest_opened || kind == EventKind::switch_on ||
           kind == EventKind::key_taken || kind == EventKind::saved || kind == EventKind::exit_reached ||
           kind == EventKind::reward_given;
}

int to_a_stray(const World& world, const Atlas& atlas) {
    return least_of(world.strays, [&](const Stray& stray) { return atlas.to(world, stray.place); });
}

// Those that can be hurt; or a boss alone, if it can.
std::vector<const Enemy*> quarry_of(const World& world) {
    std::vector<const Enemy*> quarry;
    for (const Enemy& enemy : world.tower.enemies) {
        if (ward_of(world, enemy)) continue;
        if (is_boss(enemy.kind)) return {&enemy};
        quarry.push_back(&enemy);
    }
    return quarry;
}

int health_of_enemies(const World& world) {
    int health = 0;
    for (const Enemy& enemy : world.tower.enemies)
        health += enemy.body.health;
    return health;
}

int from_blasting(const World& world, Lead lead, const Enemy& enemy, const Atlas& atlas) {
    const int fuse = world.tuning->fuse_ticks;
    if (!world.bombs.empty())
        return least_of(world.bombs, [&](const Bomb& bomb) {
            return bomb.fuse + blocks_apart(bomb.place.at, enemy.body.place.at) / 2;
        });
    return fuse + far_off + (lead.in(world).chain.empty() ? far_off + to_a_stray(world, atlas) : 0);
}

int from_lining_up(const World& world, Lead lead, const Enemy& enemy) {
    const Vec apart = enemy.body.place.at - lead.in(world).body.place.at;
    return within_reach + std::min(abs(apart.x), abs(apart.y)).round();
}

std::vector<Place> plates_of(const World& world, bool only_raised) {
    std::vector<Place> plates;
    for (const Fixture& fixture : world.tower.fixtures)
        if (object_of(world, fixture).kind == ObjectKind::lever && !(only_raised && fixture.on))
            plates.push_back(world.level->place_of(fixture.spot));
    return plates;
}

} // namespace

std::vector<Place> places_of(const World& world, Scenery scenery) {
    return places_where(world, [&](Spot spot) { return scenery_at(world, spot) == scenery; });
}

Goal stand_on(const World& world, Lead lead, Spot spot) {
    return toward_spot(world, lead, spot, [=](const World& now, const Events&) {
        const Hero& hero = lead.in(now);
        return hero.body.place.at == centre_of(spot.cell) && hero.body.place.touches(spot.plane) &&
               hero.action == Action::free;
    });
}

Goal leave_by(const World& world, Lead lead, Spot spot) {
    Goal goal = toward_spot(world, lead, spot, [=](const World& now, const Events& events) {
        const Crossing& crossing = now.tower.crossing;
        const Event* hop = std::ranges::find(events, EventKind::teleported, &Event::kind);
        const Fixture* pad = fixture_at(now, spot);
        // One of a pair who teleports within a room starts no crossing.
        if (crossing.left == 0) return hop != events.end() && pad && object_of(now, *pad).to == hop->subject;
        return blocks_apart(crossing.from[lead.who], centre_of(spot.cell)) <= 2 * tile_size;
    });
    goal.distance = [walk = goal.distance](const World& now) { return walk(now) - now.tower.waiting; };
    return goal;
}

Goal use_object(const World& world, Lead lead, Spot spot) {
    Goal goal = toward_spot(world, lead, spot, [=](const World& now, const Events& events) {
        return std::ranges::any_of(events, [&](const Event& event) {
            return is_a_use(event.kind) && floor_of(now).objects[event.subject].spot == spot;
        });
    });
    // It may have been come upon in a fight.
    const auto is_done = [&](const Fixture& fixture) {
        const ObjectKind kind = object_of(world, fixture).kind;
        return fixture.spot == spot && world.tower.done[fixture.object] &&
               (kind == ObjectKind::key || kind == ObjectKind::chest || kind == ObjectKind::lever);
    };
    if (std::ranges::any_of(world.tower.fixtures, is_done)) goal.met = [](const World&, const Events&) { return true; };
    goal.means.set(Deed::swings);
    return goal;
}

Goal take_a_fairy(Lead lead) {
    return {[lead](const World&, const Events& events) {
                return std::ranges::any_of(events, [&](const Event& event) {
                    return event.kind == EventKind::fairy_taken && event.who == lead.who;
                });
            },
            [atlas = Atlas{lead}](const World& now) { return to_a_stray(now, atlas); }};
}

int span_of_plates(const World& world) {
    const std::vector<Place> plates = plates_of(world, false);
    return plates.empty() ? 0 : blocks_apart(plates.front().at, plates.back().at);
}

Goal cover_plates(const World& world, Lead lead) {
    return {
        [](const World& now, const Events&) { return now.tower.crossing.left == 0 && plates_of(now, true).empty(); },
        [span = span_of_plates(world), atlas = Atlas{lead}](const World& now) {
            const std::vector<Place> left = plates_of(now, true);
            return static_cast<int>(left.size()) * (span + tile_size) +
                   least_of(left, [&](const Place& plate) { return atlas.to(now, plate); });
        }};
}

Goal raise_partner(const World& world, Lead lead) {
    const Participant partner = opponent_of(lead.who);
    Goal goal = toward_spot(world, lead, spot_of(world.hero(partner).body.place),
                            [partner](const World& now, const Events&) { return !now.hero(partner).fallen(); });
    goal.distance = [walk = goal.distance](const World& now) {
        return std::max(walk(now), tile_size) + now.tuning->raise_ticks - now.tower.raising;
    };
    return goal;
}

Goal lift_a_bomb(Lead lead) {
    return {[lead](const World& now, const Events&) {
                return lead.in(now).load == Load::bomb && lead.in(now).action == Action::free;
            },
            [atlas = Atlas{lead}](const World& now) {
                return least_of(now.bombs, [&](const Bomb& bomb) { return atlas.to(now, bomb.place); });
            },
            Means::of(Deed::swings, Deed::lays)};
}

Goal wound_an_enemy(const World& world, Lead lead, Weapon weapon) {
    const auto pits = places_where(world, [&](Spot spot) { return feature_at(world, spot) == Feature::pit; });
    const auto rocks = places_of(world, Scenery::rock);
    const auto from_wounding = [=, atlas = Atlas{lead}](const World& now, const Enemy& enemy) {
        const auto from_enemy = [&](const Place& place) { return blocks_apart(place.at, enemy.body.place.at); };
        const auto from_hero = [&](const Place& place) { return atlas.to(now, place); };
        switch (weapon) {
        case Weapon::sword: break;
        case Weapon::pits: return std::max(from_hero(enemy.body.place), within_reach) + 2 * least_of(pits, from_enemy);
        case Weapon::bombs: return from_blasting(now, lead, enemy, atlas);
        case Weapon::flings:
        case Weapon::bow: return from_lining_up(now, lead, enemy);
        case Weapon::rocks:
            if (!now.rocks.empty()) return within_reach;
            return lead.in(now).load == Load::rock ? from_lining_up(now, lead, enemy)
                                                   : far_off + least_of(rocks, from_hero);
        }
        return std::max(from_hero(enemy.body.place), within_reach);
    };
    Means means = Means::of(Deed::throws);
    means.set(Deed::lays, weapon == Weapon::bombs);
    means.set(Deed::shoots, weapon == Weapon::bow);
    means.set(Deed::flings, weapon == Weapon::flings);
    return {[health = health_of_enemies(world)](const World& now, const Events&) {
                return now.tower.crossing.left == 0 && health_of_enemies(now) < health;
            },
            [from_wounding](const World& now) {
                return least_of(quarry_of(now), [&](const Enemy* enemy) { return from_wounding(now, *enemy); });
            },
            means};
}

} // namespace two_swords
