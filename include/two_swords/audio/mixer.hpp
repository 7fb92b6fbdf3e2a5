// The sound device, through SDL2_mixer: 16-bit stereo at 44.1 kHz. Effects are loaded when first played and music is
// streamed, so opening it reads no file. A file that cannot be played is reported on standard error, and stays silent.
#pragma once

#include <two_swords/audio/crowding.hpp>
#include <two_swords/audio/playlist.hpp>
#include <two_swords/formats/folders.hpp>

#include <SDL_mixer.h>

#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace two_swords {

class Mixer {
public:
    // Null, with the cause in SDL_GetError(), if there is no device.
    static std::unique_ptr<Mixer> open(const Folders& folders);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    // Each from 0 to 1.
    void set_gains(float music, float effects);

    // Each is false if the file could not be loaded.
    bool play(const Sound& sound);
    bool play(Piece piece);

    bool music_sounding() const;

private:
    struct Clip {
        std::vector<Uint8> resampled; // What the chunk points into, unless it has its file's pitch.
        std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk{nullptr, Mix_FreeChunk};
    };

    explicit Mixer(Folders folders);
    Mix_Chunk* original(Effect effect);
    Mix_Chunk* transposed(Effect effect, int cents);

    Folders folders_;
    Limiter limiter_; // Belongs to the audio thread.
    Voices voices_;
    std::uint64_t sounds_started_ = 0;
    std::pair<int, int> volumes_{-1, -1};
    std::map<std::pair<Effect, int>, Clip> clips_;
    std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> music_{nullptr, Mix_FreeMusic};
};

} // namespace two_swords
