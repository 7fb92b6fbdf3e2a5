// How a round ends: falls and the clock.
#include "rules.hpp"

namespace two_swords {
namespace {

void fell(World& world, Hero& hero, Events& events) {
    drop_load(world, hero, events);
    hero.statuses = {};
    hero.haste = 0;
    events.add(event_at(hero, EventKind::fall));
    if (world.mode == Mode::practice) {
        hero.body.health = hero.body.max_health;
        hero.felled_by = {};
        events.add(event_at(hero, EventKind::rise));
        return;
    }
    begin_action(hero, Action::fallen);
    hero.knockback = {};
    hero.tap_window = 0;
    hero.body.safety = 0;
    if (world.mode == Mode::duel) send_fairies_home(world, hero, events);
}

// A team's heroes taken together.
struct TeamHealth {
    Participants members;
    int health = 0;
    int max_health = 0;

    bool exceeds(const TeamHealth& rival) const { return health * rival.max_health > rival.health * max_health; }
};

using TeamHealths = Pool<TeamHealth, count_of<Team>>;

TeamHealths team_healths(const World& world) {
    EnumArray<Team, TeamHealth> sums;
    for (const Hero& hero : world.heroes) {
        sums[hero.team].members.set(hero.who);
        sums[hero.team].health += hero.body.health;
        sums[hero.team].max_health += hero.body.max_health;
    }
    TeamHealths teams;
    for (const TeamHealth& team : sums)
        if (!team.members.empty()) teams.add(team);
    return teams;
}

// The team with a greater share of its full health than any other. With no other to beat, it wins nothing.
Participants healthiest_team(const TeamHealths& teams) {
    for (const TeamHealth& team : teams) {
        const auto beaten = std::ranges::count_if(teams, [&](const TeamHealth& rival) { return team.exceeds(rival); });
        if (beaten > 0 && beaten == teams.size() - 1) return team.members;
    }
    return {};
}

} // namespace

void judge_round(World& world, Events& events) {
    Participants fallen;
    for (Hero& hero : world.heroes) {
        if (hero.body.health > 0 || hero.fallen()) continue;
        fell(world, hero, events);
        fallen.set(hero.who);
    }
    if (world.mode == Mode::practice) return;

    const TeamHealths teams = team_healths(world);
    const auto standing = std::ranges::count_if(teams, [](const TeamHealth& team) { return team.health > 0; });
    if (standing > 1 && !fallen.empty()) fight_on_without(world, fallen, events);
    if (standing == 0 || is_scour_spent(world)) {
        world.phase_left = 0;
    } else if (standing == 1 && teams.size() > 1 && world.phase == Phase::fight) {
        world.phase = Phase::scour;
        world.phase_left = scour_length(world);
    } else {
        --world.phase_left;
    }
    if (world.phase_left <= 0) end_round(world, healthiest_team(teams), events);
}

void end_round(World& world, Participants winners, Events& events) {
    world.phase = Phase::over;
    world.winners = winners;
    events.add({.kind = EventKind::round_over, .who = world.winner()});
}

} // namespace two_swords
