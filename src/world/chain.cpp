// The chain: following the trail, and being cut.
#include "rules.hpp"

namespace two_swords {
namespace {

// The age of the trail's point at or just behind a fairy.
int point_behind(const World& world, const Hero& hero, int index) {
    const Fixed back = world.tuning->chain_spacing * (index + 1) - hero.stride.progress;
    return (back.raw + lattice.raw - 1) / lattice.raw;
}

void follow_trail(const World& world, Hero& hero) {
    const Tuning& tuning = *world.tuning;
    for (int index = 0; index < hero.chain.size(); ++index) {
        Fairy& fairy = hero.chain[index];
        const int age = point_behind(world, hero, index);
        if (age >= hero.trail.size()) {
            fairy = {hero.trail[hero.trail.size() - 1]};
            continue;
        }
        const Fixed ahead = lattice * age + hero.stride.progress - tuning.chain_spacing * (index + 1);
        fairy.place = between(hero.trail[age], hero.trail[age - 1], ahead);
        if (!fairy.unfurled)
            fairy.passable_by = heroes_at(world, fairy.place, tuning.fairy_size);
        else if (!fairy.passable_by.empty())
            fairy.passable_by.bits &= heroes_at(world, fairy.place, tuning.fairy_size).bits;
        fairy.unfurled = true;
    }
}

} // namespace

Place between(const Place& from, const Place& to, Fixed distance) {
    const Vec span = to.at - from.at;
    const Vec at = from.at + scale(span, distance.raw, lattice.raw);
    const bool has_crossed = cell_of(at) != cell_of(from.at);
    return {at, has_crossed ? to.plane : from.plane, has_crossed ? to.on_stairs : from.on_stairs};
}

int chain_span(const World& world, const Hero& hero) {
    if (hero.chain.empty() || hero.fallen()) return 0;
    return std::min(hero.trail.size(), point_behind(world, hero, hero.chain.size() - 1) + 1);
}

void follow_trails(World& world) {
    for (Hero& hero : world.heroes)
        if (!hero.fallen()) follow_trail(world, hero);
}

std::optional<int> fairy_under(const World& world, const Hero& hero, const Place& place, Fixed size) {
    const Box box = square(place.at, size);
    return first_fairy(hero, [&](const Fairy& fairy) {
        return overlap(box, square(fairy.place.at, world.tuning->fairy_size)) && share_plane(place, fairy.place);
    });
}

void cut_chain(World& world, Hero& hero, int index, Events& events) {
    if (index >= hero.chain.size()) return;
    events.add({EventKind::chain_cut, hero.chain[index].place, hero.who, hero.chain.size() - index});
    for (int loose = index; loose < hero.chain.size(); ++loose) {
        const Place& place = hero.chain[loose].place;
        // Each bursts out another way from the one before it.
        const Vec burst =
            turned(static_cast<Direction>(loose % 4), loose * 37 % 90 - 45, world.tuning->stray_speed * 2);
        world.strays.add({++world.last_id, place, burst, 0, hero.who});
        events.add({EventKind::fairy_freed, place, hero.who});
    }
    hero.chain.truncate(index);
}

void forget_trails_through(World& world, Spot spot) {
    const Place centre = world.level->place_of(spot);
    for (Hero& hero : world.heroes)
        for (int age = 1; age < hero.trail.size(); ++age)
            if (share_plane(hero.trail[age], centre) &&
                overlap(square(hero.trail[age].at, world.tuning->fairy_size), box_of(spot.cell)))
                hero.trail.keep_newest(age);
}

} // namespace two_swords
