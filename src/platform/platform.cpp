#include <two_swords/platform/platform.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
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

// Windows keeps no empty variables.
void unset_if_empty(const char* /*variable*/) {}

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

void unset_if_empty(const char* variable) {
    if (const char* value = std::getenv(variable); value && *value == '\0') unsetenv(variable);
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
