#include "rules.hpp"

namespace two_swords {

World make_world(const Setup& setup) {
    const Tuning& tuning = *setup.tuning;
    World world;
    world.level = setup.level;
    world.tuning = setup.tuning;
    world.mode = setup.level->floor ? Mode::tower : setup.mode == Mode::tower ? Mode::duel : setup.mode;
    world.seed = setup.seed;
    world.random.state = mix(setup.seed);
    world.phase_left = std::min(tuning.time_limit, setup.level->time_limit.value_or(tuning.time_limit));
    world.springs_in_play = static_cast<int>(setup.level->springs.size());
    if (setup.fairy_goal > 0)
        world.spring_supply = std::max(tuning.spring_minimum, setup.fairy_goal / tuning.spring_goal_divisor);
    if (tuning.prize_ticks > 0) world.prize_supply = world.spring_supply;

    for (Participant who :
         setup.roster.participants().first(setup.level->floor && !is_pair(setup.roster) ? 1 : setup.roster.size()))
        world.fairies_made += world.heroes.add(make_hero(world, who, setup.roster[who]))->chain.size();

    // Room for an ordinary round's changes, so that its ticks do not allocate.
    world.scenery.patches.reserve(1024);
    world.taken_loot.in_order.reserve(std::min<std::size_t>(setup.level->loot.size(), 256));
    world.taken_loot.by_index.resize(setup.level->loot.size());
    if (setup.level->has_features) world.features.reserve(256);
    if (setup.level->floor) enter_tower(world, setup);
    if (setup.level->machinery) start_machinery(world);
    return world;
}

void step(World& world, const Commands& commands, Events& events) {
    events.clear();
    if (world.phase == Phase::over) return;

    Blows blows{.makes_way = world.tuning->crowds_make_way()};
    read_buttons(world, commands);
    if (world.tower.crossing.left > 0) {
        continue_crossing(world);
        ++world.tick;
        return;
    }
    address_fixtures(world, events);
    start_actions(world, events);
    move_heroes(world, blows, events);
    follow_trails(world);
    push_rocks(world, events);
    tread_features(world, blows, events);
    move_strays(world, events);
    move_enemies(world, blows, events);
    sweep_blades(world, blows, events);
    move_shots(world, blows, events);
    move_loads(world, blows, events);
    burn_fuses(world, blows, events);
    age_scenery(world, blows, events);
    age_features(world, events);
    fell_enemies(world, events);
    resolve_blows(world, blows, events);
    fly_wisps(world, events);
    wear_statuses(world, events);
    spread_mist(world, events);
    judge_round(world, events);
    gather_fairies(world, events);
    gather_pickups(world, events);
    run_prizes(world, events);
    grow_blades(world, events);
    work_fixtures(world, events);
    raise_partners(world, events);
    cross_edges(world, events);
    ++world.tick;
}

} // namespace two_swords
