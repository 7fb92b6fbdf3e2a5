#include <two_swords/platform/desktop.hpp>

#include <two_swords/platform/habits.hpp>

namespace two_swords {

const Habits system_habits{.closed_ports_linger = false};

// Direct3D is always there.
bool has_real_graphics(const std::filesystem::path& /*root*/) {
    return true;
}

void run_detached(const std::function<void()>& work) {
    work();
}

} // namespace two_swords
