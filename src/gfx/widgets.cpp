#include <two_swords/gfx/widgets.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr int hint_gap = 12;
constexpr int ribbon_tails = 44;
constexpr std::array<Point, 2> hall_torches{{{22, 197}, {618, 197}}};

// A frame's origin is the size of its top left corner. The one column and row after that corner are stretched.
void draw_stretched(Gfx& gfx, const Sprite& sprite, Rect area) {
    const auto cuts = [](int start, int length, int before, int after) {
        return std::array{start, start + before, start + length - after, start + length};
    };
    const Point before = sprite.origin;
    const Point after{sprite.first.w - before.x - 1, sprite.first.h - before.y - 1};
    const auto from_x = cuts(0, sprite.first.w, before.x, after.x);
    const auto from_y = cuts(0, sprite.first.h, before.y, after.y);
    const auto to_x = cuts(area.x, area.w, before.x, after.x);
    const auto to_y = cuts(area.y, area.h, before.y, after.y);
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column) {
            const auto piece = [&](const auto& x, const auto& y) {
                return Rect{x[column], y[row], x[column + 1] - x[column], y[row + 1] - y[row]};
            };
            gfx.draw_part(sprite, 0, piece(from_x, from_y), piece(to_x, to_y));
        }
}

const Sprite& toned_sprite(Gfx& gfx, std::string_view name, Tone tone) {
    constexpr std::array suffixes{"_sun", "_moon", "_star", "_leaf"};
    return gfx.sprite(std::string{"ui/"}.append(name).append(tone ? suffixes[index_of(*tone)] : ""));
}

int nod(Ticks age) {
    return age / 20 % 2;
}

void draw_row_slider(const Ui& ui, Rect area, const RowLook& row, const TextStyle& style) {
    const Rect bar{area.x + 4, area.centre().y - 4, area.w - 42, 7};
    draw_bar(ui, bar, row.amount, 100, row.enabled ? colours::sun : colours::faint);
    draw_icon(ui, "ui/knob", {bar.x + 1 + (bar.w - 2) * row.amount / 100, bar.centre().y});
    ui.text.draw_in(row.value, area, style);
}

// Returns how much of the row's width it took.
int draw_row_value(const Ui& ui, Rect area, const RowLook& row, bool chosen) {
    Rect room = row_value_area(area);
    TextStyle style{Face::bold, !row.enabled ? colours::faint : chosen ? colours::bright : colours::gold, Align::right};
    switch (row.kind) {
    case RowKind::action:
        ui.text.draw_in(row.value, room, style);
        return std::min(room.w, ui.text.width(row.value, style.face));
    case RowKind::tick:
        draw_icon(ui, row.amount != 0 ? "ui/tick_on" : "ui/tick_off", {room.centre().x, room.centre().y});
        return room.w / 2 + 6;
    case RowKind::slider: draw_row_slider(ui, room, row, style); break;
    case RowKind::choice:
        style.align = Align::centre;
        ui.text.draw_in(row.value, {room.x + 9, room.y, room.w - 18, room.h}, style);
        if (!chosen || !row.enabled) break;
        draw_arrow(ui, {room.x + 3, room.centre().y - 1}, Direction::left);
        draw_arrow(ui, {room.right() - 4, room.centre().y - 1}, Direction::right);
    }
    return room.w;
}

int hint_width(Text& text, const Hint& hint) {
    int width = 3 + text.width(hint.meaning);
    for (const KeyCap& cap : hint.caps)
        width += key_cap_width(text, cap) + 1;
    return width;
}

void draw_hint_bar_ground(const Ui& ui) {
    draw_stretched(ui.gfx, ui.gfx.sprite("ui/hint_bar"), hint_bar_area);
}

} // namespace

void draw_backdrop(const Ui& ui) {
    ui.gfx.draw(ui.gfx.sprite("scenes/hall"), {});
    const Sprite& flame = ui.gfx.sprite("scenes/flame");
    for (Point torch : hall_torches)
        ui.gfx.draw(flame, torch, flame.looped(ui.age + torch.x));
}

void draw_veil(const Ui& ui) {
    ui.gfx.fill(canvas, with_alpha(colours::ink, 160));
}

void draw_frame(const Ui& ui, Rect area, Frame frame, Tone tone) {
    constexpr auto toned = EnumSet<Frame>::of(Frame::panel, Frame::small, Frame::highlight, Frame::ring);
    draw_stretched(ui.gfx, toned_sprite(ui.gfx, name_of(frame), toned.has(frame) ? tone : Tone{}), area);
}

void draw_ribbon(const Ui& ui, Point centre, std::string_view title, Tone tone, int max_width) {
    const Sprite& ribbon = toned_sprite(ui.gfx, "ribbon", tone);
    const int width = std::min(std::max(ui.text.width(title, Face::heading), 40) + ribbon_tails + 8, max_width);
    const Rect area{centre.x - width / 2, centre.y - 11, width, ribbon.first.h};
    draw_stretched(ui.gfx, ribbon, area);
    ui.text.draw_in(title, {area.x + ribbon_tails / 2, area.y, width - ribbon_tails, 21},
                    {.face = Face::heading, .align = Align::centre});
}

Rect draw_panel(const Ui& ui, Rect area, std::string_view title, Tone tone) {
    draw_frame(ui, area, Frame::panel, tone);
    draw_ribbon(ui, {area.centre().x, area.y + 4}, title, tone, area.w - 20);
    return panel_interior(area);
}

Rect draw_dialog(const Ui& ui, int width, int height, std::string_view title, Tone tone) {
    draw_veil(ui);
    return draw_panel(ui, dialog_area(width, height), title, tone);
}

void draw_divider(const Ui& ui, Point left, int width) {
    const Sprite& divider = ui.gfx.sprite("ui/divider");
    draw_stretched(ui.gfx, divider, {left.x, left.y - divider.first.h / 2, width, divider.first.h});
}

void draw_icon(const Ui& ui, std::string_view icon, Point centre, const Paint& paint) {
    if (icon.empty()) return;
    const Sprite& sprite = ui.gfx.sprite(icon);
    ui.gfx.draw(sprite, centre, sprite.looped(ui.age), paint);
}

int draw_labelled(const Ui& ui, std::string_view icon, std::string_view words, Point at, const TextStyle& style) {
    const int icon_width = ui.gfx.sprite(icon).first.w;
    const int width = icon_width + 3 + ui.text.width(words, style.face);
    at.x -= width * static_cast<int>(style.align) / 2;
    draw_icon(ui, icon, {at.x + icon_width / 2, at.y + capital_height(style.face) / 2});
    ui.text.draw(words, {at.x + icon_width + 3, at.y}, {style.face, style.colour, Align::left, style.edge});
    return width;
}

void draw_cursor(const Ui& ui, Point tip) {
    draw_icon(ui, "ui/cursor", {tip.x - nod(ui.age), tip.y});
}

void draw_arrow(const Ui& ui, Point centre, Direction way) {
    draw_icon(ui, fmt::format("ui/arrow_{}", name_of(way)), centre + toward(way, pixels(nod(ui.age))).rounded());
}

void draw_bar(const Ui& ui, Rect area, int value, int most, Colour colour) {
    draw_stretched(ui.gfx, ui.gfx.sprite("ui/bar"), area);
    Rect filled = area.grown(-1);
    filled.w = static_cast<int>(std::int64_t{filled.w} * std::clamp(value, 0, std::max(most, 0)) / std::max(most, 1));
    ui.gfx.fill(filled, colour);
    ui.gfx.fill({filled.x, filled.y, filled.w, 1}, blend(colour, with_alpha(colours::bright, 130)));
    ui.gfx.fill({filled.x, filled.bottom() - 1, filled.w, 1}, blend(colour, with_alpha(colours::dusk, 110)));
}

void draw_button(const Ui& ui, Rect area, std::string_view label, bool chosen, Tone tone) {
    draw_frame(ui, area, chosen ? Frame::highlight : Frame::button, tone);
    ui.text.draw_in(label, area.grown(-2),
                    {area.h >= 24 && ui.text.width(label, Face::heading) < area.w - 6 ? Face::heading : Face::bold,
                     chosen ? colours::bright : colours::soft, Align::centre});
}

Rect row_value_area(Rect row) {
    const int width = std::min(row.w * 9 / 20, 150);
    return {row.right() - 6 - width, row.y, width, row.h};
}

void draw_row(const Ui& ui, Rect area, const RowLook& row, bool chosen, Tone tone) {
    if (chosen) draw_frame(ui, area, Frame::highlight, tone);
    draw_icon(ui, row.icon, {area.x + 13, area.centre().y}, {.tint = row.enabled ? white : colours::faint});
    const int indent = row.icon.empty() ? 8 : 25;
    const int taken = draw_row_value(ui, area, row, chosen);
    ui.text.draw_in(row.label, {area.x + indent, area.y, area.w - indent - taken - 9, area.h},
                    {Face::bold, !row.enabled ? colours::faint
                                 : chosen     ? colours::bright
                                              : colours::parchment});
    if (chosen) draw_cursor(ui, {area.x + 2, area.centre().y - 1});
}

int key_cap_width(Text& text, const KeyCap& cap) {
    return std::max(text.width(cap.label, Face::bold) + 6, 13);
}

int draw_key_cap(const Ui& ui, Point at, const KeyCap& cap) {
    const Rect area{at.x, at.y, key_cap_width(ui.text, cap), key_cap_height - (cap.on_pad ? 1 : 0)};
    draw_stretched(ui.gfx, ui.gfx.sprite(fmt::format("ui/{}{}", cap.on_pad ? "pad" : "key", cap.held ? "_down" : "")),
                   area);
    ui.text.draw(
        cap.label, {area.centre().x, at.y + (cap.on_pad || cap.held ? 3 : 2)},
        {Face::bold, cap.on_pad && !cap.held ? colours::bright : colours::night, Align::centre, TextEdge::none});
    return area.w;
}

int hints_width(Text& text, std::span<const Hint> hints) {
    int width = 0;
    for (const Hint& hint : hints)
        width += hint_width(text, hint) + hint_gap;
    return std::max(width - hint_gap, 0);
}

void draw_hints(const Ui& ui, Rect area, std::span<const Hint> hints) {
    while (hints.size() > 1 && hints_width(ui.text, hints) > area.w)
        hints = hints.subspan(1);
    Point at{area.centre().x - hints_width(ui.text, hints) / 2, area.centre().y - key_cap_height / 2};
    for (const Hint& hint : hints) {
        for (const KeyCap& cap : hint.caps)
            at.x += draw_key_cap(ui, at, cap) + 1;
        at.x += 3 + ui.text.draw(hint.meaning, at + Point{3, 3}, {.colour = colours::parchment}) + hint_gap;
    }
}

void draw_hint_bar(const Ui& ui, std::span<const Hint> hints) {
    draw_hint_bar_ground(ui);
    draw_hints(ui, hint_bar_area.moved({0, 2}), hints);
}

void draw_hint_bar(const Ui& ui, const PerSeat<std::vector<Hint>>& hints) {
    draw_hint_bar_ground(ui);
    const Rect line = hint_bar_area.moved({0, 2});
    for (Seat seat : {Seat::one, Seat::two}) {
        const bool left = seat == Seat::one;
        draw_icon(ui, emblem_of(left ? Participant::one : Participant::two),
                  {left ? 11 : line.w - 11, line.centre().y});
        draw_hints(ui, {left ? 20 : line.w / 2 + 6, line.y, line.w / 2 - 26, line.h}, hints[seat]);
    }
}

} // namespace two_swords
