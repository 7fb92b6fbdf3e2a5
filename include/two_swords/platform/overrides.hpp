// A file in the data folder may stand in for an installed one, but can never stop the game: if it cannot be used, the
// installed one is, and the player is told. Whatever reads an asset does so through load_overridable().
#pragma once

#include <two_swords/platform/folders.hpp>
#include <two_swords/text/error.hpp>

#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace two_swords {

// What the player has yet to be told. Any thread may use it.
class RefusedOverrides {
public:
    // Returns false, and adds nothing, if something has been said of that file already.
    bool add(const std::filesystem::path& file, std::string message);
    std::vector<std::string> take_messages();

private:
    std::mutex mutex_;
    std::set<std::filesystem::path> files_;
    std::vector<std::string> messages_;
};

// Warns on standard error, and in the game if there is one, that an installed file is used because of this error.
void refuse_override(const Folders& folders, const FileError& error);

// Gives load(folders), or if that throws FileError, what `load` makes of the installed files alone. Only a fault in
// those is thrown on.
template <typename Load>
auto load_overridable(const Folders& folders, Load load) {
    try {
        return load(folders);
    } catch (const FileError& error) {
        auto installed = load(folders.installed_only());
        refuse_override(folders, error);
        return installed;
    }
}

// The same for one file, such as "assets/icon.png", whose path `load` is given.
template <typename Load>
auto load_overridable(const Folders& folders, const std::filesystem::path& relative, Load load) {
    return load_overridable(folders, [&](const Folders& from) { return load(from.find(relative)); });
}

} // namespace two_swords
