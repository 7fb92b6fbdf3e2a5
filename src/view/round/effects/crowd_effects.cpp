// What is seen only among three or four: a fairy passed to a partner, a victor's new heart, and a wisp's gusts.
#include "effects.hpp"
#include "emitter.hpp"

#include <cmath>
#include <numbers>

namespace two_swords {
namespace {

constexpr Ticks toss_ticks = 16;
constexpr Ticks gust_life = 20;
constexpr int gust_curls = 12;

// What a particle must start at to go that far in about 18 ticks, as it slows.
Vec speed_to_cover(Vec way) {
    return scale(way, 1, 11);
}

// The giver's fairy leaps to the partner, with a tail in the colour that it is about to take.
void show_pass(const Emitter& here, const Event& pass, const Hero& receiver) {
    const Particle fairy{.sprite = here.art().fairies[*pass.who],
                         .velocity = speed_to_cover(receiver.body.place.at - pass.place.at),
                         .rise = 3_px,
                         .gravity = 6_px / toss_ticks,
                         .life = toss_ticks,
                         .essential = true};
    here.raised(6).emit(fairy);
    for (int behind = 1; behind <= 4; ++behind) {
        Particle twinkle = fairy;
        twinkle.sprite = here.art().effects[Fx::twinkle];
        twinkle.velocity = scale(fairy.velocity, 5 - behind, 5);
        twinkle.paint = {colour_of(receiver.who)};
        here.raised(6).emit(twinkle);
    }
}

// A ring of curls, which stops where the gust does.
void show_gust(const Emitter& here, const Event& gust) {
    const Colour colour = colour_of(*gust.who);
    here.flash(Fx::great_burst, colour);
    for (int curl = 0; curl < gust_curls; ++curl) {
        const double angle = 2 * std::numbers::pi * curl / gust_curls;
        const Vec reach{pixels(static_cast<int>(gust.amount * std::cos(angle))),
                        pixels(static_cast<int>(gust.amount * std::sin(angle)))};
        here.emit({.sprite = here.art().crowd.curl,
                   .velocity = speed_to_cover(reach),
                   .life = gust_life,
                   .tier = Tier::sky,
                   .paint = {curl % 2 == 0 ? white : colour},
                   .essential = true});
    }
}

void show_blown(const Emitter& here, Direction way) {
    for (int height : {4, 12, 20})
        here.raised(height).emit({.sprite = here.art().crowd.curl, .velocity = toward(way, pixels(1 + height % 3))});
}

void show_heartened(const Emitter& here) {
    here.raised(10).drift(Fx::twinkle, 6, 11, light::spring);
    for (Direction side : {Direction::left, Direction::right})
        here.raised(14).moved(side, 13).emit({.sprite = here.art().icons[HudIcon::heart],
                                              .rise = 1_px / 2,
                                              .life = 40,
                                              .still = health_per_heart,
                                              .essential = true});
}

} // namespace

void show_crowd_event(const Emitter& here, const World& world, const Event& event) {
    switch (event.kind) {
    case EventKind::fairy_passed: {
        const Hero& receiver = world.hero(*event.receiver);
        return show_pass(here.also_hidden_from(hidden_from(world, receiver)), event, receiver);
    }
    case EventKind::heartened: return show_heartened(here);
    case EventKind::wisp_rose: return here.raised(10).drift(Fx::twinkle, 8, 10, colour_of(*event.who));
    case EventKind::gust: return show_gust(here, event);
    case EventKind::blown: return show_blown(here, event.direction);
    default: return;
    }
}

} // namespace two_swords
