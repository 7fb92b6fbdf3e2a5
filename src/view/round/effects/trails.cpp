// What things give off as they go.
#include "effects.hpp"
#include "emitter.hpp"

namespace two_swords {
namespace {

// Further than this from every hero, no view can show it.
constexpr Fixed trail_range = 640_px;

struct Trails {
    Particles& particles;
    const RoundArt& art;
    const World& world;

    bool every(Ticks period, int phase = 0) const { return (world.tick + phase) % period == 0; }

    Emitter from(const Place& place, Participants hidden = {}) const {
        return {particles, art, position_of(*world.level, place), world.tick, hidden};
    }

    bool in_range(Vec point) const {
        return std::ranges::any_of(world.heroes, [&](const Hero& hero) {
            return overlap(square(hero.whereabouts().at, trail_range), square(point, 1_px));
        });
    }
};

void trail_motion(const Trails& trails, const Hero& hero, const Actor& actor, const Emitter& feet) {
    const bool hurrying = hero.haste > 0 && hero.pace > Fixed{};
    if (hurrying && trails.every(4))
        feet.emit({.sprite = actor.sprite,
                   .life = 14,
                   .tier = Tier::standing,
                   .paint = {with_alpha(light::magic, 170), true},
                   .still = actor.frame,
                   .fades = true});
    const bool skidding = hero.action == Action::dash || hero.knockback.steps > 0;
    if (skidding ? trails.every(2) : hurrying && trails.every(6))
        feet.moved(opposite(hero.body.facing), 6).raised(-2).drift(Fx::dust, 1, 3);
    if ((hero.leaning > 0 || hero.bumping > 0) && trails.every(24)) feet.raised(20).debris(Fx::sweat, 1);
}

void trail_hero(const Trails& trails, const Hero& hero, const Actor& actor) {
    const Participants hidden = hidden_from(trails.world, hero);
    for (int index = 0; index < hero.chain.size(); ++index)
        if (trails.every(48, index * 13))
            trails.from(hero.chain[index].place, hidden)
                .raised(3)
                .drift(hero.fallen() ? Fx::twinkle : Fx::mote, 1, 6, colour_of(hero.who));
    if (hero.wisp && trails.every(7)) trails.from(hero.wisp->place).drift(Fx::mote, 1, 4, colour_of(hero.who));
    if (hero.fallen()) return;

    const Emitter feet = trails.from(hero.body.place, hidden);
    const Emitter chest = feet.raised(10);
    trail_motion(trails, hero, actor, feet);
    if (hero.haste > 0 && trails.every(8)) chest.drift(Fx::twinkle, 1, 11, light::magic);
    if (hero.has(Status::poisoned) && trails.every(14)) chest.drift(Fx::bubble, 1, 9);
    if (hero.has(Status::mad) && trails.every(10)) feet.raised(22).drift(Fx::spark, 1, 9);
    const bool furious = trails.world.gift_of(hero).fury > 0 && hero.body.health * 2 <= hero.body.max_health;
    if (furious && trails.every(6)) chest.drift(Fx::ember, 1, 10);
}

void trail_enemy(const Trails& trails, const Enemy& enemy) {
    const Emitter feet = trails.from(enemy.body.place);
    const bool charging = enemy.move == EnemyMove::charge &&
                          (enemy.stance == EnemyStance::wind_up || enemy.stance == EnemyStance::strike);
    if (charging && trails.every(3)) feet.moved(opposite(enemy.body.facing), 8).raised(-2).drift(Fx::dust, 1, 4);
    if (enemy.kind == EnemyKind::wisp && trails.every(12, enemy.id))
        feet.raised(12).drift(Fx::mote, 1, 6, light::magic);
    if (enemy.phase > 0 && trails.every(enemy.phase > 1 ? 3 : 8)) feet.raised(18).drift(Fx::ember, 1, 18);
}

void trail_fling(const Trails& trails, const Bomb& bomb) {
    const Emitter tail = trails.from(bomb.place).raised(bomb.flight.z.round());
    const auto owner = bomb.owner.participant();
    tail.drift(Fx::twinkle, 1, 3, owner ? colour_of(*owner) : white);
    tail.drift(Fx::spark, 1, 4);
}

void trail_fire(const Trails& trails, Spot spot) {
    const Emitter tip = trails.from(trails.world.level->place_of(spot)).raised(18);
    tip.drift(Fx::ember, 1, 6);
    if (trails.every(36, (spot.cell.x + spot.cell.y) * 12)) tip.drift(Fx::smoke, 1, 3, with_alpha(white, 150));
}

} // namespace

void show_trails(Particles& particles, const RoundArt& art, const World& world, const PerParticipant<Actor>& actors) {
    const Trails trails{particles, art, world};
    for (const Hero& hero : world.heroes)
        trail_hero(trails, hero, actors[hero.who]);
    for (const Stray& stray : world.strays)
        if (trails.every(40, stray.id * 7)) trails.from(stray.place).raised(4).drift(Fx::mote, 1, 7, light::stray);
    for (const Shot& shot : world.shots)
        if ((shot.burning || shot.is_beam) && trails.every(2))
            trails.from(shot.place)
                .raised(5)
                .drift(shot.burning ? Fx::ember : Fx::mote, 1, 3, shot.burning ? white : light::spring);
    for (const Bomb& bomb : world.bombs)
        if (bomb.state == BombState::resting && trails.every(9, bomb.id))
            trails.from(bomb.place).raised(12).moved(Direction::right, 3).drift(Fx::ember, 1, 2);

    for (const Bomb& bomb : world.bombs)
        if (bomb.flung && bomb.state == BombState::flying) trail_fling(trails, bomb);

    for (const Enemy& enemy : world.tower.enemies)
        trail_enemy(trails, enemy);

    if (!trails.every(12)) return;
    for (const Patch& patch : world.scenery.patches)
        if (patch.condition == Condition::burning && trails.in_range(centre_of(patch.spot.cell)))
            trail_fire(trails, patch.spot);
}

} // namespace two_swords
