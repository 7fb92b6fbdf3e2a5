// The heroes, with what they carry, what ails them, and their chains.
#include "scene.hpp"

#include <two_swords/world/queries.hpp>

#include <two_swords/gfx/colours.hpp>
#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr int load_height = 22;
constexpr int overhead = 34;
constexpr int most_furled_shown = 5;
constexpr int shimmer_strength = 28;

// Only a tube hides a hero or their chain, and only from foes.
Colour hero_x_ray(const Scene& scene, const Hero& hero, const Position& at) {
    const bool hidden = !scene.sides_with(hero) && scene.level().tile(cell_of(at.ground)).is_tube();
    return hidden ? scene.x_ray_if_near(at, colour_of(hero.who)) : colour_of(hero.who);
}

Paint hero_paint(const Scene& scene, const Hero& hero) {
    if (scene.actors[hero.who].flash > 0)
        return scene.options.reduced_flashing ? Paint{.tint = colours::bad} : Paint{colours::bright, true};
    if (hero.fallen() || scene.world.phase == Phase::over) return {};
    if (hero.has(Status::vanished)) return scene.faded(140);
    if (scene.actors[hero.who].choking > 0) return {.tint = light::magic};
    if (hero.body.safety > 0 && hero.action != Action::hurt && scene.blink(4)) return scene.faded(150);
    return {};
}

void stage_load(Stage& stage, const Scene& scene, const Hero& hero, const Position& at) {
    const bool lifting = hero.action == Action::lift && hero.action_length > 0;
    const int left = lifting ? hero.action_length - hero.action_age : 0;
    const int of = lifting ? hero.action_length : 1;
    const Position held = at.moved(toward(hero.body.facing, pixels(12 * left / of)))
                              .raised(load_height - load_height * left * left / (of * of));
    if (hero.load == Load::rock)
        stage.add({.sprite = scene.art.props[Prop::rock],
                   .at = held.raised(2),
                   .forward = 1,
                   .x_ray = scene.x_ray_if_near(at, colours::soft)});
    for (const Bomb& bomb : scene.world.bombs)
        if (bomb.state == BombState::carried && bomb.flight.thrower == hero.who)
            stage_live_bomb(stage, scene, bomb, held, 1);
}

void stage_conditions(Stage& stage, const Scene& scene, const Hero& hero, const Position& at) {
    const RoundArt& art = scene.art;
    if (hero.has(Status::triad)) {
        const Actor& actor = scene.actors[hero.who];
        stage_aura(
            stage, scene,
            {.sprite = actor.sprite, .at = at, .frame = actor.frame, .outline = scene.outline(colour_of(hero.who))},
            scene.blink(10) ? colours::gold : colours::bright);
        stage_circling(stage, scene, art.effects[Fx::triad_piece], at.raised(8), 16, 72);
    }
    if (hero.has(Status::cursed))
        stage.add({art.effects[Fx::ball_and_chain], at.moved(toward(opposite(hero.body.facing), 14_px))});
    if (hero.shield_down > 0 || is_staggered(hero))
        stage_circling(stage, scene, art.effects[Fx::dizzy_star], at.raised(24), 9, 42);
    if (hero.action == Action::shield && is_shield_fresh(*scene.world.tuning, hero)) {
        const Sprite* glint = art.effects[Fx::twinkle];
        const Position rim = at.moved(toward(hero.body.facing, 9_px)).raised(12);
        stage.add({glint, rim, glint->looped(scene.clock), Tier::air});
        stage_glow(stage, scene, rim, with_alpha(colours::bright, 140));
    }

    const int height = overhead + (hero.load == Load::none ? 0 : 8);
    for (int slot = 0; slot < 2; ++slot) {
        const StatusSlot& held = hero.statuses[slot];
        if (held.left == 0 || !is_spirit(held.status)) continue;
        const Position haunt = at.moved(scene.orbit(8, 120, slot * 60)).raised(height);
        stage.add({art.statuses[held.status], haunt, 0, Tier::air});
    }
}

// Down into the dark, ever faster.
void stage_sinking(Stage& stage, const Scene& scene, const Hero& hero, const Position& at) {
    const Actor& actor = scene.actors[hero.who];
    const int whole = std::max(scene.world.tuning->pit_ticks, hero.sinking);
    const int gone = whole - hero.sinking;
    const int depth = (actor.sprite->first.h + 8) * gone * gone / (whole * whole);
    stage.add({.sprite = actor.sprite,
               .at = at,
               .frame = actor.frame,
               .paint = {blend(white, with_alpha(colours::night, 255 * gone / whole))},
               .sunk = depth});
}

void stage_body(Stage& stage, const Scene& scene, const Hero& hero, const Position& at) {
    const Actor& actor = scene.actors[hero.who];
    if (hero.sinking > 0) return stage_sinking(stage, scene, hero, at);
    stage_shadow(stage, scene, Fx::shadow_large, at);
    if (!hero.fallen()) {
        const Sprite* ring = scene.art.rings[hero.who];
        stage.add({ring, at.raised(-2), ring->looped(scene.clock), Tier::ground});
        stage_conditions(stage, scene, hero, at);
    } else if (is_pair(scene.world) && scene.world.phase != Phase::over) {
        const Sprite* ring = scene.art.tower.raise_ring;
        stage.add({ring, at, ring->spread(scene.world.tower.raising, std::max(scene.world.tuning->raise_ticks, 1)),
                   Tier::ground});
    }
    const Figure body{.sprite = actor.sprite,
                      .at = at,
                      .frame = actor.frame,
                      .paint = hero_paint(scene, hero),
                      .forward = hero.fallen() ? fallen_forward : 0,
                      .x_ray = hero_x_ray(scene, hero, at),
                      .walker = true,
                      .outline = hero.fallen() ? 0 : scene.outline(colour_of(hero.who))};
    stage.add(body);
    stage_grown_blade(stage, scene, hero, body);
}

// The fairy that a hero is pushing at gives a little and trembles, and reddens as the chain is about to break.
void strain(Figure& fairy, const Scene& scene, const Hero& hero) {
    const Vec gap = fairy.at.ground - hero.body.place.at;
    const Fixed ahead = along(gap, hero.body.facing);
    if (ahead <= Fixed{} || ahead > 20_px || abs(along(gap, across(hero.body.facing))) >= 10_px) return;
    const bool breaking = hero.bumping * 2 > scene.world.tuning->chain_break_ticks;
    fairy.at = fairy.at.moved(toward(hero.body.facing, pixels(3 + scene.sway(breaking ? 2 : 1, breaking ? 6 : 12))));
    if (breaking && scene.blink(6)) fairy.paint.tint = colours::bad;
}

void stage_chain(Stage& stage, const Scene& scene, const Hero& hero) {
    const Chain& was = scene.earlier_self(hero).chain;
    const Box around_view = scene.lens.surroundings();
    int furled = 0;
    for (int index = 0; index < hero.chain.size(); ++index) {
        const Fairy& fairy = hero.chain[index];
        if (!overlap(square(fairy.place.at, 1_px), around_view)) continue;
        Figure figure{scene.art.fairies[hero.who],
                      scene.locate((index < was.size() ? was[index] : fairy).place, fairy.place)};
        if (scene.travel) figure.at = scene.locate(hero);
        figure.x_ray = hero_x_ray(scene, hero, figure.at);
        figure.outline = scene.outline(colour_of(hero.who));
        if (!fairy.unfurled) {
            if (++furled > most_furled_shown) continue;
            figure.at = figure.at.moved(scene.orbit(22, 150, index * 150 / most_furled_shown));
        }
        if (hero.fallen()) figure.at = figure.at.raised(-4);
        if ((!fairy.unfurled && !scene.plain()) || hero.has(Status::vanished)) figure.paint = scene.faded(160);
        if (fairy.unfurled && hero.bumping > 0) strain(figure, scene, hero);
        stage_fairy(stage, scene, figure, colour_of(hero.who), index);
    }
}

// Enough for a vanished hero's own player to steer by, in a view that they must share with a rival.
void stage_shimmer(Stage& stage, const Scene& scene, const Hero& hero, const Position& at) {
    const auto shimmer = [&](const Sprite* sprite, const Position& place, int frame, int phase) {
        const int strength = shimmer_strength + scene.sway(shimmer_strength / 2, 50, phase);
        stage.add({sprite,
                   place.moved({pixels(scene.sway(1, 26, phase)), {}}),
                   frame,
                   Tier::air,
                   {.tint = with_alpha(colours::bright, strength), .additive = true}});
    };
    shimmer(scene.actors[hero.who].sprite, at, scene.actors[hero.who].frame, 0);
    for (int index = 0; index < hero.chain.size(); ++index) {
        const Fairy& fairy = hero.chain[index];
        if (fairy.unfurled)
            shimmer(scene.art.fairies[hero.who], scene.locate(fairy.place, fairy.place).raised(6), 0, index * 43);
    }
}

} // namespace

void stage_heroes(Stage& stage, const Scene& scene) {
    for (const Hero& hero : scene.world.heroes) {
        const Position at = scene.locate(hero);
        if (scene.sees(hero)) {
            stage_body(stage, scene, hero, at);
            stage_chain(stage, scene, hero);
        } else if (scene.shows_all && scene.sides_with(hero)) {
            stage_shimmer(stage, scene, hero, at);
        }
        if (hero.load != Load::none) stage_load(stage, scene, hero, at);
    }
}

} // namespace two_swords
