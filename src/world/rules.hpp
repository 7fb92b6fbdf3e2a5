// What the rules' files call in one another. The phases of a tick come first, in the order that step() runs them.
//
// Nobody may win a tie by their place in the roster. So no phase lets one hero's outcome depend on what it has just
// done for another: each looks first and changes things after, and harm to heroes and chains is collected in Blows for
// resolve_blows().
#pragma once

#include <two_swords/rows/wards.hpp>
#include <two_swords/world/queries.hpp>

#include <algorithm>
#include <functional>

namespace two_swords {

struct Hit {
    Owner attacker;
    Harm harm = Harm::swing;
    int damage = 0;
    std::optional<Direction> travel; // The way the blow goes, if it goes any.
};

struct Wound {
    Participant victim = Participant::one;
    Hit hit;
};

struct Blows {
    Pool<Wound, 64> hits;
    PerParticipant<std::optional<int>> cuts; // The foremost fairy hit in each chain.
    Participants emptied_hands; // Whose bomb went off overhead. They count as carrying until its blast has landed.
    bool makes_way = true;      // Whether, with no room for another hit, a weaker one gives up its place.

    void strike(Participant victim, const Hit& hit);
    void cut(Participant owner, int index) { cuts[owner] = std::min(index, cuts[owner].value_or(index)); }
};

// For things that come and go, where the new one is what a player is watching for: in a full pool the oldest makes way.
// Returns whether it was added.
template <typename Thing, int Capacity>
bool add_newest(const World& world, Pool<Thing, Capacity>& pool, const Thing& thing) {
    if (pool.full() && world.tuning->crowds_make_way()) {
        std::shift_left(pool.begin(), pool.end(), 1);
        pool.truncate(Capacity - 1);
    }
    return pool.add(thing) != nullptr;
}

void read_buttons(World& world, const Commands& commands);
void address_fixtures(World& world, Events& events);
void start_actions(World& world, Events& events);
void move_heroes(World& world, Blows& blows, Events& events);
void follow_trails(World& world);
void push_rocks(World& world, Events& events);
void tread_features(World& world, Blows& blows, Events& events);
void move_strays(World& world, Events& events);
void move_enemies(World& world, Blows& blows, Events& events);
void sweep_blades(World& world, Blows& blows, Events& events);
void move_shots(World& world, Blows& blows, Events& events);
void move_loads(World& world, Blows& blows, Events& events);
void burn_fuses(World& world, Blows& blows, Events& events);
void age_scenery(World& world, Blows& blows, Events& events);
void age_features(World& world, Events& events);
void fell_enemies(World& world, Events& events);
void resolve_blows(World& world, const Blows& blows, Events& events);
void fly_wisps(World& world, Events& events);
void wear_statuses(World& world, Events& events);
void spread_mist(World& world, Events& events);
void judge_round(World& world, Events& events);
void gather_fairies(World& world, Events& events);
void gather_pickups(World& world, Events& events);
void run_prizes(World& world, Events& events);
void grow_blades(World& world, Events& events);
void work_fixtures(World& world, Events& events);
void raise_partners(World& world, Events& events);
void cross_edges(World& world, Events& events);

// buttons.cpp
// Whether a press of the button is there to be acted on, be it new or waiting. It then waits no longer.
bool take_press(Buttons& buttons, Button button);
// The way steered, or else one that was tapped while the hero could not turn.
std::optional<Direction> take_turn(Buttons& buttons);

// ground.cpp
bool can_fly(const World& world, const Place& place, Fixed size);
// Whether a room's edge, a cracked wall or a solid fixture keeps walkers and rocks out of that spot.
bool is_closed(const World& world, Spot spot);
// How far `to`'s plane is above `from`'s.
Fixed height_between(const World& world, const Place& from, const Place& to);
// Whether anybody, or a chain, stray or bomb, is in the way of something solid appearing there.
bool is_occupied(const World& world, Spot spot);

// hero.cpp
inline bool is_helpless(const Hero& hero) {
    return hero.action == Action::hurt || hero.fallen();
}
Hero make_hero(const World& world, Participant who, const Entrant& entrant);
void begin_action(Hero& hero, Action action, Ticks length = 0);
void begin_attack(const Tuning& tuning, Hero& hero, Action action, Ticks length = 0);
// For an action that is forced on a hero late in a tick, and should last that many further ticks.
void interrupt(Hero& hero, Action action, Ticks length);
// Whether the box overlaps the hero anywhere along the step that they are taking.
bool in_stride(const World& world, const Hero& hero, const Place& place, const Box& box);
Participants heroes_at(const World& world, const Place& place, Fixed size);
bool touches_hero(const World& world, const Hero& hero, const Place& place, Fixed size);
// Those whom a square thing touches, and whom its owner can strike.
Participants foes_touching(const World& world, Owner owner, const Place& place, Fixed size);
Event event_at(const Hero& hero, EventKind kind);
// Puts the hero somewhere at once, and furls their chain.
void relocate(World& world, Hero& hero, const Place& place);
// The same, on the lattice, making room for them among whatever is there.
void set_hero_down(World& world, Hero& hero, const Place& place);

// movement.cpp
// The way that the hero is steering, if what they are doing lets them walk.
std::optional<Direction> way_walked(const Hero& hero);
void knock_back(Hero& hero, Direction way, Fixed distance, std::optional<Participant> attacker);

// chain.cpp
// The place some way from one lattice point toward the next, on the plane of whichever's cell it is in.
Place between(const Place& from, const Place& to, Fixed distance);
// How many of the trail's points the chain lies along.
int chain_span(const World& world, const Hero& hero);
void cut_chain(World& world, Hero& hero, int index, Events& events);
// Shortens trails so that no fairy will appear or slide back into something solid that now stands there.
void forget_trails_through(World& world, Spot spot);

// The foremost fairy that can be hit and passes the test.
template <typename Test>
std::optional<int> first_fairy(const Hero& hero, Test test) {
    if (hero.fallen()) return std::nullopt;
    for (int index = 0; index < hero.chain.size() && hero.chain[index].unfurled; ++index)
        if (test(hero.chain[index])) return index;
    return std::nullopt;
}

// The foremost fairy that a square thing overlaps.
std::optional<int> fairy_under(const World& world, const Hero& hero, const Place& place, Fixed size);

// sword.cpp
Segment swung_blade(const Tuning& tuning, const Body& body, Ticks age, Fixed reach);
void recoil(const World& world, Hero& hero, Direction way, std::optional<Participant> from);

// features.cpp
void change_feature(World& world, Spot spot, Feature now, Ticks due = never);
void break_wall(World& world, Spot spot, Events& events);
// The part of something that the ground feels.
Box tread_of(const Place& place);
bool is_over_pit(const World& world, const Place& place);
// Between two slides, the one that goes on the way of `heading`.
std::optional<Direction> slide_under(const World& world, const Place& place, std::optional<Direction> heading = {});
void slide_along(const World& world, Place& place, Fixed size);

// footing.cpp
std::optional<Hit> spikes_under(const World& world, const Body& body);

// strays.cpp
// Returns false if the chain is full.
bool join_chain(const World& world, Hero& hero, const Place& found_at, bool stolen, Events& events);

// contest/
void end_round(World& world, Participants winners, Events& events);
void send_fairies_home(World& world, Hero& fallen, Events& events);
bool is_scour_spent(const World& world);
// New ones, counted against what the prizes may give.
void award_fairies(World& world, Hero& hero, const Place& from, int count, Events& events);
struct Site {
    Spot spot;
    int steps = 0; // For whoever has furthest to go.
};
// Open ground that is as near to one standing hero as to the next. Nothing if they are cut off or very far apart.
std::optional<Site> find_meeting_place(const World& world, std::uint64_t luck);

// crowd/
// Takes the presses of Bomb that hand a fairy to a partner, so that they make no bomb.
void pass_fairies(World& world, Events& events);
// For those who have just fallen, if two teams still stand.
void fight_on_without(World& world, Participants fallen, Events& events);
void raise_wisp(const World& world, Hero& hero, Events& events);
// Which of several heroes who touch one thing takes it: the nearest, if they are all partners.
std::optional<Participant> taker_among(const World& world, Participants touching, const Place& place);

// The eligible hero who touches a thing, and takes it. What foes touch on one tick, none takes.
template <typename Eligible>
Hero* sole_toucher(World& world, const Place& place, Fixed size, Eligible eligible) {
    Participants touching;
    for (const Hero& hero : world.heroes)
        if (touches_hero(world, hero, place, size) && eligible(hero)) touching.set(hero.who);
    const auto taker = touching.empty() ? std::nullopt : taker_among(world, touching, place);
    return taker ? &world.hero(*taker) : nullptr;
}

// shots.cpp
void launch_shot(World& world, const Hero& hero, bool is_beam, Events& events);

// bombs.cpp
// Turns the hero's last fairy into a bomb, and returns the bomb's id, or 0 if there was none to turn.
int make_bomb(World& world, Hero& hero, Events& events);
// The same, but the bomb flies from the hero the way that they face.
int fling_bomb(World& world, Hero& hero, Events& events);

// carrying.cpp
// Of a rock, or of a bomb that is being carried. Enemies have neither.
const Hero& thrower_of(const World& world, const Flight& flight);
void toss_load(World& world, Hero& hero, Events& events);
void drop_load(World& world, Hero& hero, Events& events);

// scenery.cpp
// Visits each spot under the box that a thing in that place touches.
template <typename Visit>
void for_each_spot(const Place& place, const Box& box, Visit visit) {
    for (Plane plane : every<Plane>())
        if (place.touches(plane)) for_each_cell(box, [&](Cell cell) { visit(Spot{cell, plane}); });
}

void cut_plant(World& world, Spot spot, const Hero* cause, Events& events);
void ignite(World& world, Spot spot, Owner cause, Events& events);
void clear_scenery(World& world, Spot spot);
using Flames = Pool<Hit, 32>;
// A hit from each burning plant that is near enough.
Flames flames_on(const World& world, const Body& body);

// rocks.cpp
std::optional<Spot> rock_ahead(const World& world, const Hero& hero, Fixed reach);
// The reach at which a hero is against something: one more step would overlap it.
inline Fixed arms_length(const Tuning& tuning) {
    return tuning.hero_size / 2 + lattice;
}
void chip_rock(World& world, Spot spot, Participant cause, Events& events);
void shatter_rock(World& world, const Place& place, const Hero& cause, Events& events);

// damage.cpp
bool is_sword(Harm harm);
// Whether a shield that faces it always stops it.
bool is_blockable(Harm harm);
bool is_from_behind(const Body& body, const Hit& hit);
int damage_to(const Tuning& tuning, const Body& body, const Hit& hit, bool carrying = false);
bool shield_faces(const Hero& hero, std::optional<Direction> travel);
void lose_health(World& world, Hero& hero, const Hit& hit, bool severe, Events& events);

// luck.cpp
void drop_loot(World& world, const Place& place, const LootWeights& weights, Events& events);

// pickups.cpp
// In the Tower, what a level places of these is taken only once.
constexpr bool is_treasure(Loot loot) {
    return is_gem(loot) || loot == Loot::great_heart;
}
void take_loot(World& world, Hero& hero, Loot loot, const Place& place, Events& events);

// statuses.cpp
void add_status(const Tuning& tuning, Hero& hero, Status status, Events& events);
bool drive_out_spirit(Hero& hero, Events& events);

// tower/. Outside the Tower there are no enemies or fixtures, and so these find nothing.
void enter_tower(World& world, const Setup& setup);
void start_machinery(World& world);
void continue_crossing(World& world);
Enemy* enemy_at(World& world, const Place& place, Fixed size);
bool enemy_in_the_way(const World& world, const Hero& hero, const Place& goal, Direction way);
// Returns false if its shield or its ward stopped the blow. `means` is what wards it breaks, beyond those of its harm.
bool hurt_enemy(World& world, Enemy& enemy, const Hit& hit, Events& events, Wards means = {});
Wards wards_broken_by(const Bomb& bomb);
// How many more fairies a warded boss's room has space for, in chains and astray. Nothing anywhere else.
std::optional<int> room_for_fairies(const World& world);
// How long what the level has placed takes to come back.
Ticks restocking_time(const World& world, Loot loot);
// Whether a blow reaches something of that size in that place. Pass a lambda by std::ref, which never allocates.
using Reach = std::function<bool(const Place& place, Fixed size)>;
// Returns whether it struck any.
bool strike_switches(World& world, const Reach& reaches, Events& events);

} // namespace two_swords
