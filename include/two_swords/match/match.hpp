// A round being played: its world, who controls each hero, and its recording so far. It is a value, so a
// copy is a saved moment.
#pragma once

#include <two_swords/bot/bot.hpp>
#include <two_swords/match/recording.hpp>

#include <optional>

namespace two_swords {

class Playback;

class Match {
public:
    Match(const Setup& setup, const Controllers& controllers);

    // Goes on from where a playback stands, with new players. Its recording begins with what led there.
    Match(const Playback& from, const Controllers& controllers);

    // Runs one tick. A bot gives its own command, in place of the one passed in.
    const Events& advance(Commands commands);

    const World& world() const { return world_; }
    bool over() const { return world_.phase == Phase::over; }

    // The world, to be changed from outside the rules. No replay could follow that, so the recording ends here.
    World& meddle();

    // Null unless a bot controls them.
    const Bot* bot(Participant who) const { return bots_[who] ? &*bots_[who] : nullptr; }
    const Controllers& controllers() const { return controllers_; }
    void set_controller(Participant who, Controller controller);

    // The round so far, with default names and no date.
    Recording recording() const;

private:
    void begin(const Controllers& controllers);
    void stop_recording();

    World world_;
    Controllers controllers_;
    PerParticipant<std::optional<Bot>> bots_;
    Events events_;
    Recording recording_;
    bool is_recording_ = true;
};

} // namespace two_swords
