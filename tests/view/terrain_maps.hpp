// Levels for the terrain tests, typed a character to a cell or thrown together at random.
#pragma once

#include "support/files.hpp"

#include <two_swords/core/random.hpp>
#include <two_swords/view/terrain_painter.hpp>

#include <initializer_list>
#include <map>
#include <string_view>

namespace two_swords {

inline const std::map<char, EnumArray<Plane, Terrain>> terrain_legend{
    {'.', layered(Terrain::floor, Terrain::air)},   {':', layered(Terrain::path, Terrain::air)},
    {'#', layered(Terrain::wall, Terrain::air)},    {'~', layered(Terrain::water, Terrain::air)},
    {'S', layered(Terrain::stairs, Terrain::air)},  {'T', layered(Terrain::tube, Terrain::air)},
    {'_', layered(Terrain::bridge, Terrain::air)},  {'^', layered(Terrain::floor, Terrain::floor)},
    {';', layered(Terrain::floor, Terrain::path)},  {'=', layered(Terrain::floor, Terrain::bridge)},
    {'U', layered(Terrain::tube, Terrain::floor)},  {'W', layered(Terrain::floor, Terrain::wall)},
    {'o', layered(Terrain::floor, Terrain::water)}, {'w', layered(Terrain::water, Terrain::bridge)}};

inline Level terrain_map(Theme theme, std::initializer_list<std::string_view> rows) {
    Level level = Level::blank(static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()));
    level.theme = theme;
    auto tile = level.tiles.begin();
    for (std::string_view row : rows)
        for (char cell : row)
            (tile++)->terrain = terrain_legend.at(cell);
    finish(level);
    return level;
}

// Small blocks of every kind of terrain, laid over one another.
inline Level jumbled_map(Theme theme, std::uint64_t seed, int side) {
    Level level = Level::blank(side, side);
    level.theme = theme;
    const auto roll = [&](auto count) { return static_cast<int>((seed = mix(seed + 1)) % count); };
    for (int block = 0; block < side * side / 4; ++block) {
        const auto terrain = std::next(terrain_legend.begin(), roll(terrain_legend.size()))->second;
        const Rect cells = intersection({roll(side), roll(side), 1 + roll(4), 1 + roll(4)}, {0, 0, side, side});
        for (int y = cells.y; y < cells.bottom(); ++y)
            for (int x = cells.x; x < cells.right(); ++x)
                level.edit({x, y}).terrain = terrain;
    }
    finish(level);
    return level;
}

inline const TerrainArt& shipped_terrain(Theme theme) {
    static EnumArray<Theme, std::shared_ptr<const TerrainArt>> loaded;
    if (!loaded[theme]) loaded[theme] = load_terrain_art(shipped_folders(), theme);
    return *loaded[theme];
}

// The layers of an area, one over another.
inline Image render_terrain(const Level& level, Rect area) {
    TerrainLayers layers =
        paint_still_terrain(level, shipped_terrain(level.theme), area, own_tiles_of(level, shipped_folders()));
    Image picture = std::move(layers.below.front());
    for (const Image* layer : {&layers.above, &layers.top})
        blit(picture, {}, *layer, layer->bounds());
    return picture;
}

inline Image cropped(const Image& image, Rect part) {
    Image piece{part.w, part.h};
    blit(piece, {}, image, part);
    return piece;
}

} // namespace two_swords
