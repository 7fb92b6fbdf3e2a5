// The small sign in a corner that says when the rules are not the usual ones.
#pragma once

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

struct Tuning;

constexpr std::string_view changed_rules_icon = "ui/icon_quill";
constexpr int plaque_over_hints = hint_bar_area.y - 26;

void draw_rules_plaque(const Ui& ui, std::string_view words, int top = plaque_over_hints);

// Nothing, unless a mod or a level has changed them. `changes` may be empty.
void draw_rules_plaque(const Ui& ui, const Tuning& rules, std::string_view changes = {}, int top = plaque_over_hints);

} // namespace two_swords
