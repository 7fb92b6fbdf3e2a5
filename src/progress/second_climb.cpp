#include <two_swords/progress/second_climb.hpp>

#include <two_swords/world/tower/floor.hpp>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

// Those that a sword alone can beat.
constexpr std::array plain_kinds{EnemyKind::slime, EnemyKind::guard, EnemyKind::archer, EnemyKind::boar,
                                 EnemyKind::snipper};
constexpr std::array spirits{Status::jinxed, Status::cursed, Status::poisoned, Status::mad};
constexpr std::array contents{"item", "count", "text"};
constexpr std::size_t least_elbow_room = 12; // Cells.
constexpr int least_warning = 4;             // Steps between a way in and an enemy.
constexpr int most_after_reinforcing = 5;

// std::shuffle differs from one library to the next.
template <typename T>
void shuffle_by(Random& random, std::vector<T>& things) {
    for (int left = static_cast<int>(things.size()); left > 1; --left)
        std::swap(things[left - 1], things[random.below(left)]);
}

template <typename T, std::size_t Size>
std::string any_name_of(Random& random, const std::array<T, Size>& values) {
    return std::string{name_of(values.at(random.below(Size)))};
}

bool is_plain_enemy(const FloorObject& object) {
    return object.kind == ObjectKind::enemy && object.new_enemy.empty() && !object.posted && !object.wards[0] &&
           !object.sets && std::ranges::count(plain_kinds, object.enemy) > 0;
}

// The ground that can be walked to from one spot, without leaving the room or passing a door or a hazard.
struct Patrol {
    std::vector<Spot> ground;
    std::vector<Spot> ways_in;
};

Patrol patrol_from(const Level& level, const Floor& floor, Spot start) {
    const Rect room = floor.cells_of(floor.room_of(start.cell));
    const auto holds = [&](Spot spot, ObjectKind kind) {
        return std::ranges::any_of(
            floor.objects, [&](const FloorObject& object) { return object.spot == spot && object.kind == kind; });
    };
    Patrol patrol{{start}};
    std::set<Spot> seen{start};
    for (std::size_t next = 0; next < patrol.ground.size(); ++next)
        for (Direction way : every<Direction>()) {
            const auto spot = walk_from(level, patrol.ground[next], way);
            if (!spot || !seen.insert(*spot).second) continue;
            const Tile& tile = level.tile(spot->cell);
            if (is_solid(tile.scenery[spot->plane]) || tile.feature[spot->plane] != Feature::none) continue;
            const bool is_way_in = !room.grown(-1).contains({spot->cell.x, spot->cell.y}) ||
                                   *spot == level.spawns[Participant::one].spot ||
                                   holds(*spot, ObjectKind::teleporter) || holds(*spot, ObjectKind::save_point);
            if (is_way_in)
                patrol.ways_in.push_back(*spot);
            else if (!holds(*spot, ObjectKind::door))
                patrol.ground.push_back(*spot);
        }
    return patrol;
}

// Nothing if it is cut off from the climbers, and so may be there to be shot at or bombed.
std::optional<Spot> another_post(const Level& level, const Floor& floor, Spot from, Random& random) {
    Patrol patrol = patrol_from(level, floor, from);
    if (patrol.ways_in.empty() || patrol.ground.size() < least_elbow_room) return std::nullopt;
    std::erase_if(patrol.ground, [&](Spot spot) {
        const auto is_near = [&](Spot way_in) {
            return std::abs(way_in.cell.x - spot.cell.x) + std::abs(way_in.cell.y - spot.cell.y) < least_warning;
        };
        return level.tile(spot.cell).is_stairs() || level.tile(spot.cell).is_tube() ||
               std::ranges::any_of(patrol.ways_in, is_near) ||
               std::ranges::count(floor.objects, spot, &FloorObject::spot) > 0;
    });
    if (patrol.ground.empty()) return std::nullopt;
    return patrol.ground[random.below(static_cast<int>(patrol.ground.size()))];
}

void reorder_wards(FloorObject& boss, Random& random) {
    std::vector<std::optional<Ward>> wards{boss.wards.begin(), boss.wards.end()};
    if (!wards.front()) return;
    shuffle_by(random, wards);
    for (int phase = 0; phase < boss_phases; ++phase)
        boss.properties[std::string{ward_properties.at(phase)}] = name_of(wards[phase].value());
}

// Each plain enemy becomes another and moves, and each room that has any gains one more.
void rearrange_enemies(const Level& level, Floor& floor, Random& random) {
    std::set<Cell> reinforced;
    for (std::size_t index = 0, written = floor.objects.size(); index < written; ++index) {
        FloorObject& enemy = floor.objects[index];
        if (enemy.kind != ObjectKind::enemy) continue;
        if (is_boss(enemy.enemy)) reorder_wards(enemy, random);
        // A posted one's spirit may be what its room is about.
        if (enemy.enemy == EnemyKind::wisp && !enemy.posted) enemy.properties["spirit"] = any_name_of(random, spirits);
        const auto post = is_plain_enemy(enemy) ? another_post(level, floor, enemy.spot, random) : std::nullopt;
        if (!post) continue;
        enemy.spot = *post;
        enemy.properties["kind"] = any_name_of(random, plain_kinds);

        const Cell room = enemy.memo.room;
        const auto crowd = std::ranges::count_if(floor.objects, [&](const FloorObject& other) {
            return other.kind == ObjectKind::enemy && other.memo.room == room;
        });
        if (crowd >= most_after_reinforcing || !reinforced.insert(room).second) continue;
        if (const auto spare = another_post(level, floor, *post, random))
            floor.objects.push_back({ObjectKind::enemy, {}, *spare, {{"kind", any_name_of(random, plain_kinds)}}});
    }
}

// The gems change places, and the hearts that lay about are gone.
void rearrange_pickups(Level& level, Random& random) {
    std::erase_if(level.loot, [](const PlacedLoot& placed) { return placed.loot == Loot::heart; });
    std::vector<Loot> gems;
    for (const PlacedLoot& placed : level.loot)
        if (is_gem(placed.loot)) gems.push_back(placed.loot);
    shuffle_by(random, gems);
    for (auto next = gems.begin(); PlacedLoot & placed : level.loot)
        if (is_gem(placed.loot)) placed.loot = *next++;
}

// It holds nothing that opens a way, and no story hangs on it.
bool is_mere_treasure(const Floor& floor, const FloorObject& chest) {
    const Reward& reward = chest.reward;
    return chest.kind == ObjectKind::chest && !chest.sets && !floor.takes_two(chest.memo.room) &&
           (is_gem(reward.loot) || reward.loot == Loot::great_heart || reward.life || reward.item == Item::keen_sword);
}

void rearrange_chests(std::vector<Floor>& floors, Random& random) {
    std::vector<FloorObject*> chests;
    std::vector<FloorObject> before;
    for (Floor& floor : floors)
        for (FloorObject& object : floor.objects) {
            if (!is_mere_treasure(floor, object)) continue;
            chests.push_back(&object);
            before.push_back(object);
        }
    shuffle_by(random, before);
    for (std::size_t index = 0; index < chests.size(); ++index)
        for (const char* name : contents) {
            chests[index]->properties.erase(name);
            chests[index]->properties.insert(before[index].properties.extract(name));
        }
}

void harden(const Tuning& tuning, EnemyKind kind, Breed& breed) {
    constexpr int most = 999;
    breed.damage = std::min(breed.damage * tuning.second_damage_percent / 100, most);
    breed.rest = std::min(breed.rest * tuning.second_rest_percent / 100, most);
    if (is_boss(kind)) breed.health = std::clamp(breed.health * tuning.second_boss_percent / 100, 1, most);
}

} // namespace

Tower rearranged(Tower tower, int seed) {
    if (seed == 0) return tower;
    Random random{mix(static_cast<std::uint64_t>(seed))};
    std::vector<Floor> floors;
    floors.reserve(tower.floors.size());
    for (const auto& level : tower.floors)
        floors.push_back(*level->floor);
    rearrange_chests(floors, random);
    for (std::size_t index = 0; index < floors.size(); ++index) {
        Level level = *tower.floors[index];
        rearrange_enemies(level, floors[index], random);
        rearrange_pickups(level, random);
        finish(floors[index]);
        level.floor = std::make_shared<const Floor>(std::move(floors[index]));
        tower.floors[index] = std::make_shared<const Level>(std::move(level));
    }
    return tower;
}

Tuning hardened(Tuning tuning) {
    for (EnemyKind kind : every<EnemyKind>())
        harden(tuning, kind, tuning.enemies[kind]);
    for (NewEnemy& enemy : tuning.new_enemies)
        harden(tuning, enemy.base, enemy.breed);
    return tuning;
}

} // namespace two_swords
