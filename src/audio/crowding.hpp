// What keeps a busy fight clear and unclipped: a fixed number of voices to share out, and a limiter on their sum.
#pragma once

#include "effect.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace two_swords {

constexpr int voice_count = 16;
constexpr int most_voices_alike = 3;

struct Voice {
    std::optional<Effect> effect; // Nothing while it is free.
    std::uint64_t order = 0;      // Greater for sounds that started later.
};

using Voices = std::array<Voice, voice_count>;

// The voice to play `effect` on, cutting short what is there; nothing if all have something more important to say.
std::optional<int> voice_for(Effect effect, const Voices& voices);

// A sum clips where it leaves 16 bits, so everything is mixed quietly. This brings the sum back up by `boost`, less
// whatever it takes to keep under the ceiling.
class Limiter {
public:
    static constexpr float boost = 5;
    static constexpr float ceiling = 29000; // About -1 dBFS.

    // Interleaved stereo.
    void process(std::span<std::int16_t> samples);

private:
    float gain_ = boost;
};

} // namespace two_swords
