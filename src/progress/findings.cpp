#include <two_swords/progress/findings.hpp>

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

// A room with no ground to stand on only fills out the map.
bool is_real_room(const Level& level, Cell room) {
    return any_cell(level.floor->cells_of(room), [&](Cell cell) {
        return level.tile(cell).has_footing(Plane::lower) || level.tile(cell).has_footing(Plane::upper);
    });
}

void count_in(Share& share, bool is_found) {
    ++share.all;
    share.found += is_found ? 1 : 0;
}

} // namespace

Findings findings_in(const World& world) {
    const Floor& floor = floor_of(world);
    const auto counts = [&](Cell room) { return is_pair(world) || has_visited(world, room) || !floor.takes_two(room); };
    Findings findings;
    const Cell rooms = count_rooms(*world.level);
    for_each_cell(Rect{0, 0, rooms.x, rooms.y}, [&](Cell room) {
        if (is_real_room(*world.level, room) && counts(room)) count_in(findings.rooms, has_visited(world, room));
    });
    for (std::size_t index = 0; index < floor.objects.size(); ++index)
        if (const FloorObject& object = floor.objects[index];
            object.kind == ObjectKind::chest && counts(object.memo.room))
            count_in(object.secret ? findings.secrets : findings.chests, world.tower.done[index]);
    return findings;
}

} // namespace two_swords
