// The Tower's share of a world: the room that is running, what stands and fights in it, and what has been done on
// this floor. An arena has only the fixtures and the flags, if it has machinery.
#pragma once

#include <two_swords/core/pool.hpp>
#include <two_swords/world/hero.hpp>

#include <bitset>
#include <optional>

namespace two_swords {

constexpr int most_floor_objects = 1024;
constexpr int most_floor_flags = 256;
constexpr int most_floor_rooms = 1024;

// Every attack goes wind_up, strike, recover. A `dazed` enemy has run into something or been parried.
enum class EnemyStance : std::uint8_t { roam, wind_up, strike, recover, hurt, dazed };
constexpr auto enum_names(EnemyStance) {
    return name_list("roam", "wind_up", "strike", "recover", "hurt", "dazed");
}

struct Enemy {
    int id = 0;
    EnemyKind kind = EnemyKind::slime;
    std::optional<int> new_kind; // In Tuning::new_enemies.
    std::optional<int> object;   // In Floor::objects. One that a boss summoned has none.
    Body body;
    Status spirit = Status::jinxed; // What its haunting passes on.
    bool posted = false;            // It turns and attacks, but does not roam.

    EnemyStance stance = EnemyStance::roam;
    Ticks stance_age = 0;
    Ticks stance_length = 0;         // While it roams, how long it rests before it may attack.
    EnemyMove move = EnemyMove::hop; // The attack under way, or the next one.
    int moves_made = 0;
    int phase = 0; // A boss goes through 0, 1 and 2.

    Vec aim;    // Where a lob will land or a blink will end. Set when the wind-up starts.
    Fixed pace; // Distance gone in the last tick.
    Ticks next_turn = 0;
    Direction knocked_toward = Direction::down;
    Fixed knocked;                         // Distance left.
    Participant quarry = Participant::one; // Whom it is after. That does not change during an attack.
    Ticks exposed = 0;                     // Left until its broken ward comes back.
    int flare = 0;                         // Attacks that a boss has yet to make before its ward can be broken again.
};

// One of the floor's objects, other than an enemy, a quest or a hint, as it now is.
struct Fixture {
    int object = 0; // In Floor::objects.
    Spot spot;
    bool present = true;  // False for a chest or key that has yet to appear, a taken key, or an npc who has left.
    bool on = false;      // An open door or chest, a pressed switch, a woken pad, the last save point, an empty stall.
    bool solid = false;   // It stops walkers,
    bool opaque = false;  // and also what flies, and blasts.
    Participants touched; // Who was on or against it last tick.
    Ticks since = -ticks_per_second * 60; // The tick at which `on` or `present` last changed.
};

// Notes whether that hero is on or against it, and returns whether they have just come to be.
inline bool feel_touch(Fixture& fixture, Participant who, bool touches) {
    const bool is_new = touches && !fixture.touched.has(who);
    fixture.touched.set(who, touches);
    return is_new;
}

using Fixtures = Pool<Fixture, 48>;
using Enemies = Pool<Enemy, 24>;

// The climbers' way into a new room, during which nothing else moves and the clock waits.
struct Crossing {
    Ticks left = 0; // 0 when there is none.
    Ticks length = 0;
    Cell from_room;
    PerParticipant<Vec> from;
    bool teleported = false;
};

struct TowerState {
    Cell room;  // Counted in rooms. It changes as a crossing starts.
    Rect cells; // That room's. Empty outside the Tower.
    Crossing crossing;
    Fixtures fixtures;
    Enemies enemies;

    std::bitset<most_floor_objects> done;  // By index in Floor::objects.
    std::bitset<most_floor_flags> flags;   // By index in Floor::flags.
    std::bitset<most_floor_rooms> visited; // Rooms, row by row.
    std::optional<int> save_point;         // The last one touched, in Floor::objects.
    int keys = 0;
    int experience = 0;
    int score = 0;
    int lives_won = 0; // In this attempt.
    Ticks waiting = 0; // How long one of a pair has leant on a way out.
    Ticks raising = 0; // How far the fallen one is toward getting up.
};

} // namespace two_swords
