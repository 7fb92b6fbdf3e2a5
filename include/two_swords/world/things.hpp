// The small things of a round: stray fairies, bombs, rocks in flight, arrows and dropped loot. Each has an `id`,
// unique within its round, by which a view can follow it from tick to tick.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/world/place.hpp>

#include <optional>

namespace two_swords {

struct Stray {
    int id = 0;
    Place place;
    Vec velocity;
    Ticks age = 0;
    std::optional<Participant> cut_from; // Whose chain it was in, if any.
};

// Something lifted and thrown. While it flies, `z` is its height above its plane.
struct Flight {
    Fixed z;
    Fixed rise;
    Fixed speed;
    Direction direction = Direction::down;
    Owner thrower;
};

enum class BombState : std::uint8_t { resting, carried, flying };

struct Bomb {
    int id = 0;
    Place place;
    Owner owner;
    Ticks fuse = 0;
    BombState state = BombState::resting;
    Flight flight;            // A carried bomb's `thrower` is its carrier.
    Participants passable_by; // Heroes that it appeared on and has not yet parted from.
    bool struck = false;      // It was thrown into somebody, and is about to go off.
    bool flung = false;       // Straight from the chain, which makes a smaller blast.
    bool handled = false;     // A hero has lifted it.
};

struct FlyingRock {
    int id = 0;
    Place place;
    Flight flight;
};

// An arrow, or a sword's beam.
struct Shot {
    int id = 0;
    Place place;
    Direction direction = Direction::down;
    Owner owner;
    Fixed range; // Left to fly.
    bool is_beam = false;
    bool burning = false;
};

struct Pickup {
    int id = 0; // Negative for what the level placed.
    Place place;
    Loot loot = Loot::gem_1;
    Ticks left = 0; // Until it fades; 0 for what the level placed, which does not.
};

// What draws the heroes together. It is announced, lands, and lies there until it is taken or fades.
struct Prize {
    Place place;
    int fairies = 0;
    Loot loot = Loot::nothing;
    std::optional<Item> gear;
    Ticks lands_in = 0;
    Ticks left = 0; // Until it fades, once it has landed.
};

} // namespace two_swords
