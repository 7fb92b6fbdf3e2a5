#include "outside.hpp"

#include <two_swords/core/random.hpp>

#include <fmt/format.h>

#include <cmath>
#include <utility>
#include <vector>

namespace two_swords {
namespace {

// Places in the picture, which tools/bake/tower/scenes.py paints.
constexpr Point tower_gate{478, 304};
constexpr Point tower_lantern{478, 81};

const Sprite& piece_of(const Ui& ui, Hour hour, std::string_view part) {
    return ui.gfx.sprite(fmt::format("tower_scenes/{}_{}", hour == Hour::night ? "night" : "dawn", part));
}

// It starts where it was painted, and moves a pixel every `pace` ticks.
void draw_drifting_cloud(const Ui& ui, const Sprite& cloud, Ticks pace) {
    const int left = (cloud.first.w - cloud.origin.x + ui.age / pace) % (canvas.w + cloud.first.w) - cloud.first.w;
    ui.gfx.draw(cloud, {left + cloud.origin.x, 0});
}

void draw_twinkling_stars(const Ui& ui) {
    const Sprite& star = ui.gfx.sprite("tower_scenes/star");
    Random scatter{3};
    for (int each = 0; each < 16; ++each) {
        const int x = scatter.below(340);
        const int y = scatter.below(170);
        const Ticks age = (ui.age + scatter.below(4_seconds)) % 4_seconds;
        if (age < star.duration()) ui.gfx.draw(star, {x, y}, star.once(age));
    }
}

// A chain of fairies winds its way up. `near` is the half of each turn that passes in front of the walls.
void draw_winding_fairies(const Ui& ui, bool near) {
    constexpr int fairies = 40;
    constexpr Ticks flight = 40_seconds;
    const Sprite& mote = ui.gfx.sprite("tower_scenes/mote");
    for (int each = 0; each < fairies; ++each) {
        const double risen = static_cast<double>((ui.age + each * flight / fairies) % flight) / flight;
        const double turn = 15.6 * risen;
        if ((std::cos(turn) > 0) != near) continue;
        const Point from_gate{static_cast<int>(std::sin(turn) * (96 - 66 * risen)),
                              static_cast<int>(std::cos(turn) * 10 - 14 - 200 * risen)};
        ui.gfx.draw(mote, tower_gate + from_gate, mote.looped(ui.age + 7 * each));
    }
}

// Set free, they stream away from the lantern.
void draw_streaming_fairies(const Ui& ui) {
    constexpr int apart = 11;
    const Sprite& mote = ui.gfx.sprite("tower_scenes/mote");
    for (int way = ui.age / 3 % apart; way < tower_lantern.x + apart; way += apart) {
        const int wave = static_cast<int>(std::sin((way - ui.age / 6.0) / 26) * way / 16);
        ui.gfx.draw(mote, tower_lantern + Point{-way, wave - way / 30}, mote.looped(ui.age + way));
    }
}

// So many pixels below the gate.
Point on_the_path(int below) {
    return tower_gate + Point{-below * below / 38, below - 2};
}

// Each with how far to the right of the middle they stand.
std::vector<std::pair<HeroLook, int>> side_by_side(const Ascent& climbers, int gap) {
    if (!climbers.partner) return {{{climbers.hero}, 0}};
    return {{look_of(Participant::two, {climbers.hero, *climbers.partner}), gap}, {{climbers.hero}, -gap}};
}

} // namespace

void draw_outside(const Ui& ui, Hour hour) {
    ui.gfx.draw(piece_of(ui, hour, "land"), {});
    if (hour == Hour::night) draw_twinkling_stars(ui);
    draw_drifting_cloud(ui, piece_of(ui, hour, "cloud0"), 19);
    draw_drifting_cloud(ui, piece_of(ui, hour, "cloud1"), 27);
    draw_drifting_cloud(ui, piece_of(ui, hour, "cloud2"), 13);
    if (hour == Hour::night) {
        draw_winding_fairies(ui, false);
    } else {
        draw_icon(ui, "honours/rays", tower_lantern, {.tint = colours::gold});
        draw_streaming_fairies(ui);
    }
    ui.gfx.draw(piece_of(ui, hour, "tower"), {});
    if (hour == Hour::night) draw_winding_fairies(ui, true);
    draw_drifting_cloud(ui, piece_of(ui, hour, "cloud3"), 9);
}

void draw_on_the_path(const Ui& ui, Hour hour, const Ascent& climbers) {
    constexpr Ticks pace = 4;
    const bool arrives = hour == Hour::night;
    const int length = arrives ? 52 : 20;
    const int walked = std::min(ui.age / pace, length);
    const Point feet = on_the_path(arrives ? 62 - walked : walked);
    const std::string_view pose =
        walked < length ? (arrives ? "walk_up" : "walk_down") : (arrives ? "idle_up" : "victory");
    for (const auto& [look, aside] : side_by_side(climbers, 9)) {
        draw_icon(ui, "effects/shadow_medium", feet + Point{aside, 3});
        draw_icon(ui, look.figure(pose), feet + Point{aside, 0});
    }
}

void draw_ascent(const Ui& ui, const Ascent& ascent) {
    if (ascent.floors < 2) return;
    constexpr Rect rail{592, 78, 2, 210};
    constexpr Ticks rise_ticks = 50;
    const auto height_of = [&](int floor) {
        return rail.bottom() - rail.h * (std::min(floor, ascent.floors) - 1) / (ascent.floors - 1);
    };
    const int start = height_of(ascent.from);
    const int y = start + (height_of(ascent.to) - start) * std::clamp(ui.age - 20, 0, rise_ticks) / rise_ticks;
    ui.gfx.fill(rail.grown(1), colours::ink);
    ui.gfx.fill(rail, colours::dusk);
    ui.gfx.fill({rail.x, y, rail.w, rail.bottom() - y}, colours::gold);
    for (int floor = 1; floor <= ascent.floors; ++floor)
        draw_icon(ui, height_of(floor) >= y ? "ui/pip_on" : "ui/pip_off", {rail.x + 1, height_of(floor)});
    draw_icon(ui, "ui/icon_crown", {rail.x + 1, rail.y - 20});
    draw_frame(ui, {rail.x - 11, y - 12, 24, 23}, Frame::small, Participant::one);
    draw_icon(ui, HeroLook{ascent.hero}.icon(), {rail.x + 1, y});
}

void draw_standing(const Ui& ui, Point feet, const Ascent& climbers, std::string_view pose) {
    // A fallen hero lies to one side of their feet, and there is room for only one.
    if (pose.starts_with("fall")) {
        const Sprite& figure = ui.gfx.sprite(HeroLook{climbers.hero}.figure(pose));
        return ui.gfx.draw(figure, feet + Point{15, -10}, figure.frames - 1, {.scale = 2});
    }
    for (const auto& [look, aside] : side_by_side(climbers, 17)) {
        const Sprite& figure = ui.gfx.sprite(look.figure(pose));
        draw_icon(ui, "effects/shadow_medium", feet + Point{aside, 6}, {.scale = 2});
        ui.gfx.draw(figure, feet + Point{aside, 0}, figure.looped(ui.age), {.scale = 2});
    }
}

} // namespace two_swords
