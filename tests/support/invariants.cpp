#include "support/invariants.hpp"

#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

// Worked out from the level afresh, rather than by the rules' own test of where one can stand.
bool is_inside_something(const World& world, const Place& place, Fixed size) {
    return any_cell(square(place.at, size), [&](Cell cell) {
        const Tile& tile = world.level->tile(cell);
        if (place.on_stairs) return tile.terrain[Plane::lower] == Terrain::wall;
        return !tile.has_footing(place.plane) || is_solid(scenery_at(world, {cell, place.plane})) ||
               feature_at(world, {cell, place.plane}) == Feature::cracked_wall;
    });
}

// Someone whom a chain has appeared on is on its line already, and must be let off it.
bool is_on_trail(Vec at, const Trail& trail) {
    for (int age = 1; age < trail.size(); ++age)
        if (meeting_point({at, at}, {trail[age].at, trail[age - 1].at}, {})) return true;
    return false;
}

// Whether a hero's centre has come onto the line between two solid fairies, by its own motion. Crossing a chain
// would have to begin that way.
bool walked_into_chain(const Hero& before, const Hero& after, const Hero& owner_before, const Hero& owner) {
    if (owner.fallen() || before.body.place.at == after.body.place.at) return false;
    if (before.sinking > 0 || after.sinking > 0) return false; // Put into a pit or out of one, rather than walking.
    const Segment move{before.body.place.at, after.body.place.at};
    for (int index = 1; index + 1 < std::min(owner.chain.size(), owner_before.chain.size()); ++index) {
        const auto solid = [&](const Fairy& fairy) {
            return fairy.unfurled && !fairy.passable_by.has(after.who) && share_plane(fairy.place, after.body.place) &&
                   share_plane(fairy.place, before.body.place);
        };
        const Fairy& ahead = owner.chain[index - 1];
        const Fairy& behind = owner.chain[index];
        if (!solid(ahead) || !solid(behind) || !solid(owner_before.chain[index - 1]) ||
            !solid(owner_before.chain[index]))
            continue;
        const Segment link{ahead.place.at, behind.place.at};
        const bool straight = link.from.x == link.to.x || link.from.y == link.to.y;
        const bool was_on_it = meeting_point({move.from, move.from}, link, {}).has_value();
        if (straight && !was_on_it && meeting_point(move, link, {}))
            return &owner == &after || !is_on_trail(move.from, owner.trail);
    }
    return false;
}

std::string broken_for_hero(const World& before, const World& after, const Hero& hero) {
    const Tuning& tuning = *after.tuning;
    if (is_inside_something(after, hero.body.place, tuning.hero_size)) return "a hero is inside something solid";
    for (const Fairy& fairy : hero.chain)
        if (is_inside_something(after, fairy.place, tuning.fairy_size)) return "a fairy is inside something solid";
    if (hero.body.health < 0 || hero.body.health > hero.body.max_health) return "health is out of range";
    if (hero.fallen() != (hero.body.health == 0)) return "a hero has fallen with health, or stands with none";
    if (hero.magic < 0 || hero.magic > tuning.charge_limit || hero.arrows < 0 || hero.chain.size() > tuning.chain_limit)
        return "magic, arrows or fairies are out of range";
    if (hero.has(Status::triad) && std::ranges::any_of(hero.statuses, [](const StatusSlot& slot) {
            return slot.left > 0 && is_spirit(slot.status);
        }))
        return "a spirit holds during a Triad";
    const Vec at = hero.body.place.at;
    if (at.x.raw % lattice.raw != 0 && at.y.raw % lattice.raw != 0) return "a hero is off the lattice both ways";
    // A hero who is put somewhere else, out of a pit or through a teleporter, starts a new trail.
    const Vec moved = at - before.hero(hero.who).body.place.at;
    if (moved.x != 0_px && moved.y != 0_px && hero.trail.size() > 1) return "a hero moved diagonally";
    for (const Hero& owner : after.heroes)
        if (!spares(after, owner.who, hero) &&
            walked_into_chain(before.hero(hero.who), hero, before.hero(owner.who), owner))
            return "a hero walked through a chain";

    if (hero.wisp && (!hero.fallen() || !is_crowd(after))) return "a wisp has risen from one who stands, or in a duel";
    if (const Cell cell = cell_of(hero.whereabouts().at);
        !Rect{0, 0, after.level->width, after.level->height}.contains({cell.x, cell.y}))
        return "a hero or a wisp has left the map";
    if (hero.fallen() && !hero.wisp && after.mode == Mode::duel && after.phase == Phase::fight && after.first_fall &&
        tuning.haunting_speed > 0_px)
        return "the fight goes on, and one of the fallen has no wisp";

    const auto carried = std::ranges::count_if(after.bombs, [&](const Bomb& bomb) {
        return bomb.state == BombState::carried && bomb.flight.thrower == hero.who;
    });
    return carried == (hero.load == Load::bomb ? 1 : 0) ? "" : "a hero and a bomb disagree about carrying";
}

std::string broken_for_winner(const World& world, const Hero& winner) {
    if (world.phase != Phase::over) return "there is a winner, but the round is not over";
    bool stands = false;
    for (const Hero& hero : world.heroes) {
        if (world.winners.has(hero.who) == hero.is_foe_of(winner)) return "the winners are not one whole team";
        stands = stands || (world.winners.has(hero.who) && !hero.fallen());
    }
    return stands ? "" : "the winners have all fallen";
}

} // namespace

std::string broken_invariant(const World& before, const World& after) {
    int fairies = after.strays.size() + after.fairies_spent;
    for (const Hero& hero : after.heroes) {
        fairies += hero.chain.size();
        if (std::string broken = broken_for_hero(before, after, hero); !broken.empty()) return broken;
    }
    if (fairies != after.fairies_made) return "a fairy has been lost or made from nothing";
    for (const Stray& stray : after.strays)
        if (is_inside_something(after, stray.place, after.tuning->fairy_size))
            return "a stray is inside something solid";
    for (const Bomb& bomb : after.bombs)
        if (bomb.state == BombState::resting && is_inside_something(after, bomb.place, lattice))
            return "a bomb rests inside something solid";
    if (const auto winner = after.winner()) return broken_for_winner(after, after.hero(*winner));
    return "";
}

} // namespace two_swords
