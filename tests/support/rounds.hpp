// Rounds for tests of recording: on a shipped level, played by bots or by random presses.
#pragma once

#include "support/arena.hpp"
#include "support/files.hpp"

#include <two_swords/content/level_file.hpp>
#include <two_swords/match/match.hpp>

namespace two_swords {

// Both heroes have everything, and six fairies.
inline Setup armed_setup(const std::filesystem::path& level = "levels/glade.tmx") {
    Setup setup{std::make_shared<const Level>(load_level({level}, shipped_folders())), shipped_rules()};
    for (auto& [loadout, team] : setup.roster) {
        loadout = {.fairies = 6, .arrows = 20};
        std::ranges::fill(loadout.items, 1);
    }
    return setup;
}

// Each player changes buttons about ten times a second.
inline void mash(Match& match, Ticks ticks, std::uint64_t seed = 1) {
    Random random{seed};
    for (Commands held; ticks > 0 && !match.over(); --ticks) {
        for (Command& command : held) {
            if (random.below(6) != 0) continue;
            command = Command::of(static_cast<Button>(random.below(4)));
            command.set(static_cast<Button>(random.below(8)));
        }
        match.advance(held);
    }
}

inline Recording mashed_round(const Setup& setup, Ticks ticks) {
    Match match{setup, {}};
    mash(match, ticks);
    return match.recording();
}

} // namespace two_swords
