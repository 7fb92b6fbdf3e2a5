#include <two_swords/progress/climb_actions.hpp>

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

FloorReport report_on(const World& world, const Climb& began) {
    const Hero& hero = world.hero(Participant::one);
    return {.floor = floor_of(world).number,
            .time = world.tick,
            .carried = carried_from(world, began.carried),
            .hearts = hero.body.max_health / health_per_heart,
            .items = hero.items,
            .arrows = hero.arrows,
            .gems = hero.gems,
            .chain = hero.chain.size()};
}

} // namespace

KeepProgress progress_in(const World& world, const Climb& began) {
    return {report_on(world, began), world.hero(Participant::one).body.health, world.phase_left};
}

ClimbAction attempt_ending(const World& world, const Climb& began) {
    if (began.stage == ClimbStage::bonus) return EndBonusStage{world.hero(Participant::one).chain.size()};
    return EndFloor{report_on(world, began), world.winner().has_value()};
}

} // namespace two_swords
