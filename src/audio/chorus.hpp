// The effects that are sounding. SDL_mixer's channels have no pitch control, so the game adds these to the music
// itself. They are started on the game's thread, and mixed on the sound's.
#pragma once

#include "crowding.hpp"
#include "take.hpp"

#include <SDL_mutex.h>

namespace two_swords {

class Chorus {
public:
    void set_volume(float volume);
    void start(std::shared_ptr<const MonoClip> clip, const Sound& sound); // If a voice can be had for it.
    void stop();

    // Adds the next of each to the music, and limits the sum.
    void finish_mix(std::span<std::int16_t> stereo);

private:
    [[nodiscard]] auto lock() const {
        SDL_LockMutex(mutex_.get());
        return std::unique_ptr<SDL_mutex, decltype(&SDL_UnlockMutex)>{mutex_.get(), SDL_UnlockMutex};
    }

    std::unique_ptr<SDL_mutex, decltype(&SDL_DestroyMutex)> mutex_{SDL_CreateMutex(), SDL_DestroyMutex};
    float volume_ = 0;
    Voices voices_;
    std::array<std::optional<Take>, voice_count> takes_;
    std::uint64_t sounds_started_ = 0;
    Limiter limiter_;
};

} // namespace two_swords
