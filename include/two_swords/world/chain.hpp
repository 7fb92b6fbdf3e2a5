// A hero's trail and the fairies that follow it. The trail is the lattice points that the hero has passed, newest
// first, and each fairy's place is read off it, which is why they keep to the hero's exact path and change plane
// where the hero did.
#pragma once

#include <two_swords/core/pool.hpp>
#include <two_swords/world/place.hpp>

#include <array>
#include <cstdint>

namespace two_swords {

// Heroes stop and turn only on multiples of this.
constexpr Fixed lattice = 4_px;

constexpr int longest_chain = 99;

class Trail {
public:
    // Enough for the longest chain, with room to slide back.
    static constexpr int capacity = 512;

    int size() const { return size_; }

    // The point `age` steps back; 0 is the newest.
    Place operator[](int age) const {
        const Node& node = nodes_[(newest_ - age) & (capacity - 1)];
        return {{pixels(node.x), pixels(node.y)}, node.plane, node.on_stairs};
    }

    void push(const Place& place) {
        newest_ = (newest_ + 1) & (capacity - 1);
        nodes_[newest_] = {static_cast<std::int16_t>(place.at.x.floor()), static_cast<std::int16_t>(place.at.y.floor()),
                           place.plane, place.on_stairs};
        size_ = std::min(size_ + 1, capacity);
    }

    void pop() {
        newest_ = (newest_ - 1) & (capacity - 1);
        --size_;
    }

    void keep_newest(int count) { size_ = std::min(size_, count); }

private:
    struct Node {
        std::int16_t x;
        std::int16_t y;
        Plane plane;
        bool on_stairs;
    };

    std::array<Node, capacity> nodes_{};
    int newest_ = 0;
    int size_ = 0;
};

struct Fairy {
    Place place;
    bool unfurled = false;    // Until then it waits at the trail's end, and nothing touches it.
    Participants passable_by; // Heroes that it appeared on and has not yet parted from.
};

using Chain = Pool<Fairy, longest_chain>;

} // namespace two_swords
