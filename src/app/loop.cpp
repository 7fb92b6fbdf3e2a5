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

} // namespace

void run_loop(LoopHost& host) {
    TickDebt debt;
    LoopFigures figures;
    int stalls = 0;
    Nanoseconds last_start = host.now();
    Nanoseconds next_frame = last_start;
    Nanoseconds next_report = last_start + one_second;

    while (host.running()) {
        const Nanoseconds start = host.now();
        stalls += debt.add(start - last_start, host.speed_percent()) ? 0 : 1;
        last_start = start;

        for (host.poll(); host.running() && debt.take_tick(); ++figures.ticks) {
            host.tick();
            if (debt.blend() >= 1) host.poll();
        }
        if (!host.running()) return;
        const Nanoseconds ticked = host.now();
        host.draw(debt.blend());
        const Nanoseconds end = host.now();

        ++figures.frames;
        figures.tick_time += ticked - start;
        figures.frame_time += end - ticked;
        if (end >= next_report) {
            host.report({figures.frames, figures.ticks, figures.tick_time / std::max(figures.ticks, 1),
                         figures.frame_time / figures.frames, stalls > 1});
            figures = {};
            stalls = 0;
            next_report = end + one_second;
        }

        // Vsync may be claimed and not wait, so a frame that came back early sleeps out the rest of its time.
        const int rate = host.refresh_rate();
        const Nanoseconds period = one_second / (rate > 0 ? rate : ticks_per_second);
        const bool waited = end - start > period * 7 / 8;
        next_frame = waited ? end : std::max(next_frame + period, end);
        if (next_frame > end) host.sleep(next_frame - end);
    }
}

} // namespace two_swords
