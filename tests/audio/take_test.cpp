#include "support/catch.hpp"
#include "take.hpp"

namespace two_swords {

TEST_CASE("a take an octave down is smoothed, panned and then silent, however it is cut into buffers") {
    const std::size_t frames_in_buffer = GENERATE(1, 3, 6);
    Take take{std::make_shared<const MonoClip>(MonoClip{0, 100, -100}), {.cents = -1200, .gain = {1, 0.5F}}};
    std::vector<std::int16_t> heard(12, 7);
    for (std::size_t at = 0; at < heard.size(); at += 2 * frames_in_buffer)
        take.fill(std::span{heard}.subspan(at, 2 * frames_in_buffer));
    CHECK(take.frames() == 4);
    CHECK(heard == std::vector<std::int16_t>{0, 0, 50, 25, 100, 50, 0, 0, 0, 0, 0, 0});
}

} // namespace two_swords
