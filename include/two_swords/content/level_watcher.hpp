// Reads a level again whenever its file changes, or a tileset, picture or template that it uses, or the pack it is in.
#pragma once

#include <two_swords/content/file_watch.hpp>
#include <two_swords/content/level_file.hpp>

#include <optional>

namespace two_swords {

class LevelWatcher {
public:
    // `file` is a LevelSource's.
    LevelWatcher(std::filesystem::path file, Folders folders);

    // The level, if it has changed. Throws FileError, once, if it has changed into something that cannot be played.
    std::optional<Level> poll();

private:
    LevelReading read();

    std::filesystem::path file_;
    Folders folders_;
    bool in_pack_ = false;
    FileSet used_;
    FileWatch watcher_;
};

} // namespace two_swords
