#include "support/catch.hpp"

#include <two_swords/app/loop.hpp>

#include <algorithm>
#include <utility>
#include <vector>

using namespace two_swords;
using namespace std::chrono_literals;

namespace {

// A machine whose clock moves only when the loop sleeps or draws.
struct FakeMachine : LoopHost {
    int display_rate = 60;
    int reported_rate = 60;
    bool vsync_waits = true;
    int speed = 100;
    Nanoseconds draw_cost = 1ms;
    Nanoseconds stall_at = 1h;
    Nanoseconds stall = 0s;
    Nanoseconds end = 10s;

    Nanoseconds clock = 0s;
    Nanoseconds slept = 0s;
    std::vector<Nanoseconds> ticks;
    std::vector<double> shown; // Each frame's moment, in ticks.
    std::vector<LoopFigures> reports;
    bool polled = false;
    int ticks_without_input = 0;

    explicit FakeMachine(int rate) : display_rate{rate}, reported_rate{rate} {}

    Nanoseconds now() override { return clock; }
    int refresh_rate() override { return reported_rate; }
    int speed_percent() override { return speed; }
    bool running() override { return clock < end; }
    void poll() override { polled = true; }
    void report(const LoopFigures& figures) override { reports.push_back(figures); }

    void sleep(Nanoseconds duration) override {
        clock += duration;
        slept += duration;
    }

    void tick() override {
        ticks.push_back(clock);
        ticks_without_input += polled ? 0 : 1;
        polled = false;
    }

    void draw(float blend) override {
        shown.push_back(static_cast<double>(ticks.size()) + blend);
        clock += draw_cost;
        if (clock >= stall_at) clock += std::exchange(stall, 0s);
        const Nanoseconds period = Nanoseconds{1s} / display_rate;
        if (vsync_waits) clock += period - clock % period;
    }

    long ticks_between(Nanoseconds from, Nanoseconds to) const {
        return std::ranges::count_if(ticks, [&](Nanoseconds when) { return when >= from && when < to; });
    }
};

} // namespace

TEST_CASE("the loop runs 60 ticks a second at any display rate, whether or not vsync waits") {
    const int rate = GENERATE(30, 60, 75, 144, 240);
    FakeMachine machine{rate};
    machine.vsync_waits = GENERATE(true, false);
    CAPTURE(rate, machine.vsync_waits);
    run_loop(machine);
    for (Nanoseconds second = 1s; second < 9s; second += 1s)
        CHECK(std::abs(machine.ticks_between(second, second + 1s) - 60) <= 1);
    CHECK(std::abs(machine.ticks_between(1s, 9s) - 480) <= 1);
    CHECK(std::abs(static_cast<int>(machine.shown.size()) - 10 * rate) <= 1);
    CHECK(machine.ticks_without_input == 0);
}

TEST_CASE("frames move evenly between ticks") {
    FakeMachine machine{144};
    run_loop(machine);
    for (std::size_t frame = 1; frame < 300; ++frame)
        CHECK(std::abs(machine.shown[frame] - machine.shown[frame - 1] - 60.0 / 144) < 0.001);
}

TEST_CASE("the loop does not race after a stall") {
    FakeMachine machine{60};
    machine.stall_at = 2s;
    machine.stall = 3s;
    run_loop(machine);
    CHECK(machine.ticks_between(2100ms, 5s) == 0);
    CHECK(machine.ticks_between(5s, 6s) <= 60 + most_ticks_in_a_frame);
    CHECK(std::abs(machine.ticks_between(6s, 7s) - 60) <= 1);
    CHECK(std::ranges::none_of(machine.reports, &LoopFigures::fell_behind));
}

TEST_CASE("with no vsync and no known refresh rate the loop sleeps between 60 frames a second") {
    FakeMachine machine{60};
    machine.vsync_waits = false;
    machine.reported_rate = 0;
    run_loop(machine);
    CHECK(std::abs(static_cast<int>(machine.shown.size()) - 600) <= 1);
    CHECK(machine.slept > 9s);
}

TEST_CASE("game speed changes only how often ticks run") {
    FakeMachine machine{60};
    machine.speed = GENERATE(50, 150);
    run_loop(machine);
    CHECK(std::abs(machine.ticks_between(1s, 9s) - 480 * machine.speed / 100) <= 1);
    CHECK(std::abs(static_cast<int>(machine.shown.size()) - 600) <= 1);
}

TEST_CASE("a machine that cannot keep up is reported") {
    FakeMachine machine{60};
    machine.draw_cost = 200ms;
    run_loop(machine);
    CHECK(machine.reports.back().fell_behind);
}
