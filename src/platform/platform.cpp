#include <two_swords/platform/platform.hpp>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <tuple>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace two_swords {

#ifdef _WIN32

std::FILE* open_for_writing(const std::filesystem::path& file) {
    return _wfopen(file.c_str(), L"wb");
}

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool errors_go_to_terminal() {
    return _isatty(_fileno(stderr)) != 0;
}

bool is_read_only(const std::filesystem::path& file) {
    constexpr int writing = 2;
    return _waccess(file.c_str(), writing) != 0;
}

// A file takes its folder's there, there is no such limit, and the player's folder is not found by a variable.
void copy_access(const std::filesystem::path& /*from*/, std::FILE* /*to*/) {}
void fail_oversized_writes() {}
void mend_home_variables() {}

std::filesystem::path null_device() {
    return "NUL";
}

// Windows has no way to sync a folder, and journals the rename.
void sync_folder(const std::filesystem::path& /*folder*/) {}

#else

std::FILE* open_for_writing(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "wb");
}

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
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

std::filesystem::path null_device() {
    return "/dev/null";
}

void sync_folder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

#endif

void give_back_large_blocks() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    mallopt(M_ARENA_MAX, 1); // Or each background thread would keep a heap of its own.
#endif
}

void give_back_free_pages() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

bool has_graphics_processor(const std::filesystem::path& devices) {
    std::error_code ignored;
    for (const auto& device : std::filesystem::directory_iterator{devices / "dri", ignored})
        if (device.path().filename().string().starts_with("render")) return true;
    // The closed drivers of NVIDIA and Arm, and Windows' own under its Linux, have devices apart.
    return std::ranges::any_of(std::array{"nvidiactl", "mali0", "dxg"},
                               [&](const char* name) { return std::filesystem::exists(devices / name, ignored); });
}

} // namespace two_swords
