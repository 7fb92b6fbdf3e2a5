#include "hud.hpp"

#include <cstdlib>

namespace two_swords {
namespace {

constexpr int edge_mark_inset = 23;
constexpr int marks_apart = 28;
constexpr int small_icon = 10;

struct EdgeSpot {
    Point at;
    Direction way;
};

// Where the line from the middle of the view to the target leaves it, if it does.
std::optional<EdgeSpot> edge_spot_toward(const Scene& scene, const Position& target) {
    const Rect view = scene.lens.area;
    const Point point = scene.lens.to_canvas(target);
    if (view.grown(4).contains(point)) return std::nullopt;

    const Point gap = point - view.centre();
    const Point half{view.w / 2 - edge_mark_inset, view.h / 2 - edge_mark_inset};
    const bool sideways = std::abs(gap.x) * half.y > std::abs(gap.y) * half.x;
    const int reach = sideways ? half.x : half.y;
    const int distance = std::abs(sideways ? gap.x : gap.y);
    const Point at = view.centre() + Point{gap.x * reach / distance, gap.y * reach / distance};
    const Direction way =
        sideways ? (gap.x > 0 ? Direction::right : Direction::left) : (gap.y > 0 ? Direction::down : Direction::up);
    return EdgeSpot{at, way};
}

void draw_pointer(Gfx& gfx, const Scene& scene, EdgeSpot spot, const Sprite& badge, Colour colour) {
    const int apart = badge.first.w / 2 + 3 + scene.sway(1, 40);
    gfx.draw(*scene.art.pointers[spot.way], spot.at + Point{step_x(spot.way) * apart, step_y(spot.way) * apart}, 0,
             {colour});
}

void draw_edge_mark(Gfx& gfx, const Scene& scene, const Position& target, const Sprite& icon, Colour colour) {
    const std::optional<EdgeSpot> spot = edge_spot_toward(scene, target);
    if (!spot) return;
    const Sprite& badge = *scene.art.effects[icon.first.w > small_icon ? Fx::great_badge : Fx::badge];
    gfx.draw(badge, spot->at, 0, {colour});
    gfx.draw(icon, spot->at);
    draw_pointer(gfx, scene, *spot, badge, colour);
}

// The rival often lies the same way as the prize, whose mark then steps along the edge.
EdgeSpot beside_heroes(const Scene& scene, EdgeSpot spot) {
    const Direction side = across(spot.way);
    for (const Hero& hero : scene.world.heroes) {
        const std::optional<EdgeSpot> taken = edge_spot_toward(scene, scene.locate(hero).raised(8));
        if (!taken || !scene.sees(hero)) continue;
        const Point gap = spot.at - taken->at;
        if (std::abs(gap.x) >= marks_apart || std::abs(gap.y) >= marks_apart) continue;
        const Point to_middle = scene.lens.area.centre() - taken->at;
        const int shift = (is_horizontal(side) ? to_middle.x : to_middle.y) < 0 ? -marks_apart : marks_apart;
        spot.at = is_horizontal(side) ? Point{taken->at.x + shift, spot.at.y} : Point{spot.at.x, taken->at.y + shift};
    }
    return spot;
}

void draw_prize_mark(const Ui& ui, const Scene& scene, const Prize& prize) {
    std::optional<EdgeSpot> spot = edge_spot_toward(scene, position_of(scene.level(), prize.place).raised(12));
    if (!spot) return;
    spot = beside_heroes(scene, *spot);
    const Sprite& bubble = *scene.art.contest.tokens[Token::prize_bubble];
    ui.gfx.draw(bubble, spot->at);
    ui.gfx.draw(picture_of(scene.art, prize), spot->at);
    draw_pointer(ui.gfx, scene, *spot, bubble, colours::gold);
    draw_prize_countdown(ui.text, prize, spot->at + Point{12, 11});
}

} // namespace

void draw_edge_marks(const Ui& ui, const Scene& scene) {
    if (scene.world.prize) draw_prize_mark(ui, scene, *scene.world.prize);

    for (const Bomb& bomb : scene.world.bombs)
        if (const auto owner = bomb.owner.participant(); owner && scene.watchers.has(*owner))
            draw_edge_mark(ui.gfx, scene, position_of(scene.level(), bomb.place), *scene.art.icons[HudIcon::bomb],
                           scene.glows_red(bomb) ? light::harm : colours::bright);

    for (const Hero& hero : scene.world.heroes)
        if (sole(scene.watchers) != hero.who && scene.sees(hero))
            draw_edge_mark(ui.gfx, scene, scene.locate(hero).raised(8), *scene.art.heroes[hero.who].icon,
                           colour_of(hero.who));
}

} // namespace two_swords
