#include "rules.hpp"

namespace two_swords {

World make_world(const Setup& setup) {
    const Tuning& tuning = *setup.tuning;
    World world;
    world.level = setup.level;
    world.tuning = setup.tuning;
    world.mode = setup.mode;
    world.seed = setup.seed;
    world.random.state = mix(setup.seed);
    world.phase_left = std::min(tuning.time_limit, setup.level->time_limit.value_or(tuning.time_limit));
    if (setup.fairy_goal > 0)
        world.spring_supply = std::max(tuning.spring_minimum, setup.fairy_goal / tuning.spring_goal_divisor);

    for (Seat seat : every<Seat>()) {
        if (setup.alone && seat != Seat::one) break;
        world.fairies_made += world.heroes.add(make_hero(world, seat, setup.loadouts[seat]))->chain.size();
    }

    // Room for an ordinary round's changes, so that its ticks do not allocate.
    world.scenery.patches.reserve(512);
    world.taken_loot.reserve(setup.level->loot.size());
    return world;
}

void step(World& world, const Commands& commands, Events& events) {
    events.clear();
    if (world.phase == Phase::over) return;

    Blows blows;
    read_buttons(world, commands);
    start_actions(world, events);
    move_heroes(world, blows, events);
    follow_trails(world);
    push_rocks(world, events);
    move_strays(world, events);
    sweep_blades(world, blows, events);
    move_shots(world, blows, events);
    move_loads(world, blows, events);
    burn_fuses(world, blows, events);
    age_scenery(world, blows, events);
    resolve_blows(world, blows, events);
    wear_statuses(world, events);
    judge_round(world, events);
    gather_fairies(world, events);
    gather_pickups(world, events);
    ++world.tick;
}

} // namespace two_swords
