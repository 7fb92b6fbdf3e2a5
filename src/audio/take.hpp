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

    int frames() const { return frames_; }

    // Writes the next frames, each a left and then a right sample. Past the end they are silent.
    void fill(std::span<std::int16_t> stereo);

private:
    std::shared_ptr<const MonoClip> clip_;
    Stereo gain_;
    std::int64_t step_; // Through the clip for each frame, in 65536ths of a sample.
    int frames_;
    int frames_done_ = 0;
};

} // namespace two_swords
