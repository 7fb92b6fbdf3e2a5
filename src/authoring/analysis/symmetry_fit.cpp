// Which symmetry an arena was meant to have, and where it falls short of that.
#include "findings.hpp"

#include <two_swords/world/tower/floor.hpp>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

constexpr int most_percent_broken = 20; // Of its ground. With more, it was not meant to be symmetric.

// What stands in each cell that has anything, by name and plane.
using Standing = std::map<Cell, std::multiset<std::pair<std::string_view, Plane>>>;

Standing things_in(const Level& level, int heroes) {
    Standing things;
    const auto add = [&](std::string_view name, Spot spot) { things[spot.cell].emplace(name, spot.plane); };
    for (Participant who : std::span{all_participants}.first(heroes))
        add("spawn", level.spawns[who].spot);
    for (const Spot spring : level.springs)
        add("spring", spring);
    for (const PlacedLoot& placed : level.loot)
        add(name_of(placed.loot), placed.spot);
    if (level.machinery)
        for (const FloorObject& object : level.machinery->objects)
            add(name_of(object.kind), object.spot);
    return things;
}

struct Mirror {
    Rect about;
    Reflection reflection;

    Cell of(Cell cell) const {
        return {reflection.flips_x ? about.x + about.right() - 1 - cell.x : cell.x,
                reflection.flips_y ? about.y + about.bottom() - 1 - cell.y : cell.y};
    }
};

bool plays_alike(const Tile& one, const Tile& other, Reflection reflection) {
    const auto underfoot = [](Terrain terrain) { return terrain == Terrain::path ? Terrain::floor : terrain; };
    return std::ranges::all_of(every<Plane>(), [&](Plane plane) {
        const auto slide = slide_direction(one.feature[plane]);
        return underfoot(one.terrain[plane]) == underfoot(other.terrain[plane]) &&
               one.scenery[plane] == other.scenery[plane] &&
               (slide ? slide_direction(other.feature[plane]) == reflection.of(*slide)
                      : one.feature[plane] == other.feature[plane]);
    });
}

// A mirror that leaves each player on their own side says nothing of fairness.
bool swaps_spawns(const Level& level, int heroes, const Mirror& mirror) {
    const Cell image = mirror.of(level.spawns[Participant::one].spot.cell);
    const auto distance = [&](Participant who) {
        const Cell cell = level.spawns[who].spot.cell;
        return std::abs(cell.x - image.x) + std::abs(cell.y - image.y);
    };
    return std::ranges::min(std::span{all_participants}.first(heroes), {}, distance) != Participant::one;
}

std::vector<Cell> cells_unlike(const Level& level, const Standing& things, Rect about, Symmetry symmetry) {
    const auto at = [&](Cell cell) {
        const auto found = things.find(cell);
        return found == things.end() ? Standing::mapped_type{} : found->second;
    };
    std::vector<Cell> cells;
    for_each_cell(level.area(), [&](Cell cell) {
        const auto differs = [&](Reflection reflection) {
            const Cell image = Mirror{about, reflection}.of(cell);
            return !plays_alike(level.tile(cell), level.tile(image), reflection) || at(cell) != at(image);
        };
        if (std::ranges::any_of(reflections_of(symmetry).subspan(1), differs)) cells.push_back(cell);
    });
    return cells;
}

} // namespace

SymmetryFit fit_symmetry(const Level& level, int heroes) {
    const Standing things = things_in(level, heroes);
    SymmetryFit best;
    std::size_t fewest = level.ground.w * level.ground.h * most_percent_broken / 100 + 1;
    for (const Symmetry symmetry : {Symmetry::four_way, Symmetry::left_right, Symmetry::top_bottom, Symmetry::rotated})
        for (const Rect about : {level.area(), level.ground}) {
            const auto swaps = [&](Reflection reflection) { return swaps_spawns(level, heroes, {about, reflection}); };
            if (!std::ranges::all_of(reflections_of(symmetry).subspan(1), swaps)) continue;
            std::vector<Cell> breaks = cells_unlike(level, things, about, symmetry);
            if (breaks.size() >= fewest) continue;
            fewest = breaks.size();
            best = {symmetry, std::move(breaks)};
        }
    return best;
}

} // namespace two_swords
