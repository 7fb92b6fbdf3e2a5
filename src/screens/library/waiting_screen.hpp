// A screen that cannot be made until some files are read. The one below stays in sight meanwhile, and Back gives up.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/screens/library.hpp>
#include <two_swords/ui/screen.hpp>

#include <functional>
#include <string>

namespace two_swords {

// Saying that something is being read would only be a flicker before this.
constexpr Ticks noticeable_wait = 15;

// Nothing until it is ready. Then the screen, or null if there is none to show.
using AwaitedScreen = std::function<std::optional<std::unique_ptr<Screen>>()>;

// The awaited screen itself if it is ready. `words` are shown if the wait is long enough to notice. With none, nobody
// asked for the screen, and any press gives it up.
std::unique_ptr<Screen> make_waiting_screen(Context& context, std::string words, AwaitedScreen awaited);

// Does `work` in the background, and gives its result to `then`, which makes the screen.
template <typename Work, typename Then>
std::unique_ptr<Screen> after_reading(Context& context, std::string words, Work work, const Then& then) {
    const auto job = std::make_shared<Job<std::invoke_result_t<Work&>>>(background_of(context).start(std::move(work)));
    return make_waiting_screen(context, std::move(words), [job, then]() -> std::optional<std::unique_ptr<Screen>> {
        auto result = job->take();
        if (!result) return std::nullopt;
        return then(std::move(*result));
    });
}

} // namespace two_swords
