#include "pack_layout.hpp"

#include <two_swords/text/unicode.hpp>
#include <two_swords/tiled/tmx.hpp>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

class PackLayout {
public:
    explicit PackLayout(std::filesystem::path folder = {}) : folder_{std::move(folder)} {}

    FileSet files;

    // Two names that differ only in letter case are one file on some systems.
    bool try_to_put(const std::filesystem::path& place, const SharedBytes& bytes) {
        const std::string name = place.generic_string();
        const auto [taken, is_new] = by_lower_case_.try_emplace(lower_case(name), name);
        if (is_new) files[name] = bytes;
        return taken->second == name && *files[name] == *bytes;
    }

    // Returns where it has gone. `at` gives its bytes for a place, since its own paths depend on that.
    template <typename Bytes>
    std::filesystem::path find_room(const std::filesystem::path& key, Bytes at) {
        std::string plain = printable(as_utf8(key.generic_string()), '_');
        std::ranges::replace(plain, ':', '_');
        const std::filesystem::path name = std::filesystem::path{plain}.filename();
        std::filesystem::path place =
            folder_ / (stays_within(key) ? std::filesystem::path{plain} : shipped_name(key).value_or("files" / name));
        for (int count = 2; !try_to_put(place, at(place)); ++count)
            place = folder_ / ("files-" + std::to_string(count)) / name;
        return place;
    }

    void add_level(const LevelSource& level, const std::filesystem::path& name) {
        uses_ = level.packed ? level.packed : shared_files({});
        placed_.clear();
        files[name.generic_string()] = rewritten(level.bytes, {}, name, "map");
    }

    void reserve(const std::filesystem::path& name) {
        try_to_put(name, std::make_shared<const std::string>("reserved"));
    }

private:
    SharedBytes rewritten(const SharedBytes& bytes, const std::filesystem::path& key,
                          const std::filesystem::path& place, std::string_view root_name) {
        if (root_name.empty()) return bytes;
        return with_paths_moved(bytes, root_name, [&](const std::string& written, std::string_view root_of_target) {
            const std::filesystem::path target = key_reached(key, written);
            if (!uses_->contains(target.generic_string()))
                return stays_within(target) ? written : target.filename().string();
            const std::filesystem::path moved = place_of(target, root_of_target);
            return key_reached(place, written) == moved
                       ? written
                       : moved.lexically_relative(place.parent_path()).generic_string();
        });
    }

    std::filesystem::path place_of(const std::filesystem::path& key, std::string_view root_name) {
        // It is noted before it is placed, in case it names itself.
        const auto [known, is_new] = placed_.try_emplace(key, key.filename());
        if (!is_new) return known->second;
        const SharedBytes& bytes = uses_->at(key.generic_string());
        return known->second = find_room(
                   key, [&](const std::filesystem::path& place) { return rewritten(bytes, key, place, root_name); });
    }

    std::filesystem::path folder_;
    std::map<std::string, std::string> by_lower_case_;
    SharedFiles uses_; // By the level that is being added.
    std::map<std::filesystem::path, std::filesystem::path> placed_;
};

std::filesystem::path name_in_pack(const LevelSource& level) {
    return printable(as_utf8(level.file.filename().string()), '_');
}

} // namespace

bool stays_within(const std::filesystem::path& path) {
    const bool has_drive = path.generic_string().find(":/") == 1;
    return path.empty() || (!path.has_root_path() && !has_drive && *path.begin() != "..");
}

FileSet lay_out(const Pack& pack) {
    PackLayout layout;
    Pack listed{pack.name, pack.author};
    for (const LevelSource& level : pack.levels)
        listed.levels.push_back({name_in_pack(level)});
    layout.try_to_put(pack_index, std::make_shared<const std::string>(index_of_pack(listed)));
    for (const LevelSource& level : pack.levels)
        layout.reserve(name_in_pack(level));
    for (const LevelSource& level : pack.levels)
        layout.add_level(level, name_in_pack(level));
    for (const auto& entry : pack.files ? *pack.files : FileSet{})
        layout.find_room(entry.first, [&](const std::filesystem::path&) { return entry.second; });
    return std::move(layout.files);
}

FileSet lay_out(const LevelSource& level, const std::filesystem::path& name, const std::filesystem::path& folder) {
    PackLayout layout{folder};
    layout.add_level(level, name);
    return std::move(layout.files);
}

} // namespace two_swords
