#include <two_swords/replay/replay_shelf.hpp>

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace two_swords {
namespace {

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

// Letters and digits only, which every file system takes.
std::string file_word(std::string_view name) {
    std::string word;
    for (const char letter : canonical(name))
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) word += letter;
    return word.empty() ? "round" : word;
}

} // namespace

std::vector<ShelvedReplay> list_replays(const Folders& folders) {
    std::vector<ShelvedReplay> replays;
    for (const std::filesystem::path& file : shelved_files(folders)) {
        ShelvedReplay& replay = replays.emplace_back(ShelvedReplay{file, !automatic_number(file)});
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

std::filesystem::path shelve_replay(const Recording& recording, const Folders& folders, std::size_t most) {
    std::map<std::int64_t, std::filesystem::path> automatic;
    for (const std::filesystem::path& file : shelved_files(folders))
        if (const auto number = automatic_number(file)) automatic[*number] = file;

    auto file = shelf_folder(folders) / automatic_name(automatic.empty() ? 1 : automatic.rbegin()->first + 1);
    save_replay(recording, file);
    for (std::error_code tried_again_next_time; !automatic.empty() && automatic.size() >= most;
         automatic.erase(automatic.begin()))
        std::filesystem::remove(automatic.begin()->second, tried_again_next_time);
    return file;
}

void keep_replay(ShelvedReplay& replay) {
    if (replay.kept) return;
    std::error_code error;
    std::filesystem::path file = replay.file;
    for (int number = 1; number == 1 || exists(file, error); ++number)
        file.replace_filename(fmt::format("kept-{}-{}{}", file_word(replay.summary.arena), number, replay_extension));
    std::filesystem::rename(replay.file, file, error);
    if (error) throw FileError{replay.file, 0, "cannot be renamed: " + error.message()};
    replay.file = file;
    replay.kept = true;
}

void delete_replay(const ShelvedReplay& replay) {
    std::error_code error;
    std::filesystem::remove(replay.file, error);
    if (error) throw FileError{replay.file, 0, "cannot be deleted: " + error.message()};
}

} // namespace two_swords
