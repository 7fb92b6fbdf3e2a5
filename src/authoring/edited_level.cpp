#include <two_swords/authoring/edited_level.hpp>

#include <two_swords/authoring/file_names.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

// In the author's own levels/, and not there yet.
std::filesystem::path unused_level_file(const std::string& stem, const Folders& folders) {
    std::error_code ignored;
    std::filesystem::path file = folders.data / "levels" / (stem + ".tmx");
    for (int copy = 2; exists(file, ignored); ++copy)
        file.replace_filename(fmt::format("{}-{}.tmx", stem, copy));
    return file;
}

// A build folder's levels/ is a link to the source tree's, which is not followed, so that those are edited in place.
bool is_installed_level(const std::filesystem::path& file, const Folders& folders) {
    std::error_code ignored;
    const std::filesystem::path real = weakly_canonical(file, ignored);
    return is_within(real, weakly_canonical(folders.installed, ignored) / "levels") &&
           !is_within(real, weakly_canonical(folders.data / "levels", ignored)) && !is_pack(file);
}

} // namespace

EditedLevel::EditedLevel(Draft draft, const std::filesystem::path& file, bool is_named, Folders folders)
    : folders_{std::move(folders)}, document_{std::move(draft)}, file_{full_path_of(file)}, is_named_{is_named},
      recovery_{folders_.data} {}

EditedLevel EditedLevel::begin(Beginning beginning, const Folders& folders, const std::filesystem::path& file) {
    const std::filesystem::path place =
        !file.empty() ? file
                      : unused_level_file(beginning == Beginning::tower_floor ? "my-floor" : "my-arena", folders);
    return {new_draft(beginning, place, folders), place, !file.empty(), folders};
}

EditedLevel EditedLevel::open(const std::filesystem::path& file, const Folders& folders) {
    const LevelSource source = LevelSource::in_memory(file, read_file(file));
    if (is_pack(file))
        throw FileError{file, 0, "this is a pack; edit the maps that it was made from, and bundle them again"};
    EditedLevel level{read_draft(source, folders), file, true, folders};
    level.on_disk_ = source.bytes;
    return level;
}

EditedLevel EditedLevel::open_copy(const LevelSource& source, const Folders& folders) {
    return {read_draft(source, folders), unused_level_file("my-" + source.file.stem().string(), folders), false,
            folders};
}

EditedLevel EditedLevel::recover(const Recovery& recovery, const Folders& folders) {
    EditedLevel level{read_draft(LevelSource::in_memory(recovery.file, recovery.text), folders), recovery.file,
                      recovery.was_named, folders};
    level.document_.mark_unsaved();
    level.recovery_.take_over(recovery);
    // If the file has changed since, it stays unknown here, so that saving over it asks.
    if (const auto there = level.newer_on_disk(); there && fingerprint_of(*there->bytes) == recovery.based_on)
        level.on_disk_ = there->bytes;
    return level;
}

LevelSource EditedLevel::source() const {
    return LevelSource::in_memory(file_, draft_to_text(draft(), file_, folders_));
}

void EditedLevel::save_as(const std::filesystem::path& file) {
    const std::filesystem::path place = full_path_of(file);
    auto text = std::make_shared<const std::string>(draft_to_text(draft(), place, folders_));
    write_file(place, *text);
    file_ = place;
    is_named_ = true;
    on_disk_ = std::move(text);
    document_.mark_saved();
    discard_recovery();
}

std::optional<LevelSource> EditedLevel::newer_on_disk() const {
    std::error_code ignored;
    if (!is_named_ || !is_regular_file(file_, ignored)) return std::nullopt;
    const LevelSource source = LevelSource::in_memory(file_, read_file(file_));
    return on_disk_ && *on_disk_ == *source.bytes ? std::nullopt : std::optional{source};
}

void EditedLevel::reload(const LevelSource& newer) {
    Draft read = read_draft(newer, folders_);
    document_.end_stroke();
    document_.change([&](Draft& old) { old = std::move(read); });
    document_.mark_saved();
    on_disk_ = newer.bytes;
}

void EditedLevel::keep_safe() {
    if (document_.is_saved()) return discard_recovery();
    if (std::exchange(kept_revision_, document_.revision()) != document_.revision())
        recovery_.set({.file = file_,
                       .was_named = is_named_,
                       .text = *source().bytes,
                       .based_on = on_disk_ ? fingerprint_of(*on_disk_) : ""});
    recovery_.write();
}

void EditedLevel::discard_recovery() {
    recovery_.discard();
    kept_revision_.reset();
}

EditedLevel open_for_editing(const std::string& argument, const Folders& folders) {
    if (argument.empty()) return EditedLevel::begin(Beginning::empty_arena, folders);
    std::filesystem::path file = argument;
    std::error_code ignored;
    if (exists(file, ignored))
        return is_installed_level(file, folders) ? EditedLevel::open_copy({file}, folders)
                                                 : EditedLevel::open(file, folders);
    if (!file.has_extension()) {
        // The usual case is answered without reading every level.
        if (const auto own = folders.data / "levels" / (argument + ".tmx");
            !folders.data.empty() && !file.has_parent_path() && is_regular_file(own, ignored))
            return EditedLevel::open(own, folders);
        for (const CatalogueEntry& entry : list_arenas(folders)) {
            if (canonical(entry.stem) != canonical(argument) && canonical(entry.name) != canonical(argument)) continue;
            const bool is_own = entry.source.file.parent_path() == folders.data / "levels";
            return is_own ? EditedLevel::open(entry.source.file, folders)
                          : EditedLevel::open_copy(entry.source, folders);
        }
        file += ".tmx";
        if (exists(file, ignored)) return EditedLevel::open(file, folders);
    }
    return EditedLevel::begin(Beginning::empty_arena, folders, file);
}

} // namespace two_swords
