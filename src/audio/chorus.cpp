#include "chorus.hpp"

#include <utility>

namespace two_swords {

void Chorus::set_volume(float volume) {
    const auto held = lock();
    volume_ = volume;
}

void Chorus::start(std::shared_ptr<const MonoClip> clip, const Sound& sound) {
    const auto held = lock();
    if (const std::optional<int> voice = voice_for(sound.effect, voices_)) {
        voices_[*voice] = {sound.effect, ++sounds_started_};
        takes_[*voice].emplace(std::move(clip), sound);
    }
}

void Chorus::stop() {
    const auto held = lock();
    voices_ = {};
    takes_ = {};
}

void Chorus::finish_mix(std::span<std::int16_t> stereo) {
    const auto held = lock();
    for (int voice = 0; voice < voice_count; ++voice) {
        std::optional<Take>& take = takes_[voice];
        if (!take) continue;
        take->add_to(stereo, volume_);
        if (!take->is_over()) continue;
        take.reset();
        voices_[voice].effect.reset();
    }
    limiter_.process(stereo);
}

} // namespace two_swords
