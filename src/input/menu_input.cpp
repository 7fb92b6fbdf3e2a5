#include <two_swords/input/menu_input.hpp>

namespace two_swords {
namespace {

// A double tap. More than that in one tick comes from a stall, and playing it all out would only add lag.
constexpr int most_unseen_changes = 4;

} // namespace

MenuInput operator|(const MenuInput& first, const MenuInput& second) {
    return {.move = first.move ? first.move : second.move,
            .confirm = first.confirm || second.confirm,
            .back = first.back || second.back,
            .magic = first.magic || second.magic,
            .shield = first.shield || second.shield,
            .pause = first.pause || second.pause};
}

void ActionTracker::hold(PlayerActions held, NewlyHeld newly) {
    for (PlayerAction action : every<PlayerAction>()) {
        int& changes = unseen_changes_[action];
        if (held.has(action) == held_.has(action)) continue;
        changes += changes < most_unseen_changes ? 1 : -1;
        if (newly == NewlyHeld::is_press || !held.has(action)) continue;
        changes = 0;
        seen_.set(action);
        swallowed_.set(action);
    }
    held_ = held;
}

void ActionTracker::tick() {
    const PlayerActions before = seen_;
    for (PlayerAction action : every<PlayerAction>()) {
        if (unseen_changes_[action] == 0) continue;
        --unseen_changes_[action];
        seen_.set(action, !seen_.has(action));
        swallowed_.set(action, false);
    }
    const PlayerActions pressed = seen_.without(before);
    menu_ = {.move = menu_direction(pressed),
             .confirm = pressed.has(PlayerAction::attack),
             .back = pressed.has(PlayerAction::bomb),
             .magic = pressed.has(PlayerAction::magic),
             .shield = pressed.has(PlayerAction::shield),
             .pause = pressed.has(PlayerAction::pause)};
}

void ActionTracker::swallow() {
    seen_ = swallowed_ = held_;
    unseen_changes_ = {};
    repeating_.reset();
    menu_ = {};
}

Command ActionTracker::command() const {
    Command command;
    for (Button button : every<Button>()) {
        const PlayerAction action = action_for(button);
        command.set(button, seen_.has(action) && (is_move(action) || !swallowed_.has(action)));
    }
    return command;
}

std::optional<Direction> ActionTracker::menu_direction(PlayerActions pressed) {
    for (Direction way : every<Direction>()) {
        if (!pressed.has(action_for(way))) continue;
        repeating_ = way;
        until_repeat_ = menu_repeat_delay;
        return way;
    }
    if (repeating_ && !seen_.has(action_for(*repeating_))) repeating_.reset();
    if (!repeating_ || --until_repeat_ > 0) return std::nullopt;
    until_repeat_ = menu_repeat_interval;
    return repeating_;
}

} // namespace two_swords
