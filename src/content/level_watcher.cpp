#include <two_swords/content/level_watcher.hpp>

#include <two_swords/content/pack.hpp>

#include <utility>

namespace two_swords {

LevelWatcher::LevelWatcher(std::filesystem::path file, Folders folders)
    : file_{std::move(file)}, folders_{std::move(folders)} {
    std::error_code ignored;
    in_pack_ = is_regular_file(file_.parent_path(), ignored);
    watcher_.watch(in_pack_ ? file_.parent_path() : file_);
    if (!in_pack_) read(); // To learn what else it uses.
}

std::optional<Level> LevelWatcher::poll() {
    if (!watcher_.has_changed()) return std::nullopt;
    LevelReading reading = read();
    reading.problems.throw_if_errors();
    return std::move(reading.level);
}

LevelReading LevelWatcher::read() {
    if (in_pack_) return read_level(level_in_pack(file_), folders_);
    LevelReading reading = read_level({file_}, folders_);
    // A file that could not be read is not listed, and its mending must be noticed too.
    used_.merge(reading.files());
    watcher_.watch(file_, used_);
    return reading;
}

} // namespace two_swords
