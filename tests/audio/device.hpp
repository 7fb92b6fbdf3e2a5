// Stand-ins for the sound card, chosen through the environment as a player would.
#pragma once

#include "support/catch.hpp"
#include "support/files.hpp"

#include <SDL.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <vector>

namespace two_swords {

inline void use_audio_driver(const char* name) {
    SDL_setenv("SDL_AUDIODRIVER", name, 1);
}

// Sums of the samples' sizes.
struct Heard {
    std::int64_t left = 0;
    std::int64_t right = 0;
};

// Sends the output of the next device opened to a file, much faster than it would play.
class Tape {
public:
    Tape() {
        use_audio_driver("disk");
        SDL_setenv("SDL_DISKAUDIOFILE", file_.string().c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    }

    bool recording() const { return std::filesystem::exists(file_); }

    // Waits for another second of output, and gives all that has been recorded.
    Heard listen() const {
        const std::uintmax_t bytes = std::filesystem::file_size(file_) + 44100 * 4;
        const Uint64 give_up_at = SDL_GetTicks64() + patience_ms;
        while (std::filesystem::file_size(file_) < bytes) {
            if (SDL_GetTicks64() > give_up_at) FAIL("The sound device has stopped writing.");
            SDL_Delay(1);
        }
        std::vector<std::int16_t> samples(bytes / 2);
        std::ifstream{file_, std::ios::binary}.read(reinterpret_cast<char*>(samples.data()),
                                                    static_cast<std::streamsize>(samples.size() * 2));
        Heard heard;
        for (std::size_t i = 0; i < samples.size(); ++i)
            (i % 2 == 0 ? heard.left : heard.right) += std::abs(samples[i]);
        return heard;
    }

private:
    // A second of output takes a small part of a second, so this is reached only if the device has stalled.
    static constexpr Uint64 patience_ms = 60'000;

    TempFolder folder_;
    std::filesystem::path file_ = folder_.path() / "tape.raw";
};

} // namespace two_swords
