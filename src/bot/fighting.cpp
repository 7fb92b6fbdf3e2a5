// Sword and shield. A swing lands sooner than anyone can react, so a bot fights as a person does: it guesses where
// the rival will be, and commits to a stance for a moment at a time.
#include "mind.hpp"

#include <algorithm>

namespace two_swords {
namespace {

constexpr Fixed fighting_range = 64_px;
constexpr Fixed guarding_range = 44_px;

// How long the blade takes to come round to the front.
Ticks wind_up(const Tuning& rules) {
    return rules.sweep_ticks / 2 - 1;
}

bool sword_reaches(const Turn& turn, const Bearing& bearing, Fixed size) {
    const Fixed half = size / 2;
    if (in_tube(*turn.world.level, turn.me.body.place))
        return bearing.aside < half && bearing.ahead - half < turn.rules().stab_reach;
    return within({std::max(bearing.ahead - half, 0_px), std::max(bearing.aside - half, 0_px)},
                  turn.rules().swing_reach - 1_px);
}

bool can_touch(const Turn& turn, const Place& place) {
    return share_plane(turn.me.body.place, place) && in_the_open(turn.world, turn.me.body.place, {}, place);
}

Stance pick_stance(const Turn& turn) {
    Mind& mind = turn.mind;
    const Swordplay& play = mind.swordplay;
    if (turn.me.body.safety > 0 || turn.me.has(Status::triad) || !turn.rival || !turn.rival->has_sword)
        return Stance::rush;
    const int roll = mind.random.below(100);
    if (play.crafty && roll < (turn.rival->action == Action::shield ? 60 : 15)) return Stance::flank;
    if (play.careful && roll >= 80 && !turn.rival->hasted) return Stance::guard;
    return play.careful && roll >= 50 ? Stance::wait : Stance::rush;
}

bool is_swinging(const Sighting& rival) {
    return rival.action == Action::swing || rival.action == Action::stab;
}

// One who swings without pause has a rhythm: the bot shields on the beat, and steps in to strike between beats.
std::optional<Command> answer_flailing(const Turn& turn, const Bearing& bearing) {
    const Swordplay& play = turn.mind.swordplay;
    const Tuning& rules = turn.rules();
    const Sighting& rival = *turn.rival;
    if (play.flailing <= rules.swing_ticks || !(play.careful || play.crafty) || !turn.has_sword()) return std::nullopt;
    if (!is_swinging(rival)) {
        const bool expected = play.flailing > 2 * rules.swing_ticks && along(rival.velocity, bearing.way) < 0_px;
        return expected ? std::optional{turn.doing("guard", shield_toward(bearing.way))} : std::nullopt;
    }
    if (bearing.ahead > guarding_range) return std::nullopt;
    const Ticks beat = rival.action_age % rules.swing_ticks;
    const bool between_beats = beat > rules.sweep_ticks / 2 && beat < rules.swing_ticks - wind_up(rules);
    const bool in_reach = sword_reaches(turn, bearing, rules.hero_size);
    if (!between_beats || rival.untouchable > wind_up(rules)) return turn.doing("guard", shield_toward(bearing.way));
    return turn.doing("fight", in_reach ? strike(turn, bearing.way) : Command::of(button_for(bearing.way)));
}

// No shield stops a dash, but a blade swung early enough crosses it.
std::optional<Command> parry_dash(const Turn& turn, const Bearing& bearing) {
    const Sighting& rival = *turn.rival;
    const Tuning& rules = turn.rules();
    if (!turn.mind.swordplay.careful || !turn.has_sword() || !rival.hasted || !rival.has_sword ||
        along(rival.velocity, bearing.way) >= 0_px || bearing.aside > rules.hero_size ||
        bearing.ahead > rules.swing_reach + rules.dash_reach - lattice * 2)
        return std::nullopt;
    return turn.doing("parry", strike(turn, bearing.way));
}

bool has_parried(const Turn& turn) {
    const auto& blocks = turn.me.blocks;
    if (blocks.empty()) return false;
    const Ticks since = turn.world.tick - blocks.back();
    return since >= turn.mind.style.reaction && since < 2 * turn.mind.style.reaction;
}

std::optional<Command> attack(const Turn& turn, const Bearing& bearing) {
    Swordplay& play = turn.mind.swordplay;
    const Hero& me = turn.me;
    const Sighting& rival = *turn.rival;
    if (!turn.has_sword() || rival.untouchable > wind_up(turn.rules())) return std::nullopt;
    if (me.haste > 0 && bearing.aside < turn.rules().hero_size / 2 && !in_tube(*turn.world.level, me.body.place) &&
        bearing.way != way_into_chain(me) && (me.action != Action::dash || me.pace > 0_px) &&
        (me.action == Action::dash || !me.buttons.held.has(Button::attack)))
        return turn.doing("dash", Command::of(button_for(bearing.way), Button::attack));

    const bool shielded = rival.action == Action::shield && rival.body.facing == opposite(bearing.way);
    const bool holding_back = (play.stance == Stance::flank && shielded) ||
                              (play.stance == Stance::guard && me.shield_down == 0 && !has_parried(turn));
    if (holding_back || !sword_reaches(turn, bearing, turn.rules().hero_size)) return std::nullopt;
    if (play.hesitation-- > 0) return turn.doing("fight", {});
    play.hesitation = turn.mind.random.between(0, turn.mind.style.hesitation);
    return turn.doing("fight", strike(turn, bearing.way));
}

std::optional<Command> defend(const Turn& turn, const Bearing& bearing) {
    const Swordplay& play = turn.mind.swordplay;
    const Hero& me = turn.me;
    const Sighting& rival = *turn.rival;
    if (!rival.has_sword || me.load != Load::none || me.body.safety > wind_up(turn.rules()) || me.has(Status::triad))
        return std::nullopt;
    const bool outreached = play.careful && rival.untouchable > 0 && rival.untouchable < 1_seconds;
    if ((play.stance == Stance::guard || outreached) && bearing.ahead < guarding_range && me.shield_down == 0)
        return turn.doing("guard", shield_toward(bearing.way));
    const bool coming = along(rival.velocity, bearing.way) < 0_px;
    if (coming && play.stance == Stance::wait && turn.mind.goals.mood != Mood::retreat) return turn.doing("wait", {});
    return std::nullopt;
}

// Cut by someone that it cannot see, it turns on the place that the blow came from.
std::optional<Command> fight_blind(const Turn& turn) {
    const Swordplay& play = turn.mind.swordplay;
    if (turn.mind.now >= play.smarting_until || turn.world.phase != Phase::fight) return std::nullopt;
    const bool guards = play.careful && turn.me.body.safety == 0 && turn.me.shield_down == 0 && !has_parried(turn);
    return turn.doing("lash out", guards ? shield_toward(play.blow_from) : strike(turn, play.blow_from));
}

} // namespace

std::optional<Sighting> foresee_rival(const Turn& turn) {
    if (!turn.seen.rival) return std::nullopt;
    Sighting rival = *turn.seen.rival;
    rival.untouchable = std::max(rival.untouchable - turn.lag, 0);
    rival.action_age += turn.lag;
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
    if (turn.me.action == Action::hurt) play.stance = Stance::rush;
    if (turn.me.action == Action::hurt && turn.me.knockback.attacker) {
        play.blow_from = opposite(turn.me.knockback.direction);
        play.smarting_until = mind.now + 2 * turn.rules().safety_ticks;
    }
    if (turn.rival && is_swinging(*turn.rival))
        play.flailing = std::min(play.flailing + 1, 1_seconds);
    else if (play.flailing > 0 && (play.flailing <= turn.rules().swing_ticks || mind.now % 8 == 0))
        --play.flailing;
    if (mind.now < play.stance_until) return;
    Random& random = mind.random;
    const int error = mind.style.aim_error;
    play.stance_until = mind.now + random.between(24, 60);
    play.misjudgement.x = pixels(random.between(-error, error));
    play.misjudgement.y = pixels(random.between(-error, error));
    play.careful = random.chance(mind.style.guarding);
    play.crafty = random.chance(mind.style.cunning);
    play.right_handed = random.chance(50);
    play.stance = pick_stance(turn);
}

Command strike(const Turn& turn, Direction way) {
    const Hero& me = turn.me;
    if (!turn.me.ready() || me.buttons.held.has(Button::attack)) return {};
    if (me.body.facing == way) return Command::of(Button::attack);
    // Hasted, a direction and attack together would be a dash.
    return me.haste > 0 ? Command::of(button_for(way)) : Command::of(button_for(way), Button::attack);
}

Command shield_toward(Direction way) {
    return Command::of(Button::shield, button_for(way));
}

std::optional<Command> fight(const Turn& turn) {
    if (!turn.me.ready() || turn.mind.plan.escaping) return std::nullopt;
    if (!turn.rival) return fight_blind(turn);
    const Sighting& rival = *turn.rival;
    const Vec apart = turn.to(rival.body.place);
    if (!within(apart, fighting_range) || !can_touch(turn, rival.body.place)) return std::nullopt;
    const Vec drift = scale(rival.velocity, (wind_up(turn.rules()) - 1) * turn.mind.style.foresight, 100);
    const Bearing bearing = bearing_of(apart + drift + turn.mind.swordplay.misjudgement);
    for (const auto move : {answer_flailing, attack, parry_dash, defend})
        if (const auto command = move(turn, bearing)) return command;
    return std::nullopt;
}

std::optional<Command> cut_chain_in_reach(const Turn& turn) {
    const Mind& mind = turn.mind;
    const auto& chain = turn.seen.chain;
    if (chain.empty() || !turn.me.ready() || !turn.has_sword() || mind.now < mind.swordplay.next_cut)
        return std::nullopt;
    // The tail will have moved on since it was seen.
    const int gone = turn.rival->velocity == Vec{} ? 0 : 1 + turn.lag / 10;
    for (int index = 0; index < chain.size() - gone; ++index) {
        const Bearing bearing = bearing_of(turn.to(chain[index]));
        if (bearing.ahead > 24_px || !sword_reaches(turn, bearing, turn.rules().fairy_size)) continue;
        const bool in_the_way = mind.plan.step && mind.plan.next == spot_of(chain[index]);
        if (!(in_the_way || (mind.swordplay.crafty && !mind.plan.escaping)) || !can_touch(turn, chain[index])) continue;
        const Command command = strike(turn, bearing.way);
        if (command.has(Button::attack)) turn.mind.swordplay.next_cut = mind.now + turn.lag + turn.rules().sweep_ticks;
        return turn.doing("cut chain", command);
    }
    return std::nullopt;
}

} // namespace two_swords
