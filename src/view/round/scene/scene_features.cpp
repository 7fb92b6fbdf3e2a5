// Pits, spikes, slides, crumbling floors, cracked walls and lifts, as the round has left them.
#include "scene.hpp"

#include <two_swords/view/stamps.hpp>
#include <two_swords/view/terrain_painter.hpp>
#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

int joins_of(const Scene& scene, Spot spot, Feature feature) {
    return joined_frame(spot, [&](Spot beside) {
        return in_play(scene.world, beside.cell) && feature_at(scene.world, beside) == feature;
    });
}

void stage_crumbling(Stage& stage, const Scene& scene, const FeatureChange& state, const Position& at) {
    const Sprite* sprite = scene.art.tower.features[Feature::crumbling];
    if (state.due == never) return stage.add({sprite, at, 0, Tier::ground});
    const int stages = sprite->frames - 1;
    const int frame = 1 + (scene.world.tick - state.since) * stages / std::max(state.due - state.since, 1);
    stage.add({sprite, at, 0, Tier::ground});
    stage.add({sprite, at.moved({pixels(scene.world.tick / 3 % 2), {}}), frame, Tier::ground});
}

// Its deck waits on the watcher's plane.
void stage_lift(Stage& stage, const Scene& scene, Cell cell) {
    const Position foot = position_of(centre_of(cell), Plane::lower);
    const Hero& hero = scene.watcher_nearest(foot.ground);
    const bool aboard = cell_of(hero.body.place.at) == cell;
    const int height = (hero.body.place.plane == Plane::upper ? plateau_rise : 0) +
                       (aboard ? ride_lag(scene.actors[hero.who], hero) : 0);
    stage.add({scene.art.tower.features[Feature::lift], foot, 0, Tier::ground});
    if (height > 0)
        stage.add({.sprite = scene.art.tower.trims[Trim::lift_raised],
                   .at = foot.raised(plateau_rise),
                   .tier = Tier::ground,
                   .sunk = plateau_rise - height});
}

void stage_feature(Stage& stage, const Scene& scene, Spot spot, Feature built) {
    const TowerArt& art = scene.art.tower;
    const FeatureChange state = feature_state(scene.world, spot);
    const Position at = position_of(centre_of(spot.cell), spot.plane);
    const Sprite* sprite = art.features[state.now];
    switch (state.now) {
    case Feature::none:
        return stage.add(
            {art.trims[built == Feature::cracked_wall ? Trim::rubble : Trim::filled], at, 0, Tier::ground});
    case Feature::pit: return stage.add({sprite, at, joins_of(scene, spot, Feature::pit), Tier::ground});
    case Feature::crumbling: return stage_crumbling(stage, scene, state, at);
    case Feature::cracked_wall: return stage.add({sprite, scene.in_wall(at)});
    case Feature::lift:
        if (spot.plane == Plane::lower) stage_lift(stage, scene, spot.cell);
        return;
    case Feature::spikes:
        stage.add({sprite, at, sprite->looped(scene.clock + (spot.cell.x + spot.cell.y) * 18), Tier::ground});
        break;
    default: // A slide, which keeps pace with what it carries.
        stage.add({sprite, at, (scene.world.tuning->slide_speed * (scene.clock % 1024)).floor() % sprite->frames,
                   Tier::ground});
    }
    stage.add({art.trims[Trim::kerb], at, joins_of(scene, spot, state.now), Tier::ground});
}

} // namespace

void stage_features(Stage& stage, const Scene& scene) {
    // The isometric view has blocks for them.
    if (!scene.level().has_features || scene.lens.isometric) return;
    for_each_cell(scene.lens.surroundings(), [&](Cell cell) {
        for (Plane plane : every<Plane>())
            if (const Feature built = scene.level().tile(cell).feature[plane];
                built != Feature::none && in_play(scene.world, cell))
                stage_feature(stage, scene, {cell, plane}, built);
    });
}

} // namespace two_swords
