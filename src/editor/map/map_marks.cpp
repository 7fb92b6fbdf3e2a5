#include "map_picture.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/reshaping.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <algorithm>

namespace two_swords::editor {
namespace {

constexpr Paint ghostly{.tint = with_alpha(white, 170)};

void draw_lines_every(const Ui& ui, const Editor& editor, Point step, Colour colour, int thickness) {
    const Rect map = editor.view.on_canvas(editor.draft().area());
    const Rect shown = intersection(map, map_area);
    const int size = editor.view.cell_size();
    for (int x = map.x + step.x * size; x < shown.right(); x += step.x * size)
        if (x >= shown.x) ui.gfx.fill({x - thickness / 2, shown.y, thickness, shown.h}, colour);
    for (int y = map.y + step.y * size; y < shown.bottom(); y += step.y * size)
        if (y >= shown.y) ui.gfx.fill({shown.x, y - thickness / 2, shown.w, thickness}, colour);
}

void draw_axes(const Ui& ui, const Editor& editor) {
    const Rect map = editor.view.on_canvas(editor.draft().area(), editor.tools.plane_in_use());
    const Point middle = map.centre();
    const Colour colour = with_alpha(colours::bright, 150);
    const Symmetry symmetry = editor.tools.symmetry;
    if (symmetry == Symmetry::rotated) draw_icon(ui, "editor/symmetry_rotated", middle, ghostly);
    if (symmetry == Symmetry::left_right || symmetry == Symmetry::four_way)
        for (int y = map_area.y; y < map_area.bottom(); y += 6)
            if (map.contains({middle.x, y})) ui.gfx.fill({middle.x, y, 1, 3}, colour);
    if (symmetry == Symmetry::top_bottom || symmetry == Symmetry::four_way)
        for (int x = map_area.x; x < map_area.right(); x += 6)
            if (map.contains({x, middle.y})) ui.gfx.fill({x, middle.y, 3, 1}, colour);
}

void draw_box(const Ui& ui, Rect area, Colour colour) {
    ui.gfx.outline(area.grown(1), with_alpha(colours::ink, alpha_of(colour)));
    ui.gfx.outline(area, colour);
}

void draw_problem_marks(const Ui& ui, const Editor& editor) {
    const LevelCheck& check = editor.preview.check();
    for (const Problem& problem : check.problems)
        if (const auto spot = check.spot_of(problem)) {
            const Rect place = editor.view.on_canvas(*spot);
            draw_box(ui, place, problem.severity == Severity::error ? colours::bad : colours::sun);
            draw_icon(ui, icon_of(problem.severity), {place.right(), place.y - 1});
        }
}

void draw_pasted(const Ui& ui, const Editor& editor, TileSquares& squares, const Clipping& clipping) {
    const Cell corner = editor.tools.paste_corner(*editor.cursor);
    const Rect seen = editor.view.cells_seen();
    for_each_cell(clipping.area, [&](Cell from) {
        const Cell cell = clipping.place_of(from, corner);
        for (Plane plane : every<Plane>())
            if (seen.contains({cell.x, cell.y}))
                draw_content(squares, clipping.from, {from, plane}, editor.view.on_canvas(Spot{cell}), ghostly);
    });
    draw_box(ui, editor.view.on_canvas(clipping.place_at(corner)), colours::bright);
}

void draw_swatch_ghost(const Ui& ui, const Editor& editor, TileSquares& squares, Rect place) {
    if (!editor.tools.uses_swatch() || editor.tools.is_pressed()) return;
    if (const auto* tile = std::get_if<TileType>(&editor.tools.swatch()))
        return squares.draw(editor.draft(), *tile, place, ghostly);
    if (const auto* own = std::get_if<TileNumber>(&editor.tools.swatch())) return squares.draw(*own, place, ghostly);
    if (object_at(editor.draft(), {*editor.cursor, editor.tools.plane})) return;
    const std::string sprite = stamp_for(std::get<DraftObject>(editor.tools.swatch()), editor.preview.level()).sprite;
    draw_zoomed(ui.gfx, ui.gfx.sprite(sprite), place.centre(), editor.view.cell_size(), 0, ghostly);
}

void draw_cell_cursor(const Ui& ui, const Editor& editor, TileSquares& squares) {
    const Draft& draft = editor.draft();
    const Toolbox& tools = editor.tools;
    if (!editor.cursor || !draft.contains(*editor.cursor)) return;
    if (const Clipping* clipping = tools.pasted()) return draw_pasted(ui, editor, squares, *clipping);
    const Plane plane = tools.plane_in_use();
    draw_swatch_ghost(ui, editor, squares, editor.view.on_canvas(Spot{*editor.cursor, plane}));
    const bool is_mirrored = tools.tool() != Tool::picker && tools.tool() != Tool::select &&
                             !(reshapes(tools.tool()) && is_tower_floor(draft));
    for (const Reflection reflection : reflections_of(is_mirrored ? tools.symmetry : Symmetry::off)) {
        const Cell cell = reflection.of(*editor.cursor, draft);
        const Point line = is_tower_floor(draft) ? room_size(draft) : Point{1, 1};
        const Rect cells = tools.tool() == Tool::rows      ? Rect{0, cell.y - cell.y % line.y, draft.width, line.y}
                           : tools.tool() == Tool::columns ? Rect{cell.x - cell.x % line.x, 0, line.x, draft.height}
                                                           : Rect{cell.x, cell.y, 1, 1};
        draw_box(ui, editor.view.on_canvas(cells, plane),
                 with_alpha(plane == Plane::lower ? colours::bright : colours::moon,
                            reflection == Reflection{} ? 255 : 140));
    }
}

} // namespace

void draw_map_marks(const Ui& ui, const Editor& editor, TileSquares& squares) {
    if (editor.view.look == Look::isometric) return;
    const Clip clip{ui.gfx, map_area};
    if (editor.view.shows_grid) draw_lines_every(ui, editor, {1, 1}, with_alpha(colours::ink, 70), 1);
    if (const auto& floor = editor.preview.level().floor) {
        draw_lines_every(ui, editor, {floor->room_width, floor->room_height}, colours::ink, 3);
        draw_lines_every(ui, editor, {floor->room_width, floor->room_height}, colours::gold, 1);
    }
    ui.gfx.outline(editor.view.on_canvas(editor.draft().area()).grown(1), colours::faint);
    if (editor.study) editor.study->draw_heat(ui, editor.view, editor.draft());
    draw_axes(ui, editor);
    draw_links(ui, editor);
    draw_problem_marks(ui, editor);
    if (const auto& selection = editor.tools.selection()) {
        ui.gfx.fill(editor.view.on_canvas(*selection), with_alpha(colours::moon, 60));
        draw_box(ui, editor.view.on_canvas(*selection), ui.age / 20 % 2 == 0 ? colours::bright : colours::moon);
    }
    draw_cell_cursor(ui, editor, squares);
}

} // namespace two_swords::editor
