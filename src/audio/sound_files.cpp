#include "sound_files.hpp"

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <SDL.h>
#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr std::size_t largest_clip_file = std::size_t{16} << 20U;
constexpr int longest_clip_seconds = 30;
// Each time round is a seek, during which the mixer keeps the game waiting.
constexpr double shortest_loop_seconds = 0.1;

[[noreturn]] void fail_to_play(const std::filesystem::path& file) {
    throw FileError{file, 0, std::string{"cannot be played: "} + SDL_GetError()};
}

SDL_RWops* stream_of(const std::string& bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

// Asked before the mixer converts it, which from a low enough rate would take all the memory that there is.
double seconds_of_wave(const std::string& bytes, const std::filesystem::path& file) {
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");
    SDL_AudioSpec format{};
    Uint8* samples = nullptr;
    Uint32 length = 0;
    if (!SDL_LoadWAV_RW(stream_of(bytes), 1, &format, &samples, &length)) fail_to_play(file);
    SDL_FreeWAV(samples);
    return 8.0 * length / SDL_AUDIO_BITSIZE(format.format) / format.channels / format.freq;
}

MusicStream playable(MusicStream music, const std::filesystem::path& file) {
    if (!music) fail_to_play(file);
    for (const double seconds : {Mix_MusicDuration(music.get()), Mix_GetMusicLoopLengthTime(music.get())})
        if (seconds >= 0 && seconds < shortest_loop_seconds)
            throw FileError{file, 0, fmt::format("the music or its loop is under {} seconds", shortest_loop_seconds)};
    return music;
}

} // namespace

std::vector<Sint16> load_clip(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, largest_clip_file);
    if (bytes.empty()) throw FileError{file, 0, "the file is empty"};
    if (seconds_of_wave(bytes, file) > longest_clip_seconds)
        throw FileError{file, 0, fmt::format("the sound is over the limit of {} seconds", longest_clip_seconds)};
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk{Mix_LoadWAV_RW(stream_of(bytes), 1),
                                                                     Mix_FreeChunk};
    if (!chunk) fail_to_play(file);
    const auto* stereo = reinterpret_cast<const Sint16*>(chunk->abuf);
    std::vector<Sint16> clip(chunk->alen / sizeof(Sint16) / 2);
    for (std::size_t i = 0; i < clip.size(); ++i)
        clip[i] = static_cast<Sint16>((stereo[2 * i] + stereo[2 * i + 1]) / 2);
    return clip;
}

MusicStream open_music(const std::filesystem::path& file) {
    if (size_of_ordinary_file(file) == 0) throw FileError{file, 0, "the file is empty"};
    return playable({Mix_LoadMUS(file.string().c_str()), Mix_FreeMusic}, file);
}

MusicStream open_music(const std::string& bytes, const std::filesystem::path& file) {
    const Mix_MusicType type = bytes.starts_with("RIFF") ? MUS_WAV : MUS_OGG;
    return playable({Mix_LoadMUSType_RW(stream_of(bytes), type, 1), Mix_FreeMusic}, file);
}

} // namespace two_swords
