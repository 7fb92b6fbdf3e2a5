#include "support/catch.hpp"

#include <two_swords/platform/background.hpp>

#include <stdexcept>
#include <thread>

namespace two_swords {
namespace {

void wait_until_idle(Background& background) {
    while (!background.is_idle())
        std::this_thread::yield();
}

} // namespace

TEST_CASE("a job that is held up holds up neither its caller nor another job, even when it is dropped") {
    Background background;
    std::promise<void> gate;
    Job<int> slow = background.start([opened = gate.get_future()] { return opened.wait(), 1; });
    CHECK_FALSE(slow.take());
    slow = {};

    Job<int> quick = background.start([] { return 2; });
    std::optional<int> result;
    while (!result)
        result = quick.take();
    CHECK(result == 2);
    CHECK_FALSE(quick.is_pending());
    CHECK_FALSE(background.is_idle());
    gate.set_value();
}

TEST_CASE("what a job throws is thrown to whoever takes its result, with threads or without") {
    Background background;
    if (GENERATE(false, true)) background.do_without_threads();
    Job<int> job = background.start([]() -> int { throw std::runtime_error{"no"}; });
    wait_until_idle(background);
    CHECK_THROWS_WITH(job.take(), "no");
    CHECK_FALSE(job.is_pending());
}

} // namespace two_swords
