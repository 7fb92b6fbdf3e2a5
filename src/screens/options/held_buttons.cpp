#include "held_buttons.hpp"

#include <two_swords/ui/action_art.hpp>

namespace two_swords {
namespace {

constexpr std::array held_actions{PlayerAction::attack, PlayerAction::bomb, PlayerAction::magic, PlayerAction::shield};

// Of an action's several controls, the one that is held, or else the first.
template <typename Device>
std::optional<Control> control_to_show(const Device& device, const std::vector<Control>& controls) {
    const auto held = std::ranges::find_if(controls, [&](Control control) { return device.is_down(control); });
    if (controls.empty()) return std::nullopt;
    return held == controls.end() ? controls.front() : *held;
}

KeyCap live_key_cap(const Ui& ui, const Input& input, const std::vector<Control>& keys, int max_width) {
    const auto key = control_to_show(input, keys);
    if (!key) return {"?"};
    return {ui.text.shortened(input.key_name(*key), max_width - 6, Face::bold), false, input.is_down(*key)};
}

void draw_held_keys(const Ui& ui, Rect area, const Input& input, const BindingTable& keys) {
    const Point middle{area.x + 50, area.centre().y - key_cap_height / 2};
    for (Direction way : every<Direction>()) {
        const KeyCap cap = live_key_cap(ui, input, keys[action_for(way)], 46);
        const int width = key_cap_width(ui.text, cap);
        const int out = std::max(width / 2 + 2, 16);
        draw_key_cap(ui, middle + Point{step_x(way) * out - width / 2, step_y(way) * 16}, cap);
    }
    Point at{area.x + 106, area.y + 3};
    for (PlayerAction action : held_actions) {
        ui.text.draw(name_action(action), at + Point{0, 3}, {.colour = colours::parchment});
        draw_key_cap(ui, at + Point{36, 0}, live_key_cap(ui, input, keys[action], area.right() - at.x - 40));
        at.y += 16;
    }
}

void draw_held_pad(const Ui& ui, Rect area, const Pad& pad, const BindingTable& table) {
    const PlayerActions held = pad.held(table);
    for (Direction way : every<Direction>()) {
        const PlayerAction action = action_for(way);
        ui.gfx.draw(
            ui.gfx.sprite(action_icon(action)), {area.x + 6 + 12 * static_cast<int>(way), area.centre().y}, 1,
            {.tint = held.has(action) ? white : with_alpha(colours::faint, 150), .silhouette = !held.has(action)});
    }
    std::vector<Hint> hints;
    for (PlayerAction action : held_actions)
        if (const auto control = control_to_show(pad, table[action]))
            hints.push_back(
                {{{name_pad_control(*control, pad.family()), true, held.has(action)}}, name_action(action)});
    const Rect room{area.x + 48, area.y + 1, area.w - 50, area.h};
    if (hints_width(ui.text, hints) <= room.w) return draw_hints(ui, room, hints);
    // Long names leave no room to say what they do, but they keep the order of the keys above.
    Hint bare;
    for (const Hint& hint : hints)
        bare.caps.push_back(
            {ui.text.shortened(hint.caps[0].label, room.w / 4 - 8, Face::bold), true, hint.caps[0].held});
    draw_hints(ui, room, std::array{bare});
}

} // namespace

void draw_held_buttons(const Ui& ui, Rect area, const Input& input, Seat seat, HeroLook hero,
                       const PerSeat<Bindings>& bindings) {
    const BindingTable no_keys;
    const BindingTable& keys = input.keys_of(seat) ? bindings[*input.keys_of(seat)].keys : no_keys;
    const Pad* pad = input.pad(seat);
    const BindingTable* own = pad ? bindings[seat].layout_for(pad->model()) : nullptr;
    const BindingTable* pad_table = pad && !own ? &pad->default_table() : own;

    PlayerActions held = pad ? pad->held(*pad_table) : PlayerActions{};
    if (input.touch_seat() == seat) held = held | input.touch().held();
    std::optional<PlayerAction> acted;
    for (PlayerAction action : every<PlayerAction>()) {
        const auto key = control_to_show(input, keys[action]);
        if (held.has(action) || (key && input.is_down(*key))) acted = action;
    }

    const Rect top{area.x, area.y, area.w, 70};
    draw_frame(ui, top, Frame::inset);
    {
        const Clip clip{ui.gfx, top.grown(-2)};
        const Point feet{top.x + 36, top.bottom() - 9};
        draw_icon(ui, "effects/shadow_large", feet, {.scale = 2});
        draw_acting_hero(ui, feet, hero, acted, 2);
    }
    const Rect beside{top.x + 68, top.y + 1, top.w - 68, top.h - 2};
    if (input.keys_of(seat))
        draw_held_keys(ui, beside, input, keys);
    else
        ui.text.draw_in("This seat is played with a pad.", beside, {.colour = colours::faint, .align = Align::centre});

    const Rect strip{area.x, top.bottom() + 2, area.w, held_buttons_height - top.h - 2};
    draw_frame(ui, strip, Frame::inset);
    if (pad)
        draw_held_pad(ui, {strip.x + 4, strip.y, strip.w - 4, strip.h}, *pad, *pad_table);
    else
        draw_labelled(ui, input.touch_seat() == seat ? "touch/icon_finger" : "ui/icon_pad",
                      input.touch_seat() == seat ? "Playing by touch" : "No pad. Press a button on one to join.",
                      strip.centre() - Point{0, 4}, {.colour = colours::faint, .align = Align::centre});
}

} // namespace two_swords
