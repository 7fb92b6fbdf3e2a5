// The main loop: ticks at exactly 60 a second by the clock, and frames at the display's own rate.
#pragma once

#include <chrono>
#include <cstdint>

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

// All that lasts from one frame to the next.
class FrameLoop {
public:
    explicit FrameLoop(LoopHost& host);

    // Runs the ticks that are due, and draws. Returns how long to sleep before the next.
    Nanoseconds frame();

private:
    void owe(Nanoseconds elapsed);
    void report(Nanoseconds now);
    Nanoseconds rest_after(Nanoseconds start, Nanoseconds end);

    LoopHost& host_;
    // Time owed to the rules, in units that a tick is a whole number of at any speed, so that none is lost to rounding.
    std::int64_t owed_;
    LoopFigures figures_;
    int stalls_ = 0;
    Nanoseconds last_start_;
    Nanoseconds next_frame_;
    Nanoseconds next_report_;
};

// Frames, and sleep between them, for as long as the host is running.
void run_loop(LoopHost& host);

} // namespace two_swords
