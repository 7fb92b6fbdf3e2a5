#include "outside.hpp"

namespace two_swords {

void draw_outside(const Ui& ui, Hour hour) {
    const Sprite& picture = ui.gfx.sprite(hour == Hour::night ? "tower_scenes/night" : "tower_scenes/dawn");
    ui.gfx.draw(picture, picture.origin);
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
    draw_icon(ui, "effects/shadow_medium", feet + Point{0, 6}, {.scale = 2});
    ui.gfx.draw(figure, feet, pose.starts_with("fall") ? figure.once(ui.age) : figure.looped(ui.age), {.scale = 2});
}

std::string with_commas(int number) {
    std::string digits = std::to_string(number);
    for (auto place = std::ssize(digits) - 3; place > (number < 0 ? 1 : 0); place -= 3)
        digits.insert(static_cast<std::size_t>(place), ",");
    return digits;
}

} // namespace two_swords
