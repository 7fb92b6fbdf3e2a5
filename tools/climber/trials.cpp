#include "trials.hpp"

#include "tactics.hpp"

#include <two_swords/world/tower/queries.hpp>

#include <deque>

namespace two_swords {
namespace {

constexpr Ticks longest_trial = 600_seconds;
constexpr Ticks longest_plan = 24;
constexpr std::size_t hasty_tries = 120;

const FloorObject* boss_of(const Floor& floor) {
    const auto boss = std::ranges::find_if(floor.objects, [](const FloorObject& object) {
        return object.kind == ObjectKind::enemy && is_boss(object.enemy);
    });
    return boss == floor.objects.end() ? nullptr : &*boss;
}

// Just inside the door that shuts behind the climbers.
Spot way_in_to_boss(const Floor& floor) {
    const Cell room = boss_of(floor)->memo.room;
    const Rect inside = floor.cells_of(room).grown(-1);
    for (const FloorObject& door : floor.objects)
        if (door.memo.room == room && door.kind == ObjectKind::door && door.need == Need::cleared)
            return {{std::clamp(door.spot.cell.x, inside.x, inside.right() - 1),
                     std::clamp(door.spot.cell.y, inside.y, inside.bottom() - 1)}};
    throw std::runtime_error{"the boss's room has no door that needs it cleared"};
}

Setup at_the_boss(const Tower& tower, const Tuning& tuning, TrialTerms terms) {
    const auto hero = [&](std::uint64_t turn) {
        return tuning.heroes.at(static_cast<int>(turn % count_of<StockHero>));
    };
    ClimbTerms climbers{.hero = hero(terms.seed), .seed = terms.seed};
    if (terms.together) climbers.partner = {.hero = hero(terms.seed + 1)};
    Setup setup =
        climb_setup(begin_climb(tower, climbers, tuning, terms.floor), tower, std::make_shared<const Tuning>(tuning));
    Level level = *setup.level;
    level.spawns[Participant::one].spot = way_in_to_boss(*level.floor);
    setup.level = std::make_shared<const Level>(std::move(level));
    return setup;
}

bool goes_on(const World& world) {
    return find_boss(world) && world.phase != Phase::over && world.tick < longest_trial;
}

void advance(World& world, const Commands& commands, Events& events, BossTrial& trial) {
    step(world, commands, events);
    for (const Event& event : events)
        if (event.kind == EventKind::hit) trial.health_lost += event.amount;
    trial.won = !find_boss(world) && world.phase != Phase::over;
    trial.length = world.tick;
}

BossTrial trial_of(const World& world) {
    return {.hearts = world.hero(Participant::one).body.max_health / health_per_heart};
}

// One tick, as it was.
struct Glimpse {
    World world;
    Commands next;
    bool is_startling = false; // Something happened in it that calls for a new plan.
};

bool is_startling(const Event& event) {
    using enum EventKind;
    return std::ranges::count(std::array{enemy_wind_up, hit, ward_broken, ward_raised, enemy_summoned, chain_cut},
                              event.kind) > 0;
}

// The present, as it is pictured by someone who has seen only the oldest of these and remembers their own presses. They
// know neither the dice nor of any attack that had not yet been begun.
World imagine(const std::deque<Glimpse>& unseen, const std::shared_ptr<const Tuning>& peaceful) {
    World world = unseen.front().world;
    world.tuning = peaceful;
    world.random.state = mix(world.random.state + 1);
    world.seed = mix(world.seed);
    for (Enemy& enemy : world.tower.enemies)
        if (enemy.stance == EnemyStance::roam) enemy.stance_length = longest_trial;
    Events events;
    for (const Glimpse& glimpse : unseen)
        step(world, glimpse.next, events);
    return world;
}

std::shared_ptr<const Tuning> without_new_attacks(Tuning tuning) {
    for (Breed& breed : tuning.enemies)
        breed.rest = longest_trial;
    return std::make_shared<const Tuning>(std::move(tuning));
}

} // namespace

bool has_boss(const Level& floor) {
    return boss_of(*floor.floor) != nullptr;
}

BossTrial mash(const Tower& tower, const Tuning& tuning, TrialTerms terms) {
    Setup setup = at_the_boss(tower, tuning, terms);
    for (Entrant& entrant : setup.roster) {
        Loadout& loadout = entrant.loadout;
        loadout.extra_hearts = tuning.most_hearts_in_tower();
        loadout.fairies = tuning.bring_limit;
        loadout.arrows = tuning.quiver_limit;
        std::ranges::fill(loadout.items, 1);
    }
    World world = make_world(setup);
    BossTrial trial = trial_of(world);
    Random thumb{mix(terms.seed)};
    const int period = thumb.between(6, 16);
    for (Events events; goes_on(world);) {
        Commands commands;
        for (const Hero& hero : world.heroes) {
            const auto way = main_direction(find_boss(world)->body.place.at - hero.body.place.at);
            commands[hero.who] = Command::of(button_for(way.value_or(hero.body.facing)));
            // It walks in first, and then mashes.
            const bool is_near = length(find_boss(world)->body.place.at - hero.body.place.at) < pixels(2 * tile_size);
            commands[hero.who].set(Button::attack, is_near && world.tick % period < period / 2);
        }
        advance(world, commands, events, trial);
    }
    return trial;
}

BossTrial fight_late(const Tower& tower, const Tuning& tuning, TrialTerms terms, Ticks lateness) {
    Setup setup = at_the_boss(tower, tuning, terms);
    for (Entrant& entrant : setup.roster)
        for (const FloorObject& giver : setup.level->floor->objects)
            if (giver.reward.item && giver.kind != ObjectKind::ware && *giver.reward.item != Item::keen_sword)
                entrant.loadout.items[*giver.reward.item] = 1;
    World world = make_world(setup);
    BossTrial trial = trial_of(world);
    const auto peaceful = without_new_attacks(*world.tuning);
    std::deque<Glimpse> unseen;
    std::deque<Command> plan(std::max(lateness, 1));
    Lead lead{.is_helped = true};
    for (Events events; goes_on(world);) {
        if (plan.empty()) {
            const World pictured = imagine(unseen, peaceful);
            if (lead.in(pictured).fallen() && is_pair(pictured)) lead.who = opponent_of(lead.who);
            const Presses presses =
                goes_on(pictured) ? best_effort(pictured, lead, next_aim(pictured, lead, Weapon::sword), hasty_tries)
                                  : Presses(1);
            plan.assign(presses.begin(), presses.begin() + std::min<std::ptrdiff_t>(std::ssize(presses), longest_plan));
        }
        unseen.push_back({world, commands_for(world, lead, plan.front()), std::ranges::any_of(events, is_startling)});
        plan.pop_front();
        advance(world, unseen.back().next, events, trial);
        if (std::ssize(unseen) <= std::max(lateness, 1)) continue;
        unseen.pop_front();
        if (unseen.front().is_startling) plan.clear();
    }
    return trial;
}

} // namespace two_swords
