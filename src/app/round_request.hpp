// A round as the command line asks for it: a level, a SPEC for each player, and a seed.
#pragma once

#include <two_swords/match/match.hpp>
#include <two_swords/net/messages.hpp>
#include <two_swords/platform/folders.hpp>
#include <two_swords/tiled/level_source.hpp>

#include <string>
#include <vector>

namespace two_swords {

struct RoundRequest {
    std::string level;                                // Empty for the first listed.
    PerParticipant<std::optional<std::string>> specs; // A third and a fourth hero play if they have one.
    std::vector<std::string> variants;
    bool together = false; // Two climb the floor.
    std::optional<std::uint64_t> seed;
    std::string record; // The replay to write, if any.
};

struct RequestedRound {
    Setup setup;
    BotSkills bots;
    LevelSource source;
};

// A guest's --p1, whose hero is for the host to find. Throws UsageError if it is a bad SPEC.
Applicant applicant_in(std::string_view spec, const Tuning& rules);

// Throws UsageError for a bad SPEC, variant or choice of heroes, and FileError for a level that is bad, or has too few
// spawns.
RequestedRound prepare_round(const RoundRequest& request, const Folders& folders, const Tuning& rules,
                             std::uint64_t default_seed);

} // namespace two_swords
