#include <two_swords/input/calibration.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr std::size_t keys_per_group = 4;
constexpr std::size_t most_keys_per_action = 3;

constexpr EnumArray<KeyGroup, std::array<std::string_view, presets_per_group>> key_presets{
    {{KeyGroup::moving, {"w s a d", "e d s f", "i k j l", "up down left right", "num_8 num_5 num_4 num_6"}},
     {KeyGroup::acting,
      {"f g h t", "z x c v", "j k l i", "comma period slash right_shift", "num_1 num_2 num_3 num_0"}}}};

PlayerAction action_in(KeyGroup group, std::size_t place) {
    using enum PlayerAction;
    constexpr EnumArray<KeyGroup, std::array<PlayerAction, keys_per_group>> actions{
        {{KeyGroup::moving, {up, down, left, right}}, {KeyGroup::acting, {attack, bomb, magic, shield}}}};
    return actions[group][place];
}

Refusal refuse_unavailable(const KeyEditor& editor, Control key) {
    const std::string name = name_key(key, editor.layout);
    if (const auto purpose = reserved_for(key)) return fmt::format("[{}] is kept for {}.", name, *purpose);
    const Seat rival = other(editor.seat);
    if (const auto action = action_of(editor.bindings[rival].keys, key))
        return fmt::format("Player {} has [{}] for {}.", number_of(editor.neighbour), name, name_action(*action));
    return std::nullopt;
}

Refusal refuse_own(const KeyEditor& editor, Control key, PlayerAction holder) {
    return fmt::format("You need [{}] for {}.", name_key(key, editor.layout), name_action(holder));
}

Control other_half(Control half) {
    return {half.source == Source::axis_low ? Source::axis_high : Source::axis_low, half.index};
}

} // namespace

std::string KeyEditor::name(KeyGroup group) const {
    const BindingTable& keys = bindings[seat].keys;
    if (group == KeyGroup::moving) return name_move_keys(keys, layout);
    std::string names;
    for (std::size_t place = 0; place < keys_per_group; ++place) {
        const std::vector<Control>& bound = keys[action_in(group, place)];
        std::string next = bound.empty() ? "?" : printed_on(bound.front(), layout);
        if (names.starts_with("Num ") && next.starts_with("Num ")) next.erase(0, next.find(' ') + 1);
        names.append(names.empty() ? "" : " ").append(next);
    }
    return names;
}

std::optional<int> KeyEditor::preset(KeyGroup group) const {
    std::vector<Control> keys;
    for (std::size_t place = 0; place < keys_per_group; ++place)
        for (Control key : bindings[seat].keys[action_in(group, place)])
            keys.push_back(key);
    for (int preset = 0; preset < presets_per_group; ++preset)
        if (keys == keys_called(key_presets[group][preset])) return preset;
    return std::nullopt;
}

Refusal KeyEditor::use_preset(KeyGroup group, int preset) const {
    BindingTable table = bindings[seat].keys;
    for (std::size_t place = 0; place < keys_per_group; ++place)
        table[action_in(group, place)].clear();
    const std::vector<Control> keys = keys_called(key_presets[group][preset]);
    for (std::size_t place = 0; place < keys_per_group; ++place) {
        if (Refusal refusal = refuse_unavailable(*this, keys[place])) return refusal;
        if (const auto holder = action_of(table, keys[place])) return refuse_own(*this, keys[place], *holder);
        table[action_in(group, place)] = {keys[place]};
    }
    bindings[seat].keys = table;
    return std::nullopt;
}

Refusal KeyEditor::step_preset(KeyGroup group, int step) const {
    int next = preset(group).value_or(step > 0 ? -1 : 0);
    Refusal first;
    for (int tried = 0; tried < presets_per_group; ++tried) {
        next = (next + step + presets_per_group) % presets_per_group;
        const Refusal refusal = use_preset(group, next);
        if (!refusal) break;
        if (!first) first = refusal;
    }
    return first;
}

Refusal KeyEditor::bind(PlayerAction action, Control key) const {
    if (Refusal refusal = refuse_unavailable(*this, key)) return refusal;
    BindingTable& table = bindings[seat].keys;
    if (const auto holder = action_of(table, key); holder && holder != action) {
        const bool left_with_none = table[*holder].size() == 1 && holder != PlayerAction::pause;
        if (left_with_none && table[action].empty()) return refuse_own(*this, key, *holder);
        std::erase(table[*holder], key);
        if (left_with_none) table[*holder] = {table[action].front()};
    }
    table[action] = {key};
    return std::nullopt;
}

Refusal KeyEditor::add(PlayerAction action, Control key) const {
    if (Refusal refusal = refuse_unavailable(*this, key)) return refusal;
    BindingTable& table = bindings[seat].keys;
    if (const auto holder = action_of(table, key)) return refuse_own(*this, key, *holder);
    if (table[action].size() >= most_keys_per_action) table[action].pop_back();
    table[action].push_back(key);
    return std::nullopt;
}

std::optional<PlayerAction> PadCalibration::asking() const {
    return answered_ < count_of<PlayerAction> ? std::optional{static_cast<PlayerAction>(answered_)} : std::nullopt;
}

Refusal PadCalibration::tick(const Pad& pad, std::optional<Control> pressed) {
    if (awaits_release()) {
        // A throttle or a switch may never come to rest, so once the answer is let go the wait has a limit.
        if (!last_answer_ || !pad.is_down(*last_answer_)) until_listening_ = pad.at_rest() ? 0 : until_listening_ - 1;
        return std::nullopt;
    }
    const auto action = asking();
    if (!action || !pressed) return std::nullopt;
    if (const auto holder = action_of(answers_, *pressed))
        return fmt::format("[{}] is already {}.", name_pad_control(*pressed, pad.family()), name_action(*holder));
    // A trigger that read as centred until its first pull seems, when let go, to be pushed the other way.
    if (is_axis(*pressed) && !is_move(*action) && pad.family() == PadFamily::unmapped &&
        action_of(answers_, other_half(*pressed)))
        return std::nullopt;

    answers_[*action] = {*pressed};
    ++answered_;
    last_answer_ = pressed;
    until_listening_ = 1_seconds;
    return std::nullopt;
}

PadLayout PadCalibration::result(const Pad& pad) const {
    PadLayout layout{pad.model(), answers_};
    for (PlayerAction action : every<PlayerAction>()) {
        // An unmapped joystick's usual stick is only a guess, and may be anything.
        const bool also_usual = answers_[action].empty() || (is_move(action) && pad.family() != PadFamily::unmapped);
        for (Control control : pad.default_table()[action])
            if (also_usual && !action_of(answers_, control)) layout.table[action].push_back(control);
    }
    return layout;
}

} // namespace two_swords
