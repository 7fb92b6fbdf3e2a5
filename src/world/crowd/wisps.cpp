// The wisp that a fallen hero plays while the fight goes on. It can shove, but never hurt.
#include "rules.hpp"

namespace two_swords {
namespace {

constexpr int blown_stray_haste = 4; // Times their usual speed, until they next turn.

void float_wisp(const World& world, Wisp& wisp, const Buttons& buttons) {
    ++wisp.age;
    wisp.winded = std::max(wisp.winded - 1, 0);
    const auto way = buttons.steering();
    if (!way) return;
    // A shared view may show no more than that.
    const Rect ground = world.level->ground;
    const Vec least = centre_of({ground.x, ground.y});
    const Vec most = centre_of({ground.right() - 1, ground.bottom() - 1});
    const Vec to = wisp.place.at + toward(*way, world.tuning->haunting_speed);
    wisp.place.at = {std::max(least.x, std::min(to.x, most.x)), std::max(least.y, std::min(to.y, most.y))};
    wisp.facing = *way;
}

// The way that the gusts together send something there: away from each, or straight on from right beneath one.
std::optional<Direction> way_blown(const World& world, Participants gusting, const Place& place) {
    Vec wind;
    for (const Hero& hero : world.heroes) {
        if (!gusting.has(hero.who)) continue;
        const Vec apart = place.at - hero.wisp->place.at;
        if (length(apart) < world.tuning->gust_radius)
            wind = wind + toward(main_direction(apart).value_or(hero.wisp->facing), 1_px);
    }
    return main_direction(wind);
}

// A raised shield stands firm, and whoever is already reeling is left to it.
void blow_hero(const World& world, Hero& hero, Participants gusting, Events& events) {
    if (is_helpless(hero) || hero.action == Action::shield || hero.knockback.steps > 0) return;
    for (const Hero& other : world.heroes)
        if (spares(world, other.who, hero)) gusting.set(other.who, false);
    const auto way = way_blown(world, gusting, hero.body.place);
    if (!way) return;
    knock_back(hero, *way, world.tuning->gust_knockback, std::nullopt);
    events.add({.kind = EventKind::blown, .place = hero.body.place, .who = hero.who, .direction = *way});
}

void blow(World& world, Participants gusting, Events& events) {
    for (Stray& stray : world.strays)
        if (const auto way = way_blown(world, gusting, stray.place))
            stray.velocity = toward(*way, world.tuning->stray_speed * blown_stray_haste);
    // Whoever has won is left in peace, or a last shove into a pit could make a draw of it.
    if (world.phase != Phase::fight) return;
    for (Hero& hero : world.heroes)
        blow_hero(world, hero, gusting, events);
}

} // namespace

void raise_wisp(const World& world, Hero& hero, Events& events) {
    if (world.tuning->haunting_speed == 0_px) return;
    // It starts out of breath, so that the presses meant for the last swing are not spent on a gust.
    hero.wisp = {.place = {hero.body.place.at, Plane::upper},
                 .facing = hero.body.facing,
                 .winded = world.tuning->gust_ticks / 2};
    events.add(event_at(hero, EventKind::wisp_rose));
}

void fly_wisps(World& world, Events& events) {
    Participants gusting;
    for (Hero& hero : world.heroes) {
        if (!hero.wisp) continue;
        Wisp& wisp = *hero.wisp;
        float_wisp(world, wisp, hero.buttons);
        if (wisp.winded > 0 || !take_press(hero.buttons, Button::attack)) continue;
        wisp.winded = world.tuning->gust_ticks;
        gusting.set(hero.who);
        events.add({EventKind::gust, wisp.place, hero.who, world.tuning->gust_radius.round(), wisp.facing});
    }
    if (!gusting.empty()) blow(world, gusting, events);
}

} // namespace two_swords
