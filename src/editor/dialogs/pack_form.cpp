// Making a pack, and looking into one: to edit its levels, change what it holds, or unpack it.
#include "dialogs.hpp"
#include "form.hpp"

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/authoring/file_names.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/page.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/screen.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords::editor {
namespace {

std::filesystem::path pack_file_of(const Editor& editor) {
    if (!editor.pack.file.empty()) return editor.pack.file;
    const std::string stem = stem_for(editor.pack.name);
    return editor.context.folders.data / "levels" / ((stem.empty() ? "levels" : stem) + ".pack");
}

Pack bundle(const PackPlan& plan, const Folders& folders) {
    Pack pack{plan.name, plan.author, {}, plan.file.empty() ? nullptr : open_pack(plan.file, folders).files};
    for (const std::filesystem::path& file : plan.levels)
        pack.levels.push_back(pack_around(file).empty() ? LevelSource{file} : level_in_pack(file));
    std::optional<bool> is_tower;
    check_as_pack(pack.levels, folders, measure_image, [&](const LevelSource& source, const LevelCheck& check) {
        if (const auto error = std::ranges::find(check.problems, Severity::error, &Problem::severity);
            error != check.problems.end())
            throw FileError{error->file, error->line, error->cause()};
        const bool is_floor = check.reading.level.floor != nullptr;
        if (std::exchange(is_tower, is_floor) == !is_floor)
            throw FileError{source.file, 0, "a pack holds either arenas or floors of a tower; take one sort out"};
        if (pack.author.empty()) pack.author = check.reading.level.author;
    });
    for (LevelSource& level : pack.levels)
        level = gathered(level, folders);
    return pack;
}

void write_planned_pack(Editor& editor) {
    const std::filesystem::path file = pack_file_of(editor);
    const auto write = [&editor, file] {
        if (!editor.attempt("Not packed", [&] { write_pack(bundle(editor.pack, editor.context.folders), file); }))
            return;
        if (editor.context.page) editor.context.page->download(file.filename().string(), read_file(file));
        editor.context.notices.post(
            fmt::format("Wrote {}{}", file.filename().string(),
                        editor.pack.file.empty() ? " in your levels folder. That one file is all that a friend needs."
                                                 : ""),
            "editor/pack");
        editor.context.screens.pop();
    };
    editor.pack.file.empty() ? ask_before_replacing(editor, file, write) : write();
}

MenuRow pack_words_row(Context& context, const char* label, std::string& words, const char* help) {
    MenuRow row = action_row(label, "ui/icon_quill", [&context, &words, label, help] {
        prompt(context, {label, help, words, [&words](const std::string& typed) { words = typed; }});
    });
    row.look.value = words;
    return with_help(row, help);
}

MenuRow packed_level_row(std::vector<std::filesystem::path>& levels, int index) {
    MenuRow row =
        choice_row(fmt::format("Level {}", index + 1), "ui/icon_map", as_utf8(levels[index].stem().string()),
                   [&levels, index](int step) {
                       std::swap(levels[index], levels[stepped(index, step, static_cast<int>(levels.size()))]);
                   });
    row.choose = [&levels, index] { levels.erase(levels.begin() + index); };
    return with_help(row, "Left and right swap it with the one before or after. Choosing it takes it out.");
}

// One with the same stem is a newer version of it.
void add_to_plan(PackPlan& plan, const std::filesystem::path& file) {
    const auto old = std::ranges::find(plan.levels, file.stem(), &std::filesystem::path::stem);
    (old == plan.levels.end() ? plan.levels.emplace_back() : *old) = file;
}

std::vector<MenuRow> pack_rows(Editor& editor) {
    PackPlan& plan = editor.pack;
    const auto add = [&editor](const std::filesystem::path& file) {
        editor.attempt("Not added", [&] {
            for (const LevelSource& level : levels_in(file))
                add_to_plan(editor.pack, level.file);
        });
    };
    std::vector<MenuRow> rows{
        pack_words_row(editor.context, "Name", plan.name, "What the menus call the pack."),
        pack_words_row(editor.context, "Author", plan.author, "If left out, the first that a level names."),
        with_help(action_row("Add a level", "editor/open", [&editor, add] { choose_file(editor, "Add a level", add); }),
                  "Arenas make a set of arenas, and floors make a tower. Each goes in as it was last saved.")};
    for (int index = 0; index < std::ssize(plan.levels); ++index)
        rows.push_back(packed_level_row(plan.levels, index));
    rows.push_back(with_help(action_row("Write the pack", "editor/pack", [&editor] { write_planned_pack(editor); }),
                             "As " + pack_file_of(editor).filename().string() +
                                 ", with its rules, art and music, for others to drop on their game's window."));
    rows.back().look.enabled = !plan.levels.empty() && !plan.name.empty();
    return rows;
}

void change_pack(Editor& editor, const Pack& pack, const std::filesystem::path& file) {
    editor.pack = {pack.name, pack.author, {}, file};
    for (const LevelSource& level : pack.levels)
        editor.pack.levels.push_back(level.file);
    show(editor.context, {"pack", "Change the pack", "", [&editor] { return pack_rows(editor); }});
}

void ask_where_to_unpack(Editor& editor, const std::filesystem::path& file) {
    prompt(editor.context,
           {"Unpack", "A new folder beside the pack, or a whole path. Nothing is overwritten.", file.stem().string(),
            [&editor, file](const std::string& typed) {
                const std::filesystem::path folder = typed_path(typed, file.parent_path());
                editor.attempt("Not unpacked", [&] {
                    const int count = unpack(open_pack(file, editor.context.folders), folder);
                    editor.context.notices.post(fmt::format("Wrote {} in {}", counted(count, "file"), folder.string()),
                                                "editor/pack");
                });
            }});
}

} // namespace

void show_packing(Editor& editor) {
    if (!editor.pack.file.empty()) editor.pack = {};
    const bool can_go_in = editor.level.is_named() && pack_around(editor.level.file()).empty();
    if (std::error_code ignored; editor.pack.levels.empty() && can_go_in && exists(editor.level.file(), ignored))
        editor.pack.levels.push_back(editor.level.file());
    show(editor.context,
         {"pack", "Make a pack", editor.level.document().is_saved() ? "" : "Your unsaved changes will not be in it.",
          [&editor] { return pack_rows(editor); }});
}

void show_pack(Editor& editor, const std::filesystem::path& file) {
    Pack pack;
    if (!editor.attempt("Not opened", [&] { pack = load_pack(file); })) return;
    Context& context = editor.context;
    std::vector<MenuRow> rows;
    rows.reserve(pack.levels.size());
    for (const LevelSource& level : pack.levels)
        rows.push_back(with_help(closing_row(context, as_utf8(level.file.filename().string()), "ui/icon_map",
                                             [&editor, path = level.file] { open_file(editor, path); }),
                                 "Opens it. Saving puts it back in the pack."));
    rows.push_back(with_help(closing_row(context, "Change the pack", "editor/pack",
                                         [&editor, pack, file] { change_pack(editor, pack, file); }),
                             "Its name, its author, and which levels it has in what order."));
    rows.push_back(
        with_help(closing_row(context, "Unpack", "editor/open", [&editor, file] { ask_where_to_unpack(editor, file); }),
                  "Writes its maps, rules, art and music to a folder."));
    show(context, {"pack_contents", context.text.shortened(pack.name, 200, Face::heading),
                   pack.author.empty() ? "" : "By " + pack.author, [rows] { return rows; }});
}

} // namespace two_swords::editor
