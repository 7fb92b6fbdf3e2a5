#include "tower_art.hpp"

#include <two_swords/view/stamps.hpp>

namespace two_swords {
namespace {

EnemyArt find_enemy_art(Gfx& gfx, EnemyKind kind, int variant, SkinMark skin) {
    EnemyArt art{.defeat = &gfx.sprite(enemy_sprite(kind, variant, "defeat", skin))};
    for (EnemyPose pose : every<EnemyPose>())
        if (is_boss(kind) || !boss_poses.has(pose))
            art.poses[pose] = sprite_for_each<Direction>(gfx, enemy_sprite(kind, variant, name_of(pose), skin) + "_");
    return art;
}

std::vector<EnemyArt> find_variants_art(Gfx& gfx, EnemyKind kind, SkinMark skin = 0) {
    std::vector<EnemyArt> variants(count_variants(kind));
    for (int variant = 0; variant < std::ssize(variants); ++variant)
        variants[variant] = find_enemy_art(gfx, kind, variant, skin);
    return variants;
}

FixtureArt find_fixture_art(Gfx& gfx, const std::optional<Stamp>& stamp) {
    return stamp ? FixtureArt{&gfx.sprite(stamp->sprite), stamp->frame, stamp->flat} : FixtureArt{};
}

const Sprite* find_reward_art(Gfx& gfx, const Reward& reward) {
    if (reward.empty()) return nullptr;
    if (reward.key) return &gfx.sprite("tower_objects/key");
    if (reward.life) return &gfx.sprite("tower_icons/life");
    if (reward.fairy) return &gfx.sprite("fairies/p1");
    return &gfx.sprite(reward.item ? fmt::format("items/shop_{}", name_of(*reward.item))
                                   : fmt::format("items/{}", name_of(reward.loot)));
}

} // namespace

TowerArt::TowerArt(Gfx& gfx, const Level& level, const Tuning& rules)
    : features{sprite_for_each<Feature>(gfx, feature_sprite(level, ""), Feature::none)},
      trims{sprite_for_each<Trim>(gfx, feature_sprite(level, ""))} {
    if (!level.objects()) return;
    for (const FloorObject& object : level.objects()->objects) {
        fixtures.push_back(
            {find_fixture_art(gfx, stamp_of(level, object)), find_fixture_art(gfx, stamp_of(level, object, true))});
        rewards.push_back(find_reward_art(gfx, object.reward));
    }
    if (!level.floor) return;
    for (EnemyKind kind : every<EnemyKind>())
        if (!is_boss(kind) || std::ranges::count(level.floor->objects, kind, &FloorObject::enemy) > 0)
            enemies[kind] = find_variants_art(gfx, kind);
    for (const NewEnemy& kind : rules.new_enemies)
        new_enemies.push_back(find_variants_art(gfx, kind.base, kind.skin.mark()));
    tracks = sprite_for_each<Direction>(gfx, "tower_enemies/track_");
    hostile_arrows = sprite_for_each<Direction>(gfx, "tower_enemies/arrow_");
    ways_out = sprite_for_each<Direction>(gfx, "tower_objects/way_out_");
    alert = &gfx.sprite("tower_enemies/alert");
    danger = &gfx.sprite("tower_enemies/danger");
    stomp_ring = &gfx.sprite("tower_enemies/stomp_ring");
    shock = &gfx.sprite("tower_enemies/shock");
    raise_ring = &gfx.sprite("tower_enemies/raise_ring");
    wards = sprite_for_each<Ward>(gfx, "tower_icons/ward_");
    crystal = &gfx.sprite("tower_objects/crystal");
    key = &gfx.sprite("tower_objects/key");
    speech = &gfx.sprite("tower_objects/speech");
}

} // namespace two_swords
