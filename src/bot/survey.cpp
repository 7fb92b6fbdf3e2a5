#include "survey.hpp"

#include <algorithm>

namespace two_swords {

void Survey::begin(Spot origin) {
    origin_ = origin;
    squares_ = {};
    reaches_.clear();
}

Mark& Survey::mark(Spot spot) {
    return in_range(spot) ? squares_[index(spot)].mark : discarded_;
}

const Reach* Survey::find(Spot spot) const {
    const int reach = in_range(spot) ? squares_[index(spot)].reach : 0;
    return reach == 0 ? nullptr : &reaches_[reach - 1];
}

inline void Survey::try_step(const World& world, Chart& chart, const Reach& from, Direction way) {
    const Node node = chart.step(world, from.node, way);
    if (node < 0) return;
    const Spot spot = chart.spot_at(node);
    Square& square = squares_[index(spot)];
    if (square.reach != 0 || from.steps < square.mark.shut_for) return;
    const int ground = chart.cost(world, node);
    if (ground == impassable) return;

    const int cost = ground + square.mark.toll;
    // Filled in where it lies, since making it elsewhere and copying it takes a third of the search's time.
    Reach& reach = *reaches_.add({});
    reach.spot = spot;
    reach.node = node;
    reach.cost = from.cost + cost;
    reach.steps = from.steps + 1;
    reach.first = from.steps == 0 ? way : from.first;
    reach.last = way;
    reach.obstructed = ground > 1;
    square.reach = static_cast<std::int16_t>(reaches_.size());
    if (!square.mark.solid && from.steps + 1 < range) front_.push(reaches_.size() - 1, cost);
}

void Survey::explore(const World& world, Chart& chart, Direction heading, bool right_handed, int count) {
    const Direction aside = right_handed ? across(heading) : opposite(across(heading));
    const std::array ways{heading, aside, opposite(aside), opposite(heading)};
    const int limit = std::min(count, most_reaches - static_cast<int>(ways.size()));
    reaches_.add({origin_, chart.node_of(origin_), 0, 0, heading, heading});
    squares_[index(origin_)].reach = 1;
    front_.clear();
    front_.push(0, 1);
    while (!front_.empty() && reaches_.size() < limit)
        if (const auto next = front_.advance())
            for (Direction way : ways)
                try_step(world, chart, reaches_[*next], way);
}

int Survey::room_beyond(const World& world, Chart& chart, Node from, Direction way, int enough) const {
    struct Found {
        Node node = 0;
        int steps = 0;
    };
    Pool<Found, 32> found;
    const auto enter = [&](Node node, int steps) {
        if (node < 0 || node == from || steps < marked(chart.spot_at(node)).shut_for) return;
        if (std::ranges::find(found, node, &Found::node) == found.end() && chart.cost(world, node) != impassable)
            found.add({node, steps + 1});
    };
    enter(chart.step(world, from, way), 0);
    for (int next = 0; next < found.size() && found.size() < enough; ++next) {
        if (chart.leads_on(world, found[next].node)) return enough;
        for (Direction onward : every<Direction>())
            enter(chart.step(world, found[next].node, onward), found[next].steps);
    }
    return std::min(found.size(), enough);
}

} // namespace two_swords
