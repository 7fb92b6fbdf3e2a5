#include "crowding.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace two_swords {

std::optional<int> voice_for(Effect effect, const Voices& voices) {
    const bool enough_alike = std::ranges::count(voices, std::optional{effect}, &Voice::effect) >= most_voices_alike;
    const auto worth = [&](const Voice& voice) {
        const Importance importance = voice.effect ? traits_of(*voice.effect).importance : Importance::background;
        return std::tuple{enough_alike && voice.effect != effect, voice.effect.has_value(), importance, voice.order};
    };
    const auto least = std::ranges::min_element(voices, {}, worth);
    if (least->effect && traits_of(*least->effect).importance > traits_of(effect).importance) return std::nullopt;
    return static_cast<int>(least - voices.begin());
}

void Limiter::process(std::span<std::int16_t> samples) {
    constexpr float recovery = 0.0002F; // Of the way back, each frame: about a tenth of a second.
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        const auto peak = static_cast<float>(std::max({std::abs(samples[i]), std::abs(samples[i + 1]), 1}));
        gain_ = std::min(gain_ + (boost - gain_) * recovery, ceiling / peak);
        for (std::int16_t& sample : samples.subspan(i, 2))
            sample = static_cast<std::int16_t>(static_cast<float>(sample) * gain_);
    }
}

} // namespace two_swords
