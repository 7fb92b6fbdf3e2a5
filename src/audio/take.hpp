// One playing of a clip, at some pitch and some place in the stereo picture. Its samples are worked out as they are
// wanted, so starting a sound takes no time or memory, however long it is.
#pragma once

#include "effect.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace two_swords {

using MonoClip = std::vector<std::int16_t>;

class Take {
public:
    Take(std::shared_ptr<const MonoClip> clip, const Sound& sound);

    bool is_over() const { return at_ >= end_; }

    // Adds its next frames to these, each a left and then a right sample.
    void add_to(std::span<std::int16_t> stereo, float volume);

private:
    std::shared_ptr<const MonoClip> clip_;
    Stereo gain_;
    // Through the clip, in 65536ths of a sample.
    std::int64_t at_ = 0;
    std::int64_t step_;
    std::int64_t end_;
};

} // namespace two_swords
