// Drafts for tests, and what the game makes of them once saved.
#pragma once

#include "support/files.hpp"
#include "support/maps.hpp"

#include <two_swords/authoring/draft_file.hpp>

namespace two_swords {

inline Draft draft_from(std::string text) {
    return read_draft(LevelSource::in_memory("test.tmx", std::move(text)), shipped_folders());
}

inline Draft draft_from(const TestMap& map) {
    return draft_from(map.text());
}

inline std::string saved_text(const Draft& draft) {
    return draft_to_text(draft, "test.tmx", shipped_folders());
}

// In the symbols of TestMap, with '?' for a feature.
inline std::vector<std::string> saved_rows(const Draft& draft, Plane plane = Plane::lower) {
    const LevelReading reading = read_map_text(saved_text(draft));
    const Level& level = reading.level;
    std::vector<std::string> rows(level.height);
    for_each_cell(Rect{0, 0, level.width, level.height}, [&](Cell cell) {
        const Tile& tile = level.tile(cell);
        char symbol = " .:#~S=o"[index_of(tile.terrain[plane])];
        if (tile.scenery[plane] != Scenery::none) symbol = " br,tT"[index_of(tile.scenery[plane])];
        if (tile.feature[plane] != Feature::none) symbol = '?';
        if (std::ranges::count(level.springs, Spot{cell, plane}) > 0) symbol = 'F';
        for (Participant who : all_participants)
            if (reading.spawns[who] && reading.spawns[who]->spot == Spot{cell, plane}) symbol = name_of(who).back();
        rows[cell.y] += symbol;
    });
    return rows;
}

using DrawnRows = std::vector<std::string>;

} // namespace two_swords
