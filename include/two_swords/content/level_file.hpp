// Reads a level from a Tiled map, by giving its tiles, objects and properties their meaning.
// docs/level-format.md is the reference.
#pragma once

#include <two_swords/tiled/tmx.hpp>
#include <two_swords/world/level.hpp>

#include <vector>

namespace two_swords {

// How the map properties begin that set a number of the rules.
constexpr std::string_view rule_prefix = "rule.";

// Throws FileError at the first error. `folders` is where the installed tileset is found.
Level load_level(const LevelSource& source, const Folders& folders, const ImageSizer& size_image = size_from_header);

// A level as far as it could be read, with what it takes to point at the file when something is wrong with it.
struct LevelReading {
    Level level; // Of no size if nothing could be read.
    TmxMap map;
    FileSet mod_files;        // Its rules, its tune and what they name.
    bool is_mod_lost = false; // Its rules file could not be read, so what that makes is unknown.
    Problems problems;        // Any error here stops the level from being played.

    // An object, or a tile that stands for one.
    struct Marker {
        Spot spot;
        int line = 0;
    };
    PerParticipant<std::optional<Marker>> spawns;
    std::vector<Marker> springs;
    std::vector<Marker> pickups;
    std::vector<Marker> objects; // One for each of Level::objects(), in their order.

    // Every file that it uses.
    FileSet files() const;

    // The line of the tile that says what that spot of the level is.
    int line_of(Spot spot) const;

    // Notes a problem at a spot of the level.
    void report(Severity severity, const Marker& at, std::string what, std::string advice);

    // Notes a problem with the map as a whole.
    void report(Severity severity, std::string what, std::string advice);
};

// Never throws for a bad file. A map whose offsets alone would stop it from being played is read as written.
LevelReading read_level(const LevelSource& source, const Folders& folders,
                        const ImageSizer& size_image = size_from_header);
LevelReading read_level(const LevelSource& source, const Folders& folders, const ImageSizer& size_image,
                        TmxPlacement placement);

// The author's art for a level that was made from this map and then stored, by this version of the game or an earlier
// one. Null if it has none, or the map does not fit.
std::shared_ptr<const TileArt> read_art_of(const Level& stored, const LevelSource& source, const Folders& folders);

// A slide on a flipped tile runs the way that it then points.
Feature as_flipped(Feature feature, TileNumber flips);

} // namespace two_swords
