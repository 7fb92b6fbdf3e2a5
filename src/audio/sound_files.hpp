// Reading effects and music, once the mixer is open. Both throw FileError.
#pragma once

#include <SDL_mixer.h>

#include <filesystem>
#include <memory>
#include <vector>

namespace two_swords {

using MusicStream = std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)>;

// In one channel, which is half the memory and all that panning needs.
std::vector<Sint16> load_clip(const std::filesystem::path& file);

MusicStream open_music(const std::filesystem::path& file);
// From Ogg Vorbis or WAV. The bytes must outlive the stream.
MusicStream open_music(const std::string& bytes, const std::filesystem::path& file);

} // namespace two_swords
