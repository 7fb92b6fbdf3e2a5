#include <two_swords/ui/rules_plaque.hpp>

#include <two_swords/world/tuning.hpp>

#include <fmt/format.h>

namespace two_swords {

void draw_rules_plaque(const Ui& ui, std::string_view words, int top) {
    const std::string shown = ui.text.shortened(words, canvas.w - 46);
    const Rect plaque{6, top, ui.text.width(shown) + 34, 21};
    draw_frame(ui, plaque, Frame::small);
    draw_labelled(ui, changed_rules_icon, shown, plaque.corner() + Point{6, 7}, {.colour = colours::parchment});
}

void draw_rules_plaque(const Ui& ui, const Tuning& rules, std::string_view changes, int top) {
    if (rules.changed_by.empty()) return;
    draw_rules_plaque(
        ui, fmt::format("The rules are changed by {}{}{}", rules.changed_by, changes.empty() ? "" : ": ", changes),
        top);
}

} // namespace two_swords
