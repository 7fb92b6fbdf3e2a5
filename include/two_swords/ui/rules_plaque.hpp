// The small sign in a corner that says when the rules are not the usual ones.
#pragma once

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

struct Tuning;

constexpr std::string_view changed_rules_icon = "ui/icon_quill";

void draw_rules_plaque(const Ui& ui, std::string_view words);

// Nothing, unless a mod or a level has changed them. `changes` may be empty.
void draw_rules_plaque(const Ui& ui, const Tuning& rules, std::string_view changes = {});

} // namespace two_swords
