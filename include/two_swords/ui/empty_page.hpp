// What a screen shows while it has nothing to list: the keeper, saying how to fill it.
#pragma once

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

inline void draw_empty_page(const Ui& ui, std::string_view title, std::string_view heading, std::string_view words) {
    const Rect inside = draw_panel(ui, dialog_area(300, 150), title);
    ui.gfx.draw(ui.gfx.sprite("scenes/keeper"), {inside.centre().x, inside.y + 56}, ui.age % 200 < 8 ? 1 : 0);
    ui.text.draw(heading, {inside.centre().x, inside.y + 66}, {Face::heading, colours::gold, Align::centre});
    ui.text.draw_wrapped(words, {inside.x + 20, inside.y + 86, inside.w - 40, 30}, {.align = Align::centre});
}

} // namespace two_swords
