#include "loop.hpp"

#include <two_swords/core/ticks.hpp>

#include <algorithm>
#include <cstdint>

namespace two_swords {
namespace {

constexpr Nanoseconds one_second = std::chrono::seconds{1};

// Time owed to the rules, in units that a tick is a whole number of at any speed, so that nothing is lost to rounding.
class TickDebt {
public:
    // Returns false if some had to be let go.
    bool add(Nanoseconds elapsed, int speed_percent) {
        owed_ += std::min(elapsed, one_second).count() * ticks_per_second * speed_percent;
        if (owed_ < (most_ticks_in_a_frame + 1) * one_tick) return true;
        owed_ = most_ticks_in_a_frame * one_tick + owed_ % one_tick;
        return false;
    }

    bool take_tick() {
        if (owed_ < one_tick) return false;
        owed_ -= one_tick;
        return true;
    }

    float blend() const { return static_cast<float>(owed_) / static_cast<float>(one_tick); }

private:
    static constexpr std::int64_t one_tick = one_second.count() * 100;

    // Starting mid-tick keeps a 60 Hz display's frames clear of the moment at which a tick falls due.
    std::int64_t owed_ = one_tick / 2;
};

// All that lasts from one frame to the next.
class FrameLoop {
public:
    explicit FrameLoop(LoopHost& host) : host_{host} {}

    // Runs the ticks that are due, and draws. Returns how long to sleep before the next.
    Nanoseconds frame() {
        const Nanoseconds start = host_.now();
        stalls_ += debt_.add(start - last_start_, host_.speed_percent()) ? 0 : 1;
        last_start_ = start;

        for (host_.poll(); host_.running() && debt_.take_tick(); ++figures_.ticks) {
            host_.tick();
            if (debt_.blend() >= 1) host_.poll();
        }
        if (!host_.running()) return {};
        const Nanoseconds ticked = host_.now();
        host_.draw(debt_.blend());
        const Nanoseconds end = host_.now();

        ++figures_.frames;
        figures_.tick_time += ticked - start;
        figures_.frame_time += end - ticked;
        if (end >= next_report_) report(end);
        return rest_after(start, end);
    }

private:
    void report(Nanoseconds now) {
        host_.report({figures_.frames, figures_.ticks, figures_.tick_time / std::max(figures_.ticks, 1),
                      figures_.frame_time / figures_.frames, stalls_ > 1});
        figures_ = {};
        stalls_ = 0;
        next_report_ = now + one_second;
    }

    // Vsync may be claimed and not wait, so a frame that came back early sleeps out the rest of its time.
    Nanoseconds rest_after(Nanoseconds start, Nanoseconds end) {
        const int rate = host_.refresh_rate();
        const Nanoseconds period = one_second / (rate > 0 ? rate : ticks_per_second);
        const bool waited = end - start > period * 7 / 8;
        next_frame_ = waited ? end : std::max(next_frame_ + period, end);
        return next_frame_ - end;
    }

    LoopHost& host_;
    TickDebt debt_;
    LoopFigures figures_;
    int stalls_ = 0;
    Nanoseconds last_start_ = host_.now();
    Nanoseconds next_frame_ = last_start_;
    Nanoseconds next_report_ = last_start_ + one_second;
};

} // namespace

void run_loop(LoopHost& host) {
    FrameLoop loop{host};
    while (host.running())
        if (const Nanoseconds rest = loop.frame(); rest > Nanoseconds{}) host.sleep(rest);
}

} // namespace two_swords
