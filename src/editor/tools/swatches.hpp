// What the palette offers to paint and to place, and where each is on it.
#pragma once

#include <two_swords/authoring/draft.hpp>

namespace two_swords::editor {

// A tile of the game's, an object with the properties that it starts with, or a tile of the author's own.
using Swatch = std::variant<TileType, DraftObject, TileNumber>;

struct PaletteEntry {
    Swatch swatch;
    Rect area;
};

struct Palette {
    std::vector<std::pair<std::string, Point>> headings;
    std::vector<PaletteEntry> entries;

    const PaletteEntry* entry_at(Point at) const;
};

// The first page is the game's, on which a floor of the Tower has its objects too. The author's tilesets follow.
int count_palette_pages(const Draft& draft);
Palette palette_for(const Draft& draft, int page = 0);

// Whether `swatch` is that entry, or an object taken from the map that has at least its properties.
bool is_kind_of(const Swatch& swatch, const Swatch& entry);

// "tall_grass" becomes "Tall grass".
std::string in_words(std::string_view name);
std::string label_of(const Swatch& swatch, Plane plane);
std::string_view help_on(const Swatch& swatch);

} // namespace two_swords::editor
