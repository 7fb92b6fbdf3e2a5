// Sword and shield. A swing lands sooner than anyone can react, so a bot fights as a person does: it guesses where
// the rival will be, and commits to a stance for a moment at a time.
#include "mind.hpp"

#include <algorithm>

namespace two_swords {
namespace {

constexpr Fixed fighting_range = 64_px;
constexpr Fixed guarding_range = 44_px;
constexpr Fixed guarding_margin = 18_px;
constexpr Fixed missile_range_feared = 104_px;

// How long the blade takes to come round to the front.
Ticks wind_up(const Tuning& rules) {
    return rules.sweep_ticks / 2 - 1;
}

bool sword_reaches(const Turn& turn, const Bearing& bearing, Fixed size) {
    const Fixed half = size / 2;
    if (in_tube(*turn.world.level, turn.me.body.place))
        return bearing.aside < half && bearing.ahead - half < turn.my_reach(Action::stab);
    // The blade is in only a few places during its sweep, and can pass to either side of a corner.
    const Fixed allowance = bearing.aside > half ? 3_px : 1_px;
    return within({std::max(bearing.ahead - half, 0_px), std::max(bearing.aside - half, 0_px)},
                  turn.my_reach() - allowance);
}

bool can_touch(const Turn& turn, const Place& place) {
    return share_plane(turn.me.body.place, place) && in_the_open(turn.world, turn.me.body.place, {}, place);
}

bool can_step(const Turn& turn, Direction way) {
    const Place next = moved_to(*turn.world.level, turn.footing, turn.footing.at + toward(way, lattice * 2));
    const auto is_in_the_way = [&](const Place& fairy) { return within(fairy.at - next.at, turn.rules().hero_size); };
    return way != way_into_chain(turn.me) && can_stand(turn.world, next, turn.rules().hero_size) &&
           feature_at(turn.world, spot_of(next)) == Feature::none && !mist_is_near(turn, next.at) &&
           std::ranges::none_of(turn.seen.chain, is_in_the_way) &&
           std::ranges::none_of(turn.seen.tangles, is_in_the_way, &Tangle::place) &&
           std::ranges::none_of(turn.me.chain,
                                [&](const Fairy& fairy) { return fairy.unfurled && is_in_the_way(fairy.place); });
}

// Further out of the rival's line, if there is room.
std::optional<Direction> way_aside(const Turn& turn, Direction line) {
    const Fixed off = along(turn.to(turn.rival->body.place), across(line));
    const bool outward_is_across = off == 0_px ? turn.mind.swordplay.right_handed : off < 0_px;
    const Direction outward = outward_is_across ? across(line) : opposite(across(line));
    if (can_step(turn, outward)) return outward;
    return abs(off) <= lattice && can_step(turn, opposite(outward)) ? std::optional{opposite(outward)} : std::nullopt;
}

// How near the rival may seem before they could be striking. A bot that is slow, or a poor judge, allows more.
Fixed danger_distance(const Turn& turn) {
    const Style& style = turn.mind.style;
    const Fixed unforeseen = scale(turn.rival->top_speed, turn.lag * (100 - style.foresight), 100);
    return turn.rival_reach() + guarding_margin + unforeseen + pixels(style.aim_error);
}

// From a corner there is no telling which side of the shield a blow will come on.
bool can_guard(const Turn& turn, const Bearing& bearing) {
    return turn.me.shield_down == 0 && bearing.ahead - bearing.aside > lattice + lattice / 2;
}

// A rival who is staggered, or has just flung or shot, can be struck without fear.
std::optional<Command> punish(const Turn& turn, const Bearing& bearing) {
    const Sighting& rival = *turn.rival;
    const Tuning& rules = turn.rules();
    if (!turn.has_sword() || rival.untouchable > 0 || rival.is_swinging()) return std::nullopt;
    const Fixed gap = std::max(bearing.ahead - turn.my_reach() - rules.hero_size / 2 + lattice / 2, 0_px);
    if (rival.busy <= wind_up(rules) + gap.raw / speed_of(turn.world, turn.me).raw) return std::nullopt;
    if (sword_reaches(turn, bearing, rules.hero_size)) return turn.doing("punish", strike(turn, bearing.way));
    if (!can_step(turn, bearing.way)) return std::nullopt;
    return turn.doing("punish", Command::of(button_for(bearing.way)));
}

// Out to one side of a shield, and then in past its edge faster than its bearer can turn.
std::optional<Command> go_round_shield(const Turn& turn, const Bearing& bearing) {
    const Sighting& rival = *turn.rival;
    if (turn.mind.swordplay.stance != Stance::flank || !turn.has_sword() || rival.velocity != Vec{} ||
        turn.me.haste > 0 || rival.untouchable > 0 || rival.body.facing != opposite(bearing.way) ||
        bearing.ahead > guarding_range)
        return std::nullopt;
    const bool is_wide = bearing.aside >= turn.rules().hero_size + lattice;
    const auto way = is_wide && can_step(turn, bearing.way) ? bearing.way : way_aside(turn, bearing.way);
    return way ? std::optional{turn.doing("flank", Command::of(button_for(*way)))} : std::nullopt;
}

// One who swings without pause has a rhythm: the bot shields on the beat, and steps in to strike between beats.
std::optional<Command> answer_flailing(const Turn& turn, const Bearing& bearing) {
    const Swordplay& play = turn.mind.swordplay;
    const Tuning& rules = turn.rules();
    const Sighting& rival = *turn.rival;
    if (play.flailing <= rules.swing_ticks || !(play.careful || play.crafty || play.wariness > 1) || !turn.has_sword())
        return std::nullopt;
    // The shield is left down until it is needed, to keep it fresh.
    const auto guard_within = [&](Fixed distance) {
        return turn.doing("guard", bearing.ahead < distance ? shield_toward(bearing.way) : Command{});
    };
    if (!rival.is_swinging()) {
        const bool expected = (play.flailing > 2 * rules.swing_ticks || play.wariness > 1) &&
                              can_guard(turn, bearing) && along(rival.velocity, bearing.way) < 0_px;
        return expected ? std::optional{guard_within(danger_distance(turn))} : std::nullopt;
    }
    if (bearing.ahead > guarding_range || !can_guard(turn, bearing)) return std::nullopt;
    const Ticks beat = rival.action_age % rules.swing_ticks;
    const bool between_beats = beat > rules.sweep_ticks / 2 && beat < rules.swing_ticks - wind_up(rules);
    const bool in_reach = sword_reaches(turn, bearing, rules.hero_size);
    if (!between_beats || rival.untouchable > wind_up(rules))
        return guard_within(turn.rival_reach() + rules.hero_size + lattice + pixels(turn.mind.style.aim_error));
    return turn.doing("fight", in_reach ? strike(turn, bearing.way) : Command::of(button_for(bearing.way)));
}

// A plain shield does not stop a dash, but a blade swung early enough crosses it.
std::optional<Command> parry_dash(const Turn& turn, const Bearing& bearing) {
    const Sighting& rival = *turn.rival;
    const Tuning& rules = turn.rules();
    if (!turn.mind.swordplay.careful || !turn.has_sword() || !rival.hasted || !rival.has_sword ||
        along(rival.velocity, bearing.way) >= 0_px || bearing.aside > rules.hero_size ||
        bearing.ahead > turn.my_reach() + turn.rival_reach(Action::dash) - lattice)
        return std::nullopt;
    return turn.doing("parry", strike(turn, bearing.way));
}

bool has_parried(const Turn& turn) {
    const auto& blocks = turn.me.blocks;
    if (blocks.empty()) return false;
    const Ticks since = turn.world.tick - blocks.back();
    return since >= turn.mind.style.reaction && since < 2 * turn.mind.style.reaction;
}

// Straight at the rival if they are in line, and into line first if they are behind a shield.
std::optional<Command> dash_at_rival(const Turn& turn, const Bearing& bearing) {
    const Hero& me = turn.me;
    const Sighting& rival = *turn.rival;
    if (me.haste == 0 || !turn.has_sword() || rival.untouchable > wind_up(turn.rules()) ||
        (rival.stops_dash && rival.body.facing == opposite(bearing.way)))
        return std::nullopt;
    if (bearing.aside >= turn.rules().hero_size / 2) {
        const Fixed off = along(turn.to(rival.body.place), across(bearing.way));
        const Direction inward = off > 0_px ? across(bearing.way) : opposite(across(bearing.way));
        if (rival.action != Action::shield || !can_step(turn, inward)) return std::nullopt;
        return turn.doing("dash", Command::of(button_for(inward)));
    }
    const bool can_go = me.action == Action::dash ? me.pace > 0_px : !me.buttons.held.has(Button::attack);
    if (!can_go || in_tube(*turn.world.level, me.body.place) || bearing.way == way_into_chain(me)) return std::nullopt;
    return turn.doing("dash", Command::of(button_for(bearing.way), Button::attack));
}

std::optional<Command> attack(const Turn& turn, const Bearing& bearing) {
    Swordplay& play = turn.mind.swordplay;
    const Sighting& rival = *turn.rival;
    if (!turn.has_sword() || rival.untouchable > wind_up(turn.rules())) return std::nullopt;
    const bool faced = rival.body.facing == opposite(bearing.way);
    // A shield that has been held too long to stagger can be beaten down.
    const bool shielded =
        faced && !rival.shield_is_stale && (rival.action == Action::shield || (play.wariness < 0 && rival.busy == 0));
    const bool holding_back = (shielded && (play.careful || play.stance == Stance::flank)) ||
                              (play.stance == Stance::guard && faced && !rival.shield_is_stale &&
                               can_guard(turn, bearing) && !has_parried(turn));
    if (holding_back || !sword_reaches(turn, bearing, turn.rules().hero_size)) return std::nullopt;
    if (play.hesitation-- > 0) return turn.doing("fight", play.wariness > 1 ? shield_toward(bearing.way) : Command{});
    play.hesitation = turn.mind.random.between(0, turn.mind.style.hesitation);
    return turn.doing("fight", strike(turn, bearing.way));
}

std::optional<Command> defend(const Turn& turn, const Bearing& bearing) {
    const Swordplay& play = turn.mind.swordplay;
    const Hero& me = turn.me;
    const Sighting& rival = *turn.rival;
    if (!rival.has_sword || rival.shield_is_stale || me.load != Load::none || me.body.safety > wind_up(turn.rules()) ||
        me.has(Status::triad))
        return std::nullopt;
    const bool outreached = play.careful && rival.untouchable > 0 && rival.untouchable < 1_seconds;
    const bool threatened = rival.body.facing != bearing.way && bearing.ahead < danger_distance(turn);
    if ((play.stance == Stance::guard || outreached) && threatened && can_guard(turn, bearing))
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

// Unless it is `eager`, only one that is in its way.
std::optional<Command> cut_fairy(const Turn& turn, const Place& fairy, bool eager) {
    Mind& mind = turn.mind;
    const Bearing bearing = bearing_of(turn.to(fairy));
    if (bearing.ahead > turn.my_reach() || !sword_reaches(turn, bearing, turn.rules().fairy_size)) return std::nullopt;
    const bool in_the_way = mind.plan.step && mind.plan.next == spot_of(fairy);
    if (!(in_the_way || eager) || !can_touch(turn, fairy)) return std::nullopt;
    const Command command = strike(turn, bearing.way);
    if (command.has(Button::attack)) mind.swordplay.next_cut = mind.now + turn.lag + turn.rules().sweep_ticks;
    return turn.doing("cut chain", command);
}

} // namespace

Command strike(const Turn& turn, Direction way) {
    const Hero& me = turn.me;
    if (!turn.me.ready() || me.buttons.held.has(Button::attack)) return {};
    if (endangers_partner(turn, {way, turn.my_reach()}, turn.my_reach() * 2)) return {};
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
    for (const auto move : {punish, parry_dash, answer_flailing, go_round_shield, dash_at_rival, attack, defend})
        if (const auto command = move(turn, bearing)) return command;
    return std::nullopt;
}

// Nothing that is flung or shot can be dodged once it is seen, so it does not stand in line with someone who might.
std::optional<Command> sidestep(const Turn& turn) {
    if (!fears_line(turn) || !turn.me.ready() || turn.mind.plan.escaping) return std::nullopt;
    const Bearing bearing = bearing_of(turn.to(turn.rival->body.place));
    if (bearing.aside > turn.rules().hero_size || bearing.ahead > missile_range_feared ||
        bearing.ahead < guarding_range || turn.rival->body.facing == bearing.way ||
        !can_touch(turn, turn.rival->body.place))
        return std::nullopt;
    const auto way = way_aside(turn, bearing.way);
    return way ? std::optional{turn.doing("sidestep", Command::of(button_for(*way)))} : std::nullopt;
}

std::optional<Command> cut_chain_in_reach(const Turn& turn) {
    const Mind& mind = turn.mind;
    if (!turn.me.ready() || !turn.has_sword() || mind.now < mind.swordplay.next_cut) return std::nullopt;
    const auto& chain = turn.seen.chain;
    // The tail will have moved on since it was seen.
    const int gone = !turn.rival || turn.rival->velocity == Vec{} ? 0 : 1 + turn.lag / 10;
    for (int index = 0; index < chain.size() - gone; ++index)
        if (const auto command = cut_fairy(turn, chain[index], mind.swordplay.crafty && !mind.plan.escaping))
            return command;
    for (const Tangle& tangle : turn.seen.tangles)
        if (const auto command = tangle.is_partners ? std::nullopt : cut_fairy(turn, tangle.place, false))
            return command;
    return std::nullopt;
}

} // namespace two_swords
