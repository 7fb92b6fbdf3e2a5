// What the HUD says of one hero at one instant. A bar or a card is drawn from this alone, and so looks the same for as
// long as this is the same.
#pragma once

#include "round/scene/scene.hpp"

#include <two_swords/view/round_view.hpp>

namespace two_swords {

using HudCaptions = PerParticipant<HudCaption>;

// A team's, as it would stand if the round ended now.
struct Score {
    int safe = 0;
    int held = 0; // What is safe, and the chains.
    int friends = 0;

    int total() const { return held + friends; }
    bool operator==(const Score&) const = default;
};

struct ClockReading {
    int seconds = 0;
    Colour colour = 0;

    bool operator==(const ClockReading&) const = default;
};

struct TimeLeft {
    Ticks left = 0;
    Ticks whole = 0;

    bool operator==(const TimeLeft&) const = default;
};

struct StatusReading {
    Status status = Status::triad;
    TimeLeft time;       // None for a free slot.
    bool is_lit = false; // It blinks before it ends.

    bool operator==(const StatusReading&) const = default;
};

struct Readings {
    bool is_large = false;
    Participant who = Participant::one;
    std::optional<Team> team; // If they have a partner.
    bool is_watching = false;
    // Purse, quiver, magic and statuses are shown only of those who are watching, and of their partners.
    bool shows_all = false;

    int health = 0;
    int hearts = 0;
    bool is_fallen = false;
    bool last_heart_is_lit = false; // It blinks when it is all that is left.
    std::optional<Ticks> shaking;   // The view's clock, while a blow shakes the hearts.

    int chain = 0;
    int blade_rank = 0;
    int blade_ranks = 0;
    int fairies_per_rank = 0;
    EnumSet<Item> gear;
    int gems = 0;
    bool is_pouch_full = false;
    int arrows = 0;
    int magic = 0;
    TimeLeft haste;
    std::optional<TimeLeft> winded; // A wisp's.
    std::array<StatusReading, 2> statuses;

    std::optional<ClockReading> clock; // Practice has none.
    HudCaption caption;
    Score score;
    bool is_about_to_win = false;
    bool goal_is_lit = false; // It blinks then.

    bool operator==(const Readings&) const = default;
};

Readings readings_of(const Scene& scene, const Hero& hero, const HudCaptions& captions);
ClockReading read_round_clock(const Scene& scene);

// Whether their team would reach the goal with its chains as they are and their friends, or by winning this round
// after an earlier one.
bool is_about_to_win(const World& world, const Hero& hero, const HudCaptions& captions);

constexpr int hearts_of(const Body& body) {
    return std::max((body.max_health + health_per_heart - 1) / health_per_heart, 1);
}

} // namespace two_swords
