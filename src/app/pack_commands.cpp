#include "level_commands.hpp"
#include "usage_error.hpp"

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/content/mod_file.hpp>
#include <two_swords/gfx/image.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace two_swords {
namespace {

Pack existing_pack(const std::filesystem::path& file, const Folders& folders) {
    if (std::error_code ignored; is_regular_file(file, ignored) && !is_pack(file))
        throw FileError{file, 0, "this is not a pack"};
    return open_pack(file, folders);
}

void remove_level(Pack& pack, const std::string& name, const std::filesystem::path& file) {
    const auto is_it = [&](const LevelSource& level) {
        return level.file.stem() == name || level.file.filename() == name;
    };
    if (std::erase_if(pack.levels, is_it) == 0)
        throw FileError{file, 0,
                        fmt::format("the pack has no level called {}; `level list` names them", quoted_text(name))};
}

// A folder gives the pack its name and its author too, unless it has them already.
std::vector<LevelSource> levels_to_pack(const std::string& argument, const Folders& folders, Pack& pack) {
    if (std::error_code ignored; !std::filesystem::is_directory(argument, ignored))
        return levels_named(argument, folders);
    Pack in_folder = pack_in_folder(argument);
    if (in_folder.levels.empty()) throw FileError{argument, 0, "there are no maps in this folder"};
    if (pack.name.empty()) pack.name = in_folder.name;
    if (pack.author.empty()) pack.author = in_folder.author;
    return std::move(in_folder.levels);
}

// They are checked as they were given, so that each message names a file that can be mended.
bool check_levels_to_pack(const std::vector<LevelSource>& given, Pack& pack, const Folders& folders,
                          std::ostream& err) {
    std::vector<LevelSource> levels = pack.levels;
    for (const LevelSource& source : given)
        std::ranges::replace_if(
            levels, [&](const LevelSource& level) { return level.file == source.file; }, source);
    return check_as_pack(levels, folders, measure_image, [&](const LevelSource&, const LevelCheck& check) {
        print_problems(check.problems, err);
        if (pack.author.empty()) pack.author = check.reading.level.author;
    });
}

// A level that has been edited inside its pack has no other copy.
void keep_pack_that_would_lose_levels(const Pack& next, const std::filesystem::path& file, std::ostream& err) {
    Pack old;
    if (std::error_code ignored; !is_regular_file(file, ignored) || !Problems{}.attempt([&] { old = load_pack(file); }))
        return;
    const auto stem_of = [](const LevelSource& level) { return level.file.stem(); };
    const auto stays = [&](const LevelSource& level) {
        return std::ranges::count(next.levels, stem_of(level), stem_of) > 0;
    };
    if (std::ranges::all_of(old.levels, stays)) return;
    const std::filesystem::path copy = file.string() + ".bak";
    write_file(copy, read_file(file));
    err << message_about(file, 0, "warning",
                         fmt::format("it had other levels, and is kept as {}; --update adds to a pack",
                                     quoted_text(copy.filename().string())))
        << '\n';
}

std::string counted_as(std::size_t count, std::string_view one) {
    return fmt::format("{} {}{}", count, one, count == 1 ? "" : "s");
}

} // namespace

void pack_levels(const Folders& folders, const PackRequest& request, std::ostream& out, std::ostream& err) {
    if (request.files.empty() && !request.updates) throw UsageError{"FILE is required"};
    std::error_code ignored;
    const std::filesystem::path output = request.output;
    if (std::filesystem::is_regular_file(output, ignored) && std::filesystem::file_size(output, ignored) > 0 &&
        !is_pack(output))
        throw FileError{output, 0, "this is not a pack, and is left as it is; give -o another name"};
    Pack pack = request.updates ? existing_pack(output, folders) : Pack{};
    if (!request.name.empty()) pack.name = request.name;
    if (!request.author.empty()) pack.author = request.author;
    for (const std::string& name : request.removals)
        remove_level(pack, name, output);

    Problems unread;
    std::vector<LevelSource> given;
    for (const std::string& argument : request.files)
        unread.attempt([&] {
            for (const LevelSource& source : levels_to_pack(argument, folders, pack)) {
                request.updates ? update_pack(pack, gathered(source, folders))
                                : pack.levels.push_back(gathered(source, folders));
                given.push_back(source);
            }
        });
    print_problems(unread.all(), err);
    if (!check_levels_to_pack(given, pack, folders, err) || unread.first_error())
        throw FileError{output, 0, "not written, since a level has errors"};
    if (pack.name.empty()) pack.name = output.stem().string();
    if (!request.updates) keep_pack_that_would_lose_levels(pack, output, err);
    write_pack(pack, output);
    out << fmt::format("Packed {} into {}\n", counted_as(pack.levels.size(), "level"), printable(output.string()));
}

void list_pack(const Folders& folders, const std::filesystem::path& file, std::ostream& out) {
    const Pack pack = existing_pack(file, folders);
    out << pack.name << (pack.author.empty() ? "" : ", by " + pack.author) << '\n';
    for (const LevelSource& source : pack.levels) {
        const LevelReading reading = read_level(source, folders);
        const Level& level = reading.level;
        const std::string changes = changes_in_words(level);
        const Problem* error = reading.problems.first_error();
        out << fmt::format(
            "{}  {}  {}\n", printable(as_utf8(source.file.stem().string())), level.name,
            error ? error->message()
                  : fmt::format("{}x{}, {}{}", level.width, level.height,
                                level.floor ? "a floor" : fmt::format("an arena for {}", level.spawns.size()),
                                changes.empty() ? "" : ", with " + changes));
        for (const auto& [name, bytes] : *source.packed)
            if (!shipped_name(name)) out << "    " << printable(name) << '\n';
    }
}

void unpack_levels(const Folders& folders, const std::filesystem::path& file, const std::filesystem::path& folder,
                   std::ostream& out) {
    const int count = unpack(existing_pack(file, folders), folder);
    out << fmt::format("Unpacked {} into {}\n", counted_as(count, "file"), printable(folder.string()));
}

} // namespace two_swords
