#include "walks.hpp"

namespace two_swords {

Walks walks_from(const Level& level, Spot start) {
    Walks walks{level};
    walks[start] = 0;
    std::vector<Spot> queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i)
        for (Direction way : every<Direction>())
            if (const auto next = walk_from(level, queue[i], way); next && !walks[*next]) {
                walks[*next] = *walks[queue[i]] + 1;
                queue.push_back(*next);
            }
    return walks;
}

} // namespace two_swords
