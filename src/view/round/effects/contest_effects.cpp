// What is seen when a blade grows or shrinks, a fairy is flung or flies home, and a prize comes or goes.
#include "effects.hpp"
#include "emitter.hpp"

namespace two_swords {
namespace {

// It is held up over the hero's head.
void show_growth(const Emitter& here, int rank) {
    const BladeArt& blade = here.art().contest.blade(rank);
    const Emitter chest = here.raised(10);
    chest.flash(Fx::great_burst, blade.colour, blade.colour);
    chest.scatter(Fx::twinkle, 4 + 3 * rank, 3, blade.colour);
    here.raised(18).emit({.sprite = blade.resting, .rise = 2_px, .gravity = 1_px / 12, .life = 26, .essential = true});
}

// The blade that was lost tumbles to the ground, dull.
void show_loss(const Emitter& here, const Hero& hero, int rank) {
    const BladeArt& blade = here.art().contest.blade(rank + 1);
    const Emitter chest = here.raised(10);
    chest.scatter(Fx::mote, 12, 3, blade.colour);
    chest.emit({.sprite = blade.resting,
                .velocity = toward(opposite(hero.body.facing), 2_px),
                .rise = 2_px,
                .gravity = 1_px / 5,
                .life = 44,
                .paint = {colours::soft},
                .still = 0,
                .essential = true,
                .fades = true});
}

// Each climbs at a pace of its own, so that a chain does not go up as one stiff line.
void show_flight_home(const Emitter& here, const Event& fled, int whim) {
    here.raised(6).flash(Fx::burst, colour_of(*fled.who));
    here.raised(6).drift(Fx::twinkle, 4, 8, colour_of(*fled.who));
    here.raised(6).emit({.sprite = here.art().fairies[*fled.who],
                         .velocity = {pixels(whim - 2) * 3 / 4, {}},
                         .gravity = pixels(-3 - whim * 2 % 5) / 80,
                         .life = 140,
                         .essential = true});
}

void show_prize_burst(const Emitter& here, Colour colour) {
    here.raised(14).flash(Fx::great_burst, colour, colour);
    here.raised(14).scatter(Fx::twinkle, 14, 4, colour);
}

} // namespace

void show_contest_event(const Emitter& here, const World& world, const Event& event) {
    switch (event.kind) {
    case EventKind::prize_announced: return here.raised(38).flash(Fx::great_burst, colours::gold, colours::gold);
    case EventKind::prize_landed: here.scatter(Fx::dust, 10, 3); return show_prize_burst(here, colours::gold);
    case EventKind::prize_taken:
        if (event.gear) here.say(row_of(ware_of(*event.gear)).name, colour_of(*event.who));
        return show_prize_burst(here, colour_of(*event.who));
    case EventKind::prize_faded: return here.raised(14).flash(Fx::poof);
    case EventKind::fall:
        if (const int fled = world.hero(*event.who).fled; fled > 0)
            here.say(" flown home", colour_of(*event.who), fled);
        return;
    default: return;
    }
}

void show_flights_home(Particles& particles, const RoundArt& art, const World& world, const Events& events) {
    int count = 0;
    for (const Event& event : events)
        if (event.kind == EventKind::fairy_fled)
            show_flight_home({particles, art, position_of(*world.level, event.place), world.tick}, event, count++ % 5);
}

void show_blade_event(const Emitter& here, const Event& event, const Hero& hero) {
    if (event.kind == EventKind::blade_grew) show_growth(here, event.amount);
    if (event.kind == EventKind::blade_shrank && !hero.fallen()) show_loss(here, hero, event.amount);
}

} // namespace two_swords
