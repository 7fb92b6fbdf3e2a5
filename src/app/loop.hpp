// The main loop: ticks at exactly 60 a second by the clock, and frames at the display's own rate.
#pragma once

#include <chrono>

namespace two_swords {

using Nanoseconds = std::chrono::nanoseconds;

// How the last second went.
struct LoopFigures {
    int frames = 0;
    int ticks = 0;
    Nanoseconds tick_time{};  // The mean.
    Nanoseconds frame_time{}; // The mean, with any wait for the display.
    bool fell_behind = false; // Ticks were dropped, and more than once.
};

// What the loop drives, and its clock.
class LoopHost {
public:
    virtual ~LoopHost() = default;

    virtual Nanoseconds now() = 0;
    virtual void sleep(Nanoseconds duration) = 0;
    virtual int refresh_rate() = 0; // 0 if unknown.
    virtual int speed_percent() = 0;

    virtual bool running() = 0;
    // Called just before each tick, and once in a frame that has none.
    virtual void poll() = 0;
    virtual void tick() = 0;
    // `blend`, from 0 to 1, is how far the frame lies between the last tick and the next.
    virtual void draw(float blend) = 0;
    virtual void report(const LoopFigures& figures) = 0;
};

// After a stall no more ticks than this run in one frame. The rest of the lost time is let go, so play never races.
constexpr int most_ticks_in_a_frame = 6;

void run_loop(LoopHost& host);

} // namespace two_swords
