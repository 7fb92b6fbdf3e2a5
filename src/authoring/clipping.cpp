#include <two_swords/authoring/clipping.hpp>

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/painting.hpp>

#include <ranges>

namespace two_swords {
namespace {

bool has_same_tiles(const Draft& draft, const Draft& source) {
    if (draft.folder != source.folder || draft.key != source.key || draft.layers.size() < source.layers.size())
        return false;
    for (std::size_t layer = 0; layer < source.layers.size(); ++layer)
        if (draft.layers[layer]->plane != source.layers[layer]->plane) return false;
    return true;
}

void paste_cell(Draft& draft, Cell to, const Draft& source, Cell from, Reflection reflection, bool with_tiles) {
    for (std::size_t layer = 0; with_tiles && layer < draft.layers.size(); ++layer)
        draft.put(layer, to, layer < source.layers.size() ? source.layers[layer]->at(from) : TileNumber{});
    for (Plane plane : every<Plane>()) {
        Content content = content_at(source, {from, plane});
        if (content.cover) content.cover = reflection.of(*content.cover);
        set_content(draft, {to, plane}, content);
    }
}

void remove_objects_within(Draft& draft, Rect area, Reflection reflection) {
    remove_objects_if(draft, [&](Spot spot) {
        const Cell cell = reflection.of(spot.cell, draft);
        return area.contains({cell.x, cell.y});
    });
}

} // namespace

Clipping copy_area(const Draft& draft, Rect area) {
    return {draft, intersection(area, draft.area())};
}

void paste(Draft& draft, const Clipping& clipping, Cell corner, Symmetry symmetry) {
    const Draft& source = clipping.from;
    const bool with_tiles = has_same_tiles(draft, source);
    const Point shift = Point{corner.x, corner.y} - clipping.area.corner();
    const Rect target = intersection(clipping.area.moved(shift), draft.area());
    // The reflections go first, so that where they overlap it is the clipping itself that shows.
    for (const Reflection reflection : std::views::reverse(reflections_of(symmetry))) {
        remove_objects_within(draft, target, reflection);
        for_each_cell(target, [&](Cell cell) {
            paste_cell(draft, reflection.of(cell, draft), source, {cell.x - shift.x, cell.y - shift.y}, reflection,
                       with_tiles);
        });
    }
    std::vector<DraftObject> copies;
    for (const auto& [key, object] : source.objects) {
        const Cell cell{object->spot.cell.x + shift.x, object->spot.cell.y + shift.y};
        if (!target.contains({cell.x, cell.y}) || !is_known(*object)) continue;
        copies.push_back(copy_of(*object, draft, {cell, object->spot.plane}));
    }
    place_objects(draft, copies, symmetry);
}

void clear_area(Draft& draft, Rect area, Symmetry symmetry) {
    for (const Reflection reflection : reflections_of(symmetry)) {
        remove_objects_within(draft, area, reflection);
        for_each_cell(intersection(area, draft.area()), [&](Cell cell) {
            const Cell cleared = reflection.of(cell, draft);
            for (Plane plane : every<Plane>())
                set_content(draft, {cleared, plane}, Content::bare(plane));
            for (std::size_t layer = 0; layer < draft.layers.size(); ++layer)
                if (!draft.type_of(draft.layers[layer]->at(cleared))) draft.put(layer, cleared, {});
        });
    }
}

} // namespace two_swords
