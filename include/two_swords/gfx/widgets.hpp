// The pieces that menus are drawn from: backdrop, frames, ribbons, rows, bars, key caps and the hint bar. They only
// draw; what a press does is the business of the screens. An `icon` is the name of a sprite whose origin is its centre,
// such as "ui/icon_cog", or empty for none.
#pragma once

#include <two_swords/core/seat.hpp>
#include <two_swords/gfx/text.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace two_swords {

// What widgets are drawn with: Ui ui{gfx, text, age}.
struct Ui {
    Gfx& gfx;
    Text& text;
    Ticks age = 0; // Of the screen, for whatever flickers or bobs.
};

// Whose a thing is: player 1's is gold, player 2's is blue, and with no seat it is everyone's.
using Tone = std::optional<Participant>;

enum class Frame : std::uint8_t {
    panel,     // Large and ornate. Keep contents panel_margin inside it.
    small,     // A thin border, for cards and notices.
    highlight, // Under the chosen row or button.
    ring,      // Around the chosen picture; hollow.
    inset,     // A dark well. This and the rest look the same in every tone.
    button,
    parchment,
};
constexpr auto enum_names(Frame) {
    return name_list("panel", "small", "highlight", "ring", "inset", "button", "parchment");
}

constexpr int panel_margin = 12;
constexpr int row_height = 18;
constexpr int key_cap_height = 14;
constexpr Rect hint_bar_area{0, canvas.h - 22, canvas.w, 22};

// The torchlit hall, over the whole canvas.
void draw_backdrop(const Ui& ui);

// Darkens what is drawn so far, for a dialog to stand out from.
void draw_veil(const Ui& ui);

void draw_frame(const Ui& ui, Rect area, Frame frame = Frame::panel, Tone tone = {});

// A heading on a ribbon as wide as it needs, 24 px high.
void draw_ribbon(const Ui& ui, Point centre, std::string_view title, Tone tone = {}, int max_width = canvas.w);

// A large frame with a ribbon across its top edge. Returns the room inside.
Rect draw_panel(const Ui& ui, Rect area, std::string_view title, Tone tone = {});
constexpr Rect panel_interior(Rect area) {
    return {area.x + panel_margin, area.y + 20, area.w - 2 * panel_margin, area.h - 20 - panel_margin};
}

// A veil, and a panel of that size in the middle of the canvas. Returns the room inside.
Rect draw_dialog(const Ui& ui, int width, int height, std::string_view title, Tone tone = {});
constexpr Rect dialog_area(int width, int height) {
    return {(canvas.w - width) / 2, (hint_bar_area.y - height) / 2, width, height};
}

void draw_divider(const Ui& ui, Point left, int width);
void draw_icon(const Ui& ui, std::string_view icon, Point centre, const Paint& paint = {});

// An icon with words after it, aligned as one about the top of the capitals. Returns the width.
int draw_labelled(const Ui& ui, std::string_view icon, std::string_view words, Point at, const TextStyle& style = {});

// The pointing sword, with its tip at `tip`.
void draw_cursor(const Ui& ui, Point tip);
// A small arrow that nods the way it points.
void draw_arrow(const Ui& ui, Point centre, Direction way);

void draw_bar(const Ui& ui, Rect area, int value, int most, Colour colour);
void draw_button(const Ui& ui, Rect area, std::string_view label, bool chosen, Tone tone = {});

// What stands at the right of a menu row.
enum class RowKind : std::uint8_t {
    action, // `value`, if any, as plain words.
    choice, // `value` between arrows.
    tick,   // A box, ticked if `amount` is not 0.
    slider, // A bar filled to `amount` percent, and `value`.
};

struct RowLook {
    std::string label;
    std::string icon;
    RowKind kind = RowKind::action;
    std::string value;
    int amount = 0;
    bool enabled = true;
};

// The part of a row that holds its choice or slider.
Rect row_value_area(Rect row);
void draw_row(const Ui& ui, Rect area, const RowLook& row, bool chosen, Tone tone = {});

// A key, or with `on_pad` a round pad button, by the name printed on it.
struct KeyCap {
    std::string label;
    bool on_pad = false;
    bool held = false;

    bool operator==(const KeyCap&) const = default;
};

int key_cap_width(Text& text, const KeyCap& cap);
// From its top left. Returns the width.
int draw_key_cap(const Ui& ui, Point at, const KeyCap& cap);

// What some buttons do, such as [F] Choose.
struct Hint {
    std::vector<KeyCap> caps;
    std::string meaning;
};

int hints_width(Text& text, std::span<const Hint> hints);
// In a line, centred in the area. Where they are too wide, the first ones are left out.
void draw_hints(const Ui& ui, Rect area, std::span<const Hint> hints);

// The bar along the bottom of the canvas: one line of hints, or a half for each player.
void draw_hint_bar(const Ui& ui, std::span<const Hint> hints);
void draw_hint_bar(const Ui& ui, const PerSeat<std::vector<Hint>>& hints);

constexpr std::string_view emblem_of(Participant who) {
    return std::array{"ui/icon_sun", "ui/icon_moon", "ui/icon_night_star", "ui/icon_leaf"}[index_of(who)];
}

// The mark that partners share, 11 pixels square. A hero with no partner shows none.
constexpr std::string_view emblem_of(Team team) {
    return std::array{"ui/team_1", "ui/team_2", "ui/team_3", "ui/team_4"}[index_of(team)];
}

} // namespace two_swords
