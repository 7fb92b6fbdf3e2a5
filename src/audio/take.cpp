#include "take.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace two_swords {
namespace {

constexpr std::int64_t whole_sample = 1 << 16;

void add_within_range(std::int16_t& sample, float more) {
    sample = static_cast<std::int16_t>(std::clamp<int>(sample + static_cast<int>(more), INT16_MIN, INT16_MAX));
}

} // namespace

Take::Take(std::shared_ptr<const MonoClip> clip, const Sound& sound)
    : clip_{std::move(clip)}, gain_{sound.gain}, step_{std::llround(whole_sample * std::exp2(sound.cents / 1200.0))},
      end_{(std::ssize(*clip_) - 1) * whole_sample} {}

void Take::add_to(std::span<std::int16_t> stereo, float volume) {
    const MonoClip& clip = *clip_;
    for (; stereo.size() >= 2 && !is_over(); stereo = stereo.subspan(2), at_ += step_) {
        const auto sample = static_cast<std::size_t>(at_ / whole_sample);
        const int rise = clip[sample + 1] - clip[sample];
        const int level = clip[sample] + static_cast<int>(rise * (at_ % whole_sample) / whole_sample);
        add_within_range(stereo[0], static_cast<float>(level) * (volume * gain_.left));
        add_within_range(stereo[1], static_cast<float>(level) * (volume * gain_.right));
    }
}

} // namespace two_swords
