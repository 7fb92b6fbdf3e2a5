#include "compass.hpp"

#include <algorithm>
#include <limits>

namespace two_swords {
namespace {

constexpr int compass_work_a_tick = 2048;
constexpr int widest_front = 1 << 16;

} // namespace

Compass::Compass(const Chart& chart)
    : heights_(chart.size()), front_{static_cast<unsigned>(std::min(chart.size(), widest_front))} {}

// From far away, it hardly matters that the destination has moved a little.
bool Compass::is_stale(const Chart& chart, Node from, Node to) const {
    if (to == destination_) return false;
    if (!covers(from)) return front_.empty();
    const int moved = steps_between(chart.spot_at(to).cell, chart.spot_at(destination_).cell);
    return moved + 2 >= static_cast<int>(peak_ - heights_[from]) / 2;
}

void Compass::restart(Node to) {
    if (peak_ > std::numeric_limits<std::uint32_t>::max() - slope_height) {
        std::ranges::fill(heights_, 0);
        peak_ = 0;
        errand_floor_ = 0;
    }
    peak_ += slope_height;
    destination_ = to;
    heights_[to] = peak_;
    front_.clear();
    front_.push(to, 1);
}

void Compass::seek(const World& world, Chart& chart, Node from, Node to, int errand) {
    if (errand != errand_) {
        errand_ = errand;
        errand_floor_ = peak_;
        restart(to);
    } else if (is_stale(chart, from, to)) {
        restart(to);
    }
    for (int work = 0; work < compass_work_a_tick && !covers(from) && !front_.empty(); ++work) {
        const auto node = front_.advance();
        if (!node) continue;
        const std::uint32_t below = heights_[*node] - (*node == destination_ ? 1 : chart.cost(world, *node));
        chart.for_each_entrance(world, *node, [&](Node entrance) {
            if (covers(entrance) || front_.full()) return;
            const int cost = chart.cost(world, entrance);
            if (cost == impassable) return;
            heights_[entrance] = below;
            front_.push(entrance, cost);
        });
    }
}

} // namespace two_swords
