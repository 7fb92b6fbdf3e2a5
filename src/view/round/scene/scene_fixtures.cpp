// What stands in a room of the Tower: doors, keys, switches, chests, pads and people, and the marks of its ways out.
#include "scene.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr Fixed talking_range = 26_px;
constexpr Ticks timer_warning = 90;

// The world may stand still for a scene just as a door starts to move, so this goes on by the view's clock.
Ticks age_of(const Scene& scene, const Fixture& fixture) {
    return scene.world.tick - fixture.since + scene.stillness;
}

void stage_door(Stage& stage, const Scene& scene, const Fixture& fixture, Figure door) {
    const int moved = door.sprite->once(age_of(scene, fixture));
    door.frame = fixture.on ? moved : door.sprite->frames - 1 - moved;
    door.at = scene.in_wall(door.at);
    door.forward = 4;
    stage.add(door);
}

void stage_floating(Stage& stage, const Scene& scene, const Sprite* sprite, const Position& over, int height,
                    Colour glow) {
    const Position at = over.raised(height + scene.sway(2, 90));
    stage.add({.sprite = sprite, .at = at, .forward = -1, .x_ray = scene.x_ray_if_near(at, glow)});
    stage_glow(stage, scene, at, glow);
}

void stage_switch(Stage& stage, const Scene& scene, const Fixture& fixture, Figure figure) {
    const Ticks timer = object_of(scene.world, fixture).timer;
    const bool running_out = fixture.on && timer > 0 && timer - (scene.world.tick - fixture.since) < timer_warning;
    if (running_out && !scene.blink(6)) figure.frame = 0;
    stage.add(figure);
    if (fixture.on) stage_glow(stage, scene, figure.at, with_alpha(light::spring, 170));
}

void stage_person(Stage& stage, const Scene& scene, const Fixture& fixture, Figure figure) {
    const FloorObject& npc = object_of(scene.world, fixture);
    const bool floats = npc.look == NpcLook::fairy || npc.look == NpcLook::ghost;
    stage_shadow(stage, scene, npc.look == NpcLook::sign ? Fx::shadow_medium : Fx::shadow_large, figure.at);
    if (floats) {
        figure.at = figure.at.raised(3 + scene.sway(2, 110));
        stage_glow(stage, scene, figure.at.raised(6), npc.look == NpcLook::fairy ? light::stray : colours::gold);
    }
    figure.frame = figure.sprite->looped(scene.clock + fixture.object * 37);
    stage.add(figure);

    const Place& hero = scene.watcher_nearest(figure.at.ground).body.place;
    if (!hero.touches(fixture.spot.plane) || length(hero.at - figure.at.ground) > talking_range) return;
    const Sprite* speech = scene.art.tower.speech;
    // Over the speaker's head is just where the face of a hero to the north would be.
    const Vec aside{main_direction(hero.at - figure.at.ground) == Direction::up ? 16_px : 0_px, {}};
    stage.add(
        {speech, figure.at.moved(aside).raised(figure.sprite->origin.y + 6), speech->looped(scene.clock), Tier::air});
}

void stage_pad(Stage& stage, const Scene& scene, const Fixture& fixture, Figure pad, Colour glow) {
    pad.frame = pad.sprite->looped(scene.clock);
    stage.add(pad);
    if (fixture.on) stage_glow(stage, scene, pad.at, glow);
}

void stage_fixture(Stage& stage, const Scene& scene, const Fixture& fixture) {
    const FixtureArt& art = scene.art.tower.fixtures[fixture.object][fixture.on ? 1 : 0];
    if (!fixture.present || !art.sprite) return;
    const Position at = position_of(scene.level(), scene.level().place_of(fixture.spot));
    const Figure figure{art.sprite, at, art.frame, art.flat ? Tier::ground : Tier::standing};
    switch (object_of(scene.world, fixture).kind) {
    case ObjectKind::door: return stage_door(stage, scene, fixture, figure);
    case ObjectKind::lever: return stage_switch(stage, scene, fixture, figure);
    case ObjectKind::npc: return stage_person(stage, scene, fixture, figure);
    case ObjectKind::teleporter: return stage_pad(stage, scene, fixture, figure, light::magic);
    case ObjectKind::exit: return stage_pad(stage, scene, fixture, figure, colours::gold);
    case ObjectKind::ware:
        if (const Sprite* ware = scene.art.tower.rewards[fixture.object]; ware && !fixture.on)
            stage.add({.sprite = ware, .at = at.raised(16 + scene.sway(1, 90, fixture.object * 23)), .forward = 1});
        return stage.add(figure);
    case ObjectKind::key:
        stage_shadow(stage, scene, Fx::shadow_medium, at);
        return stage_floating(stage, scene, art.sprite, at, 7, colours::gold);
    case ObjectKind::save_point:
        stage_pad(stage, scene, fixture, figure, light::spring);
        return stage_floating(stage, scene, scene.art.tower.crystal, at, 10, with_alpha(light::spring, 130));
    default: stage_shadow(stage, scene, Fx::shadow_large, at.moved({{}, 1_px})); return stage.add(figure);
    }
}

bool is_blocked(const World& world, Spot spot) {
    return feature_at(world, spot) == Feature::cracked_wall || feature_at(world, spot) == Feature::pit ||
           std::ranges::any_of(world.tower.fixtures,
                               [&](const Fixture& fixture) { return fixture.spot == spot && fixture.solid; });
}

bool lets_in(const FloorObject& door, Direction way) {
    return door.need == Need::cleared || (door.need == Need::one_way && door.facing == way);
}

void stage_way_out(Stage& stage, const Scene& scene, Spot spot, Direction way) {
    const World& world = scene.world;
    if (in_play(world, next_to(spot.cell, way)) || !scene.level().tile(spot.cell).has_footing(spot.plane)) return;
    const std::optional<Spot> beyond = walk_from(scene.level(), spot, way);
    if (!beyond || is_solid(scenery_at(world, spot)) || is_blocked(world, spot) || is_blocked(world, *beyond)) return;
    // A door between two rooms belongs to one of them, but bars both.
    for (const Fixture& fixture : fixtures_in(world, floor_of(world).room_of(beyond->cell)))
        if (fixture.spot == *beyond && fixture.solid && object_of(world, fixture).kind == ObjectKind::door &&
            !lets_in(object_of(world, fixture), way))
            return stage_fixture(stage, scene, fixture);
    Position at = position_of(centre_of(spot.cell), spot.plane).moved(toward(way, pixels(12 + scene.sway(1, 50))));
    at.plane = Plane::upper; // So that no wall hides it.
    stage.add({scene.art.tower.ways_out[way], at, 0, Tier::ground});
}

} // namespace

void stage_fixtures(Stage& stage, const Scene& scene) {
    const TowerState& tower = scene.world.tower;
    for (const Fixture& fixture : tower.fixtures)
        stage_fixture(stage, scene, fixture);
    if (scene.travel || scene.lens.isometric) return;
    for (int y = tower.cells.y; y < tower.cells.bottom(); ++y)
        for (int x = tower.cells.x; x < tower.cells.right(); ++x)
            for (Direction way : every<Direction>())
                for (Plane plane : every<Plane>())
                    stage_way_out(stage, scene, {{x, y}, plane}, way);
}

} // namespace two_swords
