#include "take.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace two_swords {
namespace {

constexpr std::int64_t whole_sample = 1 << 16;

} // namespace

Take::Take(std::shared_ptr<const MonoClip> clip, const Sound& sound)
    : clip_{std::move(clip)}, gain_{sound.gain}, step_{std::llround(whole_sample * std::exp2(sound.cents / 1200.0))},
      frames_{static_cast<int>(std::max<std::int64_t>(std::ssize(*clip_) - 1, 0) * whole_sample / step_)} {}

void Take::fill(std::span<std::int16_t> stereo) {
    const MonoClip& clip = *clip_;
    for (; stereo.size() >= 2 && frames_done_ < frames_; stereo = stereo.subspan(2), ++frames_done_) {
        const std::int64_t at = frames_done_ * step_;
        const auto sample = static_cast<std::size_t>(at / whole_sample);
        const int rise = clip[sample + 1] - clip[sample];
        const int level = clip[sample] + static_cast<int>(rise * (at % whole_sample) / whole_sample);
        stereo[0] = static_cast<std::int16_t>(static_cast<float>(level) * gain_.left);
        stereo[1] = static_cast<std::int16_t>(static_cast<float>(level) * gain_.right);
    }
    std::ranges::fill(stereo, std::int16_t{0});
}

} // namespace two_swords
