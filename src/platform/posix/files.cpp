#include <two_swords/platform/platform.hpp>

#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <tuple>

namespace two_swords {

std::FILE* open_for_writing(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "wb");
}

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    rename(from, to, error);
    if (error) return error;
    if (const int folder = open(to.parent_path().c_str(), O_RDONLY | O_DIRECTORY); folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return {};
}

std::optional<std::string> fault_in_name(const std::filesystem::path& /*file*/) {
    return std::nullopt;
}

std::int64_t written_at(const std::filesystem::path& file) {
    std::error_code missing;
    return static_cast<std::int64_t>(last_write_time(file, missing).time_since_epoch().count());
}

bool is_read_only(const std::filesystem::path& file) {
    struct stat status {};
    return stat(file.c_str(), &status) == 0 && ((status.st_mode & 0222U) == 0 || access(file.c_str(), W_OK) != 0);
}

void copy_access(const std::filesystem::path& from, std::FILE* to) {
    struct stat status {};
    if (stat(from.c_str(), &status) != 0) return;
    // Only root may give a file away, but anyone may give it to one of their groups.
    std::ignore = fchown(fileno(to), static_cast<uid_t>(-1), status.st_gid);
    std::ignore = fchown(fileno(to), status.st_uid, static_cast<gid_t>(-1));
    fchmod(fileno(to), status.st_mode & 0777U);
}

void fail_oversized_writes() {
    (void)std::signal(SIGXFSZ, SIG_IGN);
}

void mend_home_variables() {
    for (const char* variable : {"XDG_DATA_HOME", "HOME"})
        if (const char* value = std::getenv(variable); value && *value != '/') unsetenv(variable);
    if (std::getenv("HOME")) return;
    if (const passwd* account = getpwuid(getuid())) setenv("HOME", account->pw_dir, 0);
}

std::filesystem::path home_folder() {
    const char* home = std::getenv("HOME");
    return home ? home : "";
}

std::filesystem::path null_device() {
    return "/dev/null";
}

} // namespace two_swords
