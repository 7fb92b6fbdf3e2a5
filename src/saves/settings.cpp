#include <two_swords/saves/settings.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

void describe_options(SavedNode root, Options& options) {
    const SavedNode window = root.child("window");
    window.flag("fullscreen", options.fullscreen);
    window.number("scale", options.scale, scale_range.least, scale_range.most);
    window.flag("fill", options.fill_window);
    window.flag("vsync", options.vsync);

    const SavedNode picture = root.child("picture");
    picture.choice("split", options.split);
    picture.flag("always_split", options.always_split);
    picture.choice("detail", options.detail);
    picture.choice("hud", options.hud);
    picture.flag("large_hud", options.large_hud);
    picture.flag("outlines", options.outlines);
    picture.flag("shake", options.shake);
    picture.flag("reduced_flashing", options.reduced_flashing);

    const SavedNode sound = root.child("sound");
    sound.number("music", options.music_volume, volume_range.least, volume_range.most);
    sound.number("effects", options.effects_volume, volume_range.least, volume_range.most);

    const SavedNode play = root.child("play");
    play.number("speed", options.game_speed, game_speed_range.least, game_speed_range.most);
    play.number("dead_zone", options.dead_zone, dead_zone_range.least, dead_zone_range.most);
    play.flag("rumble", options.rumble);
    play.choice("touch_stick", options.touch_stick);
}

// As "1280, 720", or empty for nothing.
void describe_pair(SavedNode node, const char* name, std::optional<Point>& pair, int least) {
    constexpr int most = 32767;
    const std::string expected = fmt::format("two numbers from {} to {}, such as '800, 600'", least, most);
    node.custom(name, pair ? fmt::format("{}, {}", pair->x, pair->y) : "", expected, [&](std::string_view written) {
        const std::vector<std::string_view> pieces = split(written, ',');
        const auto x = parse_integer(pieces.front());
        const auto y = parse_integer(pieces.back());
        const bool is_pair = pieces.size() == 2 && x && y && std::min(*x, *y) >= least && std::max(*x, *y) <= most;
        pair = is_pair ? std::optional{Point{static_cast<int>(*x), static_cast<int>(*y)}} : std::nullopt;
        return is_pair || trim(written).empty();
    });
}

void describe_placement(SavedNode node, Placement& placement) {
    describe_pair(node, "corner", placement.corner, -32768);
    describe_pair(node, "size", placement.size, 1);
    node.number("scale", placement.scale, scale_range.least, scale_range.most);
    node.flag("maximised", placement.maximised);
}

void describe_online(SavedNode node, OnlineSettings& online) {
    node.label("name", online.name);
    node.text("invitation", online.invitation);
    node.custom("input_delay", online.input_delay ? std::to_string(*online.input_delay) : "auto",
                fmt::format("auto, or a whole number from 0 to {}", OnlineSettings::longest_delay),
                [&](std::string_view written) {
                    const auto ticks = parse_integer(written);
                    const bool is_number = ticks && *ticks >= 0 && *ticks <= OnlineSettings::longest_delay;
                    online.input_delay = is_number ? std::optional{static_cast<int>(*ticks)} : std::nullopt;
                    return is_number || canonical(written) == "auto";
                });
}

std::string controls_as_text(const std::vector<Control>& controls) {
    std::string text;
    for (Control control : controls)
        text.append(text.empty() ? "" : ", ").append(to_text(control));
    return text;
}

std::optional<std::vector<Control>> parse_controls(std::string_view text, bool keys) {
    if (text.size() > longest_saved_text) return std::nullopt;
    std::vector<Control> controls;
    for (std::string_view piece : split(text, ',')) {
        if (piece.empty()) continue;
        const auto control = parse_control(piece);
        if (!control || (control->source == Source::key) != keys || reserved_for(*control)) return std::nullopt;
        if (std::ranges::count(controls, *control) == 0) controls.push_back(*control);
    }
    return controls;
}

void describe_table(SavedNode node, BindingTable& table, bool keys) {
    const std::string expected = keys ? "keys that the game does not keep for itself, such as 'key w, key space'"
                                      : "controls such as 'button 0, axis_high 5, hat_up 0'";
    for (PlayerAction action : every<PlayerAction>()) {
        const std::string name{name_of(action)};
        node.custom(name.c_str(), controls_as_text(table[action]), expected, [&](std::string_view written) {
            const auto controls = parse_controls(written, keys);
            if (controls) table[action] = *controls;
            return controls.has_value();
        });
    }
}

// Of two claims to a key, the default one stands, since the other must be the mistake.
void drop_repeated_keys(const std::array<SavedNode, 2>& nodes, PerSeat<Bindings>& bindings) {
    const PerSeat<Bindings> defaults = default_bindings();
    PerSeat<BindingTable> kept;
    for (const bool usual : {true, false})
        for (Seat seat : key_sets)
            for (PlayerAction action : every<PlayerAction>())
                for (Control key : bindings[seat].keys[action]) {
                    if ((action_of(defaults[seat].keys, key) == action) != usual) continue;
                    if (action_of(kept[Seat::one], key) || action_of(kept[Seat::two], key))
                        nodes.at(index_of(seat))
                            .complain(fmt::format("{} cannot have {}, which is taken", name_of(action), to_text(key)));
                    else
                        kept[seat][action].push_back(key);
                }
    for (Seat seat : key_sets)
        for (PlayerAction action : every<PlayerAction>())
            std::erase_if(bindings[seat].keys[action],
                          [&](Control key) { return action_of(kept[seat], key) != action; });
}

void fill_in_default_keys(PerSeat<Bindings>& bindings) {
    const PerSeat<Bindings> defaults = default_bindings();
    const auto is_free = [&](Control key) {
        return !action_of(bindings[Seat::one].keys, key) && !action_of(bindings[Seat::two].keys, key);
    };
    for (Seat seat : key_sets)
        for (PlayerAction action : every<PlayerAction>())
            if (bindings[seat].keys[action].empty() && std::ranges::all_of(defaults[seat].keys[action], is_free))
                bindings[seat].keys[action] = defaults[seat].keys[action];
}

void describe_pads(SavedNode player, Bindings& bindings) {
    player.list("pad", bindings.pads, [](SavedNode pad, PadLayout& layout) {
        pad.text("model", layout.model);
        describe_table(pad, layout.table, false);
    });
}

SavedNode describe_player(SavedNode root, Seat seat, Bindings& bindings) {
    const SavedNode player = root.child("player", "seat", name_of(seat));
    const SavedNode keys = player.child("keys");
    // Defaults come last, so that one standing in for a bad value cannot displace a good one.
    if (root.reading()) bindings.keys = {};
    describe_table(keys, bindings.keys, true);
    describe_pads(player, bindings);
    return keys;
}

} // namespace

void describe(SavedNode root, Settings& settings) {
    describe_options(root, settings.options);
    describe_placement(root.child("placement"), settings.placement);
    for (const SavedNode online : root.repeated("online", settings.online == OnlineSettings{} ? 0 : 1))
        describe_online(online, settings.online);
    const std::array keys{describe_player(root, Seat::one, settings.bindings[Seat::one]),
                          describe_player(root, Seat::two, settings.bindings[Seat::two])};
    for (Seat seat : {Seat::three, Seat::four})
        if (const auto player = root.child_if(!settings.bindings[seat].pads.empty(), "player", "seat", name_of(seat)))
            describe_pads(*player, settings.bindings[seat]);
    if (!root.reading()) return;
    drop_repeated_keys(keys, settings.bindings);
    fill_in_default_keys(settings.bindings);
}

} // namespace two_swords
