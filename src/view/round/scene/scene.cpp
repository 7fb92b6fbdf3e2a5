#include "scene.hpp"

#include "cutaway.hpp"

#include <two_swords/gfx/colours.hpp>

#include <cmath>
#include <numbers>

namespace two_swords {
namespace {

constexpr Fixed x_ray_reach = 56_px;
constexpr int fairy_hover = 6;

double turn_of(Ticks time, Ticks period) {
    return 2 * std::numbers::pi * (time % period) / period;
}
int nearest(double value) {
    return static_cast<int>(std::lround(value));
}

} // namespace

bool Scene::sides_with(const Hero& hero) const {
    return std::ranges::any_of(world.heroes,
                               [&](const Hero& other) { return watchers.has(other.who) && !other.is_foe_of(hero); });
}

const Hero& Scene::earlier_self(const Hero& hero) const {
    return before.has_hero(hero.who) ? before.hero(hero.who) : hero;
}

const Hero& Scene::watcher_nearest(Vec point) const {
    return *std::ranges::min_element(world.heroes, {}, [&](const Hero& hero) {
        const Vec gap = hero.whereabouts().at - point;
        return std::pair{!watchers.has(hero.who), abs(gap.x) + abs(gap.y)};
    });
}

Position Scene::locate(const Place& was, const Place& is) const {
    return blend(position_of(level(), was), position_of(level(), is));
}

Position Scene::locate(const Hero& hero) const {
    const Actor& actor = actors[hero.who];
    return locate(earlier_self(hero).body.place, hero.body.place)
        .raised(ride_lag(actor, hero))
        .moved(travel.value_or(Vec{}) + blend(actor.slip_before, actor.slip));
}

Position Scene::in_wall(const Position& at) const {
    if (!level().floor || lens.isometric || at.plane == Plane::upper) return at;
    return at.moved({{}, pixels(cutaway_drop(level(), world.tower.cells, cell_of(at.ground)))});
}

bool Scene::glows_red(const Bomb& bomb) const {
    if (options.reduced_flashing) return bomb.fuse < 1_seconds;
    const Ticks period = bomb.fuse > 2_seconds ? 40 : bomb.fuse > 1_seconds ? 20 : bomb.fuse > 24 ? 12 : 6;
    return bomb.fuse % period < std::min(period / 2, 8);
}

Paint Scene::faded(int alpha) const {
    return {.tint = plain() ? colours::faint : with_alpha(white, alpha)};
}

Colour Scene::x_ray_if_near(const Position& position, Colour colour) const {
    const Place& eye = watcher_nearest(position.ground).whereabouts();
    const Vec gap = position.ground - eye.at;
    return eye.touches(Plane::lower) && std::max(abs(gap.x), abs(gap.y)) < x_ray_reach ? colour : 0;
}

int Scene::sway(int reach, Ticks period, int phase) const {
    return nearest(reach * std::sin(turn_of(clock + phase, period)));
}

Vec Scene::orbit(int radius, Ticks period, int phase) const {
    return {pixels(sway(radius, period, phase + period / 4)), pixels(sway(radius / 2, period, phase))};
}

void stage_shadow(Stage& stage, const Scene& scene, Fx shadow, const Position& of) {
    if (scene.plain()) return;
    const Tile& tile = scene.level().tile(cell_of(of.ground));
    const bool over_the_edge =
        of.plane == Plane::upper && tile.terrain[Plane::upper] == Terrain::air && !tile.is_stairs() && !tile.is_tube();
    const Position ground = over_the_edge ? position_of(of.ground, Plane::lower) : of.grounded();
    stage.add({scene.art.effects[shadow], ground.raised(-3), 0, Tier::ground});
}

void stage_glow(Stage& stage, const Scene& scene, const Position& at, Colour colour) {
    if (scene.options.detail == Detail::high)
        stage.add({scene.art.effects[Fx::glow], at, 0, Tier::ground, {.tint = colour, .additive = true}});
}

void stage_circling(Stage& stage, const Scene& scene, const Sprite* sprite, const Position& centre, int radius,
                    Ticks period) {
    for (int third = 0; third < 3; ++third)
        stage.add({sprite, centre.moved(scene.orbit(radius, period, third * period / 3)), sprite->looped(scene.clock)});
}

void stage_aura(Stage& stage, const Scene& scene, const Figure& around, Colour colour) {
    for (Direction way : every<Direction>())
        stage.add({.sprite = around.sprite,
                   .at = around.at.moved(toward(way, 1_px)),
                   .frame = around.frame,
                   .paint = {colour, true},
                   .forward = around.forward - 2,
                   .outline = around.outline});
    stage_glow(stage, scene, around.at.raised(8), colour);
}

void stage_fairy(Stage& stage, const Scene& scene, Figure fairy, Colour halo, int phase) {
    stage_shadow(stage, scene, Fx::shadow_small, fairy.at);
    fairy.at = fairy.at.raised(fairy_hover + scene.sway(2, 56, phase * 47));
    fairy.frame = fairy.sprite->looped(scene.clock + phase * 3);
    fairy.walker = true;
    fairy.forward = 2;
    if (!scene.plain())
        stage.add({scene.art.effects[Fx::halo],
                   fairy.at,
                   0,
                   Tier::ground,
                   {.tint = with_alpha(halo, 190), .additive = true}});
    // A glow is wide enough for several fairies to share, and costly to draw.
    if (phase % 5 == 0) stage_glow(stage, scene, fairy.at, with_alpha(halo, 150));
    stage.add(fairy);
}

} // namespace two_swords
