#include <two_swords/authoring/edited_level.hpp>

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/authoring/file_names.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/tiled/tiled_json.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

std::filesystem::path unused_level_file(const std::string& stem, const std::filesystem::path& folder) {
    std::error_code ignored;
    std::filesystem::path file = folder / (stem + ".tmx");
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
      recovery_{folders_.data} {
    symmetry = parse_name<Symmetry>(this->draft().property("symmetry")).value_or(Symmetry::off);
}

EditedLevel EditedLevel::begin(Beginning beginning, const Folders& folders, const std::filesystem::path& file) {
    const std::filesystem::path place =
        !file.empty()
            ? file
            : unused_level_file(beginning == Beginning::tower_floor ? "my-floor" : "my-arena", folders.data / "levels");
    return {new_draft(beginning, place, folders), place, !file.empty(), folders};
}

LevelSource EditedLevel::read_from_disk(const std::filesystem::path& file) {
    if (!pack_around(file).empty()) return level_in_pack(file.parent_path() / file.stem());
    return LevelSource::in_memory(file, read_file(file));
}

EditedLevel EditedLevel::open(const std::filesystem::path& file, const Folders& folders) {
    const LevelSource source = !pack_around(file).empty() ? level_in_pack(file)
                               : is_pack(file)            ? levels_in(file).front()
                                                          : read_from_disk(file);
    const bool is_new_file = is_json(*source.bytes) && !source.packed;
    std::filesystem::path place = source.file;
    if (is_json(*source.bytes)) place.replace_extension(".tmx");
    if (is_new_file) place = unused_level_file(file.stem().string(), file.parent_path());
    EditedLevel level{read_draft(source, folders), place, !is_new_file, folders};
    if (!is_new_file) level.on_disk_ = source.bytes;
    return level;
}

EditedLevel EditedLevel::open_copy(const LevelSource& source, const Folders& folders) {
    return {read_draft(source, folders),
            unused_level_file("my-" + source.file.stem().string(), folders.data / "levels"), false, folders};
}

EditedLevel EditedLevel::recover(const Recovery& recovery, const Folders& folders) {
    LevelSource source = LevelSource::in_memory(recovery.file, recovery.text);
    if (!pack_around(recovery.file).empty()) source.packed = read_from_disk(recovery.file).packed;
    EditedLevel level{read_draft(source, folders), recovery.file, recovery.was_named, folders};
    level.document_.mark_unsaved();
    level.recovery_.take_over(recovery);
    // If the file has changed since, it stays unknown here, so that saving over it asks.
    if (const auto there = level.newer_on_disk(); there && fingerprint_of(*there->bytes) == recovery.based_on)
        level.on_disk_ = there->bytes;
    return level;
}

std::string EditedLevel::text_for(const std::filesystem::path& file) const {
    Draft whole = draft();
    if (symmetry != parse_name<Symmetry>(whole.property("symmetry")).value_or(Symmetry::off))
        set_map_property(whole, "symmetry", {symmetry == Symmetry::off ? "" : std::string{name_of(symmetry)}});
    return draft_to_text(whole, file, folders_);
}

// A loose map that has been saved into a pack still finds its files where they were.
LevelSource EditedLevel::source() const {
    const bool has_moved_in = !draft().packed && !pack_around(file_).empty();
    const std::filesystem::path file = has_moved_in ? draft().folder / file_.filename() : file_;
    return {file, std::make_shared<const std::string>(text_for(file)), draft().packed};
}

void EditedLevel::write_to(const std::filesystem::path& file) {
    const std::filesystem::path into = pack_around(file);
    if (into.empty() && !draft().packed) return write_file(file, text_for(file));
    LevelSource level = gathered(source(), folders_);
    if (into.empty()) return write_with_files(level, file);
    level.file = file;
    Pack pack = open_pack(into, folders_);
    update_pack(pack, std::move(level));
    write_pack(pack, into);
}

void EditedLevel::save_as(const std::filesystem::path& file) {
    const std::filesystem::path place = full_path_of(file);
    write_to(place);
    file_ = place;
    is_named_ = true;
    const LevelSource written = read_from_disk(place);
    if (draft().packed && !written.packed) reload(written); // Its paths now lead to the files beside it.
    on_disk_ = written.bytes;
    document_.mark_saved();
    discard_recovery();
}

std::filesystem::path EditedLevel::file_on_disk() const {
    return pack_around(file_).empty() ? file_ : pack_around(file_);
}

std::optional<LevelSource> EditedLevel::newer_on_disk() const {
    std::error_code ignored;
    if (!is_named_ || !is_regular_file(file_on_disk(), ignored)) return std::nullopt;
    const LevelSource source = on_disk();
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
    if (!pack_around(file).empty()) return EditedLevel::open(file, folders);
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
            const bool is_own = is_within(entry.source.file, folders.data / "levels");
            return is_own ? EditedLevel::open(entry.source.file, folders)
                          : EditedLevel::open_copy(entry.source, folders);
        }
        file += ".tmx";
        if (exists(file, ignored)) return EditedLevel::open(file, folders);
    }
    return EditedLevel::begin(Beginning::empty_arena, folders, file);
}

} // namespace two_swords
