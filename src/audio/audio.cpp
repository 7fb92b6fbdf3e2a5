#include <two_swords/audio/audio.hpp>

#include "hearing.hpp"
#include "mixer.hpp"

#include <two_swords/world/level.hpp>

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace two_swords {
namespace {

// Leaves the tune audible through a busy fight.
constexpr float effects_balance = 0.75F;

// Curved, so that the steps of a slider sound about even.
float gain_of_volume(int percent) {
    return std::pow(static_cast<float>(std::clamp(percent, 0, 100)) / 100, 1.5F);
}

} // namespace

Music battle_music(const Level& level) {
    return named<Music>(level.music).value_or(namesake<Music>(level.theme));
}

struct Audio::Parts {
    const Options& options;
    std::unique_ptr<Mixer> mixer;
    Playlist playlist;
    Random random;

    void follow_volumes() const {
        mixer->set_gains(gain_of_volume(options.music_volume) * playlist.gain(),
                         gain_of_volume(options.effects_volume) * effects_balance);
    }
};

Audio::Audio(const Folders& folders, const Options& options, bool silent) {
    if (silent) return;
    if (std::unique_ptr<Mixer> mixer = Mixer::open(folders)) {
        parts_ = std::make_unique<Parts>(Parts{options, std::move(mixer)});
        parts_->follow_volumes();
    } else {
        fmt::print(stderr, "two-swords: playing without sound: {}\n", SDL_GetError());
    }
}

Audio::~Audio() = default;

void Audio::tick() {
    if (!parts_) return;
    if (const std::optional<Piece> next = parts_->playlist.tick(parts_->mixer->music_sounding()))
        parts_->mixer->play(*next);
    parts_->follow_volumes();
}

void Audio::play(Music music) {
    if (parts_) parts_->playlist.ask_for(music);
}

void Audio::play(Sting sting) {
    if (parts_) parts_->playlist.ask_for(sting);
}

void Audio::play(Cue cue, std::optional<Seat> side) {
    if (parts_) parts_->mixer->play(Sound{namesake<Effect>(cue), 0, side ? leaning_to(*side) : Stereo{}});
}

void Audio::hear(const World& world, const Events& events, Participants listeners) {
    if (!parts_) return;
    for (const Sound& sound : sounds_of_tick(world, events, {listeners, parts_->options.split}, parts_->random))
        parts_->mixer->play(sound);
}

} // namespace two_swords
