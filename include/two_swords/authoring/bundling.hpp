// Making, changing and taking apart packs, for the command line and for the editor. A pack that is being worked on has
// levels that each bring the files they use, under the paths that they know them by; its own `files` are those that no
// level uses, such as a licence. Everything here throws FileError if a file cannot be read or written.
#pragma once

#include <two_swords/authoring/checker.hpp>
#include <two_swords/content/pack.hpp>

namespace two_swords {

// With its text and every file that it uses, as far as it can be read.
LevelSource gathered(LevelSource source, const Folders& folders);

Pack open_pack(const std::filesystem::path& file, const Folders& folders);

// Puts a gathered level in place of the one with its stem, or else last. Its files take the place of those with the
// same paths, for the other levels too.
void update_pack(Pack& pack, LevelSource level);

// Checks each level as `level check` will once they are in one pack, in this order. Says whether all passed.
using CheckSeen = std::function<void(const LevelSource&, const LevelCheck&)>;
bool check_as_pack(const std::vector<LevelSource>& levels, const Folders& folders, const ImageSizer& size_image,
                   const CheckSeen& seen);

// `file` is only for errors to name.
std::string pack_to_bytes(const Pack& pack, const std::filesystem::path& file);
void write_pack(const Pack& pack, const std::filesystem::path& file);

// Writes only inside the folder, and nothing at all if any of its files is there already. Returns how many it wrote.
int unpack(const Pack& pack, const std::filesystem::path& folder);

// Writes a gathered level as a loose map, with its files in a folder beside it.
void write_with_files(const LevelSource& level, const std::filesystem::path& file);

// A pack or a map as one file that needs no other. A map that has files of its own becomes a pack.
struct LevelParcel {
    std::string name;
    std::string bytes;
};
LevelParcel parcel_of(const std::filesystem::path& file, const Folders& folders);

// Copies a file into the player's levels/ as it is, and returns where it then is. If there are others in its folder
// they all go along, into a new folder there.
std::filesystem::path copy_among_levels(const std::filesystem::path& file, const Folders& folders);

// Copies a pack's or a map's parcel into the player's levels/, under a name that is free, and returns where it then is.
// One that cannot be played is refused.
std::filesystem::path install_levels(const std::filesystem::path& file, const Folders& folders);
// The same for a pack that is in memory, and has been read. Its file is named after `title`.
std::filesystem::path install_pack(std::string_view title, const std::string& bytes, const Folders& folders);

} // namespace two_swords
