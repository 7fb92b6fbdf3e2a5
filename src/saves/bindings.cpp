#include <two_swords/saves/bindings.hpp>

#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

// Keys with consecutive numbers.
struct KeyRun {
    int first = 0;
    std::string_view names;
};
constexpr auto key_runs = std::to_array<KeyRun>(
    {{4, "a b c d e f g h i j k l m n o p q r s t u v w x y z digit_1 digit_2 digit_3 digit_4 digit_5 digit_6 digit_7 "
         "digit_8 digit_9 digit_0 enter escape backspace tab space minus equals left_bracket right_bracket backslash "
         "hash semicolon apostrophe grave comma period slash caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 "
         "print_screen scroll_lock break insert home page_up delete end page_down right left down up num_lock "
         "num_divide num_multiply num_minus num_plus num_enter num_1 num_2 num_3 num_4 num_5 num_6 num_7 num_8 num_9 "
         "num_0 num_period"},
     {224, "left_ctrl left_shift left_alt left_system right_ctrl right_shift right_alt right_system"}});

struct ReservedKeys {
    std::string_view names;
    std::string_view purpose;
};
constexpr auto reserved_keys = std::to_array<ReservedKeys>({{"escape", "pausing"},
                                                            {"f2 f4", "the pause menu"},
                                                            {"f1 f5 f6 f7", "practice"},
                                                            {"f3", "the developer view"},
                                                            {"f10 print_screen", "screenshots"},
                                                            {"f11 left_alt", "full screen"},
                                                            {"f12 page_down", "changing the view"},
                                                            {"left_system right_system", "the desktop"}});

// By key number; empty for those that have none. Split once, since menus ask for keys by name on every tick.
const std::vector<std::string_view>& names_of_keys() {
    static const auto all = [] {
        std::vector<std::string_view> names(key_count);
        for (const KeyRun& run : key_runs)
            std::ranges::copy(split(run.names, ' '), names.begin() + run.first);
        return names;
    }();
    return all;
}

std::optional<Control> key_called(std::string_view name) {
    const auto& names = names_of_keys();
    const auto found = std::ranges::find(names, name);
    if (name.empty() || found == names.end()) return std::nullopt;
    return Control{Source::key, static_cast<int>(found - names.begin())};
}

} // namespace

std::string to_text(Control control) {
    const bool is_key = control.source == Source::key && control.index >= 0 && control.index < key_count;
    if (is_key && !names_of_keys()[control.index].empty()) return fmt::format("key {}", names_of_keys()[control.index]);
    return fmt::format("{} {}", name_of(control.source), control.index);
}

std::optional<Control> parse_control(std::string_view text) {
    text = trim(text);
    const std::size_t gap = text.find_first_of(" \t\n");
    const auto source = parse_name<Source>(text.substr(0, gap));
    if (!source || gap == std::string_view::npos) return std::nullopt;

    const std::string_view which = trim(text.substr(gap));
    const auto number = parse_integer(which);
    if (!number) return source == Source::key ? key_called(canonical(which)) : std::nullopt;
    // Taking "key 5" for the fifth place on the keyboard would surprise whoever meant the digit.
    if (source == Source::key && which.size() == 1) return key_called(fmt::format("digit_{}", which));
    const auto [first, end] =
        source == Source::key ? std::pair{key_runs.front().first, key_count} : std::pair{0, most_pad_controls};
    if (*number < first || *number >= end) return std::nullopt;
    return Control{*source, static_cast<int>(*number)};
}

std::vector<Control> keys_called(std::string_view names) {
    std::vector<Control> keys;
    for (std::string_view name : split(names, ' '))
        if (const auto key = key_called(name)) keys.push_back(*key);
    return keys;
}

std::optional<std::string_view> reserved_for(Control key) {
    for (const ReservedKeys& reserved : reserved_keys)
        if (std::ranges::count(keys_called(reserved.names), key) > 0) return reserved.purpose;
    return std::nullopt;
}

std::optional<PlayerAction> action_of(const BindingTable& table, Control control) {
    for (PlayerAction action : every<PlayerAction>())
        if (std::ranges::count(table[action], control) > 0) return action;
    return std::nullopt;
}

const BindingTable* Bindings::layout_for(std::string_view model) const {
    const auto found = std::ranges::find(pads, model, &PadLayout::model);
    return found == pads.end() ? nullptr : &found->table;
}

void Bindings::forget_layout(std::string_view model) {
    std::erase_if(pads, [&](const PadLayout& layout) { return layout.model == model; });
}

void Bindings::set_layout(const PadLayout& layout) {
    forget_layout(layout.model);
    pads.push_back(layout);
}

PerSeat<Bindings> default_bindings() {
    constexpr PerSeat<std::string_view> names{{"w s a d f g h t", "up down left right comma period slash right_shift"}};
    PerSeat<Bindings> bindings;
    for (Seat seat : key_sets) {
        const std::vector<Control> keys = keys_called(names[seat]);
        for (Button button : every<Button>())
            bindings[seat].keys[action_for(button)] = {keys[index_of(button)]};
    }
    return bindings;
}

} // namespace two_swords
