// Small Tiled maps for tests, drawn as text.
#pragma once

#include <two_swords/content/level_file.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

// The parts of a map that uses the shipped tileset. In its rows:
//     . floor   : path   # wall   ~ water   S stairs   = bridge   o tube   (space) nothing
//     b bush    r rock   , tall grass   t torch   T lit torch   1 2 spawns   F fairy spring
//     O pit     ^ spikes   % crumbling   A V < > slides   X cracked wall   L lift
// The lower layer's first row is on line 4 of the file, and `extra` starts on a line of its own after the layers.
struct TestMap {
    std::vector<std::string> lower{"1.F.2"};
    std::vector<std::string> upper;
    std::string extra;

    std::string text() const;
};

// For a map's `extra`: the spawns of players 3 and 4.
std::string crowd_spawns(Cell third, Cell fourth);

// A whole map from its size and what is in it, with the shipped tileset first. `body` starts on line 3.
std::string map_text(int width, int height, std::string_view body, std::string_view attributes = "");

std::string properties_text(const std::vector<std::pair<std::string, std::string>>& properties);

// An object that fills one cell.
std::string object_text(std::string_view type, Cell cell,
                        const std::vector<std::pair<std::string, std::string>>& properties = {});

// As much of a PNG as says its size.
std::string png_header(int width, int height);

// As the file "test.tmx".
LevelReading read_map_text(std::string text);

// One to a line.
std::string messages_of(const std::vector<Problem>& problems);

// Whether everything that the rules can see is the same.
bool play_the_same(const Level& a, const Level& b);

} // namespace two_swords
