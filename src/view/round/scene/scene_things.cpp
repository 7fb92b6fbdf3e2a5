// Strays, pickups, bombs, and whatever is thrown or shot.
#include "scene.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/view/terrain_painter.hpp>
#include <two_swords/world/queries.hpp>

#include <utility>

namespace two_swords {
namespace {

constexpr Ticks fade_warning = 3_seconds;
constexpr Ticks drop_hop_ticks = 20;
constexpr int shot_height = 5;

// A plane is drawn lower than the rules have it, so the first plane's worth of height shrinks to match: otherwise
// something thrown over an edge would jump as it changed plane.
Position in_flight(const Scene& scene, const Place& place, const Flight& flight) {
    const Fixed plane_height = scene.world.tuning->plane_height;
    const Fixed within = std::min(flight.z, plane_height);
    Position at = position_of(scene.level(), place);
    at.height = flight.z - within + scale(within, pixels(plateau_rise).raw, plane_height.raw);
    return at;
}

template <typename Thing>
Position locate_flying(const Scene& scene, const Thing& was, const Thing& is) {
    return scene.blend(in_flight(scene, was.place, was.flight), in_flight(scene, is.place, is.flight));
}

void stage_stray(Stage& stage, const Scene& scene, const Stray& stray) {
    const Position at = scene.locate(earlier(scene.before.strays, stray).place, stray.place);
    const bool shy = std::ranges::none_of(all_participants, [&](Participant who) {
        return scene.watchers.has(who) && may_take(scene.world, stray, who);
    });
    stage_fairy(stage, scene,
                {.sprite = scene.art.stray,
                 .at = at,
                 .paint = shy ? scene.faded(170) : Paint{},
                 .x_ray = scene.x_ray_if_near(at, light::stray),
                 .outline = scene.outline(colours::bright)},
                light::stray, stray.id);
}

int hop_of(const Scene& scene, const Pickup& pickup) {
    const Ticks age = scene.world.tuning->drop_fade_ticks - pickup.left;
    return pickup.left > 0 && age < drop_hop_ticks ? age * (drop_hop_ticks - age) / 8 : 0;
}

void stage_pickup(Stage& stage, const Scene& scene, const Pickup& pickup) {
    const Sprite* sprite = scene.art.loot[pickup.loot];
    if (!sprite) return;
    const Position ground = scene.locate(pickup.place, pickup.place);
    const int phase = (ground.ground.x + ground.ground.y).floor();
    const bool spirit = is_spirit(pickup.loot);
    const Position at = ground.raised((spirit ? 7 : 5) + scene.sway(spirit ? 2 : 1, 80, phase) + hop_of(scene, pickup));
    const bool fading = pickup.left > 0 && pickup.left < fade_warning && scene.blink(pickup.left < 1_seconds ? 4 : 8);
    stage_shadow(stage, scene, Fx::shadow_medium, ground);
    stage.add({.sprite = sprite,
               .at = at,
               .frame = sprite->looped(scene.clock + phase),
               .paint = fading ? scene.faded(110) : Paint{},
               .forward = 1,
               .x_ray = scene.x_ray_if_near(at, spirit ? colours::bad : colours::bright),
               .outline = scene.outline(colours::bright)});
    if (spirit || pickup.loot == Loot::triad) stage_glow(stage, scene, at, spirit ? light::harm : colours::gold);
}

// In a crowd nobody can keep track of who laid what, so there a bomb always shows it.
Colour bomb_outline(const Scene& scene, const Bomb& bomb) {
    const auto owner = bomb.owner.participant();
    const Colour colour = owner ? colour_of(*owner) : colours::bright;
    return scene.crowded() ? colour : scene.outline(colour);
}

void stage_bomb(Stage& stage, const Scene& scene, const Bomb& bomb) {
    const Bomb& was = earlier(scene.before.bombs, bomb);
    const Position at =
        bomb.state == BombState::flying ? locate_flying(scene, was, bomb) : scene.locate(was.place, bomb.place);
    stage_shadow(stage, scene, Fx::shadow_medium, at);
    stage_live_bomb(stage, scene, bomb, at.raised(2), 1);
}

void stage_shot(Stage& stage, const Scene& scene, const Shot& shot) {
    const Position at = scene.locate(earlier(scene.before.shots, shot).place, shot.place).raised(shot_height);
    const RoundArt& art = scene.art;
    const SpritesBy<Direction>& arrows = shot.owner.is_enemy() ? art.tower.hostile_arrows : art.arrows;
    const Sprite* sprite = (shot.is_beam ? art.beams : shot.burning ? art.burning_arrows : arrows)[shot.direction];
    stage_shadow(stage, scene, Fx::shadow_small, at);
    stage.add({.sprite = sprite,
               .at = at,
               .frame = sprite->looped(scene.clock),
               .forward = 4,
               .x_ray = scene.x_ray_if_near(at, colours::bright)});
    if (shot.is_beam || shot.burning) stage_glow(stage, scene, at, shot.burning ? light::fire : light::spring);
}

} // namespace

void stage_live_bomb(Stage& stage, const Scene& scene, const Bomb& bomb, const Position& at, int forward) {
    const bool red = scene.glows_red(bomb);
    const Sprite* sprite = bomb.flung ? scene.art.contest.tokens[Token::flung]
                           : red      ? scene.art.red_bomb
                                      : scene.art.bomb;
    stage.add({.sprite = sprite,
               .at = at,
               .frame = sprite->looped(scene.clock + bomb.id),
               .forward = forward,
               .x_ray = scene.x_ray_if_near(at, colours::bad),
               .outline = bomb_outline(scene, bomb)});
    if (red) stage_glow(stage, scene, at, light::harm);

    const Sprite* sights = scene.art.effects[Fx::sights];
    for (const Hero& hero : scene.world.heroes)
        if (scene.watchers.has(hero.who) && hero.remote_bomb == bomb.id && hero.has(Item::badge) &&
            hero.remote_held >= scene.world.tuning->remote_hold_ticks)
            stage.add({sights, at, sights->looped(scene.clock), Tier::air, {.tint = colour_of(hero.who)}});
}

void stage_things(Stage& stage, const Scene& scene) {
    const World& world = scene.world;
    const Box around_view = scene.lens.surroundings();
    const auto shows = [&](const auto& thing) { return overlap(square(thing.place.at, 1_px), around_view); };

    const std::span<const PlacedLoot> placed = scene.level().loot;
    Spot pile;
    EnumSet<Loot> staged; // Of a pile, one of each kind is all that can be seen.
    for (const PlacedLoot& loot :
         in_columns(placed, around_view, [](const PlacedLoot& one) { return one.spot.cell; })) {
        if (std::exchange(pile, loot.spot) != loot.spot) staged = {};
        const int index = static_cast<int>(&loot - placed.data());
        if (staged.has(loot.loot) || !placed_loot_present(world, index)) continue;
        staged.set(loot.loot);
        if (overlap(box_of(loot.spot.cell), around_view) && in_play(world, loot.spot.cell))
            stage_pickup(stage, scene, placed_pickup(world, index));
    }
    for (const Pickup& drop : world.drops)
        if (shows(drop)) stage_pickup(stage, scene, drop);
    for (const Stray& stray : world.strays)
        if (shows(stray)) stage_stray(stage, scene, stray);
    for (const Bomb& bomb : world.bombs)
        if (shows(bomb) && bomb.state != BombState::carried) stage_bomb(stage, scene, bomb);
    for (const Shot& shot : world.shots)
        if (shows(shot)) stage_shot(stage, scene, shot);
    for (const FlyingRock& rock : world.rocks) {
        const Position at = locate_flying(scene, earlier(scene.before.rocks, rock), rock);
        stage_shadow(stage, scene, Fx::shadow_large, at);
        stage.add({.sprite = scene.art.props[Prop::rock], .at = at.raised(4), .forward = 4});
    }
}

} // namespace two_swords
