#include "crowding.hpp"
#include "support/catch.hpp"

#include <two_swords/core/random.hpp>

#include <algorithm>
#include <vector>

namespace two_swords {
namespace {

// The last voice has the oldest sound.
Voices all_playing(Effect effect) {
    Voices voices;
    std::uint64_t order = 100;
    for (Voice& voice : voices)
        voice = {effect, order--};
    return voices;
}

} // namespace

TEST_CASE("a sound takes a free voice before it cuts another short") {
    Voices voices = all_playing(Effect::grass);
    voices[5].effect.reset();
    CHECK(voice_for(Effect::blast, voices) == 5);
}

TEST_CASE("with no voice free, the least important sound gives way, and then the oldest") {
    Voices voices = all_playing(Effect::swing);
    CHECK(voice_for(Effect::bow, voices) == voice_count - 1);
    voices[2].effect = Effect::grass;
    CHECK(voice_for(Effect::bow, voices) == 2);
}

TEST_CASE("rustling grass does not cut a blast short") {
    CHECK_FALSE(voice_for(Effect::grass, all_playing(Effect::blast)));
}

TEST_CASE("a fourth blast replaces the oldest of three, though voices are free") {
    Voices voices;
    voices[4] = {Effect::blast, 2};
    voices[7] = {Effect::blast, 1};
    CHECK(voice_for(Effect::blast, voices) == 0);
    voices[9] = {Effect::blast, 3};
    CHECK(voice_for(Effect::blast, voices) == 7);
}

TEST_CASE("the limiter keeps any din under its ceiling, and then recovers") {
    Random random{7};
    std::vector<std::int16_t> din(4000);
    for (std::int16_t& sample : din)
        sample = static_cast<std::int16_t>(random.between(-32768, 32767));
    Limiter limiter;
    limiter.process(din);
    CHECK(std::ranges::max(din) <= Limiter::ceiling);
    CHECK(std::ranges::min(din) >= -Limiter::ceiling);
    CHECK(std::ranges::max(din) > Limiter::ceiling * 0.9F);

    std::vector<std::int16_t> calm(2 * 44100, 1000);
    limiter.process(calm);
    CHECK(calm.front() < 1000);
    CHECK(calm.back() > 1000 * Limiter::boost * 0.99F);
}

} // namespace two_swords
