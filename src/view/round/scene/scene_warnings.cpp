// The signs that tell a player what an enemy is about to do, and where not to be.
#include "scene.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr int track_spacing = 10;
constexpr int drop_height = 120;
constexpr Ticks drop_ticks = 14;
constexpr int over_alpha = 190;

// On the ground, and again faintly over everything, since the mark that matters most is the one being stood on.
void stage_mark(Stage& stage, const Scene& scene, Figure mark) {
    stage.add(mark);
    mark.tier = Tier::air;
    mark.paint = scene.faded(over_alpha);
    stage.add(mark);
}

// It lengthens as the wind-up runs out.
void stage_track(Stage& stage, const Scene& scene, const Enemy& enemy, const Position& from, int marks) {
    const Direction way = enemy.body.facing;
    const int shown = 1 + marks * enemy.stance_age / std::max(enemy.stance_length, 1);
    for (int mark = 1; mark <= shown; ++mark) {
        const Position ahead = from.moved(toward(way, pixels(8 + track_spacing * mark)));
        const Cell cell = cell_of(ahead.ground);
        if (!in_play(scene.world, cell) || !scene.level().tile(cell).has_footing(enemy.body.place.plane)) return;
        const Figure track{scene.art.tower.tracks[way], ahead, 0, Tier::ground};
        is_boss(enemy.kind) ? stage_mark(stage, scene, track) : stage.add(track);
    }
}

void stage_lanes(Stage& stage, const Scene& scene, const Enemy& enemy, const Position& from, int apart) {
    for (int lane = -1; lane <= 1; ++lane)
        stage_track(stage, scene, enemy, from.moved(toward(across(enemy.body.facing), pixels(lane * apart))), 12);
}

Figure pulsing(const Scene& scene, const Sprite* mark, const Position& at) {
    return {mark, at, scene.options.reduced_flashing ? 0 : mark->looped(scene.clock), Tier::ground};
}

void stage_danger(Stage& stage, const Scene& scene, const Position& at) {
    stage_mark(stage, scene, pulsing(scene, scene.art.tower.danger, at));
}

void stage_slash_arc(Stage& stage, const Scene& scene, const Enemy& enemy, const Position& from) {
    const Fixed reach = blade_reach(scene.world, enemy) - pixels(tile_size / 4);
    for (int degrees : {-50, 0, 50})
        stage_danger(stage, scene, from.moved(turned(enemy.body.facing, degrees, reach)));
}

void stage_rockfall(Stage& stage, const Scene& scene, const Enemy& enemy) {
    const Ticks left = enemy.stance_length - enemy.stance_age;
    for (Spot spot : rockfall_of(scene.world, enemy)) {
        const Position at = position_of(centre_of(spot.cell), spot.plane);
        stage_danger(stage, scene, at);
        if (left <= drop_ticks)
            stage.add({scene.art.props[Prop::rock], at.raised(drop_height * left / drop_ticks), 0, Tier::air});
    }
}

void stage_landing_place(Stage& stage, const Scene& scene, const Enemy& enemy, Colour colour) {
    const bool up_there = scene.level().tile(cell_of(enemy.aim)).has_footing(Plane::upper);
    const Sprite* sights = scene.art.effects[Fx::sights];
    stage.add({sights,
               position_of(enemy.aim, up_there ? Plane::upper : Plane::lower),
               sights->looped(scene.clock),
               Tier::ground,
               {.tint = colour}});
}

// Only a boss has several attacks to tell apart, and so only it marks the ground for its sword and bow.
void stage_threatened_ground(Stage& stage, const Scene& scene, const Enemy& enemy, const Position& at) {
    const bool boss = is_boss(enemy.kind);
    switch (enemy.move) {
    case EnemyMove::charge:
        return boss ? stage_lanes(stage, scene, enemy, at, 9) : stage_track(stage, scene, enemy, at, 5);
    case EnemyMove::lob: return stage_landing_place(stage, scene, enemy, light::harm);
    case EnemyMove::blink: return stage_landing_place(stage, scene, enemy, colours::bright);
    case EnemyMove::stomp: return stage.add(pulsing(scene, scene.art.tower.stomp_ring, at));
    case EnemyMove::rockfall: return stage_rockfall(stage, scene, enemy);
    case EnemyMove::slash:
        if (boss) stage_slash_arc(stage, scene, enemy, at);
        return;
    case EnemyMove::shoot:
        if (boss) stage_track(stage, scene, enemy, at, 12);
        return;
    case EnemyMove::volley:
        if (boss) stage_lanes(stage, scene, enemy, at, tile_size);
        return;
    default: return;
    }
}

} // namespace

void stage_warning(Stage& stage, const Scene& scene, const Enemy& enemy, const Figure& body) {
    const Sprite* alert = scene.art.tower.alert;
    if (!is_boss(enemy.kind))
        stage.add({alert, body.at.raised(body.sprite->origin.y + 5), alert->looped(scene.clock), Tier::air});
    if (scene.blink(5) && enemy.move != EnemyMove::blink) stage_aura(stage, scene, body, light::harm);
    stage_threatened_ground(stage, scene, enemy, body.at.grounded());
}

} // namespace two_swords
