#include <two_swords/replay/replay_shelf.hpp>

#include <two_swords/platform/folder_lock.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>

namespace two_swords {
namespace {

constexpr std::chrono::seconds shelf_patience{2};

// One window at a time finds a free name and takes it.
struct ShelfTurn {
    explicit ShelfTurn(const std::filesystem::path& folder) : lock{folder, shelf_patience} {
        if (lock.is_busy()) throw FileError{folder, 0, "cannot be written: another window is using the folder"};
    }

    FolderLock lock;
};

std::filesystem::path shelf_folder(const Folders& folders) {
    return folders.data / "replays";
}

std::string automatic_name(std::int64_t number) {
    return fmt::format("auto-{:06}{}", number, replay_extension);
}

// Only for a name exactly as the game writes it. Numbers rather than dates, so that a clock set back loses nothing.
std::optional<std::int64_t> automatic_number(const std::filesystem::path& file) {
    const std::string stem = file.stem().string();
    const auto number = parse_integer(stem.substr(stem.find('-') + 1));
    return number && *number < INT32_MAX && file.filename() == automatic_name(*number) ? number : std::nullopt;
}

std::vector<std::filesystem::path> shelved_files(const Folders& folders) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{shelf_folder(folders), error}; !error && entry != end(entry);
         entry.increment(error))
        if (canonical(entry->path().extension().string()) == replay_extension) files.push_back(entry->path());
    return files;
}

// By number.
using AutomaticReplays = std::map<std::int64_t, std::filesystem::path>;

AutomaticReplays automatic_replays(const Folders& folders) {
    AutomaticReplays automatic;
    for (const std::filesystem::path& file : shelved_files(folders))
        if (const auto number = automatic_number(file)) automatic[*number] = file;
    return automatic;
}

// What cannot be removed is tried again next time.
void prune(const AutomaticReplays& older, std::uintmax_t newest_size, ShelfRoom room) {
    ShelfRoom used{1, newest_size};
    for (const std::filesystem::path& file : older | std::views::values | std::views::reverse) {
        std::error_code error;
        const std::uintmax_t size = file_size(file, error);
        if (error) continue;
        used = {used.replays + 1, used.bytes + size};
        if (used.replays > room.replays || used.bytes > room.bytes) std::filesystem::remove(file, error);
    }
}

// Another window may have kept or pruned it, and then given its name to a new round.
void check_still_there(const ShelvedReplay& replay) {
    if (FileStamp::of(replay.file) != replay.stamp)
        throw FileError{replay.file, 0, "has been moved or changed since it was listed; open this list again"};
}

// Letters and digits only, which every file system takes.
std::string file_word(std::string_view name) {
    std::string word;
    for (const char letter : canonical(name))
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) word += letter;
    return word.empty() ? "round" : word;
}

std::filesystem::path free_kept_name(const std::filesystem::path& folder, const ReplaySummary& summary) {
    for (int number = 1;; ++number) {
        auto file = folder / fmt::format("kept-{}-{}{}", file_word(summary.arena), number, replay_extension);
        if (std::error_code ignored; !exists(file, ignored)) return file;
    }
}

} // namespace

std::vector<ShelvedReplay> list_replays(const Folders& folders) {
    std::vector<ShelvedReplay> replays;
    for (const std::filesystem::path& file : shelved_files(folders)) {
        ShelvedReplay& replay = replays.emplace_back(
            ShelvedReplay{.file = file, .kept = !automatic_number(file), .stamp = FileStamp::of(file)});
        try {
            replay.summary = parse_replay_summary(read_file(file), file);
        } catch (const FileError& error) {
            replay.error = error.cause();
        }
    }
    std::ranges::sort(replays, std::greater{}, [](const ShelvedReplay& replay) {
        return std::tuple{replay.error.empty(), replay.summary.date, replay.file};
    });
    return replays;
}

std::filesystem::path shelve_replay(const Recording& recording, const Folders& folders, ShelfRoom room) {
    const std::filesystem::path folder = shelf_folder(folders);
    const std::string bytes = replay_to_bytes(recording, folder);
    std::error_code ignored; // Writing says what is wrong.
    create_directories(folder, ignored);
    const ShelfTurn turn{folder};
    const AutomaticReplays older = automatic_replays(folders);
    std::int64_t number = older.empty() ? 1 : older.rbegin()->first + 1;
    while (exists(folder / automatic_name(number), ignored))
        ++number;
    std::filesystem::path file = folder / automatic_name(number);
    write_file(file, bytes);
    prune(older, bytes.size(), room);
    return file;
}

void add_to_shelf(const std::filesystem::path& file, const Folders& folders) {
    load_replay(file, folders);
    const std::string bytes = read_file(file);
    const std::filesystem::path folder = shelf_folder(folders);
    std::error_code ignored; // Writing says what is wrong.
    create_directories(folder, ignored);

    const ShelfTurn turn{folder};
    const auto is_the_same = [&](const std::filesystem::path& other) {
        return !automatic_number(other) && file_size(other, ignored) == bytes.size() && read_file(other) == bytes;
    };
    if (std::ranges::none_of(shelved_files(folders), is_the_same))
        write_file(free_kept_name(folder, parse_replay_summary(bytes, file)), bytes);
}

void keep_replay(ShelvedReplay& replay) {
    if (replay.kept) return;
    const ShelfTurn turn{replay.file.parent_path()};
    check_still_there(replay);
    std::error_code error;
    const std::filesystem::path file = free_kept_name(replay.file.parent_path(), replay.summary);
    std::filesystem::rename(replay.file, file, error);
    if (error) throw FileError{replay.file, 0, "cannot be renamed: " + error.message()};
    replay.file = file;
    replay.kept = true;
}

void delete_replay(const ShelvedReplay& replay) {
    const ShelfTurn turn{replay.file.parent_path()};
    check_still_there(replay);
    std::error_code error;
    std::filesystem::remove(replay.file, error);
    if (error) throw FileError{replay.file, 0, "cannot be deleted: " + error.message()};
}

} // namespace two_swords
