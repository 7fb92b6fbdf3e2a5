#include "dialogs/dialogs.hpp"
#include "dialogs/form.hpp"

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/authoring/file_names.hpp>
#include <two_swords/authoring/own_tiles.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/page.hpp>
#include <two_swords/ui/screen.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

namespace two_swords::editor {
namespace {

namespace fs = std::filesystem;

using FileChosen = std::function<void(const fs::path&)>;

constexpr std::size_t files_on_a_page = 100; // A form makes all of its rows anew for each frame.

struct ListedFile {
    bool is_map = false; // Or else a folder, which come first.
    fs::path path;

    auto operator<=>(const ListedFile&) const = default;
};

std::vector<ListedFile> maps_and_folders_in(const fs::path& folder) {
    std::vector<ListedFile> found;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        const bool is_map = !entry->is_directory(ignored);
        if (entry->path().filename().string().starts_with('.')) continue;
        const std::string extension = canonical(entry->path().extension().string());
        if (!is_map || has_map_extension(entry->path()) || extension == ".pack" || extension == ".zip")
            found.push_back({is_map, entry->path()});
    }
    std::ranges::sort(found);
    return found;
}

bool leads_into(const fs::path& file, const fs::path& folder) {
    std::error_code ignored;
    return is_within(weakly_canonical(file, ignored), weakly_canonical(folder, ignored));
}

void browse(Context& context, const std::string& title, const fs::path& folder, const FileChosen& chosen,
            std::size_t first = 0) {
    const auto go_to = [&context, title, chosen](const fs::path& next) {
        return [&context, title, chosen, next] { browse(context, title, next, chosen); };
    };
    std::vector<MenuRow> rows;
    const std::vector<ListedFile> files = maps_and_folders_in(folder);
    const std::size_t end = std::min(first + files_on_a_page, files.size());
    for (const ListedFile& file : std::span{files}.first(end).subspan(std::min(first, end))) {
        const std::string name = as_utf8(file.path.filename().string());
        rows.push_back(file.is_map
                           ? closing_row(context, name, has_map_extension(file.path) ? "ui/icon_map" : "editor/pack",
                                         [chosen, file] { chosen(file.path); })
                           : closing_row(context, name, "editor/open", go_to(file.path)));
    }
    if (end < files.size())
        rows.push_back(
            closing_row(context, fmt::format("{} more", files.size() - end), "editor/open",
                        [&context, title, folder, chosen, end] { browse(context, title, folder, chosen, end); }));
    std::string where = as_utf8(folder.string());
    for (const auto& [name, place] : {std::pair{"Your levels", context.folders.data / "levels"},
                                      std::pair{"The game's levels", context.folders.installed / "levels"}}) {
        if (leads_into(folder, place) && leads_into(place, folder))
            where = std::string{name} + (rows.empty() ? ": none yet" : "");
        else
            rows.push_back(closing_row(context, name, "ui/icon_star", go_to(place)));
    }
    const auto ask_for_path = [&context, title, folder, chosen, go_to] {
        prompt(context,
               {title, "The path of a map or a pack, or of a folder to look in.", "", [=](const std::string& typed) {
                    const fs::path path = typed_path(typed, folder);
                    std::error_code ignored;
                    is_directory(path, ignored) ? go_to(path)() : chosen(path);
                }});
    };
    if (!context.page) rows.push_back(closing_row(context, "Type a path", "ui/icon_quill", ask_for_path));
    show(context, {"files", title, where, [rows] { return rows; }});
}

bool is_tileset(const fs::path& file) {
    static const std::set<std::string> extensions{".tsx", ".tsj", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"};
    return extensions.contains(canonical(file.extension().string()));
}

void add_tileset(Editor& editor, const fs::path& file) {
    editor.attempt("Not added", [&] {
        Draft draft = with_tileset(editor.draft(), file, editor.context.folders);
        editor.tools.cancel(editor.level.document());
        editor.palette_page = count_palette_pages(editor.draft());
        editor.change([&](Draft& old) { old = std::move(draft); });
        editor.tools.take_swatch(TileNumber{editor.draft().key->own.back().first});
    });
}

} // namespace

void choose_file(Editor& editor, const std::string& title, const FileChosen& chosen) {
    browse(editor.context, title, editor.level.file_on_disk().parent_path(), chosen);
}

void show_opening(Editor& editor) {
    choose_file(editor, "Open", [&editor](const fs::path& file) { open_file(editor, file); });
}

void ask_for_tileset(Editor& editor) {
    if (editor.context.page) return editor.context.page->pick_files();
    prompt(editor.context,
           {"Add a tileset", "The path of a picture, or of a .tsx or .tsj file. Or drop one on the window.", "",
            [&editor](const std::string& typed) {
                add_tileset(editor, typed_path(typed, editor.level.file_on_disk().parent_path()));
            }});
}

void open_file(Editor& editor, const fs::path& file) {
    if (is_tileset(file)) return add_tileset(editor, file);
    if (pack_around(file).empty() && is_pack(file)) return show_pack(editor, file);
    after_unsaved_work(editor, [&editor, file] {
        const Folders& folders = editor.context.folders;
        const bool is_shipped =
            leads_into(file, folders.installed / "levels") && !leads_into(file, folders.data / "levels");
        editor.attempt("Not opened", [&] {
            editor.take(is_shipped ? EditedLevel::open_copy({file}, folders) : EditedLevel::open(file, folders));
            if (is_shipped)
                editor.context.notices.post("This is a copy, to save among your own levels", "editor/open");
            else if (!editor.level.is_named())
                editor.context.notices.post("The editor saves XML, so this JSON map will get a new .tmx file",
                                            "editor/open");
            else
                offer_recovery(editor);
        });
    });
}

// What is dropped on a web page lasts only as long as the page, so the editor works on a copy.
void open_dropped(Editor& editor, const fs::path& file) {
    if (!editor.context.page) return open_file(editor, file);
    editor.attempt("Not opened", [&] {
        if (!has_map_extension(file) && !is_pack(file) && !is_tileset(file))
            throw FileError{file, 0, "this is not a map, a pack, a tileset or a picture"};
        open_file(editor, copy_among_levels(file, editor.context.folders));
    });
}

void show_beginnings(Editor& editor) {
    const auto row = [&editor](Beginning beginning, const char* icon, const char* help) {
        const auto begin = [&editor, beginning] {
            editor.attempt("No new level", [&] { editor.take(EditedLevel::begin(beginning, editor.context.folders)); });
        };
        return with_help(closing_row(editor.context, in_words(name_of(beginning)), icon,
                                     [&editor, begin] { after_unsaved_work(editor, begin); }),
                         help);
    };
    show(editor.context,
         {"new_level", "New level", "", [row] {
              return std::vector{
                  row(Beginning::empty_arena, "editor/new", "Walls, two spawns and two springs."),
                  row(Beginning::sample_arena, "ui/icon_map", "A small arena with one of everything."),
                  row(Beginning::arena_for_four, "ui/icon_swords", "Walls, four spawns and four springs."),
                  row(Beginning::tower_floor, "ui/icon_tower", "Four rooms, a spawn and an exit.")};
          }});
}

} // namespace two_swords::editor
