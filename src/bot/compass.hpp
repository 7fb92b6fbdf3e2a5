// The long way to somewhere, over both planes. A search spreads out from the destination, a bounded amount each tick,
// until it reaches the walker, and leaves behind a slope to climb. When the destination moves, a new search raises a
// higher slope over the old one, which still leads roughly the right way in the meantime.
#pragma once

#include "chart.hpp"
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
    bool cut_off(Node from) const { return front_.empty() && !covers(from); }

private:
    // No way is longer than this.
    static constexpr std::uint32_t slope_height = 1U << 23U;

    bool covers(Node node) const { return heights_[node] > peak_ - slope_height; }
    bool is_stale(const Chart& chart, Node from, Node to) const;
    void restart(Node to);

    std::vector<std::uint32_t> heights_;
    Wavefront front_;
    std::uint32_t peak_ = slope_height;
    std::uint32_t errand_floor_ = 0;
    Node destination_ = 0;
    std::optional<int> errand_;
};

} // namespace two_swords
