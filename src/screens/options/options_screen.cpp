#include "options_screen.hpp"

#include "controls_screen.hpp"
#include "online/menus/online_screen.hpp"
#include "options_preview.hpp"

#include <two_swords/gfx/display.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr Rect options_panel{42, 18, 322, 314};
constexpr Rect options_side{372, 50, 226, 248};
constexpr std::string_view always_split_label = "Always split";
constexpr std::string_view window_size_label = "Window size";
constexpr std::string_view vsync_label = "Vsync";
constexpr std::string_view dead_zone_label = "Dead zone";
constexpr std::string_view touch_stick_label = "Touch stick";

MenuRow flag_row(std::string label, std::string icon, bool& flag, std::string help) {
    return with_help(tick_row(std::move(label), std::move(icon), flag, [&flag] { flag = !flag; }), std::move(help));
}

template <typename E>
MenuRow enum_row(std::string_view label, std::string icon, E& value, const EnumArray<E, std::string_view>& names,
                 std::string help) {
    return with_help(choice_row(std::string{label}, std::move(icon), std::string{names[value]},
                                [&value](int step) { value = stepped(value, step); }),
                     std::move(help));
}

MenuRow percent_row(std::string_view label, std::string icon, int& value, OptionRange range, std::string help) {
    const int filled = 100 * (value - range.least) / (range.most - range.least);
    const auto change = [&value, range](int step) {
        value = std::clamp(value + step * range.step, range.least, range.most);
    };
    return with_help(slider_row(std::string{label}, std::move(icon), filled, fmt::format("{}%", value), change),
                     std::move(help));
}

// The scale that gives the next size after this one, going round. Those too large for the desktop all give the same.
int next_window_scale(Point size, std::optional<Point> room, int step) {
    const auto width_at = [&](int scale) {
        return window_size_within(scaled_canvas(scale), room.value_or(scaled_canvas(scale))).x;
    };
    std::vector<int> scales{scale_range.least};
    for (int scale = scales.back() + 1; scale <= scale_range.most; ++scale)
        if (width_at(scale) > width_at(scales.back())) scales.push_back(scale);
    if (step < 0) std::ranges::reverse(scales);
    const auto next = std::ranges::find_if(scales, [&](int scale) { return (width_at(scale) - size.x) * step > 0; });
    return next == scales.end() ? scales.front() : *next;
}

MenuRow window_size_row(Context& context) {
    const Point size = context.window.size.value_or(scaled_canvas(context.options.scale));
    MenuRow row = choice_row(std::string{window_size_label}, "ui/icon_screen", fmt::format("{} x {}", size.x, size.y),
                             [&context, size](int step) {
                                 context.options.scale = next_window_scale(size, context.window.room, step);
                                 context.window.wants_scale = true;
                             });
    row.look.enabled = !context.is_fullscreen();
    return with_help(row, "How large the window is, when the game is not full screen. You can also drag its edges.");
}

MenuRow fullscreen_row(Context& context) {
    return with_help(
        tick_row("Full screen", "ui/icon_screen", context.is_fullscreen(), [&context] { context.toggle_fullscreen(); }),
        "F11 or Alt+Enter does this at any time.");
}

std::string touch_stick_help(TouchStick mode) {
    switch (mode) {
    case TouchStick::fixed: return "The stick stays in its corner, wherever your thumb lands.";
    case TouchStick::dynamic: return "The stick appears where your thumb lands, and stays there.";
    default: return "The stick appears where your thumb lands, and is dragged along behind it.";
    }
}

std::vector<MenuRow> option_rows(Context& context) {
    Options& options = context.options;
    return {
        percent_row("Music", "ui/icon_note", options.music_volume, volume_range, "How loud the music is."),
        percent_row("Effects", "ui/icon_speaker", options.effects_volume, volume_range,
                    "How loud swords, bombs and menus are."),
        fullscreen_row(context),
        window_size_row(context),
        flag_row("Fill the window", "ui/icon_screen", options.fill_window,
                 "Always grows the picture as far as it fits. The bars get thinner, but some pixels come out wider."),
        flag_row(std::string{vsync_label}, "ui/icon_screen", options.vsync,
                 "Waits for the display, so that the picture never tears. The game runs at the same speed either way."),
        enum_row("Split", "ui/icon_map", options.split,
                 {{{Split::side_by_side, "Side by side"}, {Split::stacked, "Stacked"}}},
                 "How two views share the screen. PageDown changes it in a round."),
        flag_row(std::string{always_split_label}, "ui/icon_map", options.always_split,
                 "Gives each player a view even on an arena small enough to be shown whole, in one."),
        enum_row("HUD", "ui/icon_heart", options.hud, {{{HudEdge::top, "Top"}, {HudEdge::bottom, "Bottom"}}},
                 "Where hearts, gems and magic are shown."),
        flag_row("Large HUD", "ui/icon_heart", options.large_hud,
                 "Doubles hearts, counts, the clock and the score, to be read from a sofa. The views get smaller."),
        enum_row("Detail", "ui/icon_fairy", options.detail,
                 {{{Detail::medium, "Medium"}, {Detail::high, "High"}, {Detail::low, "Low"}}},
                 "Low drops particles and shadows, but nothing you need to see. High adds glow. F12 changes it at any "
                 "time."),
        flag_row("Outlines", "ui/icon_person", options.outlines,
                 "Rings heroes, fairies and bombs in their owner's colour, and what anyone may take in white."),
        flag_row("Screen shake", "items/bomb", options.shake, "A blast nearby shakes the view."),
        flag_row("Reduced flashing", "ui/icon_star", options.reduced_flashing, "Calms whatever blinks or flashes."),
        percent_row("Game speed", "ui/icon_hourglass", options.game_speed, game_speed_range,
                    "Slows or hurries a round for everyone. The rules stay the same."),
        flag_row("Rumble", "ui/icon_pad", options.rumble, "Your pad shakes when you are hit, or near a blast."),
        percent_row(dead_zone_label, "ui/icon_target", options.dead_zone, dead_zone_range,
                    "A stick does nothing inside the red circle. Widen it if your hero walks off alone."),
        enum_row(touch_stick_label, "touch/icon_finger", options.touch_stick,
                 {{{TouchStick::adaptive, "Adaptive"}, {TouchStick::fixed, "Fixed"}, {TouchStick::dynamic, "Dynamic"}}},
                 touch_stick_help(options.touch_stick)),
    };
}

class OptionsScreen final : public Screen {
public:
    OptionsScreen(Context& context, const Cast& cast)
        : context_{context}, cast_{cast}, menu_{context,
                                                {.area = panel_interior(options_panel),
                                                 .rows = [this] { return rows(); },
                                                 .back = [this] { leave(); },
                                                 .row_step = row_height - 4}},
          rumble_{context.options.rumble} {}

    std::string_view name() const override { return "options"; }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        ++age_;
        menu_.tick(context_.input.menu());
        if (std::exchange(rumble_, context_.options.rumble) == rumble_) return;
        for (Seat seat : every<Seat>())
            context_.input.rumble(seat, {70, 200});
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        draw_panel(ui, options_panel, "Options");
        menu_.draw(ui);
        draw_explanation(ui, menu_.current());
        draw_hint_bar(ui, menu_.hints());
    }

private:
    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all = option_rows(context_);
        if (context_.page) // These are the browser's to decide.
            std::erase_if(all, [](const MenuRow& row) {
                return row.look.label == window_size_label || row.look.label == vsync_label;
            });
        if (context_.online) all.insert(all.begin(), input_delay_row(context_));
        all.push_back(with_help(action_row("Controls", "ui/icon_keyboard",
                                           [this] { context_.screens.push(make_controls_screen(context_, cast_)); }),
                                "Choose keys, calibrate a pad, or swap seats."));
        all.push_back(
            with_help(action_row("Done", "ui/icon_check", [this] { leave(); }), "Keeps these options for next time."));
        return all;
    }

    void leave() {
        context_.storage.save();
        context_.screens.pop();
    }

    void draw_explanation(const Ui& ui, const MenuRow& row) const {
        draw_frame(ui, options_side, Frame::small);
        const Rect picture{options_side.x + 11, options_side.y + 11, options_side.w - 22, 136};
        draw_frame(ui, picture.grown(3), Frame::inset);
        if (row.look.label == dead_zone_label)
            draw_dead_zone_preview(ui, picture, context_.options, context_.input);
        else if (row.look.label == touch_stick_label)
            draw_touch_preview(ui, picture, context_.options.touch_stick);
        else if (row.look.label == always_split_label && !context_.options.always_split)
            draw_shared_preview(ui, picture, context_.options, cast_);
        else
            draw_round_preview(ui, picture, context_.options, cast_);

        const Rect note{picture.x - 3, picture.bottom() + 9, picture.w + 6,
                        options_side.bottom() - picture.bottom() - 17};
        draw_frame(ui, note, Frame::parchment);
        ui.text.draw(row.look.label, {note.centre().x, note.y + 10},
                     {Face::heading, colours::sepia, Align::centre, TextEdge::none});
        ui.text.draw_wrapped(row.help, {note.x + 10, note.y + 28, note.w - 20, note.h - 32},
                             {Face::plain, colours::sepia, Align::centre, TextEdge::none});
    }

    Context& context_;
    Cast cast_;
    Menu menu_;
    Ticks age_ = 0;
    bool rumble_; // As of the last tick, so that turning it on can be felt.
};

} // namespace

std::unique_ptr<Screen> make_options_screen(Context& context, const Cast& cast) {
    return std::make_unique<OptionsScreen>(context, cast);
}

} // namespace two_swords
