#include "terrain_art.hpp"

#include <two_swords/platform/overrides.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

// Checks the shape of each piece, since the painter reads their pixels directly.
class TerrainSheetReader {
public:
    TerrainSheetReader(const Folders& folders, Theme theme, const Skin& skin)
        : name_{fmt::format("{}_terrain", name_of(theme))},
          file_{folders.find(fmt::format("assets/sprites/{}.xml", name_))}, library_{folders} {
        library_.learn(skin);
        name_ = skinned_sheet(name_, skin.mark());
    }

    SpriteLibrary take_library() { return std::move(library_); }

    Sprite piece(std::string_view name) { return library_.get(fmt::format("{}/{}", name_, name)); }

    Sprite corner_tiles(std::string_view name, int height = tile_size) {
        const Sprite sprite = piece(name);
        if (sprite.first.w != corner_choices * tile_size || sprite.first.h % height != 0)
            throw FileError{file_, 0,
                            fmt::format("'{}' must be {} pixels wide, and a multiple of {} high", name,
                                        corner_choices * tile_size, height)};
        return sprite;
    }

    Sprite face(std::string_view name) { return corner_tiles(name, tile_size + plateau_rise); }

    SurfaceArt surface(const std::string& name) {
        return {piece(name + "_fill"), corner_tiles(name + "_shape"), corner_tiles(name + "_edge")};
    }

    EnumArray<Direction, Sprite> each_way(std::string_view name) {
        EnumArray<Direction, Sprite> sprites;
        for (Direction way : every<Direction>())
            sprites[way] = piece(fmt::format("{}_{}", name, name_of(way)));
        return sprites;
    }

private:
    std::string name_;
    std::filesystem::path file_;
    SpriteLibrary library_;
};

std::shared_ptr<const TerrainArt> read_terrain_art(const Folders& folders, Theme theme, const Skin& skin) {
    TerrainSheetReader read{folders, theme, skin};
    TerrainArt art{
        .floor = read.piece("floor_fill"),
        .floor_decal = read.piece("floor_decal"),
        .path = read.surface("path"),
        .water = read.surface("water"),
        .deep = read.surface("deep"),
        .water_decal = read.piece("water_decal"),
        .shadow = read.corner_tiles("shadow"),
        .plateau = read.surface("plateau"),
        .plateau_path = read.surface("plateau_path"),
        .plateau_face = read.face("plateau_face"),
        .plateau_decal = read.piece("plateau_decal"),
        .wall = {read.surface("wall"), read.face("wall_face"), read.piece("wall_single"), read.piece("wall_small"),
                 read.piece("wall_large"), read.piece("wall_deep")},
        .stairs = read.each_way("stairs"),
        .steps_north = read.piece("steps_north"),
        .steps_east = read.piece("steps_east"),
        .bridge = {read.piece("bridge_east"), read.piece("bridge_north"), read.piece("bridge_rail_north"),
                   read.piece("bridge_rail_south"), read.piece("bridge_rail_side"), read.piece("bridge_post"),
                   read.piece("bridge_pier")},
        .tube = {read.piece("tube_east"), read.piece("tube_north"), read.piece("tube_joint"), read.piece("tube_vent"),
                 read.each_way("tube_end"), read.each_way("tunnel")},
        .library = read.take_library(),
    };
    return std::make_shared<const TerrainArt>(std::move(art));
}

} // namespace

std::shared_ptr<const TerrainArt> load_terrain_art(const Folders& folders, Theme theme, const Skin& skin) {
    return load_overridable(folders, [&](const Folders& from) { return read_terrain_art(from, theme, skin); });
}

} // namespace two_swords
