// Between a Tiled map and the editor's draft of it. What goes through comes out with its layers, tilesets, properties,
// comments and encodings, whether or not they mean anything to the game.
#pragma once

#include <two_swords/authoring/draft.hpp>

namespace two_swords {

// Throws FileError if some of the file cannot be read, since saving would then lose it. A map that is merely not
// playable yet, such as one with no spawns, is fine.
Draft read_draft(const LevelSource& source, const Folders& folders);

// The text to save as `file`. Its paths lead from there, and to a shipped tileset that Tiled can find.
std::string draft_to_text(const Draft& draft, const std::filesystem::path& file, const Folders& folders);

enum class Beginning : std::uint8_t { empty_arena, sample_arena, tower_floor, arena_for_four };
constexpr auto enum_names(Beginning) {
    return name_list("empty_arena", "sample_arena", "tower_floor", "arena_for_four");
}

// A playable map to start from. It has no name, and so goes by that of whichever file it is saved as.
Draft new_draft(Beginning beginning, const std::filesystem::path& file, const Folders& folders);

} // namespace two_swords
