#include "floor_map.hpp"

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

std::string_view map_icon_of(const FloorObject& object, const Fixture& fixture) {
    // A chest that has yet to appear is something left to do, unless it is a secret.
    if (!fixture.present && (object.kind != ObjectKind::chest || object.secret)) return {};
    switch (object.kind) {
    case ObjectKind::door:
        if (fixture.on || object.need == Need::one_way || object.shuts) return {};
        return object.need == Need::key ? "tower_icons/map_lock" : "tower_icons/map_door";
    case ObjectKind::ware: return fixture.on || !object.reward.lasts() ? "" : "tower_icons/map_ware";
    case ObjectKind::chest: return fixture.on ? "" : "tower_icons/map_chest";
    case ObjectKind::npc: return object.look == NpcLook::sign ? "" : "tower_icons/map_npc";
    case ObjectKind::key: return "tower_icons/map_key";
    case ObjectKind::teleporter: return "tower_icons/map_teleporter";
    case ObjectKind::save_point: return "tower_icons/map_save";
    case ObjectKind::exit: return "tower_icons/map_exit";
    default: return {};
    }
}

Colour map_colour_of(const Tile& tile, bool is_current_room) {
    if (tile.terrain[Plane::lower] == Terrain::wall || tile.terrain[Plane::upper] == Terrain::wall)
        return is_current_room ? colours::parchment : colours::faint;
    if (tile.terrain[Plane::upper] != Terrain::air) return is_current_room ? 0xff8a6a70 : 0xff55507a;
    if (tile.terrain[Plane::lower] == Terrain::water) return 0xff2f5fa8;
    if (tile.feature[Plane::lower] == Feature::pit) return colours::ink;
    return is_current_room ? 0xff644658 : colours::dusk;
}

// Where a strip `length` long starts in a window: centred if it fits, and otherwise with `focus` in sight.
int map_offset(int window, int length, int focus) {
    return length <= window ? (window - length) / 2 : std::clamp(window / 2 - focus, window - length, 0);
}

// Like squared paper, a square to a room, which gives away nothing of the floor's shape.
void draw_map_rulings(Gfx& gfx, Rect window, Point origin, Point room) {
    for (int x = window.x + (origin.x - window.x) % room.x; x < window.right(); x += room.x)
        gfx.fill({x, window.y, 1, window.h}, colours::night);
    for (int y = window.y + (origin.y - window.y) % room.y; y < window.bottom(); y += room.y)
        gfx.fill({window.x, y, window.w, 1}, colours::night);
}

void draw_map_room(Gfx& gfx, const World& world, Cell room, Point origin, int scale) {
    const Rect cells = floor_of(world).cells_of(room);
    const auto colour_at = [&](int x, int y) {
        return map_colour_of(world.level->tile({x, y}), room == world.tower.room);
    };
    for (int y = cells.y; y < cells.bottom(); ++y)
        for (int x = cells.x, end = x; x < cells.right(); x = end) {
            while (end < cells.right() && colour_at(end, y) == colour_at(x, y))
                ++end;
            gfx.fill(Rect{x * scale, y * scale, (end - x) * scale, scale}.moved(origin), colour_at(x, y));
        }
}

} // namespace

// A cracked wall gives nothing away.
void FloorMap::mark_ways_on(const World& world, Cell room) {
    const Floor& floor = floor_of(world);
    const auto mark_beyond = [&](Spot spot, Direction way) {
        if (!world.level->tile(spot.cell).has_footing(spot.plane) || feature_at(world, spot) == Feature::cracked_wall)
            return;
        const auto beyond = walk_from(*world.level, spot, way);
        if (!beyond || has_visited(world, floor.room_of(beyond->cell)) ||
            is_solid(world.level->tile(spot.cell).scenery[spot.plane]))
            return;
        const Cell unseen = floor.room_of(beyond->cell);
        const Point middle = floor.cells_of(unseen).centre();
        landmarks_.push_back(
            {{middle.x, middle.y}, floor.takes_two(unseen) ? "tower_icons/map_pair" : "tower_icons/map_unseen"});
    };
    for_each_cell(floor.cells_of(room), [&](Cell cell) {
        for (Direction way : every<Direction>())
            for (Plane plane : every<Plane>())
                mark_beyond({cell, plane}, way);
    });
}

void FloorMap::survey(const World& world) {
    const Floor& floor = floor_of(world);
    const Cell count = count_rooms(*world.level);
    rooms_.clear();
    landmarks_.clear();
    findings_ = findings_in(world);
    for (int index = 0; index < std::ssize(world.level->loot); ++index) {
        const PlacedLoot& placed = world.level->loot[index];
        const bool is_marked = !landmarks_.empty() && landmarks_.back().cell == placed.spot.cell;
        if ((is_gem(placed.loot) || placed.loot == Loot::great_heart) && !is_marked &&
            placed_loot_present(world, index) && has_visited(world, floor.room_of(placed.spot.cell)))
            landmarks_.push_back({placed.spot.cell, "tower_icons/map_gem"});
    }
    for (int place = 0; place < count.x * count.y; ++place) {
        const Cell room{place % count.x, place / count.x};
        if (!has_visited(world, room)) continue;
        rooms_.push_back(room);
        mark_ways_on(world, room);
        for (const Fixture& fixture : fixtures_in(world, room))
            if (const auto icon = map_icon_of(object_of(world, fixture), fixture); !icon.empty())
                landmarks_.push_back({fixture.spot.cell, icon});
    }
    for (std::size_t index = 0; index < floor.objects.size(); ++index) {
        const FloorObject& object = floor.objects[index];
        if (object.kind == ObjectKind::enemy && is_boss(object.enemy) && !world.tower.done[index] &&
            has_visited(world, object.memo.room))
            landmarks_.push_back({object.spot.cell, "tower_icons/map_boss"});
    }
}

void FloorMap::draw(const Ui& ui, Rect area, const World& world) const {
    draw_frame(ui, area, Frame::inset);
    const Rect window = area.grown(-2);
    const Clip clip{ui.gfx, window};
    const Level& level = *world.level;
    const int scale = std::clamp(std::min(window.w / level.width, window.h / level.height), 3, 6);
    const auto mark_of = [&](Participant who) {
        const Point at = world.hero(who).body.place.at.rounded();
        return Point{at.x * scale / tile_size, at.y * scale / tile_size};
    };
    const Point focus = mark_of(Participant::one);
    const Point origin = window.corner() + Point{map_offset(window.w, level.width * scale, focus.x),
                                                 map_offset(window.h, level.height * scale, focus.y)};
    draw_map_rulings(ui.gfx, window, origin, {floor_of(world).room_width * scale, floor_of(world).room_height * scale});
    for (const Cell room : rooms_) {
        const Rect cells = floor_of(world).cells_of(room);
        const Rect shown = Rect{cells.x * scale, cells.y * scale, cells.w * scale, cells.h * scale}.moved(origin);
        if (!intersection(shown, window).empty()) draw_map_room(ui.gfx, world, room, origin, scale);
    }
    for (const Landmark& landmark : landmarks_)
        draw_icon(ui, landmark.icon,
                  origin + Point{landmark.cell.x * scale + scale / 2, landmark.cell.y * scale + scale / 2});
    if (is_pair(world)) draw_icon(ui, "tower_icons/map_partner", origin + mark_of(Participant::two));
    draw_icon(ui, "tower_icons/map_hero", origin + focus);
}

} // namespace two_swords
