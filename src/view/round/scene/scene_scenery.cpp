// Bushes, rocks, grass, torches and springs, in whatever state the round has left them.
#include "scene.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr Ticks rock_slide_ticks = 8;
constexpr Ticks rock_shudder_ticks = 6;
constexpr Colour charred = 0xff7a5460;

// What has moved in, or been lit, is no longer what its author drew there.
const Sprite* sprite_of_patch(const Scene& scene, const Patch& patch, Prop prop) {
    const bool as_authored = scene.level().tile(patch.spot.cell).scenery[patch.spot.plane] == patch.standing;
    return as_authored ? scene.art.scenery_at(patch.spot, prop) : scene.art.props[prop];
}

void stage_rock(Stage& stage, const Scene& scene, const Patch& patch, Position at) {
    const Ticks age = scene.world.tick - patch.since;
    if (patch.condition == Condition::pushed && age < rock_slide_ticks && scene.world.phase != Phase::over) {
        const Fixed left = pixels(tile_size) * (rock_slide_ticks - age) / rock_slide_ticks;
        at = at.moved(toward(opposite(patch.pushed_toward), left));
    } else if (patch.hits > 0 && age < rock_shudder_ticks) {
        at = at.moved({pixels(age / 2 % 2 * 2 - 1), {}});
    }
    const Sprite* sprite = sprite_of_patch(scene, patch, patch.hits > 0 ? Prop::rock_cracked : Prop::rock);
    stage.add({.sprite = sprite,
               .at = at,
               .frame = sprite->spread(patch.hits, scene.world.tuning->rock_hits),
               .x_ray = scene.level().tile(patch.spot.cell).is_tube() ? scene.x_ray_if_near(at, colours::soft) : 0});
}

// Even a vanished hero stirs the grass.
bool is_trodden(const Scene& scene, Spot spot) {
    return std::ranges::any_of(scene.world.heroes, [&](const Hero& hero) {
        return hero.body.place.touches(spot.plane) && hero.pace > Fixed{} && scene.world.tick != scene.before.tick &&
               overlap(footprint(scene.world, hero), box_of(spot.cell));
    });
}

void stage_plant(Stage& stage, const Scene& scene, const Patch& patch, const Position& at, Ticks age) {
    const bool burning = patch.condition == Condition::burning;
    const Prop grass = is_trodden(scene, patch.spot) ? Prop::tall_grass_rustle : Prop::tall_grass;
    const Sprite* sprite = sprite_of_patch(scene, patch, patch.standing == Scenery::bush ? Prop::bush : grass);
    stage.add({sprite, at, sprite->looped(age), Tier::standing, {.tint = burning ? charred : white}});
}

void stage_remains(Stage& stage, const Scene& scene, const Patch& patch, const Position& at) {
    const Scenery grew = scene.level().tile(patch.spot.cell).scenery[patch.spot.plane];
    if (!is_plant(grew)) return;
    const bool burnt = patch.condition == Condition::burnt || patch.condition == Condition::burning;
    if (burnt && !scene.plain()) stage.add({scene.art.effects[Fx::ash], at, 0, Tier::ground});
    stage.add({scene.art.props[grew == Scenery::bush ? Prop::bush_cut : Prop::tall_grass_cut],
               at,
               0,
               Tier::ground,
               {.tint = burnt ? charred : white}});
}

// A glow is more than three cells wide, so in a wide fire one cell in four gives all the light that can be seen.
bool lights_the_fire(const Scene& scene, Spot spot) {
    return !any_cell(Rect{spot.cell.x / 2 * 2, spot.cell.y / 2 * 2, 2, 2}, [&](Cell other) {
        return other < spot.cell && patch_at(scene.world, {other, spot.plane}).condition == Condition::burning;
    });
}

void stage_patch(Stage& stage, const Scene& scene, const Patch& patch) {
    if (!in_play(scene.world, patch.spot.cell)) return;
    const Position at = position_of(centre_of(patch.spot.cell), patch.spot.plane);
    // Neighbours are out of step, so that wind crosses a meadow in waves.
    const Ticks age = scene.clock + patch.spot.cell.x * 11 + patch.spot.cell.y * 5;
    switch (patch.standing) {
    case Scenery::none: stage_remains(stage, scene, patch, at); break;
    case Scenery::rock: stage_rock(stage, scene, patch, at); break;
    case Scenery::bush:
    case Scenery::tall_grass: stage_plant(stage, scene, patch, at, age); break;
    case Scenery::torch: stage.add({sprite_of_patch(scene, patch, Prop::torch), at}); break;
    case Scenery::lit_torch:
        stage.add({sprite_of_patch(scene, patch, Prop::lit_torch), at, scene.art.props[Prop::lit_torch]->looped(age)});
        stage_glow(stage, scene, at.raised(10), light::fire);
    }
    if (patch.condition != Condition::burning) return;
    const Sprite* fire = scene.art.effects[Fx::fire];
    stage.add({.sprite = fire, .at = at.raised(4), .frame = fire->looped(age), .forward = 1});
    if (lights_the_fire(scene, patch.spot)) stage_glow(stage, scene, at.raised(4), light::fire);
}

void stage_spring(Stage& stage, const Scene& scene, Spot spot) {
    if (!in_play(scene.world, spot.cell)) return;
    const Position at = position_of(centre_of(spot.cell), spot.plane);
    const Sprite* spring = scene.art.props[Prop::spring];
    if (scene.world.spring_supply == 0) return stage.add({spring, at, 0, Tier::ground, {.tint = colours::soft}});
    stage.add({spring, at, spring->looped(scene.clock), Tier::ground});
    stage_glow(stage, scene, at, light::spring);
}

} // namespace

void stage_scenery(Stage& stage, const Scene& scene, std::span<const Spot> springs) {
    const Box around_view = scene.lens.surroundings();
    for (Spot spot : in_columns(springs, around_view, [](Spot spring) { return spring.cell; }))
        stage_spring(stage, scene, spot);

    const Level& level = scene.level();
    for_each_cell(around_view, [&](Cell cell) {
        const Tile& tile = level.tile(cell);
        if (tile.is_tube() && in_play(scene.world, cell)) stage.add_tube_side(cell);
        for (Plane plane : {Plane::lower, Plane::upper})
            if (tile.scenery[plane] != Scenery::none) stage_patch(stage, scene, patch_at(scene.world, {cell, plane}));
    });

    // Rocks that have been pushed to where the level has nothing.
    const std::span<const Patch> patches = scene.world.scenery.patches;
    for (const Patch& patch : in_columns(patches, around_view, [](const Patch& one) { return one.spot.cell; }))
        if (level.tile(patch.spot.cell).scenery[patch.spot.plane] == Scenery::none) stage_patch(stage, scene, patch);
}

} // namespace two_swords
