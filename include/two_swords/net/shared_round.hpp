#pragma once

#include <two_swords/bot/bot.hpp>
#include <two_swords/net/rollback.hpp>
#include <two_swords/saves/settings.hpp>

#include <optional>

// One PC's part in a round that several play: it gives the commands of its own people and bots a little ahead of need,
// so that they have time to travel.

namespace two_swords {

constexpr Ticks longest_input_delay = OnlineSettings::longest_delay;

class SharedRound {
public:
    // Heroes at other PCs are `Recorded`.
    SharedRound(int number, const Setup& setup, const Controllers& controllers, CommandLogs so_far = {});

    // It tells this round from the others of its session.
    int number() const { return number_; }
    const Setup& setup() const { return setup_; }
    const Controllers& controllers() const { return controllers_; }
    void set_controller(Participant who, Controller controller);

    // Lets one tick fall due. What is `pressed` takes effect `delay` ticks later. Returns false, and does nothing, if
    // that would mean guessing too far.
    bool advance(Commands pressed, Ticks delay);
    // Lets one tick fall due, if nobody need be guessed at. It is for while play is stopped, so that every PC stops at
    // what the first has seen.
    void catch_up();

    Rollback& rollback() { return rollback_; }
    const Rollback& rollback() const { return rollback_; }

private:
    void give(Participant who, Command command, Ticks tick);

    int number_;
    Setup setup_;
    Controllers controllers_;
    PerParticipant<std::optional<Bot>> bots_;
    Rollback rollback_;
};

} // namespace two_swords
