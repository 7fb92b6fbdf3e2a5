#include <two_swords/app/game_host.hpp>

#include <fmt/format.h>

#include <thread>

namespace two_swords {

Nanoseconds GameHost::now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

void GameHost::sleep(Nanoseconds duration) {
    std::this_thread::sleep_for(duration);
}

void GameHost::report(const LoopFigures& figures) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    game_.set_lagging(figures.fell_behind);
    game_.context().timings =
        fmt::format("{} fps  {} tps  tick {:.2f} ms  frame {:.2f} ms", figures.frames, figures.ticks,
                    Milliseconds{figures.tick_time}.count(), Milliseconds{figures.frame_time}.count());
}

} // namespace two_swords
