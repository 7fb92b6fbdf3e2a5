#include <two_swords/platform/desktop.hpp>

#include <two_swords/platform/habits.hpp>

namespace two_swords {

// Threads would need special headers from the web host. Sound is therefore mixed between frames, and must last for one
// that is late.
const Habits system_habits{.has_threads = false, .sound_buffer_frames = 2048};

bool has_real_graphics(const std::filesystem::path& /*root*/) {
    return true;
}

void run_detached(const std::function<void()>& work) {
    work();
}

} // namespace two_swords
