// How a round ends: falls, the scour and the clock.
#include "rules.hpp"

namespace two_swords {
namespace {

void fell(World& world, Hero& hero, Events& events) {
    drop_load(world, hero, events);
    hero.statuses = {};
    hero.haste = 0;
    events.add(event_at(hero, EventKind::fall));
    if (world.mode == Mode::practice) {
        hero.body.health = hero.body.max_health;
        hero.felled_by.reset();
        events.add(event_at(hero, EventKind::rise));
        return;
    }
    begin_action(hero, Action::fallen);
    hero.knockback = {};
    hero.tap_window = 0;
    hero.body.safety = 0;
}

// Whoever has the greater share of their full health. A fallen hero has none.
std::optional<Participant> healthier_seat(const World& world) {
    for (const Hero& hero : world.heroes) {
        const Hero* rival = world.rival_of(hero.who);
        if (rival && hero.body.health * rival->body.max_health > rival->body.health * hero.body.max_health)
            return hero.who;
    }
    return std::nullopt;
}

} // namespace

void judge_round(World& world, Events& events) {
    for (Hero& hero : world.heroes)
        if (hero.body.health == 0 && !hero.fallen()) fell(world, hero, events);
    if (world.mode == Mode::practice) return;

    const auto fallen = std::ranges::count_if(world.heroes, &Hero::fallen);
    if (fallen == world.heroes.size()) {
        world.phase_left = 0;
    } else if (fallen > 0 && world.phase == Phase::fight) {
        world.phase = Phase::scour;
        world.phase_left = world.tuning->scour_ticks;
    } else {
        --world.phase_left;
    }
    if (world.phase_left <= 0) end_round(world, healthier_seat(world), events);
}

void end_round(World& world, std::optional<Participant> winner, Events& events) {
    world.phase = Phase::over;
    world.winner = winner;
    events.add({.kind = EventKind::round_over, .who = world.winner});
}

} // namespace two_swords
