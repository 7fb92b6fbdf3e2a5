// A round being played: its world, and the bots that stand in for people.
#pragma once

#include <two_swords/bot/bot.hpp>
#include <two_swords/progress/skill.hpp>
#include <two_swords/world/world.hpp>

#include <optional>

namespace two_swords {

// Which seats a bot plays, and how well.
using BotSeats = PerSeat<std::optional<Skill>>;

// The seat of a person who plays alone against a bot.
constexpr std::optional<Seat> lone_person(const BotSeats& bots) {
    for (Seat seat : every<Seat>())
        if (!bots[seat] && bots[other(seat)]) return seat;
    return std::nullopt;
}

class Match {
public:
    Match(const Setup& setup, const BotSeats& bots);

    // Runs one tick. A bot's seat takes the bot's command instead of the one given.
    const Events& advance(Commands commands);

    const World& world() const { return world_; }
    bool over() const { return world_.phase == Phase::over; }

    // Null for a person's seat.
    const Bot* bot(Seat seat) const { return bots_[seat] ? &*bots_[seat] : nullptr; }

private:
    World world_;
    PerSeat<std::optional<Bot>> bots_;
    Events events_;
};

} // namespace two_swords
