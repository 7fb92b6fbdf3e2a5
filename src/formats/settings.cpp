#include <two_swords/formats/settings.hpp>

#include <fmt/core.h>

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
    picture.choice("detail", options.detail);
    picture.choice("hud", options.hud);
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

std::string controls_as_text(const std::vector<Control>& controls) {
    std::string text;
    for (Control control : controls)
        text.append(text.empty() ? "" : ", ").append(to_text(control));
    return text;
}

std::optional<std::vector<Control>> parse_controls(std::string_view text, bool keys) {
    std::vector<Control> controls;
    for (std::string_view piece : split(text, ',')) {
        if (piece.empty()) continue;
        const auto control = parse_control(piece);
        if (!control || (control->source == Source::key) != keys || reserved_for(*control)) return std::nullopt;
        controls.push_back(*control);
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
            // Escape always pauses, but nothing else can be done without.
            if (!controls || (controls->empty() && action != PlayerAction::pause)) return false;
            table[action] = *controls;
            return true;
        });
    }
}

// The key still does both: only the player can say which was meant.
void complain_of_shared_keys(const PerSeat<SavedNode>& nodes, const PerSeat<Bindings>& bindings) {
    std::vector<Control> seen;
    for (Seat seat : every<Seat>()) {
        for (const std::vector<Control>& keys : bindings[seat].keys) {
            for (Control key : keys) {
                if (std::ranges::count(seen, key) == 1)
                    nodes[seat].complain(fmt::format("{} is bound twice; change it under Controls", to_text(key)));
                seen.push_back(key);
            }
        }
    }
}

SavedNode describe_player(SavedNode root, Seat seat, Bindings& bindings) {
    const SavedNode player = root.child("player", "seat", name_of(seat));
    const SavedNode keys = player.child("keys");
    describe_table(keys, bindings.keys, true);
    player.list("pad", bindings.pads, [](SavedNode pad, PadLayout& layout) {
        pad.text("model", layout.model);
        describe_table(pad, layout.table, false);
    });
    return keys;
}

} // namespace

void describe(SavedNode root, Settings& settings) {
    describe_options(root, settings.options);
    const PerSeat<SavedNode> keys{{describe_player(root, Seat::one, settings.bindings[Seat::one]),
                                   describe_player(root, Seat::two, settings.bindings[Seat::two])}};
    if (root.reading()) complain_of_shared_keys(keys, settings.bindings);
}

} // namespace two_swords
