#include "goals.hpp"

#include "distances.hpp"

#include <two_swords/world/tower/queries.hpp>

#include <limits>
#include <memory>
#include <span>

namespace two_swords {
namespace {

constexpr int far_off = 200;
constexpr int within_reach = 24;

// Distances to wherever is asked, each worked out once.
class Atlas {
public:
    int to(const World& world, const Place& place) const {
        const Spot spot = spot_of(place);
        const Distances& distances = maps_->try_emplace(spot, world, spot).first->second;
        const Place& hero = climber_of(world).body.place;
        const int walk = distances.from(*world.level, hero);
        return walk <= 2 * tile_size ? blocks_apart(hero.at, place.at) : walk;
    }

private:
    std::shared_ptr<std::map<Spot, Distances>> maps_ = std::make_shared<std::map<Spot, Distances>>();
};

template <typename Things, typename Measure>
int least_of(const Things& things, Measure measure) {
    std::optional<int> least;
    for (const auto& thing : things)
        least = std::min(measure(thing), least.value_or(std::numeric_limits<int>::max()));
    return least.value_or(far_off);
}

template <typename Test>
std::vector<Place> places_where(const World& world, Test test) {
    std::vector<Place> places;
    for_each_cell(world.tower.cells, [&](Cell cell) {
        if (test(Spot{cell})) places.push_back(world.level->place_of({cell}));
    });
    return places;
}

Goal toward_spot(const World& world, Spot spot, decltype(Goal::met) met) {
    const bool hedged = !places_where(world, [&](Spot at) { return scenery_at(world, at) == Scenery::bush; }).empty();
    return {std::move(met),
            [distances = Distances{world, spot}](const World& now) {
                return distances.from(*now.level, climber_of(now).body.place);
            },
            hedged ? Command::of(Button::attack) : Command{}};
}

bool is_a_use(EventKind kind) {
    return kind == EventKind::talk || kind == EventKind::chest_opened || kind == EventKind::switch_on ||
           kind == EventKind::key_taken || kind == EventKind::saved || kind == EventKind::exit_reached;
}

int to_a_stray(const World& world, const Atlas& atlas) {
    return least_of(world.strays, [&](const Stray& stray) { return atlas.to(world, stray.place); });
}

std::span<const Enemy> quarry_of(const World& world) {
    const Enemy* boss = find_boss(world);
    return boss ? std::span{boss, 1} : std::span<const Enemy>{world.tower.enemies};
}

int health_of_quarry(const World& world) {
    int health = 0;
    for (const Enemy& enemy : quarry_of(world))
        health += enemy.body.health;
    return health;
}

int from_blasting(const World& world, const Enemy& enemy, const Atlas& atlas) {
    const int fuse = world.tuning->fuse_ticks;
    if (!world.bombs.empty())
        return least_of(world.bombs, [&](const Bomb& bomb) {
            return bomb.fuse + blocks_apart(bomb.place.at, enemy.body.place.at) / 2;
        });
    return fuse + far_off + (climber_of(world).chain.empty() ? far_off + to_a_stray(world, atlas) : 0);
}

int from_lining_up(const World& world, const Enemy& enemy) {
    const Vec apart = enemy.body.place.at - climber_of(world).body.place.at;
    return within_reach + std::min(abs(apart.x), abs(apart.y)).round();
}

} // namespace

Goal stand_on(const World& world, Spot spot) {
    return toward_spot(world, spot, [spot](const World& now, const Events&) {
        const Hero& hero = climber_of(now);
        return hero.body.place.at == centre_of(spot.cell) && hero.body.place.touches(spot.plane) &&
               hero.action == Action::free;
    });
}

Goal leave_by(const World& world, Spot spot) {
    return toward_spot(world, spot, [spot](const World& now, const Events&) {
        const Crossing& crossing = now.tower.crossing;
        return crossing.left > 0 && blocks_apart(crossing.from, centre_of(spot.cell)) <= 2 * tile_size;
    });
}

Goal use_object(const World& world, Spot spot) {
    Goal goal = toward_spot(world, spot, [spot](const World& now, const Events& events) {
        return std::ranges::any_of(events, [&](const Event& event) {
            return is_a_use(event.kind) && floor_of(now).objects[event.subject].spot == spot;
        });
    });
    goal.buttons.set(Button::attack);
    return goal;
}

Goal take_a_fairy() {
    return {[](const World&, const Events& events) {
                return std::ranges::find(events, EventKind::fairy_taken, &Event::kind) != events.end();
            },
            [atlas = Atlas{}](const World& now) { return to_a_stray(now, atlas); }};
}

Goal lift_a_bomb() {
    return {[](const World& now, const Events&) {
                return climber_of(now).load == Load::bomb && climber_of(now).action == Action::free;
            },
            [atlas = Atlas{}](const World& now) {
                return least_of(now.bombs, [&](const Bomb& bomb) { return atlas.to(now, bomb.place); });
            },
            Command::of(Button::attack, Button::bomb)};
}

Goal wound_an_enemy(const World& world, Weapon weapon) {
    const auto pits = places_where(world, [&](Spot spot) { return feature_at(world, spot) == Feature::pit; });
    const auto rocks = places_where(world, [&](Spot spot) { return scenery_at(world, spot) == Scenery::rock; });
    const auto from_wounding = [=, atlas = Atlas{}](const World& now, const Enemy& enemy) {
        const auto from_enemy = [&](const Place& place) { return blocks_apart(place.at, enemy.body.place.at); };
        const auto from_hero = [&](const Place& place) { return atlas.to(now, place); };
        switch (weapon) {
        case Weapon::sword: break;
        case Weapon::pits: return std::max(from_hero(enemy.body.place), within_reach) + 2 * least_of(pits, from_enemy);
        case Weapon::bombs: return from_blasting(now, enemy, atlas);
        case Weapon::bow: return from_lining_up(now, enemy);
        case Weapon::rocks:
            if (!now.rocks.empty()) return within_reach;
            return climber_of(now).load == Load::rock ? from_lining_up(now, enemy)
                                                      : far_off + least_of(rocks, from_hero);
        }
        return std::max(from_hero(enemy.body.place), within_reach);
    };
    return {[health = health_of_quarry(world)](const World& now, const Events&) {
                return now.tower.crossing.left == 0 && health_of_quarry(now) < health;
            },
            [from_wounding](const World& now) {
                return least_of(quarry_of(now), [&](const Enemy& enemy) { return from_wounding(now, enemy); });
            },
            weapon == Weapon::bombs ? Command::of(Button::bomb) : Command{}, weapon == Weapon::bow};
}

} // namespace two_swords
