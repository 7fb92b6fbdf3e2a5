// The Tower's enemies, with the signs that tell a player what each is about to do.
#include "scene.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/view/stamps.hpp>
#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr Ticks enemy_flash_ticks = 5;
constexpr int hop_height = 9;
constexpr int track_marks = 5;

EnemyPose pose_of(const Enemy& enemy) {
    const bool plain_attack = !is_boss(enemy.kind) || enemy.move == EnemyMove::slash;
    const bool charging = enemy.move == EnemyMove::charge;
    switch (enemy.stance) {
    case EnemyStance::wind_up:
        return plain_attack ? EnemyPose::wind_up : charging ? EnemyPose::brace : EnemyPose::conjure;
    case EnemyStance::strike: return plain_attack ? EnemyPose::strike : charging ? EnemyPose::rush : EnemyPose::conjure;
    case EnemyStance::recover: return EnemyPose::recover;
    case EnemyStance::hurt: return EnemyPose::hurt;
    case EnemyStance::dazed: return EnemyPose::dazed;
    case EnemyStance::roam: break;
    }
    return EnemyPose::walk;
}

int enemy_frame(const Scene& scene, const Enemy& enemy, const Sprite& sprite) {
    if (enemy.stance == EnemyStance::strike && enemy.move == EnemyMove::slash)
        return sprite.spread(enemy.stance_age, enemy.stance_length);
    if (enemy.stance != EnemyStance::roam) return sprite.looped(enemy.stance_age);
    const bool stirring =
        row_of(enemy.kind).hovers || enemy.kind == EnemyKind::slime || (enemy.pace > Fixed{} && scene.stillness == 0);
    return stirring ? sprite.looped(scene.clock + enemy.id * 5) : 0;
}

int enemy_height(const Scene& scene, const Enemy& enemy) {
    if (row_of(enemy.kind).hovers) return 4 + scene.sway(2, 70, enemy.id * 19);
    if (enemy.stance != EnemyStance::strike || enemy.move != EnemyMove::hop) return 0;
    const int whole = std::max(enemy.stance_length, 1);
    return 4 * hop_height * enemy.stance_age * (whole - enemy.stance_age) / (whole * whole);
}

Paint enemy_paint(const Scene& scene, const Enemy& enemy) {
    const Tuning& tuning = *scene.world.tuning;
    const Ticks safety = is_boss(enemy.kind) ? tuning.safety_ticks : tuning.enemy_safety_ticks;
    const bool struck = enemy.body.safety > std::max(safety - enemy_flash_ticks, 0);
    if (struck && scene.stillness < enemy_flash_ticks)
        return scene.options.reduced_flashing ? Paint{.tint = colours::bad} : Paint{colours::bright, true};
    if (enemy.stance == EnemyStance::wind_up && enemy.move == EnemyMove::blink)
        return scene.faded(255 - 200 * enemy.stance_age / std::max(enemy.stance_length, 1));
    return {};
}

void stage_charge_track(Stage& stage, const Scene& scene, const Enemy& enemy, const Position& at) {
    const Direction way = enemy.body.facing;
    const int shown = 1 + track_marks * enemy.stance_age / std::max(enemy.stance_length, 1);
    for (int mark = 1; mark <= shown; ++mark) {
        const Position ahead = at.moved(toward(way, pixels(8 + 10 * mark)));
        const Cell cell = cell_of(ahead.ground);
        if (!in_play(scene.world, cell) || !scene.level().tile(cell).has_footing(enemy.body.place.plane)) return;
        stage.add({scene.art.tower.tracks[way], ahead, 0, Tier::ground});
    }
}

void stage_warning(Stage& stage, const Scene& scene, const Enemy& enemy, const Figure& body) {
    const RoundArt& art = scene.art;
    const Position overhead = body.at.raised(body.sprite->origin.y + 5);
    if (!is_boss(enemy.kind)) stage.add({art.tower.alert, overhead, art.tower.alert->looped(scene.clock), Tier::air});
    if (scene.blink(5) && enemy.move != EnemyMove::blink) stage_aura(stage, scene, body, light::harm);
    if (enemy.move == EnemyMove::charge) stage_charge_track(stage, scene, enemy, body.at.grounded());
    if (enemy.move != EnemyMove::lob && enemy.move != EnemyMove::blink) return;
    const bool up_there = scene.level().tile(cell_of(enemy.aim)).has_footing(Plane::upper);
    const Sprite* sights = art.effects[Fx::sights];
    stage.add({sights,
               position_of(enemy.aim, up_there ? Plane::upper : Plane::lower),
               sights->looped(scene.clock),
               Tier::ground,
               {.tint = enemy.move == EnemyMove::lob ? light::harm : colours::bright}});
}

void stage_enemy(Stage& stage, const Scene& scene, const Enemy& enemy) {
    const EnemyArt& art =
        scene.art.tower.variants_of(enemy.kind, enemy.new_kind)[variant_of(enemy.kind, enemy.spirit, enemy.phase)];
    const Sprite* sprite = art.poses[pose_of(enemy)][enemy.body.facing];
    const Position ground = scene.locate(earlier(scene.before.tower.enemies, enemy).body.place, enemy.body.place);
    const Figure body{.sprite = sprite,
                      .at = ground.raised(enemy_height(scene, enemy)),
                      .frame = enemy_frame(scene, enemy, *sprite),
                      .paint = enemy_paint(scene, enemy),
                      .x_ray = colours::bad,
                      .walker = true};
    if (is_boss(enemy.kind) && !scene.plain())
        stage.add({scene.art.effects[Fx::shadow_large], ground.raised(-5), 0, Tier::ground, {.scale = 2}});
    else
        stage_shadow(stage, scene, Fx::shadow_large, ground);
    if (row_of(enemy.kind).hovers) stage_glow(stage, scene, body.at.raised(6), light::magic);
    if (enemy.stance == EnemyStance::wind_up) stage_warning(stage, scene, enemy, body);
    if (enemy.stance == EnemyStance::dazed)
        stage_circling(stage, scene, scene.art.effects[Fx::dizzy_star], body.at.raised(sprite->origin.y),
                       is_boss(enemy.kind) ? 14 : 9, 42);
    stage.add(body);
}

} // namespace

void stage_enemies(Stage& stage, const Scene& scene) {
    for (const Enemy& enemy : scene.world.tower.enemies)
        stage_enemy(stage, scene, enemy);
}

} // namespace two_swords
