// Bombs and rocks: making, lifting, throwing and flinging them.
#include "mind.hpp"

#include <algorithm>

namespace two_swords {
namespace {

constexpr Ticks throw_or_burn = 50; // The fuse at which a carried bomb is thrown, whatever at.
constexpr Ticks fling_airtime = 16;
constexpr Ticks worth_lifting = 120;
constexpr Ticks tired_of_carrying = 5_seconds;
constexpr int longest_chain_to_fetch_past = 4;

// Its own doing, so it need not wait to see it.
const Bomb* bomb_in_hand(const Turn& turn) {
    for (const Bomb& bomb : turn.world.bombs)
        if (bomb.state == BombState::carried && bomb.flight.thrower == turn.me.who) return &bomb;
    return nullptr;
}

std::optional<Direction> way_to_throw(const Turn& turn) {
    const Tuning& rules = turn.rules();
    const Hero& me = turn.me;
    const Fixed speed = throwing_speed(turn.world, me);
    const Ticks airtime = 3 * rules.throw_rise.raw / rules.gravity;
    const Fixed too_near = me.load == Load::bomb ? rules.blast_radius * 3 / 4 : 0_px;
    const auto line = line_on_rival(turn, speed, 0, rules.bomb_size);
    if (line && line->ahead >= too_near && line->ahead < speed * airtime + rules.bomb_size &&
        is_clear_flight(turn, *line, rules.bomb_size))
        return line->way;

    const Bomb* bomb = bomb_in_hand(turn);
    const bool cornered = turn.rival && within(turn.to(turn.rival->body.place), too_near);
    const bool blocked = turn.mind.plan.step && is_solid(scenery_at(turn.world, turn.mind.plan.next));
    if (!cornered && !blocked &&
        (bomb ? bomb->fuse > throw_or_burn : turn.mind.handiwork.carried_for < tired_of_carrying))
        return std::nullopt;
    // To be rid of it: at the rival if there is room that way, and otherwise wherever there is.
    const Direction first = turn.rival && !cornered ? bearing_of(turn.to(turn.rival->body.place)).way : me.body.facing;
    for (Direction way : {first, across(first), opposite(across(first)), opposite(first)})
        if (!(cornered && way == bearing_of(turn.to(turn.rival->body.place)).way) &&
            is_clear_flight(turn, {way, rules.blast_radius + lattice}, rules.bomb_size))
            return way;
    return first;
}

std::optional<Command> lift_bomb(const Turn& turn) {
    for (const Bomb& bomb : turn.seen.bombs) {
        const Bearing bearing = bearing_of(turn.to(bomb.place));
        const Fixed touching = (turn.rules().hero_size + turn.rules().bomb_size) / 2;
        if (bearing.ahead < touching + lattice && bearing.aside < touching && wants_to_lift(turn, bomb) &&
            share_plane(bomb.place, turn.me.body.place))
            return turn.doing("lift bomb", Command::of(button_for(bearing.way)) | strike(turn, bearing.way));
    }
    return std::nullopt;
}

// Whether to let go of the button, and so set the bomb off.
bool should_detonate(const Turn& turn) {
    if (!turn.rival || turn.rival->untouchable > 0 || turn.me.remote_held < turn.rules().remote_hold_ticks)
        return false;
    const Fixed radius = turn.rules().blast_radius;
    return std::ranges::any_of(turn.seen.bombs, [&](const Bomb& bomb) {
        const Flight& flight = bomb.flight;
        const Vec at = bomb.place.at + toward(flight.direction, flight.speed * std::min(turn.lag, 12));
        return bomb.id == turn.me.remote_bomb && bomb.state != BombState::carried && turn.me.load != Load::bomb &&
               within(turn.rival->body.place.at - at, radius * 2 / 3) && !within(at - turn.me.body.place.at, radius);
    });
}

bool should_place_bomb(const Turn& turn) {
    Mind& mind = turn.mind;
    const Hero& me = turn.me;
    if (!mind.style.bombs || !turn.rival || me.chain.empty() || !me.chain.back().unfurled || me.load != Load::none ||
        !mind.swordplay.crafty || mind.now < mind.handiwork.next_bomb || mind.plan.escaping)
        return false;
    if (partner_in_reach(turn.world, me)) return false; // The press would be a pass.
    const Place& rival = turn.rival->body.place;
    const Place& tail = me.chain.back().place;
    const bool to_throw = turn.rules().fling_speed == 0_px && mind.goals.mood == Mood::hunt &&
                          me.chain.size() <= longest_chain_to_fetch_past && within(turn.to(rival), 176_px) &&
                          !within(turn.to(rival), 96_px);
    const bool to_leave = (mind.goals.mood == Mood::retreat || (me.has(Item::badge) && !seeks_fight(turn))) &&
                          me.pace > 0_px && within(rival.at - tail.at, 64_px) &&
                          along(turn.to(rival), me.stride.heading) < 0_px;
    if (!to_throw && !to_leave) return false;
    mind.handiwork.next_bomb = mind.now + mind.random.between(4_seconds, 8_seconds);
    // In a Fairies game each bomb costs a point.
    if (mind.random.chance(mind.fairies_score ? 70 : 30)) return false;
    if (to_throw) mind.handiwork.fetch_until = mind.now + turn.rules().fuse_ticks - worth_lifting;
    return true;
}

} // namespace

bool wants_to_lift(const Turn& turn, const Bomb& bomb) {
    return bomb.state == BombState::resting && turn.me.load == Load::none && turn.rival &&
           turn.mind.now < turn.mind.handiwork.fetch_until && bomb.fuse - turn.lag > worth_lifting;
}

std::optional<Command> use_load(const Turn& turn) {
    Handiwork& hands = turn.mind.handiwork;
    if (turn.me.load == Load::none) {
        hands.carried_for = 0;
        return turn.me.ready() ? lift_bomb(turn) : std::nullopt;
    }
    ++hands.carried_for;
    hands.fetch_until = 0;
    const auto way = turn.me.ready() && !turn.me.buttons.held.has(Button::attack) ? way_to_throw(turn) : std::nullopt;
    if (!way) return std::nullopt;
    return turn.doing("throw", Command::of(button_for(*way), Button::attack));
}

std::optional<Command> fling(const Turn& turn) {
    Mind& mind = turn.mind;
    const Hero& me = turn.me;
    const Tuning& rules = turn.rules();
    if (!mind.style.bombs || rules.fling_speed == 0_px || me.chain.empty() || me.load != Load::none || !me.ready() ||
        me.buttons.held.has(Button::bomb) || !mind.swordplay.crafty || mind.now < mind.handiwork.next_fling)
        return std::nullopt;
    const Fixed speed = flinging_speed(rules, me);
    const auto line = line_on_rival(turn, speed, 0, rules.bomb_size);
    if (!line) return std::nullopt;
    const Fixed nearest = rules.fling_radius + rules.hero_size;
    if (line->ahead < nearest || line->ahead > speed * fling_airtime || !is_clear_flight(turn, *line, rules.bomb_size))
        return std::nullopt;
    const Ticks pause = me.has(Item::badge) ? 1_seconds / 2 : 1_seconds;
    mind.handiwork.next_fling = mind.now + mind.random.between(pause, 2 * pause) + 6 * mind.style.hesitation;
    // In a Fairies game each one costs a point, and only a fall is sure to repay that.
    if (mind.fairies_score && turn.rival->body.health > rules.fling_damage && mind.random.chance(50))
        return std::nullopt;
    return turn.doing("fling", shield_toward(line->way) | Command::of(Button::bomb));
}

bool holds_bomb_button(const Turn& turn) {
    const Hero& me = turn.me;
    if (!me.buttons.held.has(Button::bomb)) return should_breach(turn) || should_place_bomb(turn);
    const auto is_lying_in_wait = [&](const Bomb& bomb) { return bomb.id == me.remote_bomb && !bomb.flung; };
    return std::ranges::any_of(turn.world.bombs, is_lying_in_wait) && me.remote_held < turn.rules().fuse_ticks &&
           !should_detonate(turn);
}

} // namespace two_swords
