#include "hud.hpp"

#include <two_swords/world/queries.hpp>

#include <cstdlib>

namespace two_swords {
namespace {

constexpr int edge_mark_inset = 23;
constexpr int marks_apart = 28;
constexpr int small_icon = 11;

struct EdgeSpot {
    Point at;
    Direction way;
};

// If the target is out of sight, where the line to it from the middle leaves `view`, the part that marks may be in.
std::optional<EdgeSpot> edge_spot_toward(const Scene& scene, Rect view, const Position& target) {
    const Point point = scene.lens.to_canvas(target);
    if (scene.lens.area.grown(4).contains(point)) return std::nullopt;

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

void draw_edge_mark(Gfx& gfx, const Scene& scene, EdgeSpot spot, const Sprite& icon, Colour colour,
                    Colour tint = white) {
    const Sprite& badge = *scene.art.effects[icon.first.w > small_icon ? Fx::great_badge : Fx::badge];
    gfx.draw(badge, spot.at, 0, {colour});
    gfx.draw(icon, spot.at, 0, {tint});
    draw_pointer(gfx, scene, spot, badge, colour);
}

struct HeroMark {
    const Hero* hero = nullptr;
    EdgeSpot spot;
};
using HeroMarks = Pool<HeroMark, most_participants>;

// Several things often lie the same way. The later mark then steps along the edge, first toward its middle, or in from
// it if the edge is full.
EdgeSpot beside_heroes(Rect view, const HeroMarks& marks, EdgeSpot spot) {
    const auto mark_near = [&](Point at) {
        return std::ranges::find_if(marks, [&](const HeroMark& mark) {
            const Point gap = at - mark.spot.at;
            return std::abs(gap.x) < marks_apart && std::abs(gap.y) < marks_apart;
        });
    };
    const HeroMark* taken = mark_near(spot.at);
    if (taken == marks.end()) return spot;

    const bool along_x = !is_horizontal(spot.way);
    const Point to_middle = view.centre() - taken->spot.at;
    const int step = (along_x ? to_middle.x : to_middle.y) < 0 ? -marks_apart : marks_apart;
    for (const int steps : {1, -1, 2, -2, 3}) {
        const Point at = along_x ? Point{taken->spot.at.x + steps * step, spot.at.y}
                                 : Point{spot.at.x, taken->spot.at.y + steps * step};
        if (view.grown(-marks_apart / 2).contains(at) && mark_near(at) == marks.end()) return {at, spot.way};
    }
    return {spot.at - Point{step_x(spot.way) * marks_apart, step_y(spot.way) * marks_apart}, spot.way};
}

HeroMarks marks_for_heroes(const Scene& scene, Rect view) {
    HeroMarks marks;
    for (const Hero& hero : scene.world.heroes) {
        if (sole(scene.watchers) == hero.who || !scene.sees(hero)) continue;
        const Position at = hero.wisp ? position_of(scene.level(), hero.wisp->place) : scene.locate(hero);
        if (const std::optional<EdgeSpot> spot = edge_spot_toward(scene, view, at.raised(8)))
            marks.add({&hero, beside_heroes(view, marks, *spot)});
    }
    return marks;
}

// A foe's mark is their face, and a partner's the team's mark. Among three or four, the fallen are faint.
void draw_hero_mark(const Ui& ui, const Scene& scene, const HeroMark& mark) {
    const Hero& hero = *mark.hero;
    const bool crowd = is_crowd(scene.world);
    const Colour tint = crowd && hero.fallen() ? with_alpha(colours::faint, 150) : white;
    const bool partner = crowd && scene.sides_with(hero);
    const Sprite& icon = partner ? ui.gfx.sprite(emblem_of(hero.team)) : *scene.art.heroes[hero.who].icon;
    draw_edge_mark(ui.gfx, scene, mark.spot, icon, with_alpha(colour_of(hero.who), alpha_of(tint)), tint);
}

void draw_prize_mark(const Ui& ui, const Scene& scene, Rect view, const HeroMarks& marks, const Prize& prize) {
    std::optional<EdgeSpot> spot = edge_spot_toward(scene, view, position_of(scene.level(), prize.place).raised(12));
    if (!spot) return;
    spot = beside_heroes(view, marks, *spot);
    const Sprite& bubble = *scene.art.contest.tokens[Token::prize_bubble];
    ui.gfx.draw(bubble, spot->at);
    ui.gfx.draw(picture_of(scene.art, prize), spot->at);
    draw_pointer(ui.gfx, scene, *spot, bubble, colours::gold);
    draw_prize_countdown(ui.text, prize, spot->at + Point{12, 11});
}

} // namespace

void draw_edge_marks(const Ui& ui, const Scene& scene, int covered_foot) {
    Rect view = scene.lens.area;
    view.h -= covered_foot;
    const HeroMarks marks = marks_for_heroes(scene, view);
    if (scene.world.prize) draw_prize_mark(ui, scene, view, marks, *scene.world.prize);

    for (const Bomb& bomb : scene.world.bombs) {
        const std::optional<Participant> owner = bomb.owner.participant();
        if (!owner || !scene.watchers.has(*owner)) continue;
        if (const std::optional<EdgeSpot> spot = edge_spot_toward(scene, view, position_of(scene.level(), bomb.place)))
            draw_edge_mark(ui.gfx, scene, *spot, *scene.art.icons[HudIcon::bomb],
                           scene.glows_red(bomb) ? light::harm : colours::bright);
    }

    for (const HeroMark& mark : marks)
        draw_hero_mark(ui, scene, mark);
}

} // namespace two_swords
