#include <two_swords/authoring/bundling.hpp>

#include "pack_layout.hpp"

#include <two_swords/authoring/file_names.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/platform/safe_write.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

bool is_anything_at(const std::filesystem::path& place) {
    std::error_code ignored;
    return exists(symlink_status(place, ignored));
}

// A link on the way could lead anywhere.
void require_free(const std::filesystem::path& folder, const std::filesystem::path& name, const FileSet& files) {
    std::error_code ignored;
    if (is_anything_at(folder / name))
        throw FileError{folder / name, 0, "this is there already, and so nothing was written; choose an empty folder"};
    for (std::filesystem::path above = name.parent_path(); !above.empty(); above = above.parent_path())
        if (files.contains(above.generic_string()) ||
            (is_anything_at(folder / above) && !is_directory(symlink_status(folder / above, ignored))))
            throw FileError{folder / above, 0,
                            "this is a link or a file where a folder is needed, and so nothing was written"};
}

void write_new_files(const FileSet& files, const std::filesystem::path& folder) {
    for (const auto& [name, bytes] : files)
        require_free(folder, name, files);
    for (const auto& [name, bytes] : files)
        write_file(folder / name, *bytes);
}

// A name that a shipped level has would hide that.
std::filesystem::path put_among_levels(const std::filesystem::path& name, const std::string& bytes,
                                       const Folders& folders) {
    std::filesystem::path file = folders.data / "levels" / name;
    for (int count = 2; is_anything_at(file) || is_anything_at(folders.installed / "levels" / file.filename());
         ++count) {
        if (std::error_code ignored; is_regular_file(file, ignored) && read_file(file) == bytes) return file;
        file.replace_filename(fmt::format("{}-{}{}", name.stem().string(), count, name.extension().string()));
    }
    write_file(file, bytes);
    return file;
}

} // namespace

LevelSource gathered(LevelSource source, const Folders& folders) {
    source.bytes = source.read();
    source.packed = shared_files(read_level(source, folders).files());
    return source;
}

Pack open_pack(const std::filesystem::path& file, const Folders& folders) {
    Pack pack = load_pack(file);
    FileSet unused = pack.files ? *pack.files : FileSet{};
    unused.erase(std::string{pack_index});
    for (LevelSource& level : pack.levels) {
        level = gathered(level, folders);
        unused.erase(level.file.filename().string());
        for (const auto& [name, bytes] : *level.packed)
            unused.erase(name);
    }
    pack.files = shared_files(std::move(unused));
    return pack;
}

void update_pack(Pack& pack, LevelSource level) {
    const auto refresh = [&](SharedFiles& old) {
        FileSet files = old ? *old : FileSet{};
        for (auto& [name, bytes] : files)
            if (const SharedBytes newer = stays_within(name) ? level.find(name) : nullptr) bytes = newer;
        old = shared_files(std::move(files));
    };
    refresh(pack.files);
    for (LevelSource& other : pack.levels)
        refresh(other.packed);
    const auto old =
        std::ranges::find(pack.levels, level.file.stem(), [](const LevelSource& each) { return each.file.stem(); });
    (old == pack.levels.end() ? pack.levels.emplace_back() : *old) = std::move(level);
}

bool check_as_pack(const std::vector<LevelSource>& levels, const Folders& folders, const ImageSizer& size_image,
                   const CheckSeen& seen) {
    KnownFlags known{.of_new_pack = flags_set_in(levels, folders, true)};
    bool all_pass = true;
    for (const LevelSource& level : levels) {
        const LevelCheck check = check_level(level, folders, size_image, &known);
        all_pass = all_pass && check.passes();
        seen(level, check);
    }
    return all_pass;
}

std::string pack_to_bytes(const Pack& pack, const std::filesystem::path& file) {
    check_pack_levels(pack, file);
    return zipped_pack(lay_out(pack), file);
}

void write_pack(const Pack& pack, const std::filesystem::path& file) {
    write_file(file, pack_to_bytes(pack, file));
}

int unpack(const Pack& pack, const std::filesystem::path& folder) {
    const FileSet files = lay_out(pack);
    write_new_files(files, folder);
    return static_cast<int>(files.size());
}

void write_with_files(const LevelSource& level, const std::filesystem::path& file) {
    for (int count = 1;; ++count) {
        const std::string folder =
            fmt::format("{}-files{}", file.stem().string(), count == 1 ? "" : fmt::format("-{}", count));
        if (is_anything_at(file.parent_path() / folder)) continue;
        FileSet files = lay_out(level, file.filename(), folder);
        const SharedBytes map = files.extract(file.filename().generic_string()).mapped();
        write_new_files(files, file.parent_path());
        return write_file(file, *map);
    }
}

std::filesystem::path install_pack(std::string_view title, const std::string& bytes, const Folders& folders) {
    const std::string stem = stem_for(title);
    return put_among_levels((stem.empty() ? "level" : stem) + ".pack", bytes, folders);
}

LevelParcel parcel_of(const std::filesystem::path& file, const Folders& folders) {
    const std::filesystem::path name =
        file.filename().string().starts_with('.') ? "level" + file.filename().string() : file.filename().string();
    if (is_pack(file)) return {name.string(), read_file(file)};

    const LevelSource map = gathered({file}, folders);
    const Level level = read_level(map, folders).level;
    const auto is_the_games = [&](const auto& used) {
        const auto shipped = shipped_name(used.first);
        return shipped && is_anything_at(folders.installed / "levels" / *shipped);
    };
    // A floor is listed only as a tower, and so only in a pack.
    if (!level.floor && std::ranges::all_of(*map.packed, is_the_games)) return {name.string(), *map.bytes};
    return {name.stem().string() + ".pack", zipped_pack(lay_out({level.name, level.author, {map}}), file)};
}

std::filesystem::path install_levels(const std::filesystem::path& file, const Folders& folders) {
    for (const LevelSource& level : levels_in(file))
        load_level(level, folders);
    if (std::error_code ignored; equivalent(full_path_of(file).parent_path(), folders.data / "levels", ignored))
        return file;
    const LevelParcel parcel = parcel_of(file, folders);
    return put_among_levels(parcel.name, parcel.bytes, folders);
}

std::filesystem::path copy_among_levels(const std::filesystem::path& file, const Folders& folders) {
    FileSet files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{file.parent_path(), ignored})
        files[entry.path().filename().string()] = std::make_shared<const std::string>(read_file(entry.path()));
    if (files.size() <= 1) return put_among_levels(file.filename(), read_file(file), folders);

    std::filesystem::path folder = folders.data / "levels" / file.stem();
    for (int count = 2; is_anything_at(folder); ++count)
        folder.replace_filename(fmt::format("{}-{}", file.stem().string(), count));
    write_new_files(files, folder);
    return folder / file.filename();
}

} // namespace two_swords
