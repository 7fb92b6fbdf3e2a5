#include <two_swords/input/labels.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

using KeyRenaming = std::pair<std::string_view, std::string_view>;

// SDL's names, and shorter ones that fit on a key cap.
constexpr auto shorter_key_names = std::to_array<KeyRenaming>({{"Return", "Enter"},
                                                               {"Escape", "Esc"},
                                                               {"Keypad ", "Num "},
                                                               {"Left ", "L "},
                                                               {"Right ", "R "},
                                                               {"PageUp", "PgUp"},
                                                               {"CapsLock", "Caps"}});

// Marks too small to read on their own.
constexpr auto spelt_key_names = std::to_array<KeyRenaming>(
    {{",", "Comma"}, {".", "Period"}, {";", "Semicolon"}, {":", "Colon"}, {"'", "Quote"}, {"`", "Backtick"}});

// Each in SDL's order.
struct PadNames {
    std::array<std::string_view, 4> face;
    std::array<std::string_view, 3> middle;
    std::array<std::string_view, 4> sticks_and_shoulders;
    std::array<std::string_view, 2> triggers;
};

constexpr PadNames playstation_names(std::string_view left_of_home, std::string_view right_of_home) {
    return {{"Cross", "Circle", "Square", "Triangle"},
            {left_of_home, "PS", right_of_home},
            {"L3", "R3", "L1", "R1"},
            {"L2", "R2"}};
}

constexpr PadNames nintendo_names(const std::array<std::string_view, 4>& face) {
    return {face, {"Minus", "Home", "Plus"}, {"LS", "RS", "L", "R"}, {"ZL", "ZR"}};
}

constexpr PadNames names_on(PadFamily family) {
    switch (family) {
    case PadFamily::ps3: return playstation_names("Select", "Start");
    case PadFamily::ps4: return playstation_names("Share", "Options");
    case PadFamily::ps5: return playstation_names("Create", "Options");
    case PadFamily::nintendo: return nintendo_names({"A", "B", "X", "Y"});
    case PadFamily::nintendo_by_place: return nintendo_names({"B", "A", "Y", "X"});
    default: return {{"A", "B", "X", "Y"}, {"Back", "Guide", "Start"}, {"LS", "RS", "LB", "RB"}, {"LT", "RT"}};
    }
}

std::string_view name_mapped_button(int button, PadFamily family) {
    constexpr auto dpad = name_list("Up", "Down", "Left", "Right");
    const PadNames names = names_on(family);
    if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP) return dpad[button - SDL_CONTROLLER_BUTTON_DPAD_UP];
    if (button >= SDL_CONTROLLER_BUTTON_LEFTSTICK)
        return names.sticks_and_shoulders[button - SDL_CONTROLLER_BUTTON_LEFTSTICK];
    return button >= SDL_CONTROLLER_BUTTON_BACK ? names.middle[button - SDL_CONTROLLER_BUTTON_BACK]
                                                : names.face[button];
}

// SDL capitalises only ASCII, but Latin, Greek and Cyrillic keys are printed in capitals too.
SDL_Keycode as_printed(SDL_Keycode letter) {
    const bool small_latin = letter >= 0xe0 && letter <= 0xfe && letter != 0xf7;
    const bool small_greek = letter >= 0x3b1 && letter <= 0x3c9 && letter != 0x3c2;
    const bool small_cyrillic = letter >= 0x430 && letter <= 0x44f;
    return small_latin || small_greek || small_cyrillic ? letter - 0x20 : letter;
}

std::string name_mapped_axis(Control half, PadFamily family) {
    if (half.index == SDL_CONTROLLER_AXIS_TRIGGERLEFT) return std::string{names_on(family).triggers[0]};
    if (half.index == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) return std::string{names_on(family).triggers[1]};
    const Direction low = half.index % 2 == 0 ? Direction::left : Direction::up;
    return fmt::format("{} {}", half.index < SDL_CONTROLLER_AXIS_RIGHTX ? "LS" : "RS",
                       name_of(half.source == Source::axis_low ? low : opposite(low)));
}

} // namespace

std::string printed_on(Control key, KeyboardLayout layout) {
    const auto place = static_cast<SDL_Scancode>(key.index);
    // These stand for whichever keys have that meaning; see place_of.
    const bool may_have_moved = place == SDL_SCANCODE_ESCAPE || place == SDL_SCANCODE_RETURN;
    std::string name = may_have_moved ? "" : SDL_GetKeyName(as_printed(layout(place)));
    if (name.empty()) name = SDL_GetScancodeName(place);
    if (name.empty()) return fmt::format("Key {}", key.index);
    for (const auto& [longer, shorter] : shorter_key_names)
        if (name.starts_with(longer)) name.replace(0, longer.size(), shorter);
    return name;
}

std::string name_action(PlayerAction action) {
    std::string name{name_of(action)};
    name.front() = static_cast<char>(SDL_toupper(name.front()));
    return name;
}

std::string name_key(Control key, KeyboardLayout layout) {
    const std::string printed = printed_on(key, layout);
    const auto spelt = std::ranges::find(spelt_key_names, printed, &KeyRenaming::first);
    return spelt == spelt_key_names.end() ? printed : std::string{spelt->second};
}

std::string name_pad_control(Control control, PadFamily family) {
    const bool mapped = family != PadFamily::unmapped;
    if (is_axis(control))
        return mapped ? name_mapped_axis(control, family)
                      : fmt::format("Axis {}{}", control.index + 1, control.source == Source::axis_low ? "-" : "+");
    for (Direction way : every<Direction>())
        if (control.source == hat_sources[way]) return fmt::format("Hat {}", name_of(way));
    if (!mapped || control.index > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return std::to_string(control.index + 1);
    return std::string{name_mapped_button(control.index, family)};
}

std::string name_touch_control(PlayerAction action) {
    constexpr EnumArray<PlayerAction, std::string_view> names{{
        {PlayerAction::up, "Stick"},
        {PlayerAction::down, "Stick"},
        {PlayerAction::left, "Stick"},
        {PlayerAction::right, "Stick"},
        {PlayerAction::attack, "Green"},
        {PlayerAction::bomb, "Red"},
        {PlayerAction::magic, "Purple"},
        {PlayerAction::shield, "Blue"},
        {PlayerAction::pause, "Pause"},
    }};
    return std::string{names[action]};
}

std::string name_move_keys(const BindingTable& keys, KeyboardLayout layout) {
    std::string together;
    std::string apart;
    bool single_characters = true;
    for (PlayerAction action : {PlayerAction::up, PlayerAction::left, PlayerAction::down, PlayerAction::right}) {
        if (keys[action].empty()) continue;
        const std::string name = printed_on(keys[action].front(), layout);
        const auto starts_character = [](unsigned char byte) { return (byte & 0xc0U) != 0x80; };
        single_characters = single_characters && std::ranges::count_if(name, starts_character) == 1;
        together += name;
        apart.append(apart.empty() ? "" : "/").append(name);
    }
    if (apart == "Up/Left/Down/Right") return "Arrows";
    if (apart == "Num 8/Num 4/Num 5/Num 6") return "Num 8456";
    return single_characters ? together : apart;
}

std::string name_pad_moves(const BindingTable& table, PadFamily family) {
    const std::vector<Control>& up = table[PlayerAction::up];
    if (up.empty() || is_axis(up.front())) return "Stick";
    if (up.front().source != Source::button) return "Hat";
    const bool dpad = family != PadFamily::unmapped && up.front().index == SDL_CONTROLLER_BUTTON_DPAD_UP;
    return dpad ? "D-pad" : "Buttons";
}

} // namespace two_swords
