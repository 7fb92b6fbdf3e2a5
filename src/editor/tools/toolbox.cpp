#include "toolbox.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/own_tiles.hpp>
#include <two_swords/authoring/reshaping.hpp>
#include <two_swords/world/level.hpp>

#include <algorithm>
#include <utility>

namespace two_swords::editor {
namespace {

// With a value for whatever it must have, and a spawn looking toward the middle.
DraftObject ready_to_place(const DraftObject& swatch, const Draft& draft, Spot spot) {
    DraftObject object = copy_of(swatch, draft, spot);
    if (object.type == "spawn" && object.property("facing").empty())
        set_property(object, "facing", {2 * spot.cell.x < draft.width ? "right" : "left"});
    if (const ObjectSort* sort = find_object_sort(object.type))
        for (const ObjectProperty& property : sort->properties)
            if (property.required && !property.choices.empty() && object.property(property.name).empty())
                set_property(object, property.name, {std::string{property.choices.front()}});
    return object;
}

// An object put inside a plateau, or in the air, was meant for the other plane.
Spot with_footing(const Draft& draft, Spot spot) {
    const Tile tile{
        layered(content_at(draft, {spot.cell}).ground, content_at(draft, {spot.cell, Plane::upper}).ground)};
    const Plane other = spot.plane == Plane::lower ? Plane::upper : Plane::lower;
    return !tile.has_footing(spot.plane) && tile.has_footing(other) ? Spot{spot.cell, other} : spot;
}

Cell nearest_within(const Draft& draft, Cell cell) {
    return {std::clamp(cell.x, 0, draft.width - 1), std::clamp(cell.y, 0, draft.height - 1)};
}

} // namespace

void Toolbox::take_tool(Tool tool) {
    tool_ = tool;
    is_pasting_ = false;
    if (tool != Tool::select) selection_.reset();
}

void Toolbox::take_swatch(Swatch swatch) {
    swatch_ = std::move(swatch);
    take_tool(paints(tool_) && !std::holds_alternative<DraftObject>(swatch_) ? tool_ : Tool::brush);
}

Brush Toolbox::brush() const {
    const auto* tile = std::get_if<TileType>(&swatch_);
    const auto* own = std::get_if<TileNumber>(&swatch_);
    const Brush painting{tile && uses_swatch() ? std::optional{*tile} : std::nullopt, plane, symmetry,
                         own && uses_swatch() ? *own : TileNumber{}};
    // Taking away works on the plane that making would, so that the right button undoes a slip of the left.
    return grip_ && grip_->intent == Intent::remove ? Brush{std::nullopt, painting.plane_painted(), symmetry}
                                                    : painting;
}

Plane Toolbox::plane_in_use() const {
    return is_pasting_ || tool_ == Tool::select || reshapes(tool_) ? Plane::lower : brush().plane_painted();
}

void Toolbox::press(Document& document, Cell cell, Intent intent) {
    if (grip_) return;
    if (is_pasting_) {
        if (intent == Intent::make)
            document.change([&](Draft& draft) { paste(draft, *clipping_, paste_corner(cell), symmetry); });
        is_pasting_ = false;
        return;
    }
    if (tool_ == Tool::picker) return pick(document.draft(), cell);
    grip_ = Grip{intent, cell, cell};
    document.begin_stroke();
    document.change([&](Draft& draft) { begin(draft); });
}

void Toolbox::begin(Draft& draft) {
    const Cell cell = grip_->start;
    const bool makes = grip_->intent == Intent::make;
    if (tool_ == Tool::select) {
        if (makes && selection_ && selection_->contains({cell.x, cell.y}))
            grip_->selection = selection_;
        else
            selection_.reset();
    } else if (reshapes(tool_)) {
        reshape(draft);
    } else if (tool_ == Tool::hand || (uses_swatch() && std::holds_alternative<DraftObject>(swatch_))) {
        if (draft.contains(cell)) begin_on_object(draft);
    } else {
        (tool_ == Tool::fill ? paint_fill : paint_cell)(draft, brush(), cell);
    }
}

void Toolbox::reshape(Draft& draft) const {
    const bool makes = grip_->intent == Intent::make;
    const bool is_row = tool_ == Tool::rows;
    const Line line = is_row ? Line::row : Line::column;
    const int index = is_row ? grip_->start.y : grip_->start.x;
    if (!is_tower_floor(draft)) return (makes ? insert_line : delete_line)(draft, line, index, symmetry);
    const Point room = room_size(draft);
    if (draft.contains(grip_->start))
        (makes ? insert_rooms : delete_rooms)(draft, line, index / (is_row ? room.y : room.x), room);
}

// It is kept on the map, and if it is too large for that, stays as it is.
void Toolbox::move_selection(Document& document, const Clipping& clipping, Cell corner) {
    const Point room{document.draft().width - clipping.size().x, document.draft().height - clipping.size().y};
    if (room.x < 0 || room.y < 0) return;
    corner = {std::clamp(corner.x, 0, room.x), std::clamp(corner.y, 0, room.y)};
    selection_ = clipping.place_at(corner);
    if (selection_ != clipping.area || clipping.lie != TileNumber{})
        document.change([&](Draft& draft) { move_area(draft, clipping, corner, symmetry); });
}

void Toolbox::twist(Document& document, Twist how) {
    if (is_pasting_) return clipping_->twist(how);
    if (!selection_) return;
    Clipping clipping = copy_area(document.draft(), *selection_);
    clipping.twist(how);
    const Rect area = clipping.area;
    move_selection(document, clipping,
                   {area.x + (area.w - clipping.size().x) / 2, area.y + (area.h - clipping.size().y) / 2});
}

void Toolbox::begin_on_object(Draft& draft) {
    const Spot spot = with_footing(draft, {grip_->start, plane});
    const std::optional<ObjectKey> there = object_at(draft, spot);
    if (grip_->intent == Intent::remove) {
        if (there) remove_object(draft, *there, symmetry);
        return;
    }
    grip_->was_there = there && (tool_ == Tool::hand || (draft.objects.at(*there)->spot == spot &&
                                                         is_kind_of(*draft.objects.at(*there), swatch_)));
    if (grip_->was_there) grip_->object = there;
    if (grip_->was_there || tool_ == Tool::hand || std::ssize(draft.objects) >= max_objects) return;
    const DraftObject& chosen = std::get<DraftObject>(swatch_);
    grip_->object = place_object(draft, ready_to_place(chosen, draft, spot), symmetry);
    if (chosen.type == "teleporter") pair_loose_teleporters(draft);
}

void Toolbox::drag(Document& document, Cell cell) {
    if (!grip_ || cell == grip_->last) return;
    grip_->has_moved = true;
    carry_on(document, cell);
    grip_->last = cell;
}

void Toolbox::carry_on(Document& document, Cell cell) {
    const bool is_painting = tool_ == Tool::eraser || (uses_swatch() && !std::holds_alternative<DraftObject>(swatch_));
    if (grip_->object) {
        // From the start each time, so that a twin is not lost when the two pass through one cell.
        document.restart_stroke();
        document.change([&](Draft& draft) {
            begin_on_object(draft);
            const Spot to{nearest_within(draft, cell), draft.objects.at(*grip_->object)->spot.plane};
            move_object(draft, *grip_->object, to, symmetry);
        });
    } else if (const std::optional<Rect> from = grip_->selection) {
        document.restart_stroke();
        move_selection(document, copy_area(document.draft(), *from),
                       {from->x + cell.x - grip_->start.x, from->y + cell.y - grip_->start.y});
    } else if (tool_ == Tool::select && grip_->intent == Intent::make) {
        const Draft& draft = document.draft();
        selection_ = cells_between(nearest_within(draft, grip_->start), nearest_within(draft, cell));
    } else if (is_painting && tool_ == Tool::rectangle) {
        document.restart_stroke();
        document.change([&](Draft& draft) { paint_rectangle(draft, brush(), cells_between(grip_->start, cell)); });
    } else if (is_painting && tool_ != Tool::fill) {
        document.change([&](Draft& draft) { paint_line(draft, brush(), grip_->last, cell); });
    }
}

std::optional<ObjectKey> Toolbox::release(Document& document) {
    if (!grip_) return std::nullopt;
    const Grip grip = *std::exchange(grip_, std::nullopt);
    document.end_stroke();
    if (tool_ == Tool::select && !grip.has_moved && grip.intent == Intent::make &&
        document.draft().contains(grip.start))
        selection_ = cells_between(grip.start, grip.start);
    return grip.was_there && !grip.has_moved ? grip.object : std::nullopt;
}

void Toolbox::pick(const Draft& draft, Cell cell) {
    if (!draft.contains(cell)) return;
    if (const auto key = object_at(draft, {cell, plane})) return take_swatch(*draft.objects.at(*key));
    if (const TileNumber own = own_tile_at(draft, {cell, plane}); !own.empty()) return take_swatch(own);
    take_swatch(content_at(draft, {cell, plane}).topmost().value_or(*content_at(draft, {cell}).topmost()));
}

void Toolbox::select(Rect area) {
    take_tool(Tool::select);
    selection_ = area;
}

void Toolbox::copy(const Draft& draft) {
    if (selection_) clipping_ = copy_area(draft, *selection_);
}

void Toolbox::clear_selected(Document& document) const {
    if (selection_) document.change([&](Draft& draft) { clear_area(draft, *selection_, symmetry); });
}

void Toolbox::begin_pasting() {
    is_pasting_ = can_paste();
    selection_.reset();
}

Cell Toolbox::paste_corner(Cell cursor) const {
    return {cursor.x - (clipping_->size().x - 1) / 2, cursor.y - (clipping_->size().y - 1) / 2};
}

bool Toolbox::cancel(Document& document) {
    const bool was_busy = grip_ || is_pasting_ || selection_;
    document.restart_stroke();
    document.end_stroke();
    grip_.reset();
    selection_.reset();
    is_pasting_ = false;
    return was_busy;
}

} // namespace two_swords::editor
