#include <two_swords/platform/background.hpp>

namespace two_swords {

bool Background::is_idle() {
    forget_finished();
    return running_.empty();
}

void Background::run(std::packaged_task<void()> task) {
    if (!has_threads_) return task();
    forget_finished();
    running_.push_back(std::async(std::launch::async, std::move(task)));
}

void Background::forget_finished() {
    std::erase_if(running_, [](const std::future<void>& thread) {
        return thread.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
}

} // namespace two_swords
