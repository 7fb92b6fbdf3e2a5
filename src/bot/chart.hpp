// The level as a graph to search: a node for each cell of each plane, the ways in and out of it, and what it costs to
// cross. Each node is worked out the first time it is asked about, so a huge map costs only what is explored.
#pragma once

#include <two_swords/world/queries.hpp>

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <span>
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

// An arena's fixtures, which are numbered as their objects are. Those of a Tower floor mean nothing to a bot.
std::span<const Fixture> machinery_in(const World& world);
const Fixture* machine_at(const World& world, Spot spot);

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

    // What the bot has to get through things with, and which of an arena's fixtures it has given up on for now.
    struct Means {
        int fairies = 0;
        std::bitset<Fixtures::capacity> barred;
    };
    // Call once a tick. Returns whether a wall, a door or a teleporter has come to cost something else.
    bool take_stock(const World& world, const Means& means);

    // Whether there is more beyond it than its neighbours show: it is a lift, or a teleporter that leads somewhere.
    bool leads_on(const World& world, Node node) { return entry(world, node).is_lift || link_from(node); }

    int cost(const World& world, Node node) {
        const Entry& known = entry(world, node);
        return known.may_change ? present_cost(world, node) : known.cost;
    }

    // Where a step that way leads, or -1.
    Node step(const World& world, Node node, Direction way) {
        const unsigned planes = (entry(world, node).exits >> (2 * index_of(way))) & 3U;
        return planes == 0 ? -1 : beside(node, way, planes >> 1U);
    }

    // Visits every node from which one step or one ride leads here. To enter a teleporter is to stand where it leads.
    template <typename Visit>
    void for_each_entrance(const World& world, Node node, Visit visit) {
        for (unsigned ways = entry(world, node).entrances; ways != 0; ways &= ways - 1) {
            const auto bit = static_cast<unsigned>(std::countr_zero(ways));
            const Node entrance = beside(node, static_cast<Direction>(bit >> 1U), bit & 1U);
            if (!link_from(entrance)) visit(entrance);
            for (const Link& link : links_)
                if (link.to == entrance) visit(link.from);
        }
        if (entry(world, node).is_lift) visit(node ^ 1);
    }

private:
    struct Entry {
        std::uint8_t exits = 0; // A bit for each direction and the plane on that side.
        std::uint8_t entrances = 0;
        std::uint8_t cost = 0; // 0 until the entry is worked out.
        bool may_change : 1 = false;
        bool is_lift : 1 = false;
    };

    struct Link {
        Node from = 0;
        Node to = 0;
    };

    bool link_from(Node node) const { return std::ranges::find(links_, node, &Link::from) != links_.end(); }

    Entry& entry(const World& world, Node node) {
        if (entries_[node].cost == 0) work_out(*world.level, node);
        return entries_[node];
    }
    Node beside(Node node, Direction way, unsigned plane) const {
        return (node & ~1) + strides_[way] + static_cast<int>(plane);
    }
    void work_out(const Level& level, Node node);
    int present_cost(const World& world, Node node) const;
    int fixture_cost(const World& world, const Fixture& fixture) const;

    bool is_large_;
    int column_bits_;
    EnumArray<Direction, int> strides_;
    std::vector<Entry> entries_;
    std::size_t next_patch_ = 0;
    std::vector<Link> links_;
    Means means_;
    bool has_met_cracked_wall_ = false;
    std::uint64_t stock_ = 0; // A hash of all that take_stock() looks at.
};

} // namespace two_swords
