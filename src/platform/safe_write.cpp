#include <two_swords/platform/safe_write.hpp>

#include <two_swords/platform/platform.hpp>
#include <two_swords/text/error.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>

namespace two_swords {
namespace {

// A link is followed, so that it is still a link afterward.
std::filesystem::path write_target(const std::filesystem::path& file) {
    std::error_code error;
    const auto resolved = std::filesystem::weakly_canonical(std::filesystem::absolute(file, error), error);
    return error ? file : resolved;
}

std::filesystem::path staged_path(const std::filesystem::path& file) {
    return write_target(file) += ".tmp";
}

[[noreturn]] void abandon_write(const std::filesystem::path& file, const std::string& cause) {
    std::error_code ignored;
    std::filesystem::remove(staged_path(file), ignored);
    throw FileError{file, 0, "cannot be written: " + cause};
}

std::error_code write_and_sync(const std::filesystem::path& file, std::string_view bytes) {
    const auto last_error = [] { return std::error_code{errno, std::generic_category()}; };
    std::FILE* stream = open_for_writing(file);
    if (!stream) return last_error();
    const bool written = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream) == 1;
    const auto error = written && std::fflush(stream) == 0 && sync_to_disk(stream) ? std::error_code{} : last_error();
    return std::fclose(stream) == 0 || error ? error : last_error();
}

bool file_holds(const std::filesystem::path& file, std::string_view bytes) {
    std::ifstream stream{file, std::ios::binary};
    return stream && std::equal(bytes.begin(), bytes.end(), std::istreambuf_iterator{stream}, {});
}

} // namespace

void stage_file(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code error;
    const auto status = std::filesystem::status(file, error);
    if (is_directory(status)) throw FileError{file, 0, "this is a folder, not a file"};
    if (exists(status) && !is_regular_file(status)) throw FileError{file, 0, "this is not an ordinary file"};

    const auto staged = staged_path(file);
    // Whatever has that name already could be a link to somewhere else, or a pipe.
    std::filesystem::remove(staged, error);
    std::filesystem::create_directories(staged.parent_path(), error);
    if (!error) error = write_and_sync(staged, bytes);
    if (error) abandon_write(file, error.message());
    if (!file_holds(staged, bytes)) abandon_write(file, "it did not read back as it was written");
}

void commit_file(const std::filesystem::path& file) {
    const auto target = write_target(file);
    std::error_code error;
    std::filesystem::rename(staged_path(file), target, error);
    if (error) abandon_write(file, error.message());
    sync_folder(target.parent_path());
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    stage_file(file, bytes);
    commit_file(file);
}

} // namespace two_swords
