#include "hud.hpp"

#include <cstdlib>

namespace two_swords {
namespace {

constexpr int edge_mark_inset = 22;
constexpr int small_icon = 10;

// An icon and a pointer, where the line from the middle of the view to the target leaves it.
void draw_edge_mark(Gfx& gfx, const Scene& scene, const Position& target, const Sprite& icon, Colour colour) {
    const Rect view = scene.lens.area;
    const Point point = scene.lens.to_canvas(target);
    if (view.grown(4).contains(point)) return;

    const Point gap = point - view.centre();
    const Point half{view.w / 2 - edge_mark_inset, view.h / 2 - edge_mark_inset};
    const bool sideways = std::abs(gap.x) * half.y > std::abs(gap.y) * half.x;
    const int reach = sideways ? half.x : half.y;
    const int distance = std::abs(sideways ? gap.x : gap.y);
    const Point at = view.centre() + Point{gap.x * reach / distance, gap.y * reach / distance};
    const Direction way =
        sideways ? (gap.x > 0 ? Direction::right : Direction::left) : (gap.y > 0 ? Direction::down : Direction::up);

    const Sprite& badge = *scene.art.effects[icon.first.w > small_icon ? Fx::great_badge : Fx::badge];
    const int apart = badge.first.w / 2 + 3 + scene.sway(1, 40);
    gfx.draw(badge, at, 0, {colour});
    gfx.draw(icon, at);
    gfx.draw(*scene.art.pointers[way], at + Point{step_x(way) * apart, step_y(way) * apart}, 0, {colour});
}

} // namespace

void draw_edge_marks(Gfx& gfx, const Scene& scene) {
    for (const Bomb& bomb : scene.world.bombs)
        if (const auto owner = bomb.owner.participant(); owner && scene.watchers.has(*owner))
            draw_edge_mark(gfx, scene, position_of(scene.level(), bomb.place), *scene.art.icons[HudIcon::bomb],
                           scene.glows_red(bomb) ? light::harm : colours::bright);

    for (const Hero& hero : scene.world.heroes)
        if (sole(scene.watchers) != hero.who && scene.sees(hero))
            draw_edge_mark(gfx, scene, scene.locate(hero).raised(8), *scene.art.heroes[hero.who].icon,
                           colour_of(hero.who));
}

} // namespace two_swords
