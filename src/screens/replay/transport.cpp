#include "transport.hpp"

#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

struct KnobLook {
    int left;
    int width = 20;
    std::string_view words; // In place of a sign.
};

constexpr EnumArray<Knob, KnobLook> knob_looks{{
    {Knob::step_back, {8}},
    {Knob::play, {29}},
    {Knob::step_on, {50}},
    {Knob::slower, {78}},
    {Knob::faster, {132}},
    {Knob::gif, {521, 36, "GIF"}},
    {Knob::take_over, {558, 74, "Take over"}},
}};

constexpr Rect knob_area(Knob knob) {
    return {knob_looks[knob].left, transport_area.y + 7, knob_looks[knob].width, 18};
}

// Pointing left or right, in a box 5 wide and 9 high.
void draw_wedge(Gfx& gfx, Point corner, Direction way, Colour colour) {
    for (int column = 0; column < 5; ++column)
        gfx.fill({corner.x + (way == Direction::right ? column : 4 - column), corner.y + column, 1, 9 - 2 * column},
                 colour);
}

void draw_knob_sign(Gfx& gfx, Knob knob, bool paused, Point middle, Colour colour) {
    const auto post = [&](int x) { gfx.fill({middle.x + x, middle.y - 4, 2, 9}, colour); };
    const auto wedge = [&](int x, Direction way) { draw_wedge(gfx, middle + Point{x, -4}, way, colour); };
    switch (knob) {
    case Knob::step_back: post(2); return wedge(-4, Direction::left);
    case Knob::step_on: post(-4); return wedge(-1, Direction::right);
    case Knob::slower: wedge(-5, Direction::left); return wedge(0, Direction::left);
    case Knob::faster: wedge(-5, Direction::right); return wedge(0, Direction::right);
    case Knob::gif:
    case Knob::take_over: return;
    case Knob::play:
        if (paused) return wedge(-2, Direction::right);
        post(-3);
        return post(1);
    }
}

int timeline_x(Ticks tick, Ticks length) {
    return timeline_area.x + (length > 0 ? tick * (timeline_area.w - 1) / length : 0);
}

// The mishaps of players 1 and 3 are along the top of the bar, and the others' along the bottom. Where two share a
// side, their colours tell them apart.
void draw_highlight(const Ui& ui, const Highlight& highlight, const Playback& playback) {
    const bool is_above = number_of(highlight.victim) % 2 == 1;
    const bool is_crowd = playback.world().heroes.size() > 2;
    const int x = timeline_x(highlight.tick, playback.length());
    const int y = is_above ? timeline_area.y - 6 : timeline_area.bottom() + 5;
    if (highlight.kind == EventKind::hit) {
        const Rect notch{x, is_above ? timeline_area.y - 1 : timeline_area.centre().y, 2, 5};
        ui.gfx.fill(notch.grown(1), colours::ink);
        ui.gfx.fill(notch, is_crowd ? colour_of(highlight.victim) : colours::bad);
    } else if (highlight.kind == EventKind::chain_cut) {
        draw_icon(ui, fmt::format("items/hud_fairy_{}", name_of(highlight.victim)), {x, y});
    } else {
        draw_icon(ui, "ui/icon_skull", {x, y}, {.tint = is_crowd ? colour_of(highlight.victim) : white});
    }
}

void draw_timeline(const Ui& ui, const Playback& playback) {
    draw_bar(ui, timeline_area, playback.position(), std::max(playback.length(), 1), colours::parchment);
    for (const Highlight& highlight : playback.highlights())
        draw_highlight(ui, highlight, playback);
    const Rect head{timeline_x(playback.position(), playback.length()) - 1, timeline_area.y - 2, 3,
                    timeline_area.h + 4};
    ui.gfx.fill(head.grown(1), colours::ink);
    ui.gfx.fill(head, colours::bright);
}

} // namespace

std::optional<Knob> knob_at(Point at) {
    for (Knob knob : every<Knob>())
        if (knob_area(knob).contains(at)) return knob;
    return std::nullopt;
}

Ticks tick_on_timeline(int x, Ticks length) {
    return std::clamp(x - timeline_area.x, 0, timeline_area.w - 1) * length / (timeline_area.w - 1);
}

void draw_transport(const Ui& ui, const Projector& projector, bool paused, std::optional<Knob> hovered) {
    const Playback& playback = projector.playback;
    ui.gfx.fill({0, transport_area.y, canvas.w, canvas.h - transport_area.y}, colours::ink);
    draw_frame(ui, transport_area, Frame::small);
    for (Knob knob : every<Knob>()) {
        if (knob == Knob::take_over && playback.world().phase != Phase::fight) continue;
        const Rect area = knob_area(knob);
        draw_button(ui, area, knob_looks[knob].words, hovered == knob);
        draw_knob_sign(ui.gfx, knob, paused, area.centre(), colours::ink);
        draw_knob_sign(ui.gfx, knob, paused, area.centre() - Point{0, 1}, colours::bright);
    }

    const int top = transport_area.y + 12;
    ui.text.draw(projector.pace.label(), {115, top}, {Face::bold, colours::gold, Align::centre});
    const std::string hundredths =
        fmt::format(".{:02}", playback.position() % ticks_per_second * 100 / ticks_per_second);
    ui.text.draw(clock_time(playback.position()) + (paused ? hundredths : ""), {timeline_area.x - 7, top},
                 {.align = Align::right});
    ui.text.draw(clock_time(playback.length()), {timeline_area.right() + 10, top}, {.colour = colours::soft});
    draw_timeline(ui, playback);
}

} // namespace two_swords
