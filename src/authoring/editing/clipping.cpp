#include <two_swords/authoring/clipping.hpp>

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/tiled/level_values.hpp>

#include <ranges>
#include <utility>

namespace two_swords {
namespace {

bool has_same_tiles(const Draft& draft, const Draft& source) {
    if (draft.folder != source.folder || draft.key != source.key || draft.layers.size() < source.layers.size())
        return false;
    for (std::size_t layer = 0; layer < source.layers.size(); ++layer)
        if (draft.layers[layer]->plane != source.layers[layer]->plane) return false;
    return true;
}

void paste_cell(Draft& draft, Cell to, const Clipping& clipping, Cell from, Reflection reflection, bool with_tiles) {
    const Draft& source = clipping.from;
    for (std::size_t layer = 0; with_tiles && layer < draft.layers.size(); ++layer) {
        const TileNumber tile = layer < source.layers.size() ? source.layers[layer]->at(from) : TileNumber{};
        draft.put(layer, to, source.key->is_own(tile) ? reflection.of(flipped(tile, clipping.lie)) : tile);
    }
    for (Plane plane : every<Plane>()) {
        Content content = content_at(source, {from, plane});
        if (const auto* feature = content.cover ? std::get_if<Feature>(&*content.cover) : nullptr)
            content.cover = reflection.of(TileType{as_flipped(*feature, clipping.lie)});
        set_content(draft, {to, plane}, content);
    }
}

// The reflections go first, so that where they overlap it is the clipping itself that shows.
void paste_cells(Draft& draft, const Clipping& clipping, Cell corner, Symmetry symmetry) {
    const bool with_tiles = has_same_tiles(draft, clipping.from);
    for (const Reflection reflection : std::views::reverse(reflections_of(symmetry)))
        for_each_cell(clipping.area, [&](Cell from) {
            if (const Cell to = clipping.place_of(from, corner); draft.contains(to))
                paste_cell(draft, reflection.of(to, draft), clipping, from, reflection, with_tiles);
        });
}

void clear_cells(Draft& draft, Rect area, Symmetry symmetry) {
    for (const Reflection reflection : reflections_of(symmetry))
        for_each_cell(intersection(area, draft.area()), [&](Cell cell) {
            const Cell cleared = reflection.of(cell, draft);
            for (Plane plane : every<Plane>())
                set_content(draft, {cleared, plane}, Content::bare(plane));
            for (std::size_t layer = 0; layer < draft.layers.size(); ++layer)
                if (!draft.type_of(draft.layers[layer]->at(cleared))) draft.put(layer, cleared, {});
        });
}

// Whatever can face some way faces down unless it says otherwise.
void twist_facing(DraftObject& object, const std::function<Direction(Direction)>& twisted) {
    const auto stated = parse_name<Direction>(object.property("facing"));
    const bool has_facing =
        object.type == "spawn" || object.type == "enemy" || canonical(object.property("needs")) == "one_way";
    if (const Direction way = stated.value_or(Direction::down); (stated || has_facing) && twisted(way) != way)
        set_property(object, "facing", {std::string{name_of(twisted(way))}});
}

bool is_in(Rect area, Cell cell) {
    return area.contains({cell.x, cell.y});
}

void remove_objects_within(Draft& draft, Rect area, Symmetry symmetry) {
    for (const Reflection reflection : reflections_of(symmetry))
        remove_objects_if(draft, [&](Spot spot) { return is_in(area, reflection.of(spot.cell, draft)); });
}

} // namespace

void Clipping::twist(Twist how) {
    constexpr std::uint32_t clockwise = TileNumber::diagonal_bit | TileNumber::x_bit;
    lie = flipped(lie, {how == Twist::turn          ? clockwise
                        : how == Twist::flip_across ? TileNumber::x_bit
                                                    : TileNumber::y_bit});
}

Cell Clipping::place_of(Cell cell, Cell corner) const {
    Point within{cell.x - area.x, cell.y - area.y};
    if (lie.flips_diagonally()) std::swap(within.x, within.y);
    return {corner.x + (lie.flips_x() ? size().x - 1 - within.x : within.x),
            corner.y + (lie.flips_y() ? size().y - 1 - within.y : within.y)};
}

Clipping copy_area(const Draft& draft, Rect area) {
    return {draft, intersection(area, draft.area())};
}

void paste(Draft& draft, const Clipping& clipping, Cell corner, Symmetry symmetry) {
    remove_objects_within(draft, intersection(clipping.place_at(corner), draft.area()), symmetry);
    paste_cells(draft, clipping, corner, symmetry);
    std::vector<DraftObject> copies;
    for (const auto& [key, object] : clipping.from.objects) {
        const Cell cell = clipping.place_of(object->spot.cell, corner);
        if (!is_in(clipping.area, object->spot.cell) || !draft.contains(cell) || !is_known(*object)) continue;
        twist_facing(copies.emplace_back(copy_of(*object, draft, {cell, object->spot.plane})),
                     [&](Direction way) { return as_flipped(way, clipping.lie); });
    }
    place_objects(draft, copies, symmetry);
}

void move_area(Draft& draft, const Clipping& clipping, Cell corner, Symmetry symmetry) {
    decltype(draft.objects) moving;
    for (const Reflection reflection : reflections_of(symmetry))
        for (const auto& [key, object] : clipping.from.objects) {
            const Cell seen = reflection.of(object->spot.cell, draft);
            if (!is_in(clipping.area, seen) || !draft.objects.contains(key)) continue;
            DraftObject& moved = moving.insert(draft.objects.extract(key)).position->second.edit();
            move_to(moved, {reflection.of(clipping.place_of(seen, corner), draft), moved.spot.plane}, draft);
            twist_facing(moved,
                         [&](Direction way) { return reflection.of(as_flipped(reflection.of(way), clipping.lie)); });
        }
    clear_cells(draft, clipping.area, symmetry);
    remove_objects_within(draft, clipping.place_at(corner), symmetry);
    paste_cells(draft, clipping, corner, symmetry);
    draft.objects.merge(moving);
}

void clear_area(Draft& draft, Rect area, Symmetry symmetry) {
    remove_objects_within(draft, area, symmetry);
    clear_cells(draft, area, symmetry);
}

} // namespace two_swords
