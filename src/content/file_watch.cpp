#include <two_swords/content/file_watch.hpp>

#include <two_swords/platform/platform.hpp>

#include <utility>

namespace two_swords {

void FileWatch::watch(const std::filesystem::path& map, const FileSet& used) {
    const auto before = std::exchange(files_, {});
    const auto add = [&](const std::filesystem::path& file) {
        const FileStamp now = FileStamp::of(file);
        files_[file] = before.contains(file) ? before.at(file) : Watched{now, now};
    };
    add(map);
    for (const auto& [name, bytes] : used)
        add(map.parent_path() / name);
}

bool FileWatch::has_changed() {
    bool is_still = true;
    bool is_new = false;
    for (auto& [file, watched] : files_) {
        const FileStamp now = FileStamp::of(file);
        is_still = std::exchange(watched.last_seen, now) == now && is_still;
        is_new = is_new || now != watched.told;
    }
    if (!is_still || !is_new) return false;
    for (auto& [file, watched] : files_)
        watched.told = watched.last_seen;
    return true;
}

FileStamp FileStamp::of(const std::filesystem::path& file) {
    std::error_code missing;
    return {written_at(file), file_size(file, missing)};
}

} // namespace two_swords
