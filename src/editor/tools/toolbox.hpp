// The editor's tools, and what pressing, dragging and letting go on the map do with each. They work in cells, and so
// do not care whether a mouse, a key or a pad is behind them.
#pragma once

#include "swatches.hpp"

#include <two_swords/authoring/clipping.hpp>
#include <two_swords/authoring/document.hpp>
#include <two_swords/authoring/painting.hpp>

namespace two_swords::editor {

enum class Tool : std::uint8_t { brush, rectangle, fill, eraser, picker, select, hand, rows, columns };
constexpr auto enum_names(Tool) {
    return name_list("brush", "rectangle", "fill", "eraser", "picker", "select", "hand", "rows", "columns");
}
constexpr bool paints(Tool tool) {
    return tool == Tool::brush || tool == Tool::rectangle || tool == Tool::fill;
}
constexpr bool reshapes(Tool tool) {
    return tool == Tool::rows || tool == Tool::columns;
}

// The left button makes, and the right one takes away.
enum class Intent : std::uint8_t { make, remove };

class Toolbox {
public:
    Plane plane = Plane::lower;
    Symmetry symmetry = Symmetry::off;

    Tool tool() const { return tool_; }
    void take_tool(Tool tool);
    const Swatch& swatch() const { return swatch_; }
    // With a tool that can use it.
    void take_swatch(Swatch swatch);
    bool uses_swatch() const { return paints(tool_) && !is_pasting_; }

    // The plane that a press would work on.
    Plane plane_in_use() const;

    void press(Document& document, Cell cell, Intent intent);
    void drag(Document& document, Cell cell);
    // Returns an object that was clicked rather than dragged, for its properties to be shown.
    std::optional<ObjectKey> release(Document& document);
    bool is_pressed() const { return grip_.has_value(); }

    void pick(const Draft& draft, Cell cell);

    const std::optional<Rect>& selection() const { return selection_; }
    void select(Rect area);
    void copy(const Draft& draft);
    void clear_selected(Document& document) const;
    // What is following the cursor, or else the selection, about its middle.
    void twist(Document& document, Twist how);
    bool can_paste() const { return clipping_.has_value(); }
    // The clipping then follows the cursor until a press puts it down.
    void begin_pasting();
    // Null unless it is following the cursor.
    const Clipping* pasted() const { return is_pasting_ ? &*clipping_ : nullptr; }
    Cell paste_corner(Cell cursor) const;

    // Gives up a stroke, a paste or a selection. Says whether there was one.
    bool cancel(Document& document);

private:
    struct Grip {
        Intent intent = Intent::make;
        Cell start;
        Cell last;
        bool has_moved = false;
        std::optional<ObjectKey> object; // That is being dragged.
        bool was_there = false;          // Rather than placed by this press.
        std::optional<Rect> selection;   // That is being dragged, as it first was.
    };

    Brush brush() const;
    void begin(Draft& draft);
    void begin_on_object(Draft& draft);
    void reshape(Draft& draft) const;
    void move_selection(Document& document, const Clipping& clipping, Cell corner);
    void carry_on(Document& document, Cell cell);

    Tool tool_ = Tool::brush;
    Swatch swatch_ = TileType{Terrain::wall};
    std::optional<Grip> grip_;
    std::optional<Rect> selection_;
    std::optional<Clipping> clipping_;
    bool is_pasting_ = false;
};

} // namespace two_swords::editor
