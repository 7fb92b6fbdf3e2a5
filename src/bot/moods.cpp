// The ebb and flow of a round: when a bot gathers, forages, goes for the prize, hunts and backs off.
#include "mind.hpp"

namespace two_swords {
namespace {

constexpr Fixed contact_range = 112_px;
constexpr Fixed pounce_range = 56_px;
constexpr Ticks last_minute = 60_seconds;
// Having seen no fairy for this long, it takes the springs to be dry.
constexpr Ticks dry_spell = 10_seconds;
constexpr int fairies_for_bombs = 4;
constexpr Fixed quarrel_range = 48_px;

void set_mood(Mind& mind, Mood mood) {
    constexpr EnumArray<Mood, Ticks> shortest{{{Mood::gather, 5_seconds},
                                               {Mood::forage, 5_seconds},
                                               {Mood::contest, 1_seconds},
                                               {Mood::hunt, 3_seconds},
                                               {Mood::retreat, 3_seconds}}};
    const Ticks least = shortest[mood];
    Goals& goals = mind.goals;
    goals.mood_left = mind.random.between(least, 2 * least);
    if ((mood == Mood::hunt || mood == Mood::contest) && goals.mood == mood) return;
    goals.mood = mood;
    goals.landmark.reset();
    ++goals.errand;
}

int urge_to_gather(const Turn& turn) {
    if (turn.world.level->springs.empty()) return 0;
    if (turn.mind.now - turn.mind.goals.last_fairy > dry_spell) return turn.mind.fairies_score ? 40 : 10;
    if (turn.mind.fairies_score) return turn.mind.now - turn.mind.goals.last_fairy < 2_seconds ? 600 : 150;
    const int enough = std::max(fairies_for_bombs, turn.rules().blade_ranks * turn.rules().fairies_per_rank);
    return turn.me.chain.size() < enough ? 50 : 5;
}

Mood pick_mood(const Turn& turn) {
    Mind& mind = turn.mind;
    if (mind.random.chance(mind.style.timidity)) return Mood::retreat;
    if (ground_to_contest(turn)) return Mood::contest;
    const Body& body = turn.me.body;
    const int gather = urge_to_gather(turn);
    const int forage = 20 + 40 * (body.max_health - body.health) / body.max_health;
    // The longer a round has gone on, the less patience it has for anything else.
    const int hunt = mind.style.daring * (5 + std::min(mind.now / 1_seconds, 300)) / 100;
    if (mind.style.daring >= 100) return Mood::hunt;
    const int roll = mind.random.below(gather + forage + hunt);
    return roll < gather ? Mood::gather : roll < gather + forage ? Mood::forage : Mood::hunt;
}

// What the state of the fight leaves no choice about.
std::optional<Mood> forced_mood(const Turn& turn) {
    const Mood mood = turn.mind.goals.mood;
    if (mist_is_near(turn, turn.me.body.place.at)) return Mood::contest;
    if (!turn.rival) return mood == Mood::hunt || mood == Mood::retreat ? std::optional{Mood::gather} : std::nullopt;
    const Hero& me = turn.me;
    const Body& rival = turn.rival->body;
    const bool outmatched = turn.rival->untouchable > 1_seconds || me.has(Status::jinxed);
    if (outmatched && within(turn.to(rival.place), contact_range)) return Mood::retreat;
    if (turn.mind.style.daring == 0) return std::nullopt;
    const bool losing_on_time = turn.world.mode == Mode::duel && turn.world.phase_left < last_minute &&
                                me.body.health * rival.max_health <= rival.health * me.body.max_health;
    const bool advantage = me.has(Status::triad) ||
                           (me.has(Status::vanished) && turn.mind.goals.mood != Mood::retreat) || me.load != Load::none;
    // To turn its back on someone quicker is to be hit from behind.
    const bool outrun = turn.rival->top_speed > speed_of(turn.world, me) && within(turn.to(rival.place), pounce_range);
    const bool race_is_on = turn.mind.style.minds_speed && (outrun || me.haste > 0);
    return losing_on_time || advantage || race_is_on || comes_to_rescue(turn) ? std::optional{Mood::hunt}
                                                                              : std::nullopt;
}

// What it knew of the last rival's health, and of the way to them, does not hold for the next.
void notice_new_rival(const Turn& turn) {
    Goals& goals = turn.mind.goals;
    if (!turn.rival || turn.rival->who == goals.rival) return;
    if (goals.rival && goals.mood == Mood::hunt) ++goals.errand;
    goals.rival = turn.rival->who;
    goals.rival_health = turn.rival->body.health;
}

// After a blow either way it may break off, which gives a fight its pauses.
void take_stock(const Turn& turn) {
    Mind& mind = turn.mind;
    Goals& goals = mind.goals;
    const bool struck = turn.me.body.health < goals.health && turn.me.action == Action::hurt;
    const bool scored = turn.rival && turn.rival->body.health < goals.rival_health;
    goals.health = turn.me.body.health;
    if (turn.rival) goals.rival_health = turn.rival->body.health;
    if (struck || scored) set_mood(mind, mind.random.chance(mind.style.daring) ? Mood::hunt : Mood::retreat);
}

// With a full blade, and no points to be had from prizes, the time has come to use it.
bool has_all_it_needs(const Turn& turn) {
    const bool points_left = turn.mind.fairies_score && turn.world.prize_supply != 0;
    return turn.rival && turn.me.blade_rank == turn.rules().blade_ranks &&
           turn.me.blade_rank > turn.rival->blade_rank && !points_left;
}

// It makes up its mind once about each prize. Beaten to one, it goes after the rival and what they have won.
void consider_prize(const Turn& turn) {
    Mind& mind = turn.mind;
    Goals& goals = mind.goals;
    const auto prize = turn.seen.prize ? std::optional{turn.seen.prize->place} : std::nullopt;
    if (prize == goals.prize) return;
    const bool snatched = !prize && goals.wants_prize && turn.rival &&
                          length(turn.rival->body.place.at - goals.prize->at) < length(turn.to(*goals.prize));
    goals.prize = prize;
    goals.wants_prize = prize && mind.random.chance(mind.style.ambition);
    ++goals.errand;
    if (goals.mood == Mood::retreat) return;
    const bool presses_on =
        has_all_it_needs(turn) && (goals.mood == Mood::hunt || mind.random.chance(mind.style.daring));
    if (presses_on || (snatched && mind.style.daring > 0 && mind.random.chance(mind.style.ambition)))
        set_mood(mind, Mood::hunt);
    else if (goals.wants_prize || goals.mood == Mood::contest)
        end_mood(mind);
}

} // namespace

std::optional<Spot> ground_to_contest(const Turn& turn) {
    const Goals& goals = turn.mind.goals;
    if (goals.wants_prize && !mist_is_near(turn, goals.prize->at)) return spot_of(*goals.prize);
    if (!mist_is_near(turn, turn.me.body.place.at)) return std::nullopt;
    const Cell eye = cell_of(eye_of_mist(turn.world));
    return Spot{eye, turn.world.level->tile(eye).has_footing(Plane::lower) ? Plane::lower : Plane::upper};
}

bool seeks_fight(const Turn& turn) {
    const Mood mood = turn.mind.goals.mood;
    if (!turn.rival || mood != Mood::contest) return turn.rival && mood == Mood::hunt;
    const std::optional<Spot> ground = ground_to_contest(turn);
    return ground && within(turn.rival->body.place.at - centre_of(ground->cell), quarrel_range);
}

void end_mood(Mind& mind) {
    mind.goals.mood_left = 0;
}

void update_mood(const Turn& turn) {
    Mind& mind = turn.mind;
    Goals& goals = mind.goals;
    notice_new_rival(turn);
    take_stock(turn);
    consider_prize(turn);
    // However far away the rival is, a hunt lasts until they have met.
    const bool closing_in =
        goals.mood == Mood::hunt && turn.rival && !mind.survey.find(spot_of(turn.rival->body.place));
    if (!closing_in) --goals.mood_left;
    if (goals.mood_left <= 0) set_mood(mind, pick_mood(turn));
    if (const auto mood = forced_mood(turn); mood && mood != goals.mood) set_mood(mind, *mood);
}

} // namespace two_swords
