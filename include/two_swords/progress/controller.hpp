// What gives a participant's commands: a person in a seat at this PC, a bot, or something recorded.
#pragma once

#include <two_swords/core/seat.hpp>
#include <two_swords/progress/skill.hpp>
#include <two_swords/world/roster.hpp>

#include <optional>
#include <variant>

namespace two_swords {

// Commands that were settled elsewhere and are handed in: a replay's, a script's or a dummy's.
struct Recorded {
    bool operator==(const Recorded&) const = default;
};

using Controller = std::variant<Recorded, Seat, Skill>;
using Controllers = PerParticipant<Controller>;

std::optional<Seat> seat_in(const Controller& controller);
std::optional<Skill> skill_in(const Controller& controller);

// Which participants are bots, and how good. Unlike seats, this is worth storing.
using BotSkills = PerParticipant<std::optional<Skill>>;

// At one PC, each participant has the seat of their own number.
constexpr Seat seat_of(Participant who) {
    return namesake<Seat>(who);
}

constexpr Participant participant_at(Seat seat) {
    return namesake<Participant>(seat);
}

// Of that many heroes, whoever is not a bot takes their seat.
Controllers seated(const BotSkills& bots = {}, int heroes = 2);

// Those that have a person in them.
Seats seats_among(const Controllers& controllers);

// Those who are people at this PC.
Participants people_among(const Controllers& controllers);

} // namespace two_swords
