#include <two_swords/progress/climb_actions.hpp>

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

FloorReport report_on(const World& world, const Climb& began) {
    const Hero& hero = world.hero(Participant::one);
    FloorReport report{.floor = floor_of(world).number,
                       .time = world.tick,
                       .carried = carried_from(world, began.carried),
                       .hearts = hero.body.max_health / health_per_heart,
                       .items = hero.items,
                       .arrows = hero.arrows,
                       .gems = hero.gems,
                       .chain = hero.chain.size(),
                       .lives_won = world.tower.lives_won};
    if (!is_pair(world)) return report;
    report.partners_arrows = world.hero(Participant::two).arrows;
    report.partners_chain = world.hero(Participant::two).chain.size();
    return report;
}

} // namespace

KeepProgress progress_in(const World& world, const Climb& began) {
    // No health at all would be read as full, so one who is down goes on with the least.
    const auto health_of = [&](Participant who) {
        return world.has_hero(who) ? std::max(world.hero(who).body.health, 1) : 0;
    };
    return {report_on(world, began), health_of(Participant::one), world.phase_left, health_of(Participant::two)};
}

ClimbAction attempt_ending(const World& world, const Climb& began) {
    if (began.stage == ClimbStage::bonus)
        return EndBonusStage{world.hero(Participant::one).chain.size(),
                             is_pair(world) ? world.hero(Participant::two).chain.size() : 0};
    return EndFloor{report_on(world, began), world.winner().has_value()};
}

} // namespace two_swords
