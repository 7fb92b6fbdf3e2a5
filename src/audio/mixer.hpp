// The sound device, through SDL2_mixer: 16-bit stereo at 44.1 kHz. Effects are loaded when first played and music is
// streamed, so opening it reads no file. An installed file that cannot be played is reported, and stays silent.
#pragma once

#include "chorus.hpp"
#include "playlist.hpp"
#include "sound_files.hpp"

#include <two_swords/platform/folders.hpp>

#include <SDL_mixer.h>

#include <map>
#include <memory>
#include <utility>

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
    bool play(const Piece& piece);

    bool music_sounding() const;
    // If the piece that was last asked for had not yet arrived, and now has.
    void start_awaited_music();
    // Damage in the middle of a player's own piece shows only when it is reached. The installed one then takes over.
    void replace_failed_music();
    // Pausing ends the effects.
    void set_paused(bool paused);

private:
    explicit Mixer(Folders folders);
    bool play(const Piece& piece, const Folders& folders);
    bool play_tune(const Tune& tune);
    void forget_installed_clips();
    const std::shared_ptr<const MonoClip>& clip_of(Effect effect);

    Folders folders_;
    Chorus chorus_;
    std::pair<int, int> volumes_{-1, -1};
    std::map<Effect, std::shared_ptr<const MonoClip>> clips_; // Null for one that cannot be played.
    std::optional<Tune> tune_;                                // If that is what is playing. The stream reads its bytes.
    MusicStream music_{nullptr, Mix_FreeMusic};
    std::optional<Piece> awaited_;
    std::optional<Piece> own_loop_; // What is playing, if it is from the data folder and should never end.
};

} // namespace two_swords
