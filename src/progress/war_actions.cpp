#include <two_swords/progress/war_actions.hpp>

#include <two_swords/world/level.hpp>

namespace two_swords {
namespace {

// Falling to one's own bomb earns no consolation, or it would be a way to farm gems.
bool beaten_by_rival(const World& end, const Hero& hero) {
    if (!end.winner() || end.winners.has(hero.who)) return false;
    const std::optional<Participant> feller = hero.felled_by.participant();
    return !hero.fallen() || (feller && end.hero(*feller).is_foe_of(hero));
}

} // namespace

ChooseArena arena_choice(Participant who, const Level& level) {
    return {who, level.name, !level.springs.empty(), level.spawns.size()};
}

EndRound round_ending(const World& end) {
    EndRound ending{.winner = end.winner(), .length = end.tick};
    ending.heroes.resize(end.heroes.size());
    for (const Hero& hero : end.heroes)
        ending.heroes[hero.who] = {.tally = hero.tally,
                                   .chain = hero.chain.size(),
                                   .gems = hero.gems,
                                   .arrows = hero.arrows,
                                   .fallen = hero.fallen(),
                                   .beaten_by_rival = beaten_by_rival(end, hero),
                                   .fled = hero.fled};
    return ending;
}

} // namespace two_swords
