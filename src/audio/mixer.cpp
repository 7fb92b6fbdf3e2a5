#include <two_swords/audio/mixer.hpp>

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

namespace two_swords {
namespace {

constexpr int sample_rate = 44100;
constexpr int buffer_frames = 512;                 // 12 ms, so that a sound starts within a frame of its cause.
constexpr int loudest_volume = MIX_MAX_VOLUME / 4; // The rest is headroom, which the limiter gives back.

// Rounded up, so that only nothing is silent.
int mixer_volume(float gain) {
    return static_cast<int>(std::ceil(std::clamp(gain, 0.0F, 1.0F) * loudest_volume));
}

Uint8 panning_level(float gain) {
    return static_cast<Uint8>(std::lround(gain * 255));
}

void limit_output(void* limiter, Uint8* stream, int bytes) {
    static_cast<Limiter*>(limiter)->process(
        {reinterpret_cast<std::int16_t*>(stream), static_cast<std::size_t>(bytes) / sizeof(std::int16_t)});
}

void report_unplayable(const std::string& file) {
    fmt::print(stderr, "{}: warning: cannot be played: {}\n", file, SDL_GetError());
}

// Mix_LoadWAV leaves a damaged file open.
Mix_Chunk* load_wav(const char* file) {
    SDL_RWops* stream = SDL_RWFromFile(file, "rb");
    if (!stream) return nullptr;
    Mix_Chunk* chunk = Mix_LoadWAV_RW(stream, 0);
    SDL_RWclose(stream);
    return chunk;
}

// SDL_mixer has no pitch control, so the sound is read at another speed. SDL's own resampler would hold up a frame.
void resample(const Mix_Chunk& chunk, int cents, std::vector<Sint16>& out) {
    const std::span samples{reinterpret_cast<const Sint16*>(chunk.abuf), chunk.alen / sizeof(Sint16)};
    constexpr std::int64_t whole = 1 << 16;
    const std::int64_t step = std::llround(whole * std::exp2(cents / 1200.0));
    const std::int64_t frames = std::max<std::int64_t>(std::ssize(samples) / 2 - 1, 0) * whole / step;
    out.resize(2 * frames);
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        const std::int64_t at = frame * step;
        for (int side = 0; side < 2; ++side) {
            const int before = samples[at / whole * 2 + side];
            const int after = samples[at / whole * 2 + 2 + side];
            out[2 * frame + side] = static_cast<Sint16>(before + (after - before) * (at % whole) / whole);
        }
    }
}

} // namespace

std::unique_ptr<Mixer> Mixer::open(const Folders& folders) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return nullptr;
    // Allowing no changes makes SDL convert for the device, so the limiter always sees this format.
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return nullptr;
    }
    return std::unique_ptr<Mixer>{new Mixer{folders}};
}

Mixer::Mixer(Folders folders) : folders_{std::move(folders)} {
    Mix_AllocateChannels(voice_count);
    Mix_SetPostMix(limit_output, &limiter_);
    set_gains(1, 1);
}

Mixer::~Mixer() {
    Mix_HaltChannel(-1);
    clips_.clear();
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
    Mix_Volume(-1, volumes.second);
}

bool Mixer::play(const Sound& sound) {
    Mix_Chunk* chunk = clip(sound.effect);
    if (chunk == nullptr) return false;
    for (int channel = 0; channel < voice_count; ++channel)
        if (Mix_Playing(channel) == 0) voices_[channel].effect.reset();
    if (const std::optional<int> channel = voice_for(sound.effect, voices_)) {
        // Ending a sound clears its channel's panning, so the old one must end first.
        Mix_HaltChannel(*channel);
        Mix_SetPanning(*channel, panning_level(sound.gain.left), panning_level(sound.gain.right));
        Mix_PlayChannel(*channel, sound.cents == 0 ? chunk : transposed_[*channel].from(*chunk, sound.cents), 0);
        voices_[*channel] = {sound.effect, ++sounds_started_};
    }
    return true;
}

bool Mixer::play(Piece piece) {
    const std::string_view name = std::visit([](auto id) { return name_of(id); }, piece);
    const std::string file = folders_.find(fmt::format("assets/music/{}.ogg", name)).string();
    music_.reset(Mix_LoadMUS(file.c_str()));
    if (music_ && Mix_PlayMusic(music_.get(), std::holds_alternative<Music>(piece) ? -1 : 1) == 0) return true;
    report_unplayable(file);
    return false;
}

bool Mixer::music_sounding() const {
    return music_ && Mix_PlayingMusic() != 0;
}

Mix_Chunk* Mixer::clip(Effect effect) {
    const auto [entry, is_new] = clips_.try_emplace(effect);
    if (is_new) {
        const std::string file = folders_.find(fmt::format("assets/sounds/{}.wav", name_of(effect))).string();
        entry->second.reset(load_wav(file.c_str()));
        if (!entry->second) report_unplayable(file);
    }
    return entry->second.get();
}

Mix_Chunk* Mixer::Transposed::from(const Mix_Chunk& original, int cents) {
    resample(original, cents, samples);
    chunk = {.abuf = reinterpret_cast<Uint8*>(samples.data()),
             .alen = static_cast<Uint32>(samples.size() * sizeof(Sint16)),
             .volume = original.volume};
    return &chunk;
}

} // namespace two_swords
