// Reading the rival: where they are by now, what they are apt to do, and how to meet that for the next moment.
#include "mind.hpp"

#include <algorithm>

namespace two_swords {
namespace {

constexpr int most_wariness = 4;

// Whoever keeps striking first is best met with the shield, and whoever keeps shielding by going round it.
void learn_from_blows(const Turn& turn) {
    const Hero& me = turn.me;
    Swordplay& play = turn.mind.swordplay;
    const bool blocked = !me.blocks.empty() && me.blocks.back() + 1 == turn.world.tick;
    const bool reeling = me.action_age == 0 && (me.action == Action::hurt || me.action == Action::recoil);
    if (reeling && is_staggered(me)) {
        play.wariness = std::min(play.wariness, 0) - 2;
        play.staggered_until = turn.mind.now + me.action_length;
    } else if ((blocked || (reeling && me.knockback.attacker)) && turn.mind.now > play.staggered_until) {
        play.wariness += me.action == Action::hurt ? 2 : 1;
    }
    play.wariness = std::clamp(play.wariness, -most_wariness, most_wariness);
}

Stance pick_stance(const Turn& turn) {
    Mind& mind = turn.mind;
    const Swordplay& play = mind.swordplay;
    if (turn.me.has(Status::triad) || !turn.rival || !turn.rival->has_sword) return Stance::rush;
    const bool shield_expected = turn.rival->action == Action::shield || play.wariness < 0;
    if (play.crafty && mind.random.chance(shield_expected ? 80 : 15)) return Stance::flank;
    if (!play.careful) return Stance::rush;
    if (mind.random.chance(45 + 12 * play.wariness)) return Stance::guard;
    return mind.random.chance(40) ? Stance::wait : Stance::rush;
}

} // namespace

std::optional<Sighting> foresee_rival(const Turn& turn) {
    if (!turn.seen.rival) return std::nullopt;
    Sighting rival = *turn.seen.rival;
    rival.untouchable = std::max(rival.untouchable - turn.lag, 0);
    rival.action_age += turn.lag;
    rival.busy = std::max(rival.busy - turn.lag, 0);
    if (rival.velocity == Vec{} || !within(turn.to(rival.body.place), pixels(sight_range * tile_size))) return rival;

    // They will have kept going, unless that takes them into a wall or through the bot itself.
    const Bearing travel = bearing_of(rival.velocity);
    Fixed distance = scale(travel.ahead, turn.lag * turn.mind.style.foresight, 100);
    const Vec to_me = turn.me.body.place.at - rival.body.place.at;
    if (along(to_me, travel.way) > 0_px && abs(along(to_me, across(travel.way))) < turn.rules().swing_reach)
        distance = std::min(distance, along(to_me, travel.way) - turn.rules().hero_size);
    for (Place& place = rival.body.place; distance > 0_px; distance -= pixels(tile_size)) {
        const Vec to = place.at + toward(travel.way, std::min(distance, pixels(tile_size)));
        if (cell_of(to) != cell_of(place.at)) {
            Chart& chart = turn.mind.chart;
            const Node next = chart.step(turn.world, chart.node_of(spot_of(place)), travel.way);
            if (next < 0 || chart.cost(turn.world, next) > 1) break;
            place = turn.world.level->place_of(chart.spot_at(next));
        }
        place.at = to;
    }
    return rival;
}

void update_stance(const Turn& turn) {
    Mind& mind = turn.mind;
    Swordplay& play = mind.swordplay;
    learn_from_blows(turn);
    if (turn.me.action == Action::hurt || turn.me.action == Action::recoil) play.stance_until = mind.now;
    // Two who struck again as soon as they could would cross blades for ever.
    if (turn.me.action == Action::recoil) play.hesitation = mind.random.between(0, mind.style.hesitation + 4);
    if (turn.me.action == Action::hurt && turn.me.knockback.attacker) {
        play.blow_from = opposite(turn.me.knockback.direction);
        play.smarting_until = mind.now + 2 * turn.rules().safety_ticks;
    }
    if (turn.rival && turn.rival->is_swinging())
        play.flailing = std::min(play.flailing + 1, 1_seconds);
    else if (play.flailing > 0 && (play.flailing <= turn.rules().swing_ticks || mind.now % 8 == 0))
        --play.flailing;
    if (mind.now < play.stance_until) return;
    Random& random = mind.random;
    const int error = mind.style.aim_error;
    play.stance_until = mind.now + random.between(24, 60);
    play.misjudgement.x = pixels(random.between(-error, error));
    play.misjudgement.y = pixels(random.between(-error, error));
    play.careful = random.chance(mind.style.guarding * (2 + std::max(play.wariness, 0)) / 2);
    play.crafty = random.chance(mind.style.cunning);
    play.right_handed = random.chance(50);
    play.stance = pick_stance(turn);
}

} // namespace two_swords
