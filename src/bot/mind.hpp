// All that a bot carries from tick to tick, and the parts of its thinking, a file to each. Those that return an
// optional Command are asked in order of urgency, and the first to answer has the buttons for that tick.
#pragma once

#include "compass.hpp"
#include "perception.hpp"
#include "survey.hpp"

#include <string_view>

namespace two_swords {

// What it is about, for the next several seconds.
enum class Mood : std::uint8_t { gather, forage, contest, hunt, retreat };
constexpr auto enum_names(Mood) {
    return name_list("gather", "forage", "contest", "hunt", "retreat");
}

// How it meets the rival, for the next second or less.
enum class Stance : std::uint8_t { rush, wait, guard, flank };

struct Plan {
    Spot from;
    std::optional<Direction> step; // Nothing to stay in this cell.
    Spot next;                     // Where that step leads.
    bool boxed_in = false;         // The step is into its own chain, to break it.
    bool escaping = false;
    bool roaming = false; // By the compass.
    std::string_view purpose;
    Ticks expires = 0;
};

// Something that it has given up on, or has just taken and still seems to see.
struct Shunned {
    int id = 0;
    Ticks until = 0;
};

struct Goals {
    Mood mood = Mood::gather;
    Ticks mood_left = 0;
    int errand = 0;               // Counts the compass's destinations.
    std::optional<Spot> landmark; // Where it is roaming to.
    std::int64_t best_height = 0; // On the compass, in this hunt.
    Ticks stalled = 0;            // How long it has hunted without bettering that.
    Ticks reckless_until = 0;     // It takes the shortest way, even into a trap.
    int find = 0;                 // The id of what it is after, or 0.
    Ticks find_since = 0;
    std::array<Shunned, 8> shunned;
    int shun_count = 0;
    Ticks last_fairy = 0;       // When it last saw one to take.
    std::optional<Place> prize; // The last that it has made up its mind about.
    bool wants_prize = false;
    int health = 0; // Its own and the rival's, as last noticed.
    int rival_health = 0;
    std::optional<Participant> rival; // Whose that is.
};

struct Footwork {
    Ticks stuck = 0; // How long it has pushed without moving.
    Spot obstacle;   // Where that last happened.
    Ticks obstacle_until = 0;
    Vec snagged_at;
    int snags = 0; // In a row, there.
    Ticks idle_until = 0;
    Direction shuffle = Direction::down; // A blind step, to get out of a snag.
    Ticks shuffle_until = 0;
};

struct Swordplay {
    Stance stance = Stance::rush;
    Ticks stance_until = 0;
    Vec misjudgement;
    bool careful = false;
    bool crafty = false;
    bool right_handed = false; // Which way round things it goes.
    Ticks next_cut = 0;
    Direction blow_from = Direction::down; // The last that it took.
    Ticks smarting_until = 0;
    Ticks flailing = 0; // Rises while the rival swings, and falls while they do not.
    int wariness = 0;   // Rises when it is struck at, and falls when it strikes a shield.
    Ticks staggered_until = 0;
    Ticks hesitation = 0; // Left before it takes an opening.
};

struct Handiwork {
    Ticks second_tap = -1; // When to loose the arrow.
    Ticks next_shot = 0;
    Ticks next_bomb = 0;
    Ticks next_fling = 0;
    Ticks fetch_until = 0; // It means to pick its bomb up until then.
    Ticks carried_for = 0;
    Ticks next_pass = 0;
};

struct Passages {
    std::optional<Spot> wall; // A cracked one, that it means to blow up.
    Ticks wall_until = 0;
    Ticks next_charge = 0;
    std::optional<int> lever; // The fixture that it is on its way to work,
    int gate = 0;             // and the one that it does that for.
    bool is_lever_cut_off = false;
    std::array<Ticks, Fixtures::capacity> barred_until{};
};

struct Mind {
    Mind(Participant own, const Style& own_style, const Setup& setup);

    Participant who;
    Style style;
    bool fairies_score; // Whether this is a Fairies game.
    Random random;
    Ticks now = 0; // By its own count, since the world's may jump.
    std::string_view intent = "wait";

    Perception perception;
    Chart chart;
    Compass compass;
    Survey survey;
    Plan plan;
    Goals goals;
    Footwork footwork;
    Swordplay swordplay;
    Handiwork handiwork;
    Passages passages;
};

// One tick's thinking. `world` is for the ground, the rules and the bot's own hero; all else comes from `seen`.
struct Turn {
    Mind& mind;
    const World& world;
    const Hero& me;
    const Glance& seen;
    Ticks lag = 0;                 // The age of `seen`.
    Place footing;                 // The lattice point from which its next step will start.
    std::optional<Sighting> rival; // As they probably are by now.

    const Tuning& rules() const { return *world.tuning; }
    Vec to(const Place& place) const { return place.at - me.body.place.at; }
    bool has_sword() const { return me.load == Load::none && !me.has(Status::jinxed); }
    Fixed my_reach(Action stroke = Action::swing) const { return blade_reach(rules(), me.blade_rank, stroke); }
    Fixed rival_reach(Action stroke = Action::swing) const { return blade_reach(rules(), rival->blade_rank, stroke); }
    Command doing(std::string_view intent, Command command) const { return mind.intent = intent, command; }
};

// Where something is from a hero who turns to face it.
struct Bearing {
    Direction way = Direction::down;
    Fixed ahead;
    Fixed aside; // Never negative.
};

inline Bearing bearing_of(Vec apart) {
    const Direction way = abs(apart.x) > abs(apart.y) ? (apart.x > 0_px ? Direction::right : Direction::left)
                                                      : (apart.y > 0_px ? Direction::down : Direction::up);
    return {way, along(apart, way), abs(along(apart, across(way)))};
}

inline bool within(Vec apart, Fixed distance) {
    const auto squared = [](Fixed value) { return std::int64_t{value.raw} * value.raw; };
    return squared(apart.x) + squared(apart.y) < squared(distance);
}

// moods.cpp
void update_mood(const Turn& turn);
void end_mood(Mind& mind);
// Whether it means to close with the rival, rather than keep out of their way.
bool seeks_fight(const Turn& turn);
// The prize that it wants, or shelter from the mist.
std::optional<Spot> ground_to_contest(const Turn& turn);

// danger.cpp
void mark_surroundings(const Turn& turn);
// Whether it keeps out of the rival's row and column.
bool fears_line(const Turn& turn);
bool mist_is_near(const Turn& turn, Vec at);
bool blast_is_near(const Turn& turn);
std::optional<Command> shield_from_danger(const Turn& turn);

// goals.cpp
void forget_what_is_taken(const Turn& turn);
bool is_shunned(const Mind& mind, int id);
// In steps.
int worth_of_loot(const Turn& turn, Loot loot);
// Null to stay. Sets the plan's purpose.
const Reach* choose_goal(const Turn& turn);

// roaming.cpp
void steer_compass(const Turn& turn);
const Reach* follow_compass(const Turn& turn);
const Reach* furthest_from_rival(const Turn& turn, int keenness);

// walking.cpp
void update_plan(const Turn& turn);
Command follow_plan(const Turn& turn);

// passages.cpp
void watch_passages(const Turn& turn);
void mark_passages(const Turn& turn);
// Whether its next step has to wait, for a floor to mend or until it has seen to a wall or a switch.
bool is_held_up(const Turn& turn);
bool waits_for_lift(const Turn& turn);
std::optional<Spot> switch_to_work(const Turn& turn);
std::optional<Command> strike_switch(const Turn& turn);
// Whether its last fairy is now beside the wall that it means to blow up.
bool should_breach(const Turn& turn);

// stance.cpp
std::optional<Sighting> foresee_rival(const Turn& turn);
void update_stance(const Turn& turn);

// fighting.cpp
Command strike(const Turn& turn, Direction way);
Command shield_toward(Direction way);
std::optional<Command> fight(const Turn& turn);
std::optional<Command> sidestep(const Turn& turn);
std::optional<Command> cut_chain_in_reach(const Turn& turn);

// items.cpp
// The way to send something so that it meets the rival, if there is one.
std::optional<Bearing> line_on_rival(const Turn& turn, Fixed speed, Ticks delay, Fixed size);
bool is_clear_flight(const Turn& turn, const Bearing& bearing, Fixed size);
// How many cells away it would now like to attack from, or 0 if it has only the sword.
int missile_range(const Turn& turn);
bool stops_arrows(const World& world, Spot spot);
std::optional<Command> use_bow(const Turn& turn);
std::optional<Command> exorcise(const Turn& turn);
// Magic is worked whatever else is going on.
bool wants_haste(const Turn& turn);

// throwing.cpp
bool wants_to_lift(const Turn& turn, const Bomb& bomb);
std::optional<Command> use_load(const Turn& turn);
std::optional<Command> fling(const Turn& turn);
// For a plain bomb, whatever else is going on.
bool holds_bomb_button(const Turn& turn);

// crowd/teamwork.cpp
// Whether the rival is on a partner who is near enough to be helped.
bool comes_to_rescue(const Turn& turn);
// Whether fairies that it can spare would grow a partner's blade.
bool has_gift_for(const Turn& turn, int partners_fairies);
bool passes_fairy(const Turn& turn);
// Whether a partner who can be hurt is in the way of a swing, or of something sent that way.
bool endangers_partner(const Turn& turn, const Bearing& bearing, Fixed width);
// Whether such a partner stands there.
bool screens_rival(const Turn& turn, Spot spot);

// crowd/haunting.cpp
Command haunt(const Turn& turn);

} // namespace two_swords
