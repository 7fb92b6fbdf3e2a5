// The ground around a bot, searched afresh before each step: where it can get to, how soon, and by which first step.
// Unlike the compass it reckons with whatever is marked on it: chains, bombs, fire and the rival.
#pragma once

#include "chart.hpp"
#include "wavefront.hpp"

#include <array>
#include <span>

namespace two_swords {

struct Mark {
    std::uint8_t shut_for = 0; // It cannot be entered until this many steps have been taken.
    std::uint8_t toll = 0;     // Added to the cost of entering.
    bool deadly = false;       // Nowhere to stand.
    bool solid = false;        // It can be walked up to, but not through.
};

struct Reach {
    Spot spot;
    Node node = 0;
    int cost = 0;
    int steps = 0;
    Direction first = Direction::down; // The step to take now.
    Direction last = Direction::down;  // The step that arrives.
    bool obstructed = false;           // Harder going than open ground.
};

class Survey {
public:
    static constexpr int most_reaches = 256;

    // Wipes the marks, for a survey from there.
    void begin(Spot origin);

    // Marks that are out of range are not kept.
    Mark& mark(Spot spot);
    const Mark& marked(Spot spot) const { return in_range(spot) ? squares_[index(spot)].mark : unmarked; }

    // Finds about the nearest `count` spots. Of equal ways it prefers to keep straight on, and then to turn to the same
    // side.
    void explore(const World& world, Chart& chart, Direction heading, bool right_handed, int count);

    // How many spots, up to `enough`, lie open beyond a step from `from`, without coming back through it.
    int room_beyond(const World& world, Chart& chart, Node from, Direction way, int enough) const;

    // Nearest first, starting with the origin.
    std::span<const Reach> reaches() const { return {reaches_.begin(), reaches_.end()}; }

    // Null if it was not reached.
    const Reach* find(Spot spot) const;

private:
    static constexpr int side = 32;
    static constexpr int range = side / 2 - 1;
    static constexpr Mark unmarked{};

    struct Square {
        Mark mark;
        std::int16_t reach = 0; // One more than its index, or 0.
    };

    // The squares wrap round, so that they need not be shifted to centre them on the origin.
    static int index(Spot spot) {
        return ((spot.cell.y & (side - 1)) * side + (spot.cell.x & (side - 1))) * 2 + static_cast<int>(spot.plane);
    }
    bool in_range(Spot spot) const { return steps_between(spot.cell, origin_.cell) <= range; }
    void try_step(const World& world, Chart& chart, const Reach& from, Direction way);

    Spot origin_;
    std::array<Square, std::size_t{2} * side * side> squares_{};
    Pool<Reach, most_reaches> reaches_;
    Wavefront front_{most_reaches};
    Mark discarded_;
};

} // namespace two_swords
