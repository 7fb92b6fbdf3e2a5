// What a floor remembers. In play it is bits, by index; on the way in and out it is names.
#include "tower.hpp"

#include <set>
#include <tuple>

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
    for_each_cell(Rect{0, 0, rooms.x, rooms.y}, visit);
}

struct MemoOrder {
    bool operator()(const Memo& a, const Memo& b) const {
        return std::tie(a.floor, a.room.x, a.room.y, a.what) < std::tie(b.floor, b.room.x, b.room.y, b.what);
    }
};

// A floor may have a million cracked walls to look up.
using MemoSet = std::set<Memo, MemoOrder>;

void recall_objects(World& world, const MemoSet& memos, const Memo& save_point) {
    const Floor& floor = floor_of(world);
    TowerState& tower = world.tower;
    for (int index = 0; index < std::ssize(floor.objects); ++index) {
        const FloorObject& object = floor.objects[index];
        if (object.kind == ObjectKind::save_point && object.memo == save_point) tower.save_point = index;
        if (!memos.contains(object.memo)) continue;
        tower.done.set(index);
        // A teleporter or an exit is done once it wakes, but sets its flag only when it is used.
        const bool only_woken = object.kind == ObjectKind::teleporter || object.kind == ObjectKind::exit;
        if (object.sets && !only_woken) tower.flags.set(*object.sets);
        // Keys are counted afresh, so that an edit which adds or removes a lock leaves the right number.
        if (object.kind == ObjectKind::key) ++tower.keys;
        if (object.reward.key) tower.keys += object.reward.count;
        if (object.need == Need::key) --tower.keys;
    }
    tower.keys = std::max(tower.keys, 0);
}

void recall_level(World& world, const MemoSet& memos) {
    const Level& level = *world.level;
    const Floor& floor = floor_of(world);
    for (int index = 0; index < std::ssize(level.loot); ++index)
        if (is_treasure(level.loot[index].loot) && memos.contains(treasure_memo(world, index)))
            world.taken_loot.add({index, never});
    for_each_cell(level.area(), [&](Cell cell) {
        for (Plane plane : every<Plane>())
            if (level.tile(cell).feature[plane] == Feature::cracked_wall &&
                memos.contains(wall_memo(floor, {cell, plane})))
                change_feature(world, {cell, plane}, Feature::none);
    });
    for_each_room(world, [&](Cell room) {
        if (memos.contains(visit_memo(floor, room))) note_visit(world, room);
    });
}

} // namespace

void recall(World& world, const Carried& carried) {
    const Floor& floor = floor_of(world);
    for (std::size_t flag = 0; flag < floor.flags.size(); ++flag)
        world.tower.flags.set(flag, carried.has_flag(floor.flags[flag]));
    const MemoSet memos{carried.memos.begin(), carried.memos.end()};
    recall_objects(world, memos, carried.save_point);
    recall_level(world, memos);
    world.tower.experience = carried.experience;
    world.tower.score = carried.score;
}

Carried carried_from(const World& world, Carried brought) {
    const Floor& floor = floor_of(world);
    const TowerState& tower = world.tower;
    MemoSet known{brought.memos.begin(), brought.memos.end()};
    const auto remember = [&](const Memo& memo) {
        if (known.insert(memo).second) brought.memos.push_back(memo);
    };
    for (std::size_t index = 0; index < floor.objects.size(); ++index)
        if (tower.done[index]) remember(floor.objects[index].memo);
    for (const TakenLoot& taken : world.taken_loot.in_order)
        if (taken.returns == never) remember(treasure_memo(world, taken.index));
    for (const FeatureChange& change : world.features)
        if (is_broken_wall(world, change)) remember(wall_memo(floor, change.spot));
    for_each_room(world, [&](Cell room) {
        if (has_visited(world, room)) remember(visit_memo(floor, room));
    });
    for (std::size_t flag = 0; flag < floor.flags.size(); ++flag)
        if (tower.flags[flag]) brought.set_flag(floor.flags[flag]);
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
    events.add({.kind = EventKind::flag_set, .place = world.hero(Participant::one).body.place, .subject = *flag});
}

void mark_done(World& world, int object, Events& events) {
    world.tower.done.set(object);
    set_flag(world, floor_of(world).objects[object].sets, events);
}

} // namespace two_swords
