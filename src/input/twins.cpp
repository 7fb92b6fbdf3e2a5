#include <two_swords/input/twins.hpp>

#include <algorithm>

namespace two_swords {
namespace {

// A press made together counts once from each side. So it takes four to excuse a press made alone, which a remapper
// may drop or delay now and then, and a lifetime of them excuses only three in a row.
constexpr int lone_press_cost = 8;
constexpr int greatest_likeness = 3 * lone_press_cost;

// Remappers keep Guide and the rarer buttons to themselves, and turn triggers and the right stick into other things.
bool would_be_echoed(const Pad& pad, Control pressed) {
    if (is_axis(pressed)) return action_of(pad.default_table(), pressed).has_value();
    return pad.family() == PadFamily::unmapped ||
           (pressed.index != SDL_CONTROLLER_BUTTON_GUIDE && pressed.index <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
}

// A copy that poses as another model may have its buttons in other places, but left is still left.
bool could_be_one_press(const Pad& pad, Control pressed, const Pad& copy, Control copied) {
    if (pad.model() == copy.model()) return pressed == copied;
    const auto action = action_of(pad.default_table(), pressed);
    const auto copied_action = action_of(copy.default_table(), copied);
    return !action || !copied_action || !is_move(*action) || !is_move(*copied_action) || action == copied_action;
}

} // namespace

bool Twins::hear(const Pad& pad, Control pressed, std::span<const Pad> pads) {
    Recent& recent = recent_.emplace_back(Recent{{pad.id(), pressed}});
    for (const Pad& witness : pads)
        if (witness.id() != pad.id()) recent.witnesses.push_back(witness.id());

    const bool counts = !is_echo(pad.id());
    if (counts)
        heard_.insert(pad.id());
    else if (!is_axis(pressed))
        held_back_[pad.id()] = pressed;
    return counts;
}

std::vector<PadPress> Twins::tick(std::span<const Pad> pads) {
    for (const Recent& recent : recent_)
        if (recent.age == echo_lag) weigh(recent, pads);
    std::erase_if(recent_, [](const Recent& recent) { return recent.age == 2 * echo_lag; });
    for (Recent& recent : recent_)
        ++recent.age;

    // One at a time, since the next may be the echo of the one just cleared.
    std::vector<PadPress> cleared;
    for (const auto& [pad, control] : std::exchange(held_back_, {})) {
        if (is_echo(pad)) {
            held_back_[pad] = control;
        } else {
            heard_.insert(pad);
            cleared.push_back({pad, control});
        }
    }
    return cleared;
}

bool Twins::is_echo(PadId pad) const {
    return !heard_.contains(pad) && std::ranges::any_of(heard_, [&](PadId original) {
        const auto pair = likeness_.find(std::minmax(pad, original));
        return pair == likeness_.end() || pair->second >= 0;
    });
}

bool Twins::has_echoed(PadId pad) const {
    return !heard_.contains(pad) && std::ranges::any_of(heard_, [&](PadId original) {
        const auto pair = likeness_.find(std::minmax(pad, original));
        return pair != likeness_.end() && pair->second >= 0;
    });
}

void Twins::forget(PadId pad) {
    heard_.erase(pad);
    held_back_.clear(); // Or its copy would take its place unasked.
    std::erase_if(likeness_, [&](const auto& pair) { return pair.first.first == pad || pair.first.second == pad; });
}

void Twins::weigh(const Recent& recent, std::span<const Pad> pads) {
    const auto pad = std::ranges::find(pads, recent.press.pad, &Pad::id);
    if (pad == pads.end() || !would_be_echoed(*pad, recent.press.control)) return;
    for (const Pad& witness : pads) {
        if (std::ranges::count(recent.witnesses, witness.id()) == 0) continue;
        int& likeness = likeness_[std::minmax({pad->id(), witness.id()})];
        if (likeness < 0) continue;
        const bool repeated = is_repeated(*pad, recent.press.control, witness);
        likeness = repeated ? std::min(likeness + 1, greatest_likeness) : likeness - lone_press_cost;
    }
}

bool Twins::is_repeated(const Pad& pad, Control pressed, const Pad& by) const {
    // Each has a dead zone of its own, so a slow push passes the mark at different times.
    constexpr float slightest_push = 0.1F;
    return by.push_on(pressed) > slightest_push || std::ranges::any_of(recent_, [&](const Recent& recent) {
               return recent.press.pad == by.id() && could_be_one_press(pad, pressed, by, recent.press.control);
           });
}

} // namespace two_swords
