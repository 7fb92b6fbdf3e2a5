#include "outside.hpp"

#include <cmath>

namespace two_swords {

void draw_outside(const Ui& ui, Hour hour) {
    const Sprite& picture = ui.gfx.sprite(hour == Hour::night ? "tower_scenes/night" : "tower_scenes/dawn");
    ui.gfx.draw(picture, picture.origin);

    // Fairies wind their way up, and are hidden while they pass behind the walls.
    constexpr int fairies = 5;
    constexpr Ticks flight = 30_seconds;
    const Sprite& fairy = ui.gfx.sprite("fairies/stray");
    for (int each = 0; each < fairies; ++each) {
        const double risen = static_cast<double>((ui.age + each * flight / fairies) % flight) / flight;
        const double turn = risen * 23;
        const double aside = std::sin(turn);
        if (std::cos(turn) < 0 && std::abs(aside) < 0.62) continue;
        ui.gfx.draw(fairy, {478 + static_cast<int>(aside * (100 - 62 * risen)), 300 - static_cast<int>(310 * risen)},
                    fairy.looped(ui.age + 5 * each));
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
    draw_frame(ui, {rail.x - 11, y - 12, 24, 23}, Frame::small, Seat::one);
    draw_icon(ui, HeroLook{ascent.hero}.icon(), {rail.x + 1, y});
}

void draw_standing(const Ui& ui, Point feet, HeroId hero, std::string_view pose) {
    const Sprite& figure = ui.gfx.sprite(HeroLook{hero}.figure(pose));
    // A fallen hero lies to one side of their feet.
    if (pose.starts_with("fall")) return ui.gfx.draw(figure, feet + Point{15, -10}, figure.frames - 1, {.scale = 2});
    draw_icon(ui, "effects/shadow_medium", feet + Point{0, 6}, {.scale = 2});
    ui.gfx.draw(figure, feet, figure.looped(ui.age), {.scale = 2});
}

std::string with_commas(int number) {
    std::string digits = std::to_string(number);
    for (auto place = std::ssize(digits) - 3; place > (number < 0 ? 1 : 0); place -= 3)
        digits.insert(static_cast<std::size_t>(place), ",");
    return digits;
}

} // namespace two_swords
