// Where each file goes in a pack. One that is in or under its map's folder keeps its path, if that is free. Any other
// is moved in, and whatever names it is rewritten, so that a pack says nothing of the machine that it was made on.
#pragma once

#include <two_swords/content/pack.hpp>

#include <functional>

namespace two_swords {

// With its pack.xml.
FileSet lay_out(const Pack& pack);

// One map under that name, with all that it uses in that folder.
FileSet lay_out(const LevelSource& level, const std::filesystem::path& name, const std::filesystem::path& folder);

// Whether a path from some folder stays within it.
bool stays_within(const std::filesystem::path& path);

// Given a path as it is written, and the root element of the file that it leads to if that may name files in turn.
using MovePath = std::function<std::string(const std::string& written, std::string_view root_name)>;

// A map, tileset, template or rules file with every path in it moved. It is the same bytes if none has changed, or if
// it cannot be read.
SharedBytes with_paths_moved(const SharedBytes& bytes, std::string_view root_name, const MovePath& move);

} // namespace two_swords
