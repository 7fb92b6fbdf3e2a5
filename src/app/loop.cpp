#include <two_swords/app/loop.hpp>

#include <two_swords/core/ticks.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr Nanoseconds one_second = std::chrono::seconds{1};
constexpr std::int64_t one_tick = one_second.count() * 100;

} // namespace

// Starting mid-tick keeps a 60 Hz display's frames clear of the moment at which a tick falls due.
FrameLoop::FrameLoop(LoopHost& host)
    : host_{host}, owed_{one_tick / 2}, last_start_{host.now()}, next_frame_{last_start_},
      next_report_{last_start_ + one_second} {}

Nanoseconds FrameLoop::frame() {
    const Nanoseconds start = host_.now();
    owe(start - last_start_);
    last_start_ = start;
    for (host_.poll(); host_.running() && owed_ >= one_tick; ++figures_.ticks) {
        owed_ -= one_tick;
        host_.tick();
        if (owed_ >= one_tick) host_.poll();
    }
    if (!host_.running()) return {};

    const Nanoseconds ticked = host_.now();
    host_.draw(static_cast<float>(owed_) / static_cast<float>(one_tick));
    const Nanoseconds end = host_.now();

    ++figures_.frames;
    figures_.tick_time += ticked - start;
    figures_.frame_time += end - ticked;
    if (end >= next_report_) report(end);
    return rest_after(start, end);
}

void FrameLoop::owe(Nanoseconds elapsed) {
    owed_ += std::min(elapsed, one_second).count() * ticks_per_second * host_.speed_percent();
    if (owed_ < (most_ticks_in_a_frame + 1) * one_tick) return;
    owed_ = most_ticks_in_a_frame * one_tick + owed_ % one_tick;
    ++stalls_;
}

void FrameLoop::report(Nanoseconds now) {
    host_.report({figures_.frames, figures_.ticks, figures_.tick_time / std::max(figures_.ticks, 1),
                  figures_.frame_time / figures_.frames, stalls_ > 1});
    figures_ = {};
    stalls_ = 0;
    next_report_ = now + one_second;
}

// Vsync may be claimed and not wait, so a frame that came back early sleeps out the rest of its time.
Nanoseconds FrameLoop::rest_after(Nanoseconds start, Nanoseconds end) {
    const int rate = host_.refresh_rate();
    const Nanoseconds period = one_second / (rate > 0 ? rate : ticks_per_second);
    const bool waited = end - start > period * 7 / 8;
    next_frame_ = waited ? end : std::max(next_frame_ + period, end);
    return next_frame_ - end;
}

void run_loop(LoopHost& host) {
    FrameLoop loop{host};
    while (host.running())
        if (const Nanoseconds rest = loop.frame(); rest > Nanoseconds{}) host.sleep(rest);
}

} // namespace two_swords
