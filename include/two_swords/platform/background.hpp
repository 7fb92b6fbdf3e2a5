// Work that would hold up a frame. This is the only place that knows of threads: a job takes its own copy of what it
// needs and hands back a value, so nothing else needs a lock.
#pragma once

#include <two_swords/platform/habits.hpp>

#include <chrono>
#include <future>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace two_swords {

// Dropping one does not wait for it.
template <typename Result>
class Job {
public:
    Job() = default;
    explicit Job(std::future<Result> result) : result_{std::move(result)} {}

    // It has been started, and its result is not yet taken.
    bool is_pending() const { return result_.valid(); }

    // The result, once, when it is ready. Throws whatever the work threw.
    std::optional<Result> take() {
        if (!is_pending() || result_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return {};
        return std::optional<Result>{std::in_place, result_.get()};
    }

private:
    std::future<Result> result_;
};

// Its destructor waits for the jobs that are still running.
class Background {
public:
    template <typename Work>
    auto start(Work work) {
        std::packaged_task<std::invoke_result_t<Work&>()> task{std::move(work)};
        Job job{task.get_future()};
        run(std::packaged_task<void()>{std::move(task)});
        return job;
    }

    // From now on start() does the work itself, as on a system with no threads. For tests that count ticks.
    void do_without_threads() { has_threads_ = false; }

    bool is_idle();

private:
    void run(std::packaged_task<void()> task);
    void forget_finished();

    std::vector<std::future<void>> running_;
    bool has_threads_ = system_habits.has_threads;
};

} // namespace two_swords
