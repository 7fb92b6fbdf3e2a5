// What partners do for one another: pass fairies, and never contest what both touch.
#include "rules.hpp"

#include <tuple>

namespace two_swords {
namespace {

// The nearest, and of those the one in most need. Nobody if two are alike in all that, since no seat wins a tie.
std::optional<Participant> first_in_line(const World& world, Participants some, const Place& place) {
    const auto claim = [&](const Hero& hero) {
        return std::tuple{length(hero.body.place.at - place.at), hero.chain.size(), hero.body.health, hero.body.facing};
    };
    Participants best;
    for (const Hero& hero : world.heroes) {
        const auto is_ahead = [&](const Hero& other) { return some.has(other.who) && claim(other) < claim(hero); };
        best.set(hero.who, some.has(hero.who) && std::ranges::none_of(world.heroes, is_ahead));
    }
    return sole(best);
}

// With the shield up, the press is a fling as ever.
bool asks_to_pass(const Hero& hero) {
    return hero.buttons.asks_for(Button::bomb) && !hero.buttons.held.has(Button::shield) && !is_helpless(hero) &&
           !hero.chain.empty();
}

struct Pass {
    Participant giver = Participant::one;
    Participant receiver = Participant::one;
    Place from;
};

using Passes = Pool<Pass, most_participants>;

// A pass to someone with no room for it does nothing, rather than leave a bomb that nobody meant.
Passes take_passes(World& world) {
    Passes passes;
    PerParticipant<int> offered;
    for (Hero& hero : world.heroes) {
        const Hero* partner = asks_to_pass(hero) ? partner_in_reach(world, hero) : nullptr;
        if (!partner) continue;
        take_press(hero.buttons, Button::bomb);
        hero.buttons.pressed.set(Button::bomb, false);
        passes.add({hero.who, partner->who, hero.chain.back().place});
        ++offered[partner->who];
    }
    passes.remove_if([&](const Pass& pass) {
        return world.hero(pass.receiver).chain.size() + offered[pass.receiver] > world.tuning->chain_limit;
    });
    return passes;
}

} // namespace

const Hero* partner_in_reach(const World& world, const Hero& hero) {
    const Place& here = hero.body.place;
    const auto is_offered = [&](const Hero& other) {
        return world.mode != Mode::tower || (length(other.body.place.at - here.at) < world.tuning->raise_reach &&
                                             main_direction(other.body.place.at - here.at) == hero.body.facing);
    };
    Participants near;
    for (const Hero& other : world.heroes)
        near.set(other.who, other.is_partner_of(hero) && !other.fallen() && share_plane(here, other.body.place) &&
                                length(other.body.place.at - here.at) < world.tuning->pass_reach && is_offered(other));
    const auto partner = first_in_line(world, near, here);
    return partner ? &world.hero(*partner) : nullptr;
}

void pass_fairies(World& world, Events& events) {
    const Passes passes = take_passes(world);
    for (const Pass& pass : passes) {
        Chain& chain = world.hero(pass.giver).chain;
        chain.truncate(chain.size() - 1);
    }
    for (const Pass& pass : passes) {
        events.add({.kind = EventKind::fairy_passed, .place = pass.from, .who = pass.giver, .receiver = pass.receiver});
        join_chain(world, world.hero(pass.receiver), pass.from, false, events);
    }
    if (!passes.empty()) follow_trails(world);
}

std::optional<Participant> taker_among(const World& world, Participants touching, const Place& place) {
    if (const auto only = sole(touching)) return only;
    const Hero& one = world.hero(first_of(touching).value());
    const auto contests = [&](const Hero& hero) { return touching.has(hero.who) && hero.is_foe_of(one); };
    return std::ranges::any_of(world.heroes, contests) ? std::nullopt : first_in_line(world, touching, place);
}

} // namespace two_swords
