#include <two_swords/view/title_scene.hpp>

#include <two_swords/core/random.hpp>

#include <cmath>
#include <numbers>

namespace two_swords {
namespace {

constexpr int altar_x = 236;
constexpr Point triad_home{altar_x, 212};

int sway(double angle, double reach) {
    return static_cast<int>(std::lround(std::sin(angle) * reach));
}

// Where something is that crosses the canvas again and again, a pixel every `pace` ticks.
int drifted(const Sprite& sprite, int start, Ticks age, Ticks pace) {
    return (start + sprite.first.w + age / pace) % (canvas.w + sprite.first.w) - sprite.first.w;
}

void draw_heavens(const Ui& ui) {
    struct Cloud {
        std::string_view sprite;
        Point start;
        Ticks pace;
    };
    ui.gfx.draw(ui.gfx.sprite("scenes/sky"), {});
    for (const Cloud& cloud :
         {Cloud{"scenes/cloud_high", {420, 40}, 22}, Cloud{"scenes/cloud_high", {10, 74}, 17},
          Cloud{"scenes/cloud_small", {350, 122}, 13}, Cloud{"scenes/cloud_low", {-30, 156}, 10}}) {
        const Sprite& sprite = ui.gfx.sprite(cloud.sprite);
        ui.gfx.draw(sprite, {drifted(sprite, cloud.start.x, ui.age, cloud.pace), cloud.start.y});
    }
    const Sprite& bird = ui.gfx.sprite("scenes/bird");
    for (Point place : {Point{74, 190}, Point{62, 196}, Point{53, 186}})
        ui.gfx.draw(bird, {drifted(bird, place.x, ui.age, 5), place.y + sway(ui.age / 50.0 + place.x, 2)},
                    bird.looped(ui.age + place.x));
}

void draw_fireflies(const Ui& ui) {
    Random scatter{7};
    for (int i = 0; i < 26; ++i) {
        const int x = scatter.below(canvas.w);
        const int y = scatter.between(275, 335);
        if ((ui.age + x) / 50 % 3 == 0) continue;
        ui.gfx.fill({x + sway(ui.age / 70.0 + i, 9), y + sway(ui.age / 47.0 + x, 5), 1, 1}, colours::gold);
    }
}

// The strays that circle the Triad: those behind it, or those in front.
void draw_orbit(const Ui& ui, bool near) {
    constexpr int strays = 5;
    for (int i = 0; i < strays; ++i) {
        const double angle = ui.age / 70.0 + i * 2 * std::numbers::pi / strays;
        if ((std::cos(angle) > 0) != near) continue;
        draw_icon({ui.gfx, ui.text, ui.age + 7 * i}, "fairies/stray",
                  triad_home + Point{sway(angle, 68), sway(angle + 1.9, 16)});
    }
}

void draw_warden(const Ui& ui, std::string_view pose, std::string_view fairy, int side) {
    const Point feet{altar_x + side * 56, 314};
    for (int i = 1; i <= 3; ++i)
        draw_icon({ui.gfx, ui.text, ui.age + 4 * i}, fairy,
                  feet + Point{side * (4 + 16 * i), i * 2 - 8 + sway(ui.age / 14.0 - i, 2)});
    draw_icon(ui, "effects/shadow_medium", feet + Point{0, 3});
    draw_icon(ui, pose, feet);
}

// One sparkle at a time, here and there on the swords and letters.
void draw_logo(const Ui& ui) {
    constexpr std::array<Point, 5> glints{{{101, 20}, {282, 28}, {140, 53}, {371, 20}, {352, 68}}};
    constexpr Ticks between = 70;
    ui.gfx.draw(ui.gfx.sprite("ui/logo"), {altar_x, 2});
    const Sprite& sparkle = ui.gfx.sprite("ui/sparkle");
    if (ui.age % between < sparkle.duration())
        ui.gfx.draw(sparkle, glints[ui.age / between % glints.size()], sparkle.once(ui.age % between));
}

} // namespace

void draw_title_scene(const Ui& ui) {
    draw_heavens(ui);
    ui.gfx.draw(ui.gfx.sprite("scenes/land"), {});
    draw_orbit(ui, false);

    draw_turning_triad(ui.gfx, triad_home + Point{0, sway(ui.age / 40.0, 2)}, 44, ui.age);
    draw_orbit(ui, true);
    draw_warden(ui, "hero_red/idle_right", "fairies/p1", -1);
    draw_warden(ui, "hero_blue/idle_left", "fairies/p2", 1);
    draw_fireflies(ui);
    draw_logo(ui);
}

} // namespace two_swords
