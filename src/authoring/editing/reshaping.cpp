#include <two_swords/authoring/reshaping.hpp>

#include "tmx_elements.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/world/level.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

// Lines added before `at`, or if `count` is below zero, removed from `at` on.
struct Splice {
    Line line = Line::row;
    int at = 0;
    int count = 0;
    bool copies = false; // New lines are like the one at `at`, rather than empty.

    template <typename T>
    void apply(std::vector<T>& lines, const T& blank) const {
        if (count < 0)
            lines.erase(lines.begin() + at, lines.begin() + at - count);
        else
            lines.insert(lines.begin() + at, count, T{copies ? lines[at] : blank});
    }
};

int length_in(const Draft& draft, Line line) {
    return line == Line::row ? draft.height : draft.width;
}

void splice_overhang(DraftLayer& layer, const Splice& splice) {
    if (layer.overhang->empty()) return;
    const auto place = splice.line == Line::row ? &Cell::y : &Cell::x;
    auto& tiles = layer.overhang.edit();
    std::erase_if(tiles, [&](const auto& tile) {
        return tile.first.*place >= splice.at && tile.first.*place < splice.at - splice.count;
    });
    for (auto& [cell, bits] : tiles)
        if (cell.*place >= splice.at) cell.*place += splice.count;
}

void splice_objects(Draft& draft, const Splice& splice) {
    const auto place_of = [&](Spot spot) { return splice.line == Line::row ? spot.cell.y : spot.cell.x; };
    remove_objects_if(
        draft, [&](Spot spot) { return place_of(spot) >= splice.at && place_of(spot) < splice.at - splice.count; });
    for (auto& [key, object] : draft.objects) {
        const int place = place_of(object->spot);
        if (place < splice.at) continue;
        const int steps = std::max(splice.count, splice.at - place);
        const Cell cell =
            next_to(object->spot.cell, splice.line == Line::row ? Direction::down : Direction::right, steps);
        move_to(object.edit(), {cell, object->spot.plane}, draft);
    }
}

void splice_pictures(Draft& draft, const Splice& splice) {
    const bool is_row = splice.line == Line::row;
    const char* offset = is_row ? "offsety" : "offsetx";
    const double cell = is_row ? draft.grid.y : draft.grid.x;
    const double cut = (splice.at + (is_row ? draft.origin.y : draft.origin.x)) * cell;
    draft.edit_map([&](XmlElement& map) {
        for_each_element(map, [&](XmlElement& node) {
            if (is_named(node, "imagelayer") &&
                (splice.at == 0 || parse_decimal(attribute_or_empty(node, offset)).value_or(0) >= cut))
                add_to_attribute(node, offset, splice.count * cell);
        });
    });
}

void splice_draft(Draft& draft, const Splice& splice) {
    const int length = length_in(draft, splice.line) + splice.count;
    if (splice.count == 0 || length < 1 || length > max_map_side) return;
    for (Shared<DraftLayer>& layer : draft.layers) {
        if (splice.line == Line::row)
            splice.apply(layer.edit().rows, Shared{DraftLayer::Row(draft.width)});
        else
            for (Shared<DraftLayer::Row>& row : layer.edit().rows)
                splice.apply(row.edit(), std::uint32_t{0});
        splice_overhang(layer.edit(), splice);
    }
    (splice.line == Line::row ? draft.height : draft.width) = length;
    splice_objects(draft, splice);
    splice_pictures(draft, splice);
}

// The further one goes first, so that the nearer is still where it was.
void splice_both_sides(Draft& draft, Splice splice, Symmetry symmetry) {
    const int length = length_in(draft, splice.line);
    if (splice.at < 0 || splice.at >= length) return;
    const bool is_flipped = std::ranges::any_of(reflections_of(symmetry), [&](Reflection reflection) {
        return splice.line == Line::row ? reflection.flips_y : reflection.flips_x;
    });
    const int across = is_flipped ? length - 1 - splice.at : splice.at;
    const int nearer = std::min(splice.at, across);
    splice.at = std::max(splice.at, across);
    splice_draft(draft, splice);
    if (std::exchange(splice.at, nearer) != nearer) splice_draft(draft, splice);
}

void resize_along(Draft& draft, Line line, int length, int anchor) {
    const int more = std::clamp(length, 1, max_map_side) - length_in(draft, line);
    const int before = more * anchor / 2;
    const int after = more - before;
    splice_draft(draft, {line, length_in(draft, line) + std::min(after, 0), after});
    splice_draft(draft, {line, 0, before});
}

} // namespace

void insert_line(Draft& draft, Line line, int index, Symmetry symmetry) {
    splice_both_sides(draft, {line, index, 1, true}, symmetry);
}

void delete_line(Draft& draft, Line line, int index, Symmetry symmetry) {
    splice_both_sides(draft, {line, index, -1}, symmetry);
}

void insert_rooms(Draft& draft, Line line, int index, Point room) {
    const bool is_row = line == Line::row;
    const int side = is_row ? room.y : room.x;
    const int before = length_in(draft, line);
    if (index < 0 || index * side > before) return;
    splice_draft(draft, {line, index * side, side});
    for (int along = 0; length_in(draft, line) > before && along < (is_row ? draft.width : draft.height);
         along += is_row ? room.x : room.y) {
        const Rect cells{is_row ? along : index * side, is_row ? index * side : along, room.x, room.y};
        paint_rectangle(draft, {Terrain::wall}, cells);
        paint_rectangle(draft, {Terrain::floor}, cells.grown(-1));
    }
}

void delete_rooms(Draft& draft, Line line, int index, Point room) {
    const int side = line == Line::row ? room.y : room.x;
    if (index >= 0 && (index + 1) * side <= length_in(draft, line)) splice_draft(draft, {line, index * side, -side});
}

void resize_by_rooms(Draft& draft, Point rooms, Point anchor, Point room) {
    const Point had{(draft.width + room.x - 1) / room.x, (draft.height + room.y - 1) / room.y};
    resize(draft, {had.x * room.x, had.y * room.y}, {});
    const auto along = [&](Line line, int now, int wanted, int fixed) {
        const int before = (wanted - now) * fixed / 2;
        for (; now < wanted - before; ++now)
            insert_rooms(draft, line, now, room);
        for (; now > wanted - before; --now)
            delete_rooms(draft, line, now - 1, room);
        for (int count = 0; count < std::abs(before); ++count)
            (before > 0 ? insert_rooms : delete_rooms)(draft, line, 0, room);
    };
    along(Line::column, had.x, rooms.x, anchor.x);
    along(Line::row, had.y, rooms.y, anchor.y);
}

Point room_size(const Draft& floor) {
    const auto side = [&](const char* name, int usual) {
        const std::int64_t cells = parse_integer(trim(floor.property(name))).value_or(usual);
        return cells >= Floor::least_room_side && cells <= Floor::most_room_side ? static_cast<int>(cells) : usual;
    };
    return {side("room_width", Floor{}.room_width), side("room_height", Floor{}.room_height)};
}

void resize(Draft& draft, Point size, Point anchor) {
    resize_along(draft, Line::column, size.x, anchor.x);
    resize_along(draft, Line::row, size.y, anchor.y);
}

} // namespace two_swords
