// The Tower's enemies, and their wards.
#include "scene.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/view/stamps.hpp>
#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr Ticks enemy_flash_ticks = 5;
constexpr int hop_height = 9;
constexpr int see_through_alpha = 205;

EnemyPose pose_of(const Enemy& enemy) {
    const bool plain_attack = !is_boss(enemy.kind) || enemy.move == EnemyMove::slash;
    const bool charging = enemy.move == EnemyMove::charge;
    if (enemy.stance == EnemyStance::strike && enemy.move == EnemyMove::stomp) return EnemyPose::recover;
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

// How far back a figure must be sorted to come behind every hero whom it would otherwise cover. 0 if there is none.
int giving_way(const Scene& scene, const Figure& figure) {
    const auto bounds = [&](const Sprite& sprite, const Position& at) {
        return Rect{-sprite.origin.x, -sprite.origin.y, sprite.first.w, sprite.first.h}.moved(scene.lens.to_canvas(at));
    };
    int forward = 0;
    for (const Hero& hero : scene.world.heroes) {
        const Position at = scene.locate(hero);
        const int behind = (at.ground.y - figure.at.ground.y).round() + (hero.fallen() ? fallen_forward : 0);
        if (behind <= 0 &&
            !intersection(bounds(*figure.sprite, figure.at).grown(2), bounds(*scene.actors[hero.who].sprite, at))
                 .empty())
            forward = std::min(forward, behind - 2);
    }
    return forward;
}

// A hero who is only beside it is simply drawn in front.
bool is_seen_through(const Figure& body) {
    return body.forward < -tile_size / 2;
}

void stage_ward(Stage& stage, const Scene& scene, const Enemy& enemy, const Figure& body, Ward ward) {
    if (enemy.stance != EnemyStance::wind_up && !is_seen_through(body))
        stage_aura(stage, scene, body, enemy.flare > 0 ? colours::bright : light::magic);
    if (enemy.flare > 0) return; // The badge comes back when it is worth trying.
    const int aside = enemy.stance == EnemyStance::wind_up && !is_boss(enemy.kind) ? 12 : 0; // For its alert.
    const int height = std::min(body.sprite->origin.y, 36) + 8 + scene.sway(1, 60, enemy.id * 11);
    Figure badge{scene.art.tower.wards[ward], body.at.moved({pixels(aside), {}}).raised(height)};
    badge.forward = std::min(body.forward, giving_way(scene, badge)) + 1;
    stage.add(badge);
}

void stage_enemy(Stage& stage, const Scene& scene, const Enemy& enemy) {
    const EnemyArt& art =
        scene.art.tower.variants_of(enemy.kind, enemy.new_kind)[variant_of(enemy.kind, enemy.spirit, enemy.phase)];
    const Sprite* sprite = art.poses[pose_of(enemy)][enemy.body.facing];
    const Position ground = scene.locate(earlier(scene.before.tower.enemies, enemy).body.place, enemy.body.place);
    Figure body{.sprite = sprite,
                .at = ground.raised(enemy_height(scene, enemy)),
                .frame = enemy_frame(scene, enemy, *sprite),
                .paint = enemy_paint(scene, enemy),
                .x_ray = colours::bad,
                .walker = true};
    if (is_boss(enemy.kind)) body.forward = giving_way(scene, body);
    if (is_seen_through(body) && body.paint.tint == white) body.paint = scene.faded(see_through_alpha);
    if (is_boss(enemy.kind) && !scene.plain())
        stage.add({scene.art.effects[Fx::shadow_large], ground.raised(-5), 0, Tier::ground, {.scale = 2}});
    else
        stage_shadow(stage, scene, Fx::shadow_large, ground);
    if (row_of(enemy.kind).hovers) stage_glow(stage, scene, body.at.raised(6), light::magic);
    if (enemy.stance == EnemyStance::wind_up) stage_warning(stage, scene, enemy, body);
    if (enemy.stance == EnemyStance::dazed && body.forward == 0)
        stage_circling(stage, scene, scene.art.effects[Fx::dizzy_star], body.at.raised(sprite->origin.y),
                       is_boss(enemy.kind) ? 14 : 9, 42);
    if (const auto ward = ward_of(scene.world, enemy)) stage_ward(stage, scene, enemy, body, *ward);
    stage.add(body);
}

} // namespace

void stage_enemies(Stage& stage, const Scene& scene) {
    for (const Enemy& enemy : scene.world.tower.enemies)
        stage_enemy(stage, scene, enemy);
}

} // namespace two_swords
