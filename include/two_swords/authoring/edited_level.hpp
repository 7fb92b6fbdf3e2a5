// The level that is open in the editor: its document, the file that it belongs in, and the copy of unsaved work that
// is kept against a crash. Whatever reads or writes here throws FileError when it fails, and then changes nothing.
#pragma once

#include <two_swords/authoring/document.hpp>
#include <two_swords/authoring/draft_file.hpp>
#include <two_swords/authoring/recovery.hpp>
#include <two_swords/authoring/symmetry.hpp>

namespace two_swords {

class EditedLevel {
public:
    // Not on disk yet. It is saved as `file`, or with none must be given a name first.
    static EditedLevel begin(Beginning beginning, const Folders& folders, const std::filesystem::path& file = {});
    // A map, a level in a pack such as cup.pack/arena.tmx, or the first of a pack. A JSON map is saved as a new XML
    // one.
    static EditedLevel open(const std::filesystem::path& file, const Folders& folders);
    // For a level that is not the author's to change. It must be given a name, and is offered one among their own.
    static EditedLevel open_copy(const LevelSource& source, const Folders& folders);
    static EditedLevel recover(const Recovery& recovery, const Folders& folders);

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    const Draft& draft() const { return document_.draft(); }

    const std::filesystem::path& file() const { return file_; }
    bool is_named() const { return is_named_; }

    // It is kept in the file when that is saved, but is no change to be undone or asked about.
    Symmetry symmetry = Symmetry::off;

    // As it would be saved now, for the checker.
    LevelSource source() const;

    // A level from a pack takes its files along, when it is saved outside one.
    void save_as(const std::filesystem::path& file);

    // Its file, or the pack that it is in.
    std::filesystem::path file_on_disk() const;
    LevelSource on_disk() const { return read_from_disk(file_); }
    // The same, if another program has changed it since it was last read or written here.
    std::optional<LevelSource> newer_on_disk() const;
    // Takes that version, as a step that can be undone.
    void reload(const LevelSource& newer);

    // Brings the copy in recovery/ up to date, or removes it if nothing is unsaved.
    void keep_safe();
    void discard_recovery();

private:
    static LevelSource read_from_disk(const std::filesystem::path& file);
    EditedLevel(Draft draft, const std::filesystem::path& file, bool is_named, Folders folders);
    std::string text_for(const std::filesystem::path& file) const;
    void write_to(const std::filesystem::path& file);

    Folders folders_;
    Document document_;
    std::filesystem::path file_;
    bool is_named_;
    SharedBytes on_disk_;
    RecoveryCopy recovery_;
    std::optional<int> kept_revision_;
};

// What the FILE of `edit` means: a map, one that is not there yet, or the name of a listed level.
EditedLevel open_for_editing(const std::string& argument, const Folders& folders);

} // namespace two_swords
