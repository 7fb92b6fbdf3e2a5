// A round in progress. The world is a plain value: copying it is a snapshot, and `step` advances it one tick from a
// command for each hero. It knows nothing of files, clocks, pictures or sound.
#pragma once

#include <two_swords/core/random.hpp>
#include <two_swords/world/events.hpp>
#include <two_swords/world/features.hpp>
#include <two_swords/world/hero.hpp>
#include <two_swords/world/scenery.hpp>
#include <two_swords/world/setup.hpp>
#include <two_swords/world/things.hpp>
#include <two_swords/world/tower/state.hpp>
#include <two_swords/world/tuning.hpp>

#include <memory>
#include <vector>

namespace two_swords {

enum class Phase : std::uint8_t { fight, scour, over };
constexpr auto enum_names(Phase) {
    return name_list("fight", "scour", "over");
}

// Springs stop at Level::most_strays, so no round has more fairies than this.
constexpr int most_fairies = most_participants * longest_chain + Level::most_strays;

// One of the level's own items that has been taken and is not yet back.
struct TakenLoot {
    int index = 0; // In Level::loot.
    Ticks returns = 0;
};

struct TakenLoots {
    RoomyVector<TakenLoot> in_order; // Of their taking.
    std::vector<bool> by_index;      // So that asking after each item of a pile is no search.

    bool has(int index) const { return index < std::ssize(by_index) && by_index[index]; }
    void add(TakenLoot taken);
    // Puts back those that are due by then.
    void return_by(Ticks tick);
};

struct World {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Tuning> tuning;
    Mode mode = Mode::duel;
    std::uint64_t seed = 0;
    Random random;

    Ticks tick = 0; // How many have run.
    Phase phase = Phase::fight;
    Ticks phase_left = 0;            // On the round's clock, or of the scour.
    Participants winners;            // Once the round is over, the whole winning team; nobody for a draw.
    std::optional<Ticks> first_fall; // Of those that two teams outlived. It brings the mist.

    Pool<Hero, most_participants> heroes; // In the roster's order.
    Pool<Stray, most_fairies> strays;
    Pool<Bomb, 240> bombs;
    Pool<FlyingRock, 16> rocks;
    Pool<Shot, 64> shots;
    Pool<Pickup, 96> drops;
    std::optional<Prize> prize;
    TakenLoots taken_loot;
    SceneryChanges scenery;
    FeatureChanges features;
    TowerState tower;

    std::optional<int> spring_supply; // What the springs have yet to give, if there is a limit.
    int springs_in_play = 0;
    Ticks spring_wait = 0;
    std::optional<int> prize_supply; // The same for the prizes' fairies.
    Ticks prize_wait = 0;
    int fairies_made = 0;  // Brought, spawned or won.
    int fairies_spent = 0; // As bombs, as strays left behind in a room, or by flying home.
    int last_id = 0;

    Hero& hero(Participant who) { return heroes[static_cast<int>(who)]; }
    const Hero& hero(Participant who) const { return heroes[static_cast<int>(who)]; }

    bool has_hero(Participant who) const { return static_cast<int>(who) < heroes.size(); }

    std::optional<Participant> winner() const { return first_of(winners); }

    const Gift& gift_of(const Hero& gifted) const { return tuning->heroes[gifted.id]; }
};

World make_world(const Setup& setup);

// Advances one tick, and replaces `events` with what happened in it. A round that is over stays as it is.
void step(World& world, const Commands& commands, Events& events);

// What recordings are checked by. It is the same with any compiler and in any later version, and so covers only the
// fields that it always has.
std::uint64_t state_hash(const World& world);

// Of every field but the level and the tuning, for telling whether two worlds have parted. It is the same with any
// compiler, but changes between versions, so it must not be stored.
std::uint64_t checksum(const World& world);

} // namespace two_swords
