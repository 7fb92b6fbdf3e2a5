#include <two_swords/platform/safe_write.hpp>

#include <two_swords/platform/platform.hpp>
#include <two_swords/text/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <iterator>
#include <random>
#include <system_error>

namespace two_swords {
namespace {

constexpr std::string_view staged_prefix = ".two-swords-";
constexpr std::string_view staged_suffix = ".tmp";

// A link is followed, so that it is still a link afterward, even one to a file that is not there yet.
std::filesystem::path write_target(std::filesystem::path file) {
    std::error_code error;
    for (int links = 0; links < 40 && is_symlink(file, error); ++links)
        file = file.parent_path() / read_symlink(file, error);
    return absolute(file, error);
}

// A name that neither a person nor another copy of the game has.
std::filesystem::path staged_beside(const std::filesystem::path& file) {
    std::random_device entropy;
    const std::uint64_t number = std::uniform_int_distribution<std::uint64_t>{}(entropy);
    return file.parent_path() / fmt::format("{}{:016x}{}", staged_prefix, number, staged_suffix);
}

void check_replaceable(const std::filesystem::path& file) {
    if (const auto fault = fault_in_name(file)) throw FileError{file, 0, "cannot be written: " + *fault};
    std::error_code ignored;
    const auto status = std::filesystem::status(file, ignored);
    if (!exists(status)) return;
    if (is_directory(status)) throw FileError{file, 0, "this is a folder, not a file"};
    if (!is_regular_file(status)) throw FileError{file, 0, "this is not an ordinary file"};
    // A rename would get round its permissions.
    if (is_read_only(file)) throw FileError{file, 0, "cannot be written: it is read-only"};
}

std::error_code write_and_sync(const std::filesystem::path& file, std::string_view bytes,
                               const std::filesystem::path& model) {
    const auto last_error = [] { return std::error_code{errno, std::generic_category()}; };
    std::FILE* stream = open_for_writing(file);
    if (!stream) return last_error();
    copy_access(model, stream);
    const bool written = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream) == 1;
    const auto error = written && std::fflush(stream) == 0 && sync_to_disk(stream) ? std::error_code{} : last_error();
    return std::fclose(stream) == 0 || error ? error : last_error();
}

bool file_holds(const std::filesystem::path& file, std::string_view bytes) {
    std::ifstream stream{file, std::ios::binary};
    return stream && std::equal(bytes.begin(), bytes.end(), std::istreambuf_iterator{stream}, {});
}

bool has_other_names(const std::filesystem::path& file) {
    std::error_code error;
    return hard_link_count(file, error) > 1 && !error;
}

} // namespace

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    check_replaceable(file);
    const std::filesystem::path target = write_target(file);
    const std::filesystem::path staged = staged_beside(target);
    std::error_code error;
    const auto abandon = [&](const std::string& cause) {
        remove(staged, error);
        return FileError{file, 0, "cannot be written: " + cause};
    };

    create_directories(target.parent_path(), error);
    if (!error) error = write_and_sync(staged, bytes, target);
    if (error) throw abandon(error.message());
    if (!file_holds(staged, bytes)) throw abandon("it did not read back as it was written");

    // A rename would part a file from its hard links, so it is written in place, with the staged copy standing by.
    if (has_other_names(target)) {
        if (const std::error_code failure = write_and_sync(target, bytes, target))
            throw FileError{
                file, 0,
                fmt::format("cannot be written: {}; a whole copy is in {}", failure.message(), staged.string())};
        remove(staged, error);
        return;
    }
    if (const std::error_code failure = move_over(staged, target)) throw abandon(failure.message());
}

void remove_abandoned_writes(const std::filesystem::path& folder) {
    const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours{24};
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code ignored;
        if (name.starts_with(staged_prefix) && name.ends_with(staged_suffix) &&
            entry->last_write_time(ignored) < long_ago)
            remove(entry->path(), ignored);
    }
}

} // namespace two_swords
