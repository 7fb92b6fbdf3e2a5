#include "walks.hpp"

#include <two_swords/world/tower/floor.hpp>

namespace two_swords {

Walks walks_from(const Level& level, Spot start) {
    std::map<Spot, const FloorObject*> fixtures;
    if (level.machinery)
        for (const FloorObject& object : level.machinery->objects)
            fixtures[object.spot] = &object;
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
        for (Direction way : every<Direction>()) {
            const auto next = walk_from(level, spot, way);
            const auto ahead = next ? fixtures.find(*next) : fixtures.end();
            if (ahead == fixtures.end() || ahead->second->need != Need::one_way || ahead->second->facing == way)
                go_to(next);
        }
        if (const auto pad = fixtures.find(spot); pad != fixtures.end() && pad->second->to)
            go_to(level.machinery->objects[*pad->second->to].spot);
        go_to(ride_from(level, spot));
    }
    return walks;
}

} // namespace two_swords
