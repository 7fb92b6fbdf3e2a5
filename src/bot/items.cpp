// Bow, beam and magic, and taking aim.
#include "mind.hpp"

#include <algorithm>

namespace two_swords {
namespace {

constexpr Fixed longest_shot = 176_px;
constexpr int fairies_worth_an_arrow = 3;

bool has_arrows(const Hero& me) {
    return me.has(Item::bow) && me.arrows > 0 && me.load == Load::none;
}

bool can_beam(const Turn& turn) {
    const Hero& me = turn.me;
    return has_beam(turn.world, me) && turn.has_sword() && !in_tube(*turn.world.level, me.body.place);
}

bool is_clear_shot(const Turn& turn, const Bearing& bearing) {
    const Spot from = spot_of(turn.me.body.place);
    for (int distance = 1; pixels(distance * tile_size) < bearing.ahead; ++distance)
        if (stops_arrows(turn.world, {next_to(from.cell, bearing.way, distance), from.plane})) return false;
    return is_clear_flight(turn, bearing, turn.rules().arrow_size);
}

std::optional<Bearing> line_on_chain(const Turn& turn) {
    const auto& chain = turn.seen.chain;
    for (int index = 0; index + fairies_worth_an_arrow < chain.size(); ++index) {
        const Bearing bearing = bearing_of(turn.to(chain[index]));
        if (bearing.aside < lattice && bearing.ahead < longest_shot / 2 && share_plane(chain[index], turn.footing))
            return bearing;
    }
    return std::nullopt;
}

} // namespace

std::optional<Bearing> line_on_rival(const Turn& turn, Fixed speed, Ticks delay, Fixed size) {
    if (!turn.rival || !share_plane(turn.rival->body.place, turn.me.body.place)) return std::nullopt;
    const Vec apart = turn.to(turn.rival->body.place) + turn.mind.swordplay.misjudgement;
    const Fixed distance = bearing_of(apart).ahead;
    if (distance > longest_shot) return std::nullopt;
    const Ticks flight = delay + distance.raw / speed.raw;
    const Bearing bearing = bearing_of(apart + scale(turn.rival->velocity, flight * turn.mind.style.foresight, 200));
    if (turn.rival->untouchable > flight || bearing.aside >= (turn.rules().hero_size + size) / 2 - 1_px)
        return std::nullopt;
    return endangers_partner(turn, bearing, size * 2) ? std::nullopt : std::optional{bearing};
}

// Along both its edges, since a bomb that clips a doorway comes down at the thrower's feet.
bool is_clear_flight(const Turn& turn, const Bearing& bearing, Fixed size) {
    return std::ranges::all_of(std::array{-size / 2, size / 2}, [&](Fixed edge) {
        Place start = turn.me.body.place;
        start.at = start.at + toward(across(bearing.way), edge);
        Place end = start;
        end.at = end.at + toward(bearing.way, bearing.ahead);
        return in_the_open(turn.world, start, {}, end);
    });
}

bool stops_arrows(const World& world, Spot spot) {
    const Scenery scenery = scenery_at(world, spot);
    return world.level->tile(spot.cell).is_barrier(spot.plane) || scenery == Scenery::bush || scenery == Scenery::rock;
}

int missile_range(const Turn& turn) {
    const Mind& mind = turn.mind;
    if (turn.me.load != Load::none) return 4;
    if (!mind.swordplay.crafty || mind.now < mind.handiwork.next_shot) return 0;
    if (has_arrows(turn.me)) return 8;
    return can_beam(turn) && !turn.rival->has_missile ? turn.rules().beam_range.floor() / tile_size : 0;
}

std::optional<Command> use_bow(const Turn& turn) {
    Mind& mind = turn.mind;
    Handiwork& hands = mind.handiwork;
    if (mind.now <= hands.second_tap) return mind.now == hands.second_tap ? Command::of(Button::attack) : Command{};
    const bool arrows = has_arrows(turn.me);
    if (!(arrows || can_beam(turn)) || !turn.me.ready() || !mind.swordplay.crafty || mind.now < hands.next_shot ||
        mind.plan.escaping)
        return std::nullopt;

    const Tuning& rules = turn.rules();
    auto line = arrows ? line_on_rival(turn, rules.arrow_speed, 2, rules.arrow_size)
                       : line_on_rival(turn, rules.beam_speed, rules.sweep_ticks, rules.arrow_size);
    if (line && turn.rival->action == Action::shield && turn.rival->body.facing == opposite(line->way)) line.reset();
    // A beam is slow to come, and no match for a fling down the same line.
    if (line && !arrows && turn.rival->has_missile && turn.rival->body.facing == opposite(line->way)) line.reset();
    if (!line && arrows) line = line_on_chain(turn);
    if (!line || line->ahead < rules.swing_reach + rules.hero_size ||
        (!arrows && line->ahead > rules.beam_range + lattice) || !is_clear_shot(turn, *line))
        return std::nullopt;

    const Command command = strike(turn, line->way);
    if (command.has(Button::attack)) {
        if (arrows) hands.second_tap = mind.now + 2;
        hands.next_shot = mind.now + mind.random.between(30, 60) + 3 * mind.style.hesitation;
    }
    return turn.doing("shoot", command);
}

std::optional<Command> exorcise(const Turn& turn) {
    const Hero& me = turn.me;
    const bool haunted = std::ranges::any_of(me.statuses, [&](const StatusSlot& slot) {
        return is_spirit(slot.status) && slot.left > 2_seconds && slot.age > 2 * turn.mind.style.reaction;
    });
    if (!haunted || me.magic == 0 || me.load != Load::none || me.shield_down > 0 || !turn.mind.swordplay.crafty ||
        turn.mind.plan.escaping)
        return std::nullopt;
    Command command = Command::of(Button::shield);
    command.set(Button::magic, me.action == Action::shield && !me.buttons.held.has(Button::magic));
    return turn.doing("exorcise", command);
}

bool wants_haste(const Turn& turn) {
    const Mind& mind = turn.mind;
    const Hero& me = turn.me;
    if (me.magic == 0 || me.haste > 0 || me.action != Action::free || me.buttons.held.has(Button::magic) ||
        !mind.swordplay.crafty)
        return false;
    if (turn.world.phase == Phase::scour) return !turn.rival && mind.goals.find != 0;
    if (!seeks_fight(turn) || turn.rival->untouchable > 0 || !turn.has_sword()) return false;
    const Reach* reach = mind.survey.find(spot_of(turn.rival->body.place));
    // Its charges have to last the round, so it spends the last only on a rival who is quicker or nearly beaten.
    const bool worth_it = me.magic > 1 || turn.rival->top_speed > speed_of(turn.world, me) ||
                          turn.rival->body.health * 2 <= turn.rival->body.max_health;
    return worth_it && reach && reach->cost >= 4 && mind.now >= mind.handiwork.fetch_until;
}

} // namespace two_swords
