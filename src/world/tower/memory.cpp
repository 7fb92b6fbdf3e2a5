// What a floor remembers. In play it is bits, by index; on the way in and out it is names.
#include "tower.hpp"

namespace two_swords {
namespace {

std::size_t visit_bit(const World& world, Cell room) {
    return static_cast<std::size_t>(room.y * count_rooms(*world.level).x + room.x) % world.tower.visited.size();
}

Memo visit_memo(const Floor& floor, Cell room) {
    return {floor.number, room, "a visit"};
}

Memo wall_memo(const Floor& floor, Spot spot) {
    return floor.memo_at(name_of(Feature::cracked_wall), spot);
}

Memo treasure_memo(const World& world, int index) {
    const PlacedLoot& placed = world.level->loot[index];
    return floor_of(world).memo_at(name_of(placed.loot), placed.spot);
}

template <typename Visit>
void for_each_room(const World& world, Visit visit) {
    const Cell rooms = count_rooms(*world.level);
    for (int y = 0; y < rooms.y; ++y)
        for (int x = 0; x < rooms.x; ++x)
            visit(Cell{x, y});
}

template <typename T>
bool lists(const std::vector<T>& list, const T& item) {
    return std::ranges::find(list, item) != list.end();
}

template <typename T>
void list_once(std::vector<T>& list, const T& item) {
    if (!lists(list, item)) list.push_back(item);
}

void recall_objects(World& world, const Carried& carried) {
    const Floor& floor = floor_of(world);
    TowerState& tower = world.tower;
    for (int index = 0; index < std::ssize(floor.objects); ++index) {
        const FloorObject& object = floor.objects[index];
        if (object.kind == ObjectKind::save_point && object.memo == carried.save_point) tower.save_point = index;
        if (!lists(carried.memos, object.memo)) continue;
        tower.done.set(index);
        if (object.sets) tower.flags.set(*object.sets);
        // Keys are counted afresh, so that an edit which adds or removes a lock leaves the right number.
        if (object.kind == ObjectKind::key) ++tower.keys;
        if (object.reward.key) tower.keys += object.reward.count;
        if (object.need == Need::key) --tower.keys;
    }
    tower.keys = std::max(tower.keys, 0);
}

void recall_level(World& world, const Carried& carried) {
    const Level& level = *world.level;
    const Floor& floor = floor_of(world);
    for (int index = 0; index < std::ssize(level.loot); ++index)
        if (is_treasure(level.loot[index].loot) && lists(carried.memos, treasure_memo(world, index)))
            world.taken_loot.push_back({index, never});
    for (int index = 0; index < std::ssize(level.tiles); ++index)
        for (Plane plane : every<Plane>()) {
            const Spot spot{{index % level.width, index / level.width}, plane};
            if (level.tiles[index].feature[plane] == Feature::cracked_wall &&
                lists(carried.memos, wall_memo(floor, spot)))
                change_feature(world, spot, Feature::none);
        }
    for_each_room(world, [&](Cell room) {
        if (lists(carried.memos, visit_memo(floor, room))) note_visit(world, room);
    });
}

} // namespace

void recall(World& world, const Carried& carried) {
    const Floor& floor = floor_of(world);
    for (std::size_t flag = 0; flag < floor.flags.size(); ++flag)
        world.tower.flags.set(flag, lists(carried.flags, floor.flags[flag]));
    recall_objects(world, carried);
    recall_level(world, carried);
    world.tower.experience = carried.experience;
    world.tower.score = carried.score;
}

Carried carried_from(const World& world, Carried brought) {
    const Floor& floor = floor_of(world);
    const TowerState& tower = world.tower;
    for (std::size_t index = 0; index < floor.objects.size(); ++index)
        if (tower.done[index]) list_once(brought.memos, floor.objects[index].memo);
    for (const TakenLoot& taken : world.taken_loot)
        if (taken.returns == never) list_once(brought.memos, treasure_memo(world, taken.index));
    for (const FeatureChange& change : world.features)
        if (is_broken_wall(world, change)) list_once(brought.memos, wall_memo(floor, change.spot));
    for_each_room(world, [&](Cell room) {
        if (has_visited(world, room)) list_once(brought.memos, visit_memo(floor, room));
    });
    for (std::size_t flag = 0; flag < floor.flags.size(); ++flag)
        if (tower.flags[flag]) list_once(brought.flags, floor.flags[flag]);
    if (tower.save_point) brought.save_point = floor.objects[*tower.save_point].memo;
    brought.experience = tower.experience;
    brought.score = tower.score;
    return brought;
}

void note_visit(World& world, Cell room) {
    world.tower.visited.set(visit_bit(world, room));
}

bool has_visited(const World& world, Cell room) {
    return world.level->contains({room.x * floor_of(world).room_width, room.y * floor_of(world).room_height}) &&
           world.tower.visited[visit_bit(world, room)];
}

void set_flag(World& world, std::optional<int> flag, Events& events) {
    if (!flag || world.tower.flags[*flag]) return;
    world.tower.flags.set(*flag);
    events.add({.kind = EventKind::flag_set, .place = climber(world).body.place, .subject = *flag});
}

void mark_done(World& world, int object, Events& events) {
    world.tower.done.set(object);
    set_flag(world, floor_of(world).objects[object].sets, events);
}

} // namespace two_swords
