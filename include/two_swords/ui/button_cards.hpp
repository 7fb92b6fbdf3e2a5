// Reminders of one player's own five buttons.
#pragma once

#include <two_swords/ui/hints.hpp>

namespace two_swords {

using ButtonLines = std::array<std::vector<Hint>, 2>;
constexpr int button_lines_height = 2 * row_height;

// All five in two lines. Where that is wider than `width` the keys' names are cut short, and none is left out.
ButtonLines button_lines(Text& text, const Input& input, Seat seat, int width);
void draw_button_lines(const Ui& ui, Rect area, const ButtonLines& lines);

// Those lines in a frame, at the foot of the player's view.
void draw_button_card(const Ui& ui, const Input& input, Seat seat, Rect view);

// A line for each, under the player's number.
constexpr Point button_list_size{150, 136};
void draw_button_list(const Ui& ui, const Input& input, Seat seat, Point corner);
// Only its lines, from the top of the area.
void draw_button_rows(const Ui& ui, const Input& input, Seat seat, Rect area);

} // namespace two_swords
