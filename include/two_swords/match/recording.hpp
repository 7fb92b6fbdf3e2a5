// A round as it was played: what it started from, and the buttons of every tick. That is enough to play it again
// exactly, and a hash of the world every second shows whether it did.
#pragma once

#include <two_swords/progress/controller.hpp>
#include <two_swords/world/world.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

// Two hours, which only practice can outlast.
constexpr Ticks longest_recording = 7200_seconds;
constexpr Ticks hash_interval = 1_seconds;

struct Recording {
    Setup setup;
    BotSkills bots; // Only to say who played: their buttons are among the commands.
    PerParticipant<std::string> names;
    std::int64_t date = 0; // Seconds since 1970, or 0 if it was never set.

    std::vector<Commands> commands;    // One to a tick.
    std::vector<std::uint64_t> hashes; // After each whole hash_interval.

    // The world after the last tick.
    struct Ending {
        std::uint64_t hash = 0;
        bool over = false;
        std::optional<Participant> winner;

        static Ending of(const World& world) { return {state_hash(world), world.phase == Phase::over, world.winner()}; }
        bool operator==(const Ending&) const = default;
    };
    Ending ending;

    Ticks length() const { return static_cast<Ticks>(commands.size()); }
};

// "Player 1" or "Bot 2", for someone who has no name.
inline std::string default_name(Participant who, std::optional<Skill> bot) {
    return (bot ? "Bot " : "Player ") + std::to_string(number_of(who));
}

} // namespace two_swords
