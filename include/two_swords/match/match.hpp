// A round being played: its world, the bots that stand in for people, and its recording so far. It is a value, so a
// copy is a saved moment.
#pragma once

#include <two_swords/bot/bot.hpp>
#include <two_swords/match/recording.hpp>

#include <optional>

namespace two_swords {

class Playback;

// The seat of a person who plays alone against a bot.
constexpr std::optional<Participant> lone_person(const BotSeats& bots) {
    for (Participant who : every<Participant>())
        if (!bots[who] && bots[other(who)]) return who;
    return std::nullopt;
}

class Match {
public:
    Match(const Setup& setup, const BotSeats& bots);

    // Goes on from where a playback stands, with new players. Its recording begins with what led there.
    Match(const Playback& from, const BotSeats& bots);

    // Runs one tick. A bot's seat takes the bot's command instead of the one given.
    const Events& advance(Commands commands);

    const World& world() const { return world_; }
    bool over() const { return world_.phase == Phase::over; }

    // The world, to be changed from outside the rules. No replay could follow that, so the recording ends here.
    World& meddle();

    // Null for a person's seat.
    const Bot* bot(Participant who) const { return bots_[who] ? &*bots_[who] : nullptr; }
    void set_bot(Participant who, std::optional<Skill> skill);

    // The round so far, with default names and no date.
    Recording recording() const;

private:
    void begin(const BotSeats& bots);
    void stop_recording();

    World world_;
    PerParticipant<std::optional<Bot>> bots_;
    Events events_;
    Recording recording_;
    bool is_recording_ = true;
};

} // namespace two_swords
