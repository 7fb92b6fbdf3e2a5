#include <two_swords/net/shared_round.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {

SharedRound::SharedRound(int number, const Setup& setup, const Controllers& controllers, CommandLogs so_far)
    : number_{number}, setup_{setup}, rollback_{setup, std::move(so_far)} {
    for (Participant who : all_participants)
        set_controller(who, controllers[who]);
}

void SharedRound::set_controller(Participant who, Controller controller) {
    if (!rollback_.shown().has_hero(who) || controllers_[who] == controller) return;
    controllers_[who] = controller;
    bots_[who].reset();
    if (const std::optional<Skill> skill = skill_in(controller)) bots_[who].emplace(who, *skill, setup_);
}

bool SharedRound::advance(Commands pressed, Ticks delay) {
    const Ticks tick = rollback_.now() + delay;
    // A bot looks at the tick that it is deciding for, so the delay does not make it clumsy.
    std::optional<World> ahead;
    for (Participant who : all_participants) {
        if (seat_in(controllers_[who]) && rollback_.may_advance()) give(who, pressed[who], tick);
        if (!bots_[who] || std::ssize(rollback_.logs()[who]) > tick) continue;
        if (!ahead) ahead = rollback_.foresee(tick);
        give(who, bots_[who]->decide(*ahead), tick);
    }
    if (!rollback_.may_advance()) return false;
    rollback_.advance();
    return true;
}

// When the delay has grown a command is repeated. When it has shrunk one is left out, but never a change.
void SharedRound::give(Participant who, Command command, Ticks tick) {
    const CommandLog& log = rollback_.logs()[who];
    const bool has_room = std::ssize(log) <= rollback_.now() + longest_input_delay;
    if (std::ssize(log) > tick && has_room && command != log.back()) rollback_.add(who, command);
    while (std::ssize(log) <= tick)
        rollback_.add(who, command);
}

void SharedRound::catch_up() {
    if (rollback_.now() < rollback_.known() && rollback_.may_advance()) rollback_.advance();
}

} // namespace two_swords
