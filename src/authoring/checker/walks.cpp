#include "walks.hpp"

namespace two_swords {

Walks walks_from(const Level& level, Spot start) {
    Walks walks{level};
    walks[start] = 0;
    std::vector<Spot> queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i) { // NOLINT(modernize-loop-convert): it grows as it is walked.
        const Spot spot = queue[i];
        const auto go_to = [&](std::optional<Spot> next) {
            if (!next || walks[*next]) return;
            walks[*next] = *walks[spot] + 1;
            queue.push_back(*next);
        };
        for (Direction way : every<Direction>())
            go_to(walk_from(level, spot, way));
        go_to(ride_from(level, spot));
    }
    return walks;
}

} // namespace two_swords
