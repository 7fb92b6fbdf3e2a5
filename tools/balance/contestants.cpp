#include "contestants.hpp"

namespace two_swords {
namespace {

Command directions_of(Command command) {
    return command.without(Command::of(Button::attack, Button::bomb, Button::magic, Button::shield));
}

Vec to_rival(const World& world, Participant who) {
    return world.hero(opponent_of(who)).body.place.at - world.hero(who).body.place.at;
}

Style single_minded(int daring) {
    Style style = style_of(Skill::hard);
    style.guarding = 0;
    style.cunning = 0;
    style.minds_speed = false;
    style.daring = daring;
    style.timidity = 100 - daring;
    return style;
}

void count_tick(RoundOutcome& outcome, const Events& events) {
    for (const Event& event : events) {
        outcome.bombs += event.kind == EventKind::bomb_placed ? 1 : 0;
        outcome.throws += event.kind == EventKind::toss ? 1 : 0;
        outcome.arrows += event.kind == EventKind::shoot ? 1 : 0;
        outcome.cuts += event.kind == EventKind::chain_cut ? 1 : 0;
    }
    for (const Hero& hero : outcome.end.heroes)
        outcome.upper_ticks += hero.body.place.plane == Plane::upper ? 1 : 0;
}

} // namespace

Contestant bot_of(Skill skill) {
    return [skill](Participant who, const Setup& setup) {
        return [bot = Bot{who, skill, setup}](const World& world) mutable { return bot.decide(world); };
    };
}

Contestant idler() {
    return [](Participant, const Setup&) { return [](const World&) { return Command{}; }; };
}

Contestant random_presser() {
    return [](Participant, const Setup& setup) {
        return [random = Random{setup.seed}, held = Command{}](const World&) mutable {
            // Each handful of buttons is held for about a sixth of a second, or it would never get anywhere.
            if (!random.chance(10)) return held;
            for (Button button : every<Button>())
                held.set(button, random.chance(30));
            return held;
        };
    };
}

Contestant shielder() {
    return [](Participant who, const Setup&) {
        return [who](const World& world) {
            const Direction facing = world.hero(who).body.facing;
            return Command::of(Button::shield, button_for(main_direction(to_rival(world, who)).value_or(facing)));
        };
    };
}

Contestant fleer() {
    return [](Participant who, const Setup& setup) {
        return [bot = Bot{who, single_minded(0), setup}](const World& world) mutable {
            return directions_of(bot.decide(world));
        };
    };
}

Contestant masher() {
    return [](Participant who, const Setup& setup) {
        return [who, bot = Bot{who, single_minded(100), setup}](const World& world) mutable {
            const Command wanted = bot.decide(world);
            const Vec apart = to_rival(world, who);
            const bool near = std::max(abs(apart.x), abs(apart.y)) < 36_px;
            Command command = directions_of(wanted);
            if (const auto way = main_direction(apart); near && way) command = Command::of(button_for(*way));
            command.set(Button::attack, near ? world.tick % 2 == 0 : wanted.has(Button::attack));
            return command;
        };
    };
}

RoundOutcome play_round(const Setup& setup, const Contestant& one, const Contestant& two) {
    const PerParticipant<Tactic> tactics{{one(Participant::one, setup), two(Participant::two, setup)}};
    RoundOutcome outcome{make_world(setup)};
    World& world = outcome.end;
    Events events;
    while (world.phase != Phase::over) {
        outcome.fight_length += world.phase == Phase::fight ? 1 : 0;
        step(world, {{tactics[Participant::one](world), tactics[Participant::two](world)}}, events);
        count_tick(outcome, events);
    }
    outcome.timed_out = std::ranges::none_of(world.heroes, &Hero::fallen);
    return outcome;
}

} // namespace two_swords
