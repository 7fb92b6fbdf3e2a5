// The level as a graph to search: a node for each cell of each plane, the ways in and out of it, and what it costs to
// cross. Each node is worked out the first time it is asked about, so a huge map costs only what is explored.
#pragma once

#include <two_swords/world/queries.hpp>

#include <bit>
#include <cstdint>
#include <vector>

namespace two_swords {

// The row, the column and then the plane, in bits.
using Node = std::int32_t;

constexpr int impassable = 255;

// What it takes a hero to get through a spot, in steps. Every search asks this, and only this.
int crossing_cost(const Tile& tile, Plane plane, Scenery standing);

inline int steps_between(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

class Chart {
public:
    explicit Chart(const Level& level);

    int size() const { return static_cast<int>(entries_.size()); }
    // Whether the map is too large to be searched all over whenever a way is wanted.
    bool is_large() const { return is_large_; }

    Node node_of(Spot spot) const {
        return (((spot.cell.y << column_bits_) + spot.cell.x) << 1) + static_cast<int>(spot.plane);
    }
    Spot spot_at(Node node) const {
        return {{(node >> 1) & ((1 << column_bits_) - 1), node >> (column_bits_ + 1)}, static_cast<Plane>(node & 1)};
    }

    // Call once a tick. It looks over a few of the world's changes, which is how pushed rocks are found.
    void keep_up(const World& world);

    int cost(const World& world, Node node) {
        const Entry& known = entry(world, node);
        return known.may_change ? present_cost(world, node) : known.cost;
    }

    // Where a step that way leads, or -1.
    Node step(const World& world, Node node, Direction way) {
        const unsigned planes = (entry(world, node).exits >> (2 * index_of(way))) & 3U;
        return planes == 0 ? -1 : beside(node, way, planes >> 1U);
    }

    // Visits every node from which one step leads here.
    template <typename Visit>
    void for_each_entrance(const World& world, Node node, Visit visit) {
        for (unsigned ways = entry(world, node).entrances; ways != 0; ways &= ways - 1) {
            const auto bit = static_cast<unsigned>(std::countr_zero(ways));
            visit(beside(node, static_cast<Direction>(bit >> 1U), bit & 1U));
        }
    }

private:
    struct Entry {
        std::uint8_t exits = 0; // A bit for each direction and the plane on that side.
        std::uint8_t entrances = 0;
        std::uint8_t cost = 0; // 0 until the entry is worked out.
        bool may_change = false;
    };

    Entry& entry(const World& world, Node node) {
        if (entries_[node].cost == 0) work_out(*world.level, node);
        return entries_[node];
    }
    Node beside(Node node, Direction way, unsigned plane) const {
        return (node & ~1) + strides_[way] + static_cast<int>(plane);
    }
    void work_out(const Level& level, Node node);
    int present_cost(const World& world, Node node) const;

    bool is_large_;
    int column_bits_;
    EnumArray<Direction, int> strides_;
    std::vector<Entry> entries_;
    std::size_t next_patch_ = 0;
};

} // namespace two_swords
