// What a bot keeps clear of, marked on its survey, and what it raises its shield against.
#include "mind.hpp"

#include <algorithm>

namespace two_swords {
namespace {

constexpr int deadly_toll = 6;
constexpr int spirit_toll = 8;
constexpr int cutting_toll = 2;
constexpr Ticks short_fuse = 90;
constexpr Ticks too_late_to_run = 10;
constexpr Ticks shot_warning = 16;
constexpr Ticks mist_warning = 90;
constexpr int mist_toll = 3;
constexpr int fling_cells = 6;

void add_toll(Mark& mark, int toll) {
    mark.toll = static_cast<std::uint8_t>(std::min(mark.toll + toll, 32));
}

void mark_deadly(Survey& survey, Spot spot, int toll = deadly_toll) {
    Mark& mark = survey.mark(spot);
    mark.deadly = true;
    add_toll(mark, toll);
}

// Each fairy's cell opens once the rest of the chain has passed through it.
void mark_own_chain(const Turn& turn) {
    const Chain& chain = turn.me.chain;
    for (int index = chain.size() - 1; index >= 0; --index)
        if (chain[index].unfurled)
            turn.mind.survey.mark(spot_of(chain[index].place)).shut_for =
                static_cast<std::uint8_t>(chain.size() - index + 1);
}

// What is flung or dashed goes straight, so it is safer to come from a little to one side.
void mark_line_of_fire(const Turn& turn, Spot from) {
    if (!fears_line(turn)) return;
    for (Direction way : every<Direction>())
        for (int distance = 2; distance <= fling_cells; ++distance)
            add_toll(turn.mind.survey.mark({next_to(from.cell, way, distance), from.plane}), 1);
}

void mark_rival(const Turn& turn) {
    Survey& survey = turn.mind.survey;
    for (const Place& fairy : turn.seen.chain) {
        Mark& mark = survey.mark(spot_of(fairy));
        add_toll(mark, cutting_toll);
        mark.solid = !turn.has_sword();
    }
    if (!turn.rival) return;
    const Spot spot = spot_of(turn.rival->body.place);
    survey.mark(spot).solid = true;
    mark_line_of_fire(turn, spot);
    const bool keeping_away = turn.mind.goals.mood != Mood::hunt && turn.mind.goals.mood != Mood::contest;
    if (!keeping_away && turn.mind.swordplay.stance != Stance::flank) return;
    // The sword's sweep, or all round for one who may turn and give chase.
    for_each_cell(square(centre_of(spot.cell), keeping_away ? 80_px : 48_px), [&](Cell cell) {
        if (keeping_away || along(centre_of(cell) - centre_of(spot.cell), turn.rival->body.facing) > 0_px)
            add_toll(survey.mark({cell, spot.plane}), 4);
    });
}

void mark_bystanders(const Turn& turn) {
    Survey& survey = turn.mind.survey;
    for (const Tangle& tangle : turn.seen.tangles) {
        Mark& mark = survey.mark(spot_of(tangle.place));
        add_toll(mark, cutting_toll);
        mark.solid = mark.solid || tangle.is_partners || !turn.has_sword();
    }
    for (const Bystander& other : turn.seen.bystanders) {
        const Spot spot = spot_of(other.place);
        if (!other.is_partner || turn.rules().partners_hurt != 0) survey.mark(spot).solid = true;
        if (other.is_partner) continue;
        // It has its eye on someone else, and would take this one's sword from the side.
        for_each_cell(square(centre_of(spot.cell), 48_px), [&](Cell cell) {
            add_toll(survey.mark({cell, spot.plane}), 2);
        });
    }
}

bool is_menacing(const Turn& turn, const Bomb& bomb) {
    const bool mine = bomb.owner == turn.me.who;
    if (bomb.state == BombState::carried || bomb.flung) return false;
    const bool remote = !mine && turn.rival && turn.rival->has_badge && turn.mind.swordplay.careful;
    return remote || bomb.fuse - turn.lag < short_fuse;
}

void mark_bombs(const Turn& turn) {
    Survey& survey = turn.mind.survey;
    for (const Bomb& bomb : turn.seen.bombs) {
        const Fixed radius = blast_radius_of(turn.rules(), bomb) + lattice;
        if (bomb.state == BombState::resting) survey.mark(spot_of(bomb.place)).solid = true;
        if (!is_menacing(turn, bomb)) continue;
        for_each_cell(square(bomb.place.at, radius * 2), [&](Cell cell) {
            const Vec apart = centre_of(cell) - bomb.place.at;
            if (!within(apart, radius)) return;
            for (Plane plane : every<Plane>())
                mark_deadly(survey, {cell, plane}, within(apart, radius / 2) ? 2 * deadly_toll : deadly_toll);
        });
    }
}

// Flames, the plants that they are about to reach, and the heat beside a burning bush.
void mark_fire(const Turn& turn) {
    const World& world = turn.world;
    if (world.scenery.burning_until <= world.tick) return;
    constexpr int range = 8;
    const Cell here = cell_of(turn.footing.at);
    const std::vector<Patch>& patches = world.scenery.patches;
    auto patch = std::ranges::lower_bound(patches, Spot{{here.x - range, 0}}, {}, &Patch::spot);
    for (; patch != patches.end() && patch->spot.cell.x <= here.x + range; ++patch) {
        if (patch->condition != Condition::burning || world.tick - patch->since <= turn.lag ||
            steps_between(patch->spot.cell, here) > range)
            continue;
        for_each_cell(square(centre_of(patch->spot.cell), 80_px), [&](Cell cell) {
            const Spot spot{cell, patch->spot.plane};
            const int steps = steps_between(cell, patch->spot.cell);
            if (steps > 2 || (steps > 0 && turn.mind.survey.marked(spot).deadly)) return;
            if (is_plant(scenery_at(world, spot)) || (steps == 1 && is_solid(patch->standing)))
                mark_deadly(turn.mind.survey, spot, steps == 0 ? deadly_toll : 1);
        });
    }
}

// So that it walks straight out of the mist's way, rather than along its edge.
void mark_mist(const Turn& turn) {
    if (!mist_is_near(turn, turn.footing.at)) return;
    for_each_cell(square(turn.footing.at, 144_px), [&](Cell cell) {
        if (mist_is_near(turn, centre_of(cell))) add_toll(turn.mind.survey.mark({cell, turn.footing.plane}), mist_toll);
    });
}

// Whether something that was seen flying from there is about to arrive.
bool is_coming(const Turn& turn, const Place& from, Direction way, Fixed speed) {
    const Vec apart = turn.me.body.place.at - from.at;
    const Fixed left = along(apart, way) - speed * turn.lag;
    return share_plane(from, turn.me.body.place) && left > 0_px && left < speed * shot_warning &&
           abs(along(apart, across(way))) < turn.rules().hero_size;
}

std::optional<Direction> way_to_coming_shot(const Turn& turn) {
    const Tuning& rules = turn.rules();
    for (const Shot& shot : turn.seen.shots)
        if (is_coming(turn, shot.place, shot.direction, shot.is_beam ? rules.beam_speed : rules.arrow_speed))
            return opposite(shot.direction);
    return std::nullopt;
}

std::optional<Direction> way_to_coming_blast(const Turn& turn) {
    for (const Bomb& bomb : turn.seen.bombs) {
        const Flight& flight = bomb.flight;
        if (bomb.state == BombState::flying && flight.thrower != turn.me.who &&
            is_coming(turn, bomb.place, flight.direction, flight.speed))
            return opposite(flight.direction);
        const Ticks fuse = bomb.fuse - turn.lag;
        if (fuse >= 0 && fuse < too_late_to_run && within(turn.to(bomb.place), turn.rules().blast_radius * 3 / 4))
            return bearing_of(turn.to(bomb.place)).way;
    }
    return std::nullopt;
}

} // namespace

void mark_surroundings(const Turn& turn) {
    mark_own_chain(turn);
    mark_rival(turn);
    mark_bystanders(turn);
    mark_bombs(turn);
    mark_fire(turn);
    mark_mist(turn);
    for (const Find& find : turn.seen.finds)
        if (find.loot && is_spirit(*find.loot)) add_toll(turn.mind.survey.mark(spot_of(find.place)), spirit_toll);
}

bool fears_line(const Turn& turn) {
    return turn.rival && turn.mind.swordplay.careful && turn.me.haste == 0 && turn.me.body.safety == 0 &&
           (turn.rival->has_missile || turn.rival->hasted) && turn.rival->busy == 0;
}

bool mist_is_near(const Turn& turn, Vec at) {
    const std::optional<Box> clear = clear_air(turn.world, mist_warning);
    return clear && turn.world.phase == Phase::fight && !overlap(clear->grown(-pixels(tile_size)), {at, at});
}

bool blast_is_near(const Turn& turn) {
    return std::ranges::any_of(turn.seen.bombs, [&](const Bomb& bomb) {
        return is_menacing(turn, bomb) && within(turn.to(bomb.place), turn.rules().blast_radius);
    });
}

std::optional<Command> shield_from_danger(const Turn& turn) {
    if (!turn.mind.swordplay.careful || turn.me.load != Load::none || turn.me.shield_down > 0) return std::nullopt;
    auto way = way_to_coming_shot(turn);
    if (!way) way = way_to_coming_blast(turn);
    if (!way) return std::nullopt;
    return turn.doing("shield", shield_toward(*way));
}

} // namespace two_swords
