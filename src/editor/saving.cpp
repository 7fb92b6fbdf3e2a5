#include "dialogs/dialogs.hpp"
#include "dialogs/form.hpp"

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/authoring/file_names.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/page.hpp>
#include <two_swords/ui/question_screen.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords::editor {
namespace {

std::string file_name_of(const Editor& editor) {
    return editor.level.file().filename().string();
}

// A level that has no file yet is offered its own name.
std::string offered_stem(const Editor& editor) {
    const std::string stem = stem_for(editor.preview.level().name);
    return editor.level.is_named() || stem.empty() ? editor.level.file().stem().string() : stem;
}

// Its path from the author's levels/, or nothing if it is elsewhere.
std::optional<std::filesystem::path> place_among_own(const std::filesystem::path& file, const Folders& folders) {
    std::error_code ignored;
    const std::filesystem::path own = weakly_canonical(folders.data / "levels", ignored);
    const std::filesystem::path real = weakly_canonical(file.parent_path(), ignored) / file.filename();
    return is_within(real, own) ? std::optional{real.lexically_relative(own)} : std::nullopt;
}

std::string_view word_on_listing(const Editor& editor) {
    if (editor.level.file() != editor.level.file_on_disk())
        return editor.preview.check().loads() ? " in its pack"
                                              : " in its pack, where it cannot be played until it is mended";
    if (is_tower_floor(editor.draft())) return "";
    const auto place = place_among_own(editor.level.file(), editor.context.folders);
    if (place && place->has_parent_path()) return ". Arenas in a folder are not listed.";
    if (!place) return ", outside your levels folder";
    return editor.preview.check().loads() ? ". It is among the arenas." : "";
}

void write_level(Editor& editor, const std::filesystem::path& file, const Then& then) {
    if (!editor.attempt("Not saved", [&] { editor.level.save_as(file); })) return;
    editor.disk_problems.clear();
    editor.preview.check_now(editor.level);
    editor.context.notices.post(fmt::format("Saved {}{}", file_name_of(editor), word_on_listing(editor)),
                                "editor/save");
    if (then) then();
}

// Asks first if more would come of a new file than its author may expect.
void ask_before_making(Editor& editor, const std::filesystem::path& file, const Then& write) {
    const Folders& folders = editor.context.folders;
    const auto place = place_among_own(file, folders);
    std::error_code ignored;
    if (place && exists(folders.installed / "levels" / *place, ignored))
        return ask(editor.context, {"Hide the game's own?",
                                    fmt::format("The game has a level called {}. Yours would be played in its place.",
                                                file.filename().string()),
                                    write});
    const bool is_usual_folder =
        file.parent_path() == editor.level.file().parent_path() || (place && !place->has_parent_path());
    if (is_usual_folder || exists(file.parent_path(), ignored)) return write();
    const bool is_unlisted = place && !is_tower_floor(editor.draft());
    ask(editor.context, {"Make a new folder?",
                         fmt::format("A slash in the name puts the level in a folder called {}.{}",
                                     file.parent_path().filename().string(),
                                     is_unlisted ? " It would not be listed among the arenas." : ""),
                         write});
}

void ask_for_name(Editor& editor, const std::string& offered, const Then& then);

void write_under_name(Editor& editor, const std::string& typed, const Then& then) {
    const auto refuse = [&](const char* cause) {
        tell(editor.context, "Not saved", cause, [&editor, typed, then] { ask_for_name(editor, typed, then); });
    };
    std::filesystem::path file = typed_path(typed, editor.level.file_on_disk().parent_path());
    if (typed.empty() || typed == "~" || !file.has_filename()) return refuse("The file needs a name.");
    if (canonical(file.extension().string()) != ".tmx") file += ".tmx";
    if (editor.level.is_named() && file == editor.level.file()) return save(editor, then);
    if (file.filename().string().starts_with('.'))
        return refuse("A file whose name starts with a dot is hidden, and never listed.");
    if (!pack_around(file).empty())
        return ask(editor.context, {"Put it in the pack?", "It takes the place of any level there with the same name.",
                                    [&editor, file, then] { write_level(editor, file, then); }});
    std::error_code ignored;
    (exists(file, ignored) ? ask_before_replacing : ask_before_making)(
        editor, file, [&editor, file, then] { write_level(editor, file, then); });
}

void ask_for_name(Editor& editor, const std::string& offered, const Then& then) {
    const std::filesystem::path folder = editor.level.file_on_disk().parent_path();
    std::error_code ignored;
    const bool is_own =
        weakly_canonical(folder, ignored) == weakly_canonical(editor.context.folders.data / "levels", ignored);
    const char* other_way = editor.context.page ? ", which this browser keeps." : ", or a whole path.";
    prompt(editor.context,
           {"Save as", "A name in " + (is_own ? "your levels folder" : folder.string()) + other_way, offered,
            [&editor, then](const std::string& typed) { write_under_name(editor, typed, then); }});
}

MenuRow with_key(MenuRow row, std::string key) {
    row.look.value = std::move(key);
    return row;
}

void show_recovery(Editor& editor, const Recovery& recovery) {
    const auto recover = [&editor, recovery] {
        editor.attempt("Not recovered", [&] { editor.take(EditedLevel::recover(recovery, editor.context.folders)); });
    };
    const auto discard = [&editor, recovery] {
        std::error_code error;
        if (remove(recovery.kept_in, error)) offer_recovery(editor);
    };
    Context& context = editor.context;
    show(context, {"recovery", "Recover your work?",
                   fmt::format("The editor stopped with unsaved changes to {}.", recovery.file.filename().string()),
                   [&context, recover, discard] {
                       return std::vector{closing_row(context, "Recover them", "editor/undo", recover),
                                          closing_row(context, "Throw them away", "editor/eraser", discard),
                                          closing_row(context, "Ask me next time", "ui/icon_hourglass")};
                   }});
}

std::optional<LevelSource> newer_if_readable(const Editor& editor) {
    try {
        return editor.level.newer_on_disk();
    } catch (const FileError& error) {
        editor.context.notices.warn(file_name_of(editor) + " " + error.cause());
        return std::nullopt;
    }
}

} // namespace

void save(Editor& editor, const Then& then) {
    if (!editor.level.is_named()) return save_as(editor, then);
    const auto write = [&editor, then] { write_level(editor, std::filesystem::path{editor.level.file()}, then); };
    if (!newer_if_readable(editor)) return write();
    ask(editor.context,
        {"Save over it?",
         file_name_of(editor) + " has been changed by another program, and those changes would be lost.", write});
}

void save_as(Editor& editor, const Then& then) {
    ask_for_name(editor, offered_stem(editor), then);
}

void after_saving(Editor& editor, const Then& then) {
    std::error_code ignored;
    const bool is_on_disk =
        editor.level.is_named() && editor.level.document().is_saved() && exists(editor.level.file_on_disk(), ignored);
    is_on_disk ? then() : save(editor, then);
}

void download_level(Editor& editor) {
    after_saving(editor, [&editor] {
        editor.attempt("Not downloaded", [&] {
            const LevelParcel parcel = parcel_of(editor.level.file_on_disk(), editor.context.folders);
            editor.context.page->download(parcel.name, parcel.bytes);
            editor.context.notices.post(parcel.name + " is among your downloads", "editor/save");
        });
    });
}

void ask_before_replacing(Editor& editor, const std::filesystem::path& file, const Then& write) {
    std::error_code ignored;
    if (!exists(file, ignored)) return write();
    ask(editor.context, {"Replace it?", file.filename().string() + " is there already.", write});
}

void after_unsaved_work(Editor& editor, const Then& then) {
    if (editor.level.document().is_saved()) return then();
    keep_work_safe(editor);
    Context& context = editor.context;
    show(context,
         {"unsaved",
          "Save your changes?",
          file_name_of(editor) + " has changes that are not saved.",
          [&editor, &context, then] {
              return std::vector{
                  with_key(closing_row(context, "Save", "editor/save", [&editor, then] { save(editor, then); }), "Y"),
                  with_key(closing_row(context, "Don't save", "editor/eraser", then), "N"),
                  with_key(closing_row(context, "Go on editing", "ui/icon_back"), "Esc")};
          },
          {{SDLK_y, 0}, {SDLK_n, 1}}});
}

void keep_work_safe(Editor& editor) {
    try {
        editor.level.keep_safe();
    } catch (const FileError& error) {
        editor.context.notices.warn("The copy of your unsaved work " + error.cause());
    }
}

void offer_recovery(Editor& editor) {
    std::vector<std::string> complaints;
    const std::vector<Recovery> all = find_recoveries(editor.context.folders, complaints);
    for (std::string& complaint : complaints)
        editor.context.notices.warn(std::move(complaint));
    const auto found = std::ranges::find_if(
        all, [&](const Recovery& one) { return !editor.level.is_named() || one.file == editor.level.file(); });
    if (found != all.end()) show_recovery(editor, *found);
}

void notice_disk_change(Editor& editor) {
    editor.disk_problems.clear();
    editor.preview.check_now(editor.level);
    const std::optional<LevelSource> newer = newer_if_readable(editor);
    if (!newer) return;
    const LevelCheck check = check_level(*newer, editor.context.folders);
    if (!check.loads()) {
        std::ranges::copy_if(check.reading.problems.all(), std::back_inserter(editor.disk_problems),
                             [](const Problem& problem) { return problem.severity == Severity::error; });
        editor.context.notices.warn(file_name_of(editor) + " has changed, but has errors. The last good map stays.");
    } else if (editor.level.document().is_saved()) {
        reload(editor);
    } else {
        ask(editor.context,
            {"Load the new version?",
             file_name_of(editor) + " has been changed by another program. Undo will bring your own changes back.",
             [&editor] { reload(editor); }});
    }
}

void reload(Editor& editor) {
    editor.attempt("Not loaded", [&] {
        editor.tools.cancel(editor.level.document());
        editor.level.reload(editor.level.on_disk());
        editor.disk_problems.clear();
        editor.context.notices.post("Reloaded " + file_name_of(editor), "editor/open");
    });
}

} // namespace two_swords::editor
