// The furniture around the map: the toolbar, the palette, the list of problems and the status bar. It is laid out as a
// list of buttons, which the screen looks through for whatever the mouse is on.
#pragma once

#include "commands.hpp"
#include "tools/swatch_art.hpp"

namespace two_swords::editor {

struct Tooltip {
    std::string title;
    std::string key;
    std::string help;
};

struct PanelButton {
    Rect area;
    Tooltip tip;
    std::function<void()> press; // Empty while it cannot be used.
    bool is_taken_up = false;    // A tile, an object or a tool, to be used on the map.
};

class Panels {
public:
    Panels(Editor& editor, TileSquares& squares) : editor_{editor}, squares_{squares} {}

    std::optional<PanelButton> button_at(Point at);
    // The nearest button of the toolbar or the palette in that direction, if there is one.
    std::optional<Rect> button_beside(Rect from, Direction way);
    // Whether the point is on the map, with none of this in the way.
    bool shows_map_at(Point at) const;
    // Says whether the point is on the list of problems.
    bool scroll_problems(Point at, int lines);

    void draw(const Ui& ui, std::optional<Point> mouse);

private:
    std::vector<const Problem*> problems() const;
    int first_problem_shown() const;
    struct ShownProblem {
        const Problem* problem = nullptr;
        std::string words;
        Rect area;
    };
    std::vector<ShownProblem> problems_shown() const;
    Rect problem_list_area() const;
    Rect study_area() const;
    void go_to(const Problem& problem);

    void draw_toolbar(const Ui& ui, std::optional<Point> mouse);
    void draw_palette(const Ui& ui, std::optional<Point> mouse);
    void draw_problems(const Ui& ui, std::optional<Point> mouse) const;
    void draw_status(const Ui& ui) const;

    Editor& editor_;
    TileSquares& squares_;
    bool lists_problems_ = true;
    int first_problem_ = 0;
};

// Beside what it is about, and within the canvas.
void draw_tooltip(const Ui& ui, const PanelButton& button);

} // namespace two_swords::editor
