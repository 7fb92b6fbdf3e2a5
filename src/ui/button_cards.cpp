#include <two_swords/ui/button_cards.hpp>

#include <two_swords/ui/action_art.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

void cut_labels_to_fit(Text& text, std::vector<Hint>& line, int width) {
    constexpr int narrowest_label = 12;
    const std::vector<Hint> whole = line;
    for (int room = width / 2; room >= narrowest_label && hints_width(text, line) > width; room -= 4)
        for (std::size_t i = 0; i < line.size(); ++i)
            line[i].caps.front().label = text.shortened(whole[i].caps.front().label, room, Face::bold);
}

} // namespace

ButtonLines button_lines(Text& text, const Input& input, Seat seat, int width) {
    if (!input.has_device(seat))
        return {std::vector{Hint{{}, "To play this hero,"}}, std::vector{Hint{{}, "press a button on a pad"}}};
    const auto button = [&](PlayerAction action) { return hint(input, action, name_action(action), seat); };
    ButtonLines lines{{{move_hint(input, "Move", seat), button(PlayerAction::attack)},
                       {button(PlayerAction::bomb), button(PlayerAction::magic), button(PlayerAction::shield)}}};
    for (std::vector<Hint>& line : lines)
        cut_labels_to_fit(text, line, width);
    return lines;
}

void draw_button_lines(const Ui& ui, Rect area, const ButtonLines& lines) {
    draw_hints(ui, {area.x, area.centre().y - row_height + 1, area.w, row_height}, lines[0]);
    draw_hints(ui, {area.x, area.centre().y, area.w, row_height}, lines[1]);
}

void draw_button_card(const Ui& ui, const Input& input, Seat seat, Rect view) {
    constexpr int margin = 10;
    const ButtonLines lines = button_lines(ui.text, input, seat, view.w - 3 * margin);
    const int width = std::max(hints_width(ui.text, lines[0]), hints_width(ui.text, lines[1])) + 2 * margin;
    const Rect card{view.centre().x - width / 2, view.bottom() - 52, width, button_lines_height + margin};
    draw_frame(ui, card, Frame::small, participant_at(seat));
    draw_button_lines(ui, card, lines);
}

void draw_button_list(const Ui& ui, const Input& input, Seat seat, Point corner) {
    const Rect area{corner.x, corner.y, button_list_size.x, button_list_size.y};
    draw_frame(ui, area, Frame::small, participant_at(seat));
    draw_labelled(ui, emblem_of(participant_at(seat)), fmt::format("Player {}", number_of(seat)),
                  {area.centre().x, area.y + 11}, {Face::bold, colour_of(participant_at(seat)), Align::centre});
    draw_divider(ui, {area.x + 10, area.y + 27}, area.w - 20);
    draw_button_rows(ui, input, seat, area.moved({0, 35}));
}

void draw_button_rows(const Ui& ui, const Input& input, Seat seat, Rect area) {
    int y = area.y;
    const auto line = [&](std::string_view icon, std::string_view meaning, const ButtonLabel& label) {
        const KeyCap cap = key_cap({ui.text.shortened(label.text, 66, Face::bold), label.device});
        draw_icon(ui, icon, {area.x + 17, y + 7});
        ui.text.draw(meaning, {area.x + 29, y + 3}, {.colour = colours::parchment});
        draw_key_cap(ui, {area.right() - 9 - key_cap_width(ui.text, cap), y}, cap);
        y += 19;
    };
    line("ui/icon_boot", "Move", input.move_label(seat));
    for (PlayerAction action : {PlayerAction::attack, PlayerAction::bomb, PlayerAction::magic, PlayerAction::shield})
        line(action_icon(action), name_action(action), input.label(seat, action));
}

} // namespace two_swords
