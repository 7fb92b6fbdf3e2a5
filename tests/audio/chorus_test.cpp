#include "chorus.hpp"
#include "support/catch.hpp"

namespace two_swords {
namespace {

using Samples = std::vector<std::int16_t>;

std::shared_ptr<const MonoClip> clip_of(MonoClip samples) {
    return std::make_shared<const MonoClip>(std::move(samples));
}

std::int16_t last_of_next_frames(Chorus& chorus, std::size_t frames) {
    Samples heard(2 * frames);
    chorus.finish_mix(heard);
    return heard.back();
}

} // namespace

TEST_CASE("a take an octave down is smoothed, panned and added to what is there, however it is cut into buffers") {
    const std::size_t frames_in_buffer = GENERATE(1, 3, 6);
    Take take{clip_of({0, 200, -200}), {.cents = -1200, .gain = {1, 0.5F}}};
    Samples heard(12, 1);
    for (std::size_t at = 0; at < heard.size(); at += 2 * frames_in_buffer)
        take.add_to(std::span{heard}.subspan(at, 2 * frames_in_buffer), 0.5F);
    CHECK(take.is_over());
    CHECK(heard == Samples{1, 1, 51, 26, 101, 51, 1, 1, 1, 1, 1, 1});
}

TEST_CASE("a sum that is too loud for a sample does not wrap round") {
    Take take{clip_of({30000, -30000, 0}), {}};
    Samples heard{30000, 30000, -30000, -30000};
    take.add_to(heard, 1);
    CHECK(heard == Samples{INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN});
}

TEST_CASE("an effect that has ended, or been stopped, leaves its voice to a lesser one") {
    Chorus chorus;
    chorus.set_volume(1);
    auto effects = every<Effect>();
    std::ranges::stable_sort(effects, std::greater{}, [](Effect effect) { return traits_of(effect).importance; });
    for (int voice = 0; voice < voice_count; ++voice)
        chorus.start(clip_of(MonoClip(20)), {effects[voice]});
    const auto is_least_heard = [&] {
        chorus.start(clip_of({100, 100}), {effects.back()});
        return last_of_next_frames(chorus, 1) > 0;
    };
    CHECK_FALSE(is_least_heard());
    if (GENERATE(false, true))
        chorus.stop();
    else
        last_of_next_frames(chorus, 20);
    CHECK(is_least_heard());
}

} // namespace two_swords
