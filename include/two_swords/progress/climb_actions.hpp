// All that can happen to a climb, as plain values that refer to nothing. An Expedition applies them.
#pragma once

#include <two_swords/progress/climb.hpp>

#include <cstdint>
#include <variant>

namespace two_swords {

// How an attempt at a floor stands, counted from its beginning.
struct FloorReport {
    int floor = 1;
    Ticks time = 0;
    Carried carried; // With what was brought.
    int hearts = 0;  // When full.
    EnumArray<Item, int> items;
    int arrows = 0;
    int gems = 0;
    int chain = 0;
    int lives_won = 0;
    int partners_arrows = 0;
    int partners_chain = 0;
};

// The floor or bonus stage that is to be played begins, from whatever was last kept.
struct BeginAttempt {};

// At a save point, and on quitting. The attempt goes on.
struct KeepProgress {
    FloorReport report;
    int health = 0;
    Ticks clock = 0;
    int partners_health = 0;
};

// If cleared: the next floor, a bonus stage or the summit. If not: a life less, and the last save point.
struct EndFloor {
    FloorReport report;
    bool cleared = false;
};

// The fairies score, and some come along.
struct EndBonusStage {
    int caught = 0;
    int partner_caught = 0;
};

// A second player joins, or with nobody named leaves. Any attempt ends, and the next goes on from what was last kept.
struct ChangePartner {
    std::optional<Companion> partner;
};

// Down to a floor that this climb has cleared, or back to its own. Not from the middle of its own.
struct Revisit {
    int floor = 1;
};

using ClimbAction = std::variant<BeginAttempt, KeepProgress, EndFloor, EndBonusStage, ChangePartner, Revisit>;

// For both, `world` was made from climb_setup() of `began`.
KeepProgress progress_in(const World& world, const Climb& began);
ClimbAction attempt_ending(const World& world, const Climb& began);

enum class ClimbRefusal : std::uint8_t {
    climb_over,
    no_attempt_under_way,
    wrong_stage,
    impossible_result,
    not_a_floor_passed,
    floor_begun
};

} // namespace two_swords
