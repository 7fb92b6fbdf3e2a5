#include "mixer.hpp"

#include <two_swords/platform/habits.hpp>
#include <two_swords/platform/overrides.hpp>

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>

namespace two_swords {
namespace {

constexpr int sample_rate = 44100;
constexpr int loudest_volume = MIX_MAX_VOLUME / 4; // The rest is headroom, which the limiter gives back.

// Rounded up, so that only nothing is silent.
int mixer_volume(float gain) {
    return static_cast<int>(std::ceil(std::clamp(gain, 0.0F, 1.0F) * loudest_volume));
}

void finish_mix(void* chorus, Uint8* stream, int bytes) {
    static_cast<Chorus*>(chorus)->finish_mix(
        {reinterpret_cast<std::int16_t*>(stream), static_cast<std::size_t>(bytes) / sizeof(std::int16_t)});
}

// Of any but a tune.
std::string file_of(const Piece& piece) {
    const auto* sting = std::get_if<Sting>(&piece);
    return fmt::format("assets/music/{}.ogg", sting ? name_of(*sting) : name_of(std::get<Music>(piece)));
}

std::string file_of(Effect effect) {
    return fmt::format("assets/sounds/{}.wav", name_of(effect));
}

// A web page fetches the music while the game runs, and meanwhile marks each piece that it has yet to get.
bool is_on_its_way(const Folders& folders, const Piece& piece) {
    std::error_code ignored;
    return exists(folders.find(file_of(piece)) += ".part", ignored);
}

// For a fault in an installed file, which has nothing to stand in for it.
void report_unplayable(const FileError& error) {
    std::cerr << message_about(error.file(), 0, "warning", error.cause()) << '\n';
}

} // namespace

std::unique_ptr<Mixer> Mixer::open(const Folders& folders) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return nullptr;
    // Allowing no changes makes SDL convert for the device, so the limiter always sees this format.
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, system_habits.sound_buffer_frames, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return nullptr;
    }
    return std::unique_ptr<Mixer>{new Mixer{folders}};
}

Mixer::Mixer(Folders folders) : folders_{std::move(folders)} {
    Mix_SetPostMix(finish_mix, &chorus_);
    set_gains(1, 1);
}

Mixer::~Mixer() {
    music_.reset();
    Mix_SetPostMix(nullptr, nullptr);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Mixer::set_gains(float music, float effects) {
    const std::pair volumes{mixer_volume(music), mixer_volume(effects)};
    if (std::exchange(volumes_, volumes) == volumes) return;
    Mix_VolumeMusic(volumes.first);
    chorus_.set_volume(static_cast<float>(volumes.second) / MIX_MAX_VOLUME);
}

bool Mixer::play(const Sound& sound) {
    const std::shared_ptr<const MonoClip>& clip = clip_of(sound.effect);
    if (!clip || clip->empty()) return false;
    chorus_.start(clip, sound);
    return true;
}

bool Mixer::play(const Piece& piece) {
    if (!std::holds_alternative<Sting>(piece)) forget_installed_clips();
    const auto* tune = std::get_if<Tune>(&piece);
    return tune ? play_tune(*tune) : play(piece, folders_);
}

bool Mixer::play_tune(const Tune& tune) {
    music_.reset();
    own_loop_.reset();
    awaited_.reset();
    tune_ = tune;
    try {
        music_ = open_music(*tune.bytes, tune.name);
        return Mix_PlayMusic(music_.get(), -1) == 0;
    } catch (const FileError& error) {
        refuse_override(folders_, error);
        return play(tune.stand_in, folders_);
    }
}

bool Mixer::play(const Piece& piece, const Folders& folders) {
    const bool loops = std::holds_alternative<Music>(piece);
    music_.reset();
    own_loop_.reset();
    tune_.reset();
    awaited_.reset();
    if (is_on_its_way(folders, piece)) {
        if (loops) awaited_ = piece;
        return false;
    }
    try {
        music_ = load_overridable(folders, [&](const Folders& from) {
            MusicStream music = open_music(from.find(file_of(piece)));
            if (loops && from.overrides(file_of(piece))) own_loop_ = piece;
            return music;
        });
    } catch (const FileError& error) {
        report_unplayable(error);
    }
    return music_ && Mix_PlayMusic(music_.get(), loops ? -1 : 1) == 0;
}

void Mixer::start_awaited_music() {
    if (awaited_) play(Piece{*awaited_}, folders_);
}

void Mixer::replace_failed_music() {
    if (tune_ && !music_sounding()) {
        refuse_override(folders_, {tune_->name, 0, "cannot be played to its end"});
        play(tune_->stand_in, folders_);
    }
    if (!own_loop_ || music_sounding()) return;
    refuse_override(folders_, {folders_.data / file_of(*own_loop_), 0, "cannot be played to its end"});
    play(Piece{*own_loop_}, folders_.installed_only());
}

void Mixer::set_paused(bool paused) {
    if (paused) chorus_.stop();
    if (music_) paused ? Mix_PauseMusic() : Mix_ResumeMusic();
}

bool Mixer::music_sounding() const {
    return music_ && Mix_PlayingMusic() != 0;
}

// New music means a new scene, with other effects. A player's own are kept, since their files might by then be
// anything, and so is the knowledge that one cannot be played.
void Mixer::forget_installed_clips() {
    std::erase_if(clips_, [&](const auto& entry) { return entry.second && !folders_.overrides(file_of(entry.first)); });
}

const std::shared_ptr<const MonoClip>& Mixer::clip_of(Effect effect) {
    const auto [entry, is_new] = clips_.try_emplace(effect);
    try {
        if (is_new)
            entry->second = std::make_shared<const MonoClip>(load_overridable(folders_, file_of(effect), load_clip));
    } catch (const FileError& error) {
        report_unplayable(error);
    }
    return entry->second;
}

} // namespace two_swords
