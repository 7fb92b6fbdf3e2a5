// Changing bindings, apart from the screen that shows it: presets, binding one key, and asking a pad for each action.
// Whatever is refused changes nothing, and comes back as a sentence for the player.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/input/pad.hpp>

#include <optional>
#include <string>

namespace two_swords {

using Refusal = std::optional<std::string>;

// The two halves of a player's keys, which are chosen separately.
enum class KeyGroup : std::uint8_t { moving, acting };
constexpr auto enum_names(KeyGroup) {
    return name_list("moving", "acting");
}
constexpr int presets_per_group = 5;

// One player's keys, among everyone's.
struct KeyEditor {
    PerSeat<Bindings>& bindings;
    Seat seat = Seat::one;
    KeyboardLayout layout = SDL_GetKeyFromScancode;
    Seat neighbour = other(seat); // Who is using the other set of keys.

    // The group's keys in a few words, and which preset they are, if any.
    std::string name(KeyGroup group) const;
    std::optional<int> preset(KeyGroup group) const;

    Refusal use_preset(KeyGroup group, int preset) const;
    // Goes on to the nearest preset that way which is free. The refusal is that of the first one passed over.
    Refusal step_preset(KeyGroup group, int step) const;

    // In place of the action's keys. If another of the player's actions had only this key, the two swap.
    Refusal bind(PlayerAction action, Control key) const;
    // Beside the action's keys.
    Refusal add(PlayerAction action, Control key) const;
};

// Asks for each action in turn. After an answer it waits for the pad to be let go, so that a trigger which is both a
// button and an axis, or a stick pushed askew, answers only once.
class PadCalibration {
public:
    // Empty once every action has its answer.
    std::optional<PlayerAction> asking() const;
    bool awaits_release() const { return until_listening_ > 0; }

    // `pressed` is what went down on the pad this tick.
    Refusal tick(const Pad& pad, std::optional<Control> pressed);

    const BindingTable& answers() const { return answers_; }
    // The answers, and whichever of the pad's usual ways to move and pause they left free.
    PadLayout result(const Pad& pad) const;

private:
    BindingTable answers_;
    std::size_t answered_ = 0;
    std::optional<Control> last_answer_;
    Ticks until_listening_ = 1_seconds;
};

} // namespace two_swords
