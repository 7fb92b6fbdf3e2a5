// Tiled maps of small Tower floors for tests, drawn as text.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace two_swords {

struct SketchedObject {
    std::string type;
    std::vector<std::pair<std::string, std::string>> properties;
    std::string name;
};

// The rows are as in TestMap. Besides, K is a key, D a locked door, E the exit, P a save point, and any symbol in the
// legend is that object; each stands on floor. The whole map is one room, unless it is given a room_width.
struct SketchedFloor {
    std::vector<std::string> rows;
    std::map<char, SketchedObject> legend;
    std::map<std::string, std::string> properties;
    std::vector<std::string> upper;

    // Rows of wall are added below, as far as the least height of a room.
    std::string text() const;
    // The same drawing as an arena, which has no rooms.
    std::string arena_text() const;
};

} // namespace two_swords
