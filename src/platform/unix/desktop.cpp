#include <two_swords/platform/desktop.hpp>

#include <two_swords/platform/habits.hpp>
#include <two_swords/platform/platform.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace two_swords {
namespace {

bool is_virtual_graphics(const std::filesystem::path& device) {
    std::error_code ignored;
    const std::string driver = std::filesystem::read_symlink(device / "device/driver", ignored).filename().string();
    return std::ranges::any_of(std::array{"virtio", "vmwgfx", "qxl", "vboxvideo"},
                               [&](const char* name) { return driver.starts_with(name); });
}

bool has_graphics_processor(const std::filesystem::path& devices) {
    std::error_code ignored;
    for (const auto& device : std::filesystem::directory_iterator{devices / "dri", ignored})
        if (device.path().filename().string().starts_with("render")) return true;
    // The closed drivers of NVIDIA and Arm, and Windows' own under its Linux, have devices apart.
    return std::ranges::any_of(std::array{"nvidiactl", "mali0", "dxg"},
                               [&](const char* name) { return std::filesystem::exists(devices / name, ignored); });
}

} // namespace

const Habits system_habits{};

bool has_real_graphics(const std::filesystem::path& root) {
    std::error_code ignored;
    bool any_virtual = false;
    for (const auto& device : std::filesystem::directory_iterator{root / "sys/class/drm", ignored}) {
        if (!device.path().filename().string().starts_with("render")) continue;
        if (!is_virtual_graphics(device)) return has_graphics_processor(root / "dev");
        any_virtual = true;
    }
    return !any_virtual && has_graphics_processor(root / "dev");
}

void run_detached(const std::function<void()>& work) {
    if (fork() != 0) return;
    const int nothing = open(null_device().c_str(), O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        dup2(nothing, stream);
    work();
    std::_Exit(EXIT_SUCCESS);
}

} // namespace two_swords
