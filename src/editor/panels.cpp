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
constexpr int most_problem_lines = 6; // Unless the first alone takes more.
constexpr int problem_width = map_area.w - 42;
constexpr Rect status_line{6, hint_bar_area.y + 4, canvas.w - 12, hint_bar_area.h - 4};
constexpr Rect verdict_area{status_line.right() - 92, status_line.y, 92, status_line.h};

std::vector<std::pair<Rect, EditorCommand>> toolbar_buttons(Editor& editor) {
    std::vector<std::pair<Rect, EditorCommand>> buttons;
    int x = toolbar_area.x + 6;
    for (EditorCommand& command : commands_of(editor)) {
        if (command.group == Group::menu || command.group == Group::keys_only) continue;
        if (!buttons.empty() && buttons.back().second.group != command.group) x += 7;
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

// For one that is not in the map as it is being edited.
std::string place_of_problem(const Editor& editor, const Problem& problem, bool is_on_disk) {
    if (is_on_disk) return fmt::format("On disk, line {}: ", problem.line);
    if (problem.file.filename() == editor.level.file().filename()) return {};
    return fmt::format("In {}{}: ", printable(problem.file.filename().string()),
                       problem.line > 0 ? fmt::format(", line {}", problem.line) : "");
}

std::string cursor_words(const Editor& editor) {
    const Draft& draft = editor.draft();
    if (editor.view.look == Look::isometric) return "Drag to look around. V goes back to editing.";
    if (editor.tools.pasted()) return "Click to put it down. X and Y flip it, and Z turns it.";
    if (const auto& area = editor.tools.selection())
        return fmt::format("{}x{}: drag it. X, Y flip. Z turns. Ctrl+C copies.", area->w, area->h);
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
    if (const Palette palette = editor_.palette(); const PaletteEntry* entry = palette.entry_at(at))
        return PanelButton{entry->area,
                           {label_of(entry->swatch, editor_.tools.plane), "", std::string{help_on(entry->swatch)}},
                           [this, swatch = entry->swatch] { editor_.tools.take_swatch(swatch); },
                           true};
    for (const ShownProblem& shown : problems_shown())
        if (shown.area.contains(at))
            return PanelButton{shown.area, {}, [this, problem = *shown.problem] { go_to(problem); }};
    if (study_area().contains(at))
        return PanelButton{study_area(), {}, [this] { editor_.study.value().fold_or_unfold(); }};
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
    for (const PaletteEntry& entry : editor_.palette().entries)
        consider(entry.area);
    return nearest;
}

bool Panels::shows_map_at(Point at) const {
    return map_area.contains(at) && !problem_list_area().contains(at) && !study_area().contains(at);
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
    return std::clamp(first_problem_, 0, std::max(static_cast<int>(problems().size()) - 1, 0));
}

// Each is shown whole. They keep out of the way of a stroke.
std::vector<Panels::ShownProblem> Panels::problems_shown() const {
    std::vector<ShownProblem> shown;
    if (!lists_problems_ || editor_.tools.is_pressed()) return shown;
    const std::vector<const Problem*> all = problems();
    int lines = 0;
    int height = 0;
    for (int index = first_problem_shown(); index < std::ssize(all) && shown.size() < most_problems_shown; ++index) {
        std::string words = capitalised(
            place_of_problem(editor_, *all[index], index < std::ssize(editor_.disk_problems)) + all[index]->cause());
        const int own_lines = static_cast<int>(editor_.context.text.wrap(words, problem_width).size());
        lines += own_lines;
        if (lines > most_problem_lines && !shown.empty()) break;
        shown.push_back(
            {all[index],
             std::move(words),
             {map_area.x + 5, height, map_area.w - 10, problem_height + (own_lines - 1) * line_height(Face::plain)}});
        height += shown.back().area.h;
    }
    for (ShownProblem& each : shown)
        each.area.y += map_area.bottom() - 4 - height;
    return shown;
}

Rect Panels::problem_list_area() const {
    const std::vector<ShownProblem> shown = problems_shown();
    return shown.empty() ? Rect{} : rect_around(shown.front().area, shown.back().area).grown(3);
}

Rect Panels::study_area() const {
    return editor_.study && !editor_.tools.is_pressed()
               ? editor_.study->panel_area(editor_.context.text, editor_.draft())
               : Rect{};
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
    if (!study_area().empty()) editor_.study.value().draw_panel(ui, editor_.draft());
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
    const Palette palette = editor_.palette();
    for (const auto& [words, at] : palette.headings)
        ui.text.draw(ui.text.shortened(words, palette_area.w - 14), at, {.colour = colours::parchment});
    for (const PaletteEntry& entry : palette.entries) {
        const bool is_held = editor_.tools.uses_swatch() && is_kind_of(editor_.tools.swatch(), entry.swatch);
        ui.gfx.fill(entry.area.grown(-1), is_held                       ? colours::sun
                                          : is_under(mouse, entry.area) ? colours::faint
                                                                        : colours::dusk);
        squares_.draw(entry.swatch, entry.area.grown(-1));
        if (is_held) ui.gfx.outline(entry.area, colours::bright);
    }
}

void Panels::draw_problems(const Ui& ui, std::optional<Point> mouse) const {
    const Rect list = problem_list_area();
    if (list.empty()) return;
    draw_frame(ui, list, Frame::inset);
    const std::vector<ShownProblem> shown = problems_shown();
    for (const auto& [problem, words, area] : shown) {
        if (is_under(mouse, area)) ui.gfx.fill(area, colours::dusk);
        draw_icon(ui, icon_of(problem->severity), {area.x + 8, area.y + problem_height / 2});
        ui.text.draw_wrapped(words, {area.x + 19, area.y + 3, problem_width, area.h});
    }
    const int first = first_problem_shown();
    if (first > 0) draw_arrow(ui, {list.right() - 9, list.y + 8}, Direction::up);
    if (first + shown.size() < problems().size())
        draw_arrow(ui, {list.right() - 9, list.bottom() - 9}, Direction::down);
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
    if (tip.title.empty()) return;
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
