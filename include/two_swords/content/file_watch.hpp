// Notices when a map, or a file that it uses, is changed on disk. It only looks at their times and sizes, so it is
// cheap to ask a few times a second.
#pragma once

#include <two_swords/tiled/level_source.hpp>

#include <cstdint>

namespace two_swords {

// What tells that a file has changed, without reading it.
struct FileStamp {
    std::int64_t time = 0;
    std::uintmax_t size = 0;

    // A missing file has one too.
    static FileStamp of(const std::filesystem::path& file);

    bool operator==(const FileStamp&) const = default;
};

class FileWatch {
public:
    // In place of whatever it watched before. Files that it was already watching keep the changes not yet told of.
    void watch(const std::filesystem::path& map, const FileSet& used = {});

    // True once for each change. It waits until the files are the same twice running, so that one which is still
    // being written is not read.
    bool has_changed();

private:
    struct Watched {
        FileStamp told;
        FileStamp last_seen;
    };

    std::map<std::filesystem::path, Watched> files_;
};

} // namespace two_swords
