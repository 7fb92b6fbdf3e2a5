#include <two_swords/match/match.hpp>

namespace two_swords {

Match::Match(const Setup& setup, const BotSeats& bots) : world_{make_world(setup)} {
    for (const Hero& hero : world_.heroes)
        if (const auto skill = bots[hero.seat]) bots_[hero.seat].emplace(hero.seat, *skill, setup);
}

const Events& Match::advance(Commands commands) {
    for (Seat seat : every<Seat>())
        if (bots_[seat]) commands[seat] = bots_[seat]->decide(world_);
    step(world_, commands, events_);
    return events_;
}

} // namespace two_swords
