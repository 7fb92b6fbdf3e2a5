#include "compass.hpp"

#include <algorithm>
#include <limits>

namespace two_swords {
namespace {

constexpr int flooding_a_tick = 2048;
constexpr int homing_a_tick = 256;
constexpr int widest_front = 1 << 16;

} // namespace

Compass::Compass(const Chart& chart)
    : heights_(chart.size()),
      front_{static_cast<unsigned>(chart.is_large() ? 0 : std::min(chart.size(), widest_front))},
      shortlist_{chart.is_large() ? widest_front : 0} {}

// From far away, it hardly matters that the destination has moved a little.
bool Compass::is_stale(const Chart& chart, Node from, Node to) const {
    if (to == destination_) return false;
    if (!covers(from)) return has_run_out();
    const int moved = steps_between(chart.spot_at(to).cell, chart.spot_at(destination_).cell);
    return moved + 2 >= static_cast<int>(peak_ - heights_[from]) / 2;
}

void Compass::restart(const Chart& chart, Node to) {
    if (peak_ > std::numeric_limits<std::uint32_t>::max() - slope_height) {
        std::ranges::fill(heights_, 0);
        peak_ = 0;
        errand_floor_ = 0;
    }
    peak_ += slope_height;
    destination_ = to;
    heights_[to] = peak_;
    effort_ = 0;
    has_arrived_ = false;
    front_.clear();
    shortlist_.clear();
    chart.is_large() ? shortlist_.push(to, 0) : front_.push(to, 1);
}

// Gives a height to each new node that leads to this one, if `queue` has room for it.
template <typename Queue>
void Compass::spread(const World& world, Chart& chart, Node node, Queue queue) {
    ++effort_;
    const std::uint32_t below = heights_[node] - (node == destination_ ? 1 : chart.cost(world, node));
    chart.for_each_entrance(world, node, [&](Node entrance) {
        if (covers(entrance)) return;
        const int cost = chart.cost(world, entrance);
        if (cost != impassable && queue(entrance, cost, below)) heights_[entrance] = below;
    });
}

void Compass::flood(const World& world, Chart& chart, Node from) {
    const auto queue = [&](Node node, int cost, std::uint32_t) {
        if (front_.full()) return false;
        front_.push(node, cost);
        return true;
    };
    for (int work = 0; work < flooding_a_tick && !covers(from) && !front_.empty(); ++work)
        if (const auto node = front_.advance()) spread(world, chart, *node, queue);
}

// Homing in leaves only a narrow slope. It is carried on under a walker who steps off its edge, and sought afresh by
// one who has strayed further.
void Compass::keep_on_slope(const World& world, Chart& chart, Node from) {
    std::uint32_t highest = 0;
    for (Direction way : every<Direction>())
        if (const Node next = chart.step(world, from, way); next >= 0 && covers(next))
            highest = std::max(highest, heights_[next] - chart.cost(world, next));
    heights_[from] = std::max(heights_[from], highest);
    if (!covers(from)) restart(chart, destination_);
}

void Compass::home_in(const World& world, Chart& chart, Node from) {
    if (has_arrived_ && !covers(from)) keep_on_slope(world, chart, from);
    // What is left of the way counts double, which gives a slightly longer way for far less searching.
    const auto queue = [&, walker = chart.spot_at(from).cell](Node node, int cost, std::uint32_t height) {
        if (shortlist_.full()) return false;
        shortlist_.push(node,
                        static_cast<int>(peak_ - height) + cost + 2 * steps_between(chart.spot_at(node).cell, walker));
        return true;
    };
    for (int work = 0; work < homing_a_tick && !covers(from) && !shortlist_.empty(); ++work)
        spread(world, chart, shortlist_.take_best(), queue);
    has_arrived_ = covers(from);
}

void Compass::seek(const World& world, Chart& chart, Node from, Node to, int errand) {
    if (errand != errand_) {
        errand_ = errand;
        errand_floor_ = peak_;
        restart(chart, to);
    } else if (is_stale(chart, from, to)) {
        restart(chart, to);
    }
    chart.is_large() ? home_in(world, chart, from) : flood(world, chart, from);
}

} // namespace two_swords
