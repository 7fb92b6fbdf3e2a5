// The blade that a chain has grown: in the hero's hand for a stroke, and floating at their shoulder until then.
#include "scene.hpp"

#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

// What tools/bake/contest/blades.py draws for.
constexpr std::array<int, 6> drawn_swing_degrees{-75, -37, 0, 37, 75, 75};
constexpr int drawn_rank_reach = 3;

struct DrawnStroke {
    const Sprite* sprite = nullptr;
    int reach = 0; // At rank 0.
};

DrawnStroke drawn_stroke(const BladeArt& art, const Hero& hero) {
    switch (hero.action) {
    case Action::swing: return {art.swing[hero.body.facing], 24};
    case Action::stab: return {art.stab[hero.body.facing], 18};
    case Action::dash: return {art.dash[hero.body.facing], 22};
    default: return {};
    }
}

// The picture slides along its own length, so that its tip is where the rules have it however they are tuned.
void stage_stroke(Stage& stage, const Scene& scene, const Hero& hero, const Figure& body, DrawnStroke stroke) {
    if (body.frame >= stroke.sprite->frames) return;
    const Fixed reach = blade_reach(*scene.world.tuning, hero.blade_rank, hero.action);
    const Fixed beyond = reach - pixels(stroke.reach + drawn_rank_reach * hero.blade_rank);
    const int degrees = hero.action == Action::swing
                            ? drawn_swing_degrees[std::min<std::size_t>(body.frame, drawn_swing_degrees.size() - 1)]
                            : 0;
    const Point slide = turned(hero.body.facing, degrees, beyond).rounded();
    stage.add({.sprite = stroke.sprite,
               .at = body.at.moved({pixels(slide.x), pixels(slide.y)}),
               .frame = body.frame,
               .paint = hero.has(Status::vanished) ? body.paint : Paint{},
               .forward = 1 - slide.y,
               .x_ray = scene.level().tile(cell_of(body.at.ground)).is_tube() ? body.x_ray : 0});
}

void stage_resting_blade(Stage& stage, const Scene& scene, const Hero& hero, const Figure& body, const BladeArt& art) {
    const bool on_the_left = hero.body.facing == Direction::right || hero.body.facing == Direction::down;
    const Position at = body.at.moved({on_the_left ? -14_px : 13_px, {}}).raised(6 + scene.sway(1, 70));
    stage.add({.sprite = art.resting,
               .at = at,
               .frame = art.resting->looped(scene.clock),
               .paint = hero.has(Status::vanished) ? body.paint : Paint{},
               .forward = 3});
    stage_glow(stage, scene, at.raised(8), with_alpha(art.colour, 60 * hero.blade_rank));
}

} // namespace

void stage_grown_blade(Stage& stage, const Scene& scene, const Hero& hero, const Figure& body) {
    if (hero.blade_rank == 0 || hero.fallen() || scene.world.phase == Phase::over) return;
    const BladeArt& art = scene.art.contest.blade(hero.blade_rank);
    if (const DrawnStroke stroke = drawn_stroke(art, hero); stroke.sprite)
        stage_stroke(stage, scene, hero, body, stroke);
    else if (!in_tube(scene.level(), hero.body.place))
        stage_resting_blade(stage, scene, hero, body, art);
}

} // namespace two_swords
