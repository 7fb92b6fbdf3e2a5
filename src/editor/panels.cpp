#include "panels.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords::editor {
namespace {

constexpr int problem_height = 13;
constexpr int most_problems_shown = 3;
constexpr Rect status_line{6, hint_bar_area.y + 4, canvas.w - 12, hint_bar_area.h - 4};
constexpr Rect verdict_area{status_line.right() - 92, status_line.y, 92, status_line.h};

std::vector<std::pair<Rect, EditorCommand>> toolbar_buttons(Editor& editor) {
    std::vector<std::pair<Rect, EditorCommand>> buttons;
    int x = toolbar_area.x + 6;
    for (EditorCommand& command : commands_of(editor)) {
        if (command.group == Group::menu || command.group == Group::keys_only) continue;
        if (!buttons.empty() && buttons.back().second.group != command.group) x += 14;
        buttons.emplace_back(Rect{x, toolbar_area.y + 4, button_side, button_side}, std::move(command));
        x += button_side + 1;
    }
    return buttons;
}

bool is_under(std::optional<Point> mouse, Rect area) {
    return mouse && area.contains(*mouse);
}

std::string words_for_no_problems(const Level& level) {
    return level.floor ? "No problems" : fmt::format("Ready for {}", level.spawns.size());
}

std::string cursor_words(const Editor& editor) {
    const Draft& draft = editor.draft();
    if (editor.view.look == Look::isometric) return "Drag to look around. V goes back to editing.";
    if (editor.tools.pasted()) return "Click to put it down, or press Esc.";
    if (const auto& area = editor.tools.selection())
        return fmt::format("{}x{}: Ctrl+C copies, Ctrl+X cuts, Delete clears.", area->w, area->h);
    if (!editor.cursor || !draft.contains(*editor.cursor)) return "P plays the level. F1 shows every key.";
    const Spot spot{*editor.cursor, editor.tools.plane_in_use()};
    const auto key = object_at(draft, spot);
    const auto tile = content_at(draft, spot).topmost();
    const Tile& whole = editor.preview.level().tile(spot.cell);
    const bool is_buried = spot.plane == Plane::lower && whole.is_plateau() && !whole.is_tube();
    return fmt::format("({}, {}) {} plane: {}{}", spot.cell.x + draft.origin.x, spot.cell.y + draft.origin.y,
                       name_of(spot.plane),
                       key    ? label_of(*draft.objects.at(*key), spot.plane)
                       : tile ? label_of(*tile, spot.plane)
                              : "Air",
                       is_buried ? ", under a plateau" : "");
}

} // namespace

std::optional<PanelButton> Panels::button_at(Point at) {
    if (toolbar_area.contains(at))
        for (const auto& [area, command] : toolbar_buttons(editor_))
            if (area.contains(at))
                return PanelButton{
                    area,
                    {command.label, command.shortcuts.empty() ? "" : command.shortcuts.front().name(), command.help},
                    command.enabled ? command.run : nullptr,
                    command.group == Group::toolbox};
    if (const PaletteEntry* entry = palette_for(editor_.draft()).entry_at(at))
        return PanelButton{entry->area,
                           {label_of(entry->swatch, editor_.tools.plane), "", std::string{help_on(entry->swatch)}},
                           [this, entry] { editor_.tools.take_swatch(entry->swatch); },
                           true};
    if (const Rect list = problem_list_area(); list.contains(at))
        return problem_button(std::clamp((at.y - list.y - 3) / problem_height, 0, list.h / problem_height - 1));
    if (verdict_area.contains(at) && !problems().empty())
        return PanelButton{verdict_area, {lists_problems_ ? "Hide the list" : "Show the list"}, [this] {
                               lists_problems_ = !lists_problems_;
                           }};
    return std::nullopt;
}

std::optional<Rect> Panels::button_beside(Rect from, Direction way) {
    std::optional<Rect> nearest;
    int least = 0;
    const auto consider = [&](Rect area) {
        const Point offset = area.centre() - from.centre();
        const int ahead = offset.x * step_x(way) + offset.y * step_y(way);
        const int aside = std::abs(is_horizontal(way) ? offset.y : offset.x);
        // Sideways it keeps to its row.
        if (ahead <= 0 || (is_horizontal(way) && aside > 0) || (nearest && ahead + aside >= least)) return;
        nearest = area;
        least = ahead + aside;
    };
    for (const auto& [area, command] : toolbar_buttons(editor_))
        consider(area);
    for (const PaletteEntry& entry : palette_for(editor_.draft()).entries)
        consider(entry.area);
    return nearest;
}

bool Panels::shows_map_at(Point at) const {
    return map_area.contains(at) && !problem_list_area().contains(at);
}

bool Panels::scroll_problems(Point at, int lines) {
    if (!problem_list_area().contains(at)) return false;
    first_problem_ = first_problem_shown() + lines;
    return true;
}

// Errors first, and before them all those of a version on disk.
std::vector<const Problem*> Panels::problems() const {
    std::vector<const Problem*> all;
    for (const auto* list : {&std::as_const(editor_.disk_problems), &editor_.preview.check().problems})
        for (const Problem& problem : *list)
            all.push_back(&problem);
    std::ranges::stable_sort(all, {}, &Problem::severity);
    return all;
}

int Panels::first_problem_shown() const {
    return std::clamp(first_problem_, 0, std::max(static_cast<int>(problems().size()) - most_problems_shown, 0));
}

// It keeps out of the way of a stroke.
Rect Panels::problem_list_area() const {
    const int lines = std::min(static_cast<int>(problems().size()), most_problems_shown);
    if (lines == 0 || !lists_problems_ || editor_.tools.is_pressed()) return {};
    const int height = lines * problem_height + 6;
    return {map_area.x + 2, map_area.bottom() - height - 1, map_area.w - 4, height};
}

PanelButton Panels::problem_button(int line) {
    const Rect list = problem_list_area();
    const Problem& problem = *problems().at(first_problem_shown() + line);
    return {{list.x + 3, list.y + 3 + line * problem_height, list.w - 6, problem_height},
            {in_words(name_of(problem.severity)), "", capitalised(problem.cause())},
            [this, problem] { go_to(problem); }};
}

void Panels::go_to(const Problem& problem) {
    const std::optional<Spot> spot = editor_.preview.check().spot_of(problem);
    if (!spot) return;
    if (editor_.view.look == Look::isometric) editor_.view.look = Look::art;
    editor_.view.centre_on(spot->cell);
    editor_.cursor = spot->cell;
    editor_.tools.plane = spot->plane;
}

void Panels::draw(const Ui& ui, std::optional<Point> mouse) {
    draw_problems(ui, mouse);
    draw_palette(ui, mouse);
    draw_toolbar(ui, mouse);
    draw_status(ui);
}

void Panels::draw_toolbar(const Ui& ui, std::optional<Point> mouse) {
    ui.gfx.fill(toolbar_area, colours::ink);
    draw_frame(ui, toolbar_area, Frame::small);
    for (const auto& [area, command] : toolbar_buttons(editor_)) {
        if (command.is_on)
            draw_frame(ui, area, Frame::highlight);
        else if (command.enabled && is_under(mouse, area))
            draw_frame(ui, area, Frame::button);
        draw_icon(ui, command.icon, area.centre(), {.tint = command.enabled ? white : with_alpha(colours::faint, 150)});
    }
}

void Panels::draw_palette(const Ui& ui, std::optional<Point> mouse) {
    ui.gfx.fill(palette_area, colours::ink);
    draw_frame(ui, palette_area, Frame::small);
    const Palette& palette = palette_for(editor_.draft());
    for (const auto& [words, at] : palette.headings)
        ui.text.draw(words, at, {.colour = colours::parchment});
    for (const PaletteEntry& entry : palette.entries) {
        const bool is_held = editor_.tools.uses_swatch() && is_kind_of(editor_.tools.swatch(), entry.swatch);
        ui.gfx.fill(entry.area.grown(-1), is_held                       ? colours::sun
                                          : is_under(mouse, entry.area) ? colours::faint
                                                                        : colours::dusk);
        squares_.draw(editor_.draft(), entry.swatch, editor_.preview.level(), entry.area.grown(-1));
        if (is_held) ui.gfx.outline(entry.area, colours::bright);
    }
}

void Panels::draw_problems(const Ui& ui, std::optional<Point> mouse) const {
    const Rect list = problem_list_area();
    if (list.empty()) return;
    draw_frame(ui, list, Frame::inset);
    const std::vector<const Problem*> all = problems();
    const int first = first_problem_shown();
    const int lines = list.h / problem_height;
    for (int line = 0; line < lines; ++line) {
        const Problem& problem = *all[first + line];
        const Rect area{list.x + 3, list.y + 3 + line * problem_height, list.w - 6, problem_height};
        if (is_under(mouse, area)) ui.gfx.fill(area, colours::dusk);
        draw_icon(ui, icon_of(problem.severity), {area.x + 8, area.centre().y});
        const std::string place =
            first + line < std::ssize(editor_.disk_problems) ? fmt::format("On disk, line {}: ", problem.line) : "";
        ui.text.draw_in(capitalised(place + problem.cause()), {area.x + 19, area.y, area.w - 32, area.h});
    }
    if (first > 0) draw_arrow(ui, {list.right() - 9, list.y + 8}, Direction::up);
    if (first + lines < std::ssize(all)) draw_arrow(ui, {list.right() - 9, list.bottom() - 9}, Direction::down);
}

void Panels::draw_status(const Ui& ui) const {
    draw_hint_bar(ui, std::span<const Hint>{});
    const EditedLevel& level = editor_.level;
    const std::string name = ui.text.shortened(as_utf8(level.file().filename().string()), 130, Face::bold);
    const Point at{status_line.x, status_line.centre().y - 4};
    const int width = ui.text.draw(name + (level.document().is_saved() ? "" : " *"), at, {Face::bold, colours::gold});
    ui.text.draw(fmt::format("{}x{}", level.draft().width, level.draft().height), at + Point{width + 8, 0},
                 {.colour = colours::soft});
    ui.text.draw_in(cursor_words(editor_), {200, status_line.y, verdict_area.x - 204, status_line.h},
                    {.colour = colours::parchment, .align = Align::centre});

    const auto verdict = [&](std::string_view icon, const std::string& words, Colour colour) {
        draw_labelled(ui, icon, words, {status_line.right(), at.y}, {.colour = colour, .align = Align::right});
    };
    const std::vector<const Problem*> all = problems();
    if (editor_.preview.is_check_due())
        verdict("ui/icon_hourglass", "Not checked", colours::soft);
    else if (all.empty())
        verdict("ui/icon_check", words_for_no_problems(editor_.preview.level()), colours::good);
    else
        verdict(icon_of(all.front()->severity), counted(static_cast<int>(all.size()), "problem"), colours::bright);
}

void draw_tooltip(const Ui& ui, const PanelButton& button) {
    constexpr int margin = 7;
    const Tooltip& tip = button.tip;
    const int heading =
        ui.text.width(tip.title, Face::bold) + (tip.key.empty() ? 0 : key_cap_width(ui.text, {tip.key}) + 8);
    const int width = std::max(heading, std::min(ui.text.width(tip.help), button.area.w > button_side ? 320 : 190));
    const int lines = static_cast<int>(ui.text.wrap(tip.help, width).size());
    Rect area{button.area.x, button.area.bottom() + 5, width + 2 * margin,
              2 * margin + 9 + lines * line_height(Face::plain) + (lines > 0 ? 1 : 0)};
    if (palette_area.contains(button.area.corner()))
        area = {palette_area.right() + 2, button.area.y - 2, area.w, area.h};
    if (button.area.w > button_side) area.y = button.area.y - area.h - 4;
    area.x = std::min(area.x, canvas.w - area.w - 2);
    area.y = std::min(area.y, hint_bar_area.y - area.h);
    draw_frame(ui, area, Frame::small);
    const Rect inside = area.grown(-margin);
    const int title = ui.text.draw(tip.title, inside.corner(), {Face::bold, colours::gold});
    if (!tip.key.empty()) draw_key_cap(ui, inside.corner() + Point{title + 8, -3}, {tip.key});
    ui.text.draw_wrapped(tip.help, {inside.x, inside.y + 14, inside.w, lines * line_height(Face::plain)});
}

} // namespace two_swords::editor
