#include "dialogs.hpp"
#include "form.hpp"

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/authoring/file_names.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/screen.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords::editor {
namespace {

std::filesystem::path pack_file_of(const Editor& editor) {
    const std::string stem = stem_for(editor.pack.name);
    return editor.context.folders.data / "levels" / ((stem.empty() ? "levels" : stem) + ".pack");
}

Pack bundle(const PackPlan& plan, const Folders& folders) {
    Pack pack{plan.name, plan.author};
    std::optional<bool> is_tower;
    KnownFlags known;
    for (const std::filesystem::path& file : plan.levels) {
        const LevelCheck check = add_to_pack(pack, {file}, folders, measure_image, &known);
        if (const auto error = std::ranges::find(check.problems, Severity::error, &Problem::severity);
            error != check.problems.end())
            throw FileError{error->file, error->line, error->cause()};
        const bool is_floor = check.reading.level.floor != nullptr;
        if (std::exchange(is_tower, is_floor) == !is_floor)
            throw FileError{file, 0, "a pack holds either arenas or floors of a tower; take one sort out"};
    }
    return pack;
}

void write_pack(Editor& editor) {
    const std::filesystem::path file = pack_file_of(editor);
    ask_before_replacing(editor, file, [&editor, file] {
        if (!editor.attempt("Not packed",
                            [&] { write_file(file, pack_to_text(bundle(editor.pack, editor.context.folders), file)); }))
            return;
        editor.context.notices.post(fmt::format("Wrote {} in your levels folder", file.filename().string()),
                                    "editor/pack");
        editor.context.screens.pop();
    });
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

std::vector<MenuRow> pack_rows(Editor& editor) {
    PackPlan& plan = editor.pack;
    const auto add = [&plan](const std::filesystem::path& file) {
        if (std::ranges::find(plan.levels, file) == plan.levels.end()) plan.levels.push_back(file);
    };
    std::vector<MenuRow> rows{
        pack_words_row(editor.context, "Name", plan.name, "What the menus call the pack."),
        pack_words_row(editor.context, "Author", plan.author, "If left out, the first that a level names."),
        with_help(action_row("Add a level", "editor/open", [&editor, add] { choose_file(editor, "Add a level", add); }),
                  "Arenas make a set of arenas, and floors make a tower. Each goes in as it was last saved.")};
    for (int index = 0; index < std::ssize(plan.levels); ++index)
        rows.push_back(packed_level_row(plan.levels, index));
    rows.push_back(
        with_help(action_row("Write the pack", "editor/pack", [&editor] { write_pack(editor); }),
                  "As " + pack_file_of(editor).filename().string() + ", for others to drop into their levels folder."));
    rows.back().look.enabled = !plan.levels.empty() && !plan.name.empty();
    return rows;
}

} // namespace

void show_packing(Editor& editor) {
    show(editor.context, {"pack", "Make a pack", "", [&editor] { return pack_rows(editor); }});
}

} // namespace two_swords::editor
