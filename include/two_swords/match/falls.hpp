// Who fell in a recorded round, and to what.
#pragma once

#include <two_swords/match/playback.hpp>

#include <optional>
#include <vector>

namespace two_swords {

// What made a blow worse than usual.
enum class Opening : std::uint8_t { none, from_behind, carrying };

struct Fall {
    Ticks tick = 0; // How many had run when it had happened.
    Participant victim = Participant::one;
    std::optional<Participant> feller; // It may be the victim. Nobody for the arena's own dangers.
    Harm harm = Harm::swing;
    Opening opening = Opening::none;
    bool flung = false; // A blast was of a fairy flung from the chain.
};

// In order. It leaves the playback at the last of them.
std::vector<Fall> falls_in(Playback& playback);

} // namespace two_swords
