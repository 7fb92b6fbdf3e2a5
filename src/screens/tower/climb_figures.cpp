#include "climb_figures.hpp"

#include <two_swords/ui/phrases.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

// A room with no ground to stand on only fills out the map.
bool is_real_room(const Level& level, Cell room) {
    const Rect cells = level.floor->cells_of(room);
    for (int y = cells.y; y < cells.bottom(); ++y)
        for (int x = cells.x; x < cells.right(); ++x)
            if (level.tile({x, y}).has_footing(Plane::lower) || level.tile({x, y}).has_footing(Plane::upper))
                return true;
    return false;
}

std::function<std::string(int)> out_of(int all) {
    return [all](int some) { return fmt::format("{} of {}", some, all); };
}

TallyLine rooms_line(const World& world) {
    const Cell count = count_rooms(*world.level);
    int rooms = 0;
    int seen = 0;
    for (int place = 0; place < count.x * count.y; ++place) {
        const Cell room{place % count.x, place / count.x};
        rooms += is_real_room(*world.level, room) ? 1 : 0;
        seen += has_visited(world, room) ? 1 : 0;
    }
    return {"ui/icon_map", "Rooms seen", seen, out_of(rooms)};
}

} // namespace

std::string with_commas(int number) {
    std::string digits = std::to_string(number);
    for (auto place = std::ssize(digits) - 3; place > (number < 0 ? 1 : 0); place -= 3)
        digits.insert(static_cast<std::size_t>(place), ",");
    return digits;
}

std::string counted_lives(int lives) {
    return fmt::format("{} {}", lives, lives == 1 ? "life" : "lives");
}

TallyLine time_line(std::string label, Ticks time) {
    return {"ui/icon_hourglass", std::move(label), time, clock_time};
}

std::vector<TallyLine> tally_floor(const World& world, const Carried& brought) {
    const std::vector<FloorObject>& objects = floor_of(world).objects;
    int chests = 0;
    int opened = 0;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (objects[index].kind != ObjectKind::chest) continue;
        ++chests;
        opened += world.tower.done[index] ? 1 : 0;
    }
    std::vector<TallyLine> lines{world.winner() ? time_line("Time to spare", world.phase_left)
                                                : time_line("Time", world.tick),
                                 rooms_line(world)};
    if (chests > 0) lines.push_back({"ui/icon_purse", "Chests opened", opened, out_of(chests)});
    lines.push_back({"tower_icons/experience", "Experience", world.tower.experience});
    lines.push_back({"tower_icons/score",
                     fmt::format("Score, up by {}", with_commas(world.tower.score - brought.score)),
                     world.tower.score});
    return lines;
}

std::string how_it_was_lost(const World& world) {
    return fmt::format("{} on floor {}.", world.hero(Participant::one).fallen() ? "You fell" : "The clock ran out",
                       floor_of(world).number);
}

} // namespace two_swords
