// Draws the map in the editor, in whichever way the viewport looks at it.
#pragma once

#include "editor.hpp"
#include "tools/swatch_art.hpp"

namespace two_swords::editor {

// map_picture.cpp: the level itself.
void draw_map(const Ui& ui, Editor& editor, TileSquares& squares);

// map_marks.cpp: the grid, room edges, axes, problems, selection and cursor over it.
void draw_map_marks(const Ui& ui, const Editor& editor, TileSquares& squares);

// A cell in the tileset's squares.
void draw_content(TileSquares& squares, const Draft& draft, Spot spot, Rect to, const Paint& paint = {});

void draw_links(const Ui& ui, const Editor& editor);

} // namespace two_swords::editor
