// The long way to somewhere, over both planes. A search spreads out from the destination, a bounded amount each tick,
// until it reaches the walker, and leaves behind a slope to climb. When the destination moves, a new search raises a
// higher slope over the old one, which still leads roughly the right way in the meantime.
//
// On an ordinary map the search floods, which finds the shortest way. On a large one it homes in on the walker, so that
// it costs by the length of the way and not by the area around it.
#pragma once

#include "chart.hpp"
#include "shortlist.hpp"
#include "wavefront.hpp"

namespace two_swords {

class Compass {
public:
    explicit Compass(const Chart& chart);

    // Call on each tick that it is needed. A new `errand` means that the old slope leads somewhere else entirely.
    void seek(const World& world, Chart& chart, Node from, Node to, int errand);

    // Greater nearer the destination, by one a step. 0 where the way is not known.
    std::int64_t height(Node node) const { return heights_[node] > errand_floor_ ? heights_[node] : 0; }

    // Whether the search has run out without reaching that node.
    bool cut_off(Node from) const { return has_run_out() && !covers(from); }

    // How many nodes the latest search has spread from.
    int effort() const { return effort_; }

private:
    // No way is longer than this.
    static constexpr std::uint32_t slope_height = 1U << 23U;

    bool covers(Node node) const { return heights_[node] > peak_ - slope_height; }
    bool is_stale(const Chart& chart, Node from, Node to) const;
    bool has_run_out() const { return front_.empty() && shortlist_.empty(); }
    void restart(const Chart& chart, Node to);
    template <typename Queue>
    void spread(const World& world, Chart& chart, Node node, Queue queue);
    void flood(const World& world, Chart& chart, Node from);
    void keep_on_slope(const World& world, Chart& chart, Node from);
    void home_in(const World& world, Chart& chart, Node from);

    std::vector<std::uint32_t> heights_;
    Wavefront front_;     // For flooding.
    Shortlist shortlist_; // For homing in.
    int effort_ = 0;
    bool has_arrived_ = false;
    std::uint32_t peak_ = slope_height;
    std::uint32_t errand_floor_ = 0;
    Node destination_ = 0;
    std::optional<int> errand_;
};

} // namespace two_swords
