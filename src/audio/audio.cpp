#include <two_swords/audio/audio.hpp>

#include "hearing.hpp"
#include "sound_device.hpp"

#include <two_swords/world/level.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace two_swords {
namespace {

// Leaves the tune audible through a busy fight.
constexpr float effects_balance = 0.75F;

// Curved, so that the steps of a slider sound about even.
float gain_of_volume(int percent) {
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    return share * std::sqrt(share);
}

} // namespace

Music battle_music(const Level& level) {
    return named<Music>(level.music).value_or(namesake<Music>(level.theme));
}

struct Audio::Parts {
    Parts(const Folders& folders, const Options& chosen) : options{chosen}, device{folders} {}

    const Options& options;
    SoundDevice device;
    Playlist playlist;
    Random random;
    bool hushed = false;

    // Null while nothing is to be heard.
    Mixer* mixer() const { return hushed ? nullptr : device.mixer(); }

    void follow_volumes() const {
        if (Mixer* open = mixer())
            open->set_gains(gain_of_volume(options.music_volume) * playlist.gain(),
                            gain_of_volume(options.effects_volume) * effects_balance);
    }
};

Audio::Audio(const Folders& folders, const Options& options, bool silent) {
    if (silent) return;
    parts_ = std::make_unique<Parts>(folders, options);
    parts_->follow_volumes();
}

Audio::~Audio() = default;

void Audio::handle(const SDL_Event& event) {
    if (parts_ && (event.type == SDL_AUDIODEVICEADDED || event.type == SDL_AUDIODEVICEREMOVED))
        parts_->device.handle(event.adevice);
}

void Audio::tick() {
    if (!parts_) return;
    if (parts_->device.tick()) parts_->playlist.start_again();
    Mixer* mixer = parts_->mixer();
    if (!mixer) return;
    mixer->start_awaited_music();
    mixer->replace_failed_music();
    const std::optional<Piece> next = parts_->playlist.tick(mixer->music_sounding());
    parts_->follow_volumes();
    if (next) mixer->play(*next);
}

void Audio::set_hushed(bool hushed) {
    if (!parts_ || std::exchange(parts_->hushed, hushed) == hushed) return;
    if (Mixer* mixer = parts_->device.mixer()) mixer->set_paused(hushed);
}

void Audio::play(Music music) {
    if (parts_) parts_->playlist.ask_for(music);
}

void Audio::play_battle(const Level& level) {
    const Music otherwise = battle_music(level);
    if (parts_) parts_->playlist.ask_for(level.tune ? Piece{Tune{level.tune, level.music, otherwise}} : otherwise);
}

void Audio::play(Sting sting) {
    if (parts_) parts_->playlist.ask_for(sting);
}

void Audio::play(Cue cue, std::optional<Seat> side) {
    if (!parts_ || !parts_->mixer()) return;
    parts_->mixer()->play(Sound{namesake<Effect>(cue), 0, side ? leaning_to(*side) : Stereo{}});
}

void Audio::hear(const World& world, const Events& events, const Audience& audience) {
    if (!parts_ || !parts_->mixer()) return;
    for (const Sound& sound : sounds_of_tick(world, events, audience, parts_->random))
        parts_->mixer()->play(sound);
}

} // namespace two_swords
