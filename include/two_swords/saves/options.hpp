// What the player has chosen on the Options screen, as plain data that every part of the game can read.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>

namespace two_swords {

enum class Split : std::uint8_t { side_by_side, stacked };
constexpr auto enum_names(Split) {
    return name_list("side_by_side", "stacked");
}

// In the order that F12 goes through them.
enum class Detail : std::uint8_t { medium, high, low };
constexpr auto enum_names(Detail) {
    return name_list("medium", "high", "low");
}

enum class HudEdge : std::uint8_t { top, bottom };
constexpr auto enum_names(HudEdge) {
    return name_list("top", "bottom");
}

enum class TouchStick : std::uint8_t { adaptive, fixed, dynamic };
constexpr auto enum_names(TouchStick) {
    return name_list("adaptive", "fixed", "dynamic");
}

struct OptionRange {
    int least = 0;
    int most = 0;
    int step = 1; // On the Options screen.
};
constexpr OptionRange scale_range{1, 6, 1};
constexpr OptionRange volume_range{0, 100, 10};
constexpr OptionRange dead_zone_range{5, 80, 5};
constexpr OptionRange game_speed_range{50, 150, 10};

struct Options {
    bool fullscreen = false;
    int scale = 2;            // The window, in canvases.
    bool fill_window = false; // Scale by fractions too, for thinner bars.
    bool vsync = true;
    Split split = Split::side_by_side;
    bool always_split = false; // Even an arena that one view could show whole.
    Detail detail = Detail::medium;
    HudEdge hud = HudEdge::top;
    int music_volume = 70; // Percentages from here on.
    int effects_volume = 80;
    int dead_zone = 30;
    int game_speed = 100;
    bool rumble = true;
    TouchStick touch_stick = TouchStick::adaptive;
    bool shake = true;
    bool reduced_flashing = false;
    bool outlines = false; // Round everything that moves or can be taken, in its owner's colour.
    bool large_hud = false;

    bool operator==(const Options&) const = default;
};

} // namespace two_swords
