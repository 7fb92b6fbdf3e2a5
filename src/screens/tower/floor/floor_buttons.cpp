#include "floor_buttons.hpp"

#include <two_swords/progress/adviser.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

std::vector<Hint> fighting_buttons(const Input& input, Seat seat, std::string attack) {
    return {hint(input, PlayerAction::attack, std::move(attack), seat),
            hint(input, PlayerAction::shield, "Shield", seat), hint(input, PlayerAction::bomb, "Bomb", seat),
            hint(input, PlayerAction::magic, "Magic", seat)};
}

} // namespace

void draw_floor_buttons(const Ui& ui, const Input& input, const World& world, const std::string& save_point_offer,
                        bool has_quests) {
    const Seat own = input.solo().value_or(Seat::one);
    if (!save_point_offer.empty() && is_by_save_point(world))
        return draw_hint_bar(
            ui, std::vector{hint(input, PlayerAction::pause, "Pause, to choose: " + save_point_offer, Seat::one)});
    if (!input.solo() && is_pair(world)) {
        PerSeat<std::vector<Hint>> both{
            {fighting_buttons(input, Seat::one, "Sword"), fighting_buttons(input, Seat::two, "Sword")}};
        if (Adviser::has_advice(world)) both[Seat::one].push_back(hint(input, PlayerAction::pause, "Hint", Seat::one));
        return draw_hint_bar(ui, both);
    }
    const char* otherwise = has_quests ? "Pause, quests" : "Pause";
    std::vector<Hint> hints = fighting_buttons(input, own, "Sword, talk");
    hints.insert(hints.begin(), move_hint(input, "Move", own));
    hints.push_back(hint(input, PlayerAction::pause, Adviser::has_advice(world) ? "Pause, hint" : otherwise, own));
    draw_hint_bar(ui, hints);
}

} // namespace two_swords
