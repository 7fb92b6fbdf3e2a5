// The checks that look at a level once it has been read. Each notes what it finds in the reading's problems.
#pragma once

#include "walks.hpp"

#include <two_swords/authoring/checker.hpp>

namespace two_swords {

// Bridges, stairs and tubes.
void check_structures(LevelReading& reading);

// Who can get where, and how soon.
void check_routes(LevelReading& reading);

// What a floor's objects wait for. Returns which of its flags have to come from other floors.
std::vector<bool> check_references(LevelReading& reading, const LevelSource& source, const Folders& folders,
                                   KnownFlags& known);

// A floor's keys, locks and exits.
void check_floor_routes(LevelReading& reading, std::vector<bool> flags_from_elsewhere);

void warn_of_tile(LevelReading& reading, Spot spot, std::string what, std::string advice);

// Calls visit(cells) for each side-by-side group of the cells that `belongs` holds for, so that a mistake many cells
// wide is told once. The first of `cells` is the first in reading order.
template <typename Belongs, typename Visit>
void for_each_region(const Level& level, Belongs belongs, Visit visit) {
    SpotGrid<std::uint8_t> seen{level};
    std::vector<Cell> cells;
    const auto take = [&](Cell cell) {
        if (!level.contains(cell) || seen[{cell}] != 0 || !belongs(cell)) return;
        seen[{cell}] = 1;
        cells.push_back(cell);
    };
    for_each_cell(level.area(), [&](Cell start) {
        cells.clear();
        take(start);
        for (std::size_t i = 0; i < cells.size(); ++i) // NOLINT(modernize-loop-convert): it grows as it is walked.
            for (Direction way : every<Direction>())
                take(next_to(cells[i], way));
        if (!cells.empty()) visit(cells);
    });
}

void check_fights(LevelReading& reading);
void check_speech(LevelReading& reading);

} // namespace two_swords
