#include "level_commands.hpp"

#include <two_swords/authoring/checker.hpp>
#include <two_swords/authoring/starter_map.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/view/level_picture.hpp>
#include <two_swords/view/tile_painter.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace two_swords {
namespace {

constexpr std::int64_t most_rendered_pixels = std::int64_t{max_image_side} * max_image_side;

// Tells the errors, if there are any.
bool read_without_errors(const Problems& problems, std::ostream& err) {
    if (problems.first_error()) print_problems(problems.all(), err);
    return problems.first_error() == nullptr;
}

bool render_tiles(const Folders& folders, const RenderRequest& request, const LevelSource& source, std::ostream& err) {
    Problems problems;
    const TmxMap map = read_tmx(source, folders, measure_image, problems, TmxParts::tiles_only);
    if (!read_without_errors(problems, err)) return false;
    refuse_to_overwrite_input(request.output, request.file, source, map.files);
    const Rect area = tiled_canvas(map.tiles);
    if (std::int64_t{area.w} * area.h > most_rendered_pixels)
        throw FileError{source.file, map.traits.where.line,
                        fmt::format("the picture would be {}x{}, over the limit of {} px squared; draw a smaller map",
                                    area.w, area.h, max_image_side)};
    Image picture{area.w, area.h};
    TilePainter{map.tiles}.draw(picture, {.corner = area.corner(), .as_level = false});
    save_png(picture, request.output);
    return true;
}

bool render_as_played(const Folders& folders, const RenderRequest& request, const LevelSource& source,
                      std::ostream& err) {
    LevelReading reading = read_level(source, folders, measure_image);
    if (!read_without_errors(reading.problems, err)) return false;
    refuse_to_overwrite_input(request.output, request.file, source, reading.files());
    reading.map = {};
    const Rect whole = pixel_bounds(reading.level);
    const int shrink = std::int64_t{whole.w} * whole.h > most_rendered_pixels ? 2 : 1;
    if (shrink > 1)
        err << message_about(source.file, 0, "warning", "the level is so large that it is drawn at half size") << '\n';
    const Image picture = LevelPainter{folders}.paint_whole(reading.level, shrink);
    save_png(picture, request.output);
    return true;
}

// Goes on to the other levels after one that is bad. Says whether all were good.
template <typename Visit>
bool for_each_named_level(const std::vector<std::string>& files, const Folders& folders, std::ostream& err,
                          Visit visit) {
    bool all_good = true;
    for (const std::string& file : files) {
        try {
            for (const LevelSource& source : levels_named(file, folders))
                all_good &= visit(source);
        } catch (const FileError& error) {
            err << error.what() << '\n';
            all_good = false;
        }
    }
    return all_good;
}

} // namespace

std::vector<LevelSource> levels_named(const std::string& argument, const Folders& folders) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(argument, ignored)) return levels_in(argument);
    return {find_level(argument, folders)};
}

void print_problems(const std::vector<Problem>& problems, std::ostream& err) {
    for (const Problem& problem : problems)
        err << problem.message() << '\n';
}

void refuse_to_overwrite_input(const std::filesystem::path& output, const std::filesystem::path& argument,
                               const LevelSource& source, const FileSet& used) {
    const auto refuse = [&](const std::filesystem::path& input) {
        std::error_code ignored;
        if (std::filesystem::equivalent(input, output, ignored))
            throw FileError{output, 0, "the level is made from this file; give the picture another name"};
    };
    refuse(argument);
    refuse(source.packed ? source.file.parent_path() : source.file);
    for (const auto& [name, bytes] : used)
        refuse(source.file.parent_path() / name);
}

void list_levels(const Folders& folders, std::ostream& out) {
    const std::vector<CatalogueEntry> entries = list_arenas(folders);
    if (entries.empty()) throw FileError{folders.installed / "levels", 0, "there are no levels here"};
    std::size_t stem_width = 0;
    std::size_t name_width = 0;
    for (const CatalogueEntry& entry : entries) {
        stem_width = std::max(stem_width, entry.stem.size());
        name_width = std::max(name_width, entry.name.size());
    }
    for (const CatalogueEntry& entry : entries) {
        const std::string details =
            fmt::format("{}x{}{}{}", entry.width, entry.height, entry.author.empty() ? "" : ", by " + entry.author,
                        entry.pack.empty() ? "" : ", in " + entry.pack);
        out << fmt::format("{:{}}  {:{}}  {}\n", printable(as_utf8(entry.stem)), stem_width, entry.name, name_width,
                           entry.playable() ? details : entry.error);
    }
}

void new_level(const Folders& folders, const std::filesystem::path& file, std::ostream& out) {
    std::error_code ignored;
    if (exists(std::filesystem::symlink_status(file, ignored)))
        throw FileError{file, 0, "this already exists, and is left as it is; choose another name"};
    write_file(file, starter_map(file, folders));
    out << fmt::format("Wrote {}. To see it among the arenas, keep it as a .tmx file in {}\n", printable(file.string()),
                       printable((folders.data / "levels").string()));
}

bool check_levels(const Folders& folders, const std::vector<std::string>& files, std::ostream& out, std::ostream& err) {
    KnownFlags known;
    return for_each_named_level(files, folders, err, [&](const LevelSource& source) {
        const LevelCheck check = check_level(source, folders, measure_image, &known);
        print_problems(check.problems, err);
        if (check.problems.empty()) out << printable(source.file.string()) << ": ok\n";
        return check.passes();
    });
}

bool render_level(const Folders& folders, const RenderRequest& request, std::ostream& err) {
    const LevelSource source = find_level(request.file, folders);
    return (request.tiles_only ? render_tiles : render_as_played)(folders, request, source, err);
}

} // namespace two_swords
