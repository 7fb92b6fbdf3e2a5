#include "contestants.hpp"

#include <two_swords/world/queries.hpp>

#include <deque>

namespace two_swords {
namespace {

Command directions_of(Command command) {
    return command.without(Command::of(Button::attack, Button::bomb, Button::magic, Button::shield));
}

Vec to_rival(const World& world, Participant who) {
    return nearest_foe(world, world.hero(who))->body.place.at - world.hero(who).body.place.at;
}

Style single_minded(int daring) {
    Style style = style_of(Skill::hard);
    style.guarding = 0;
    style.cunning = 0;
    style.minds_speed = false;
    style.ambition = 0;
    style.daring = daring;
    style.timidity = 100 - daring;
    return style;
}

// `were_safe` is as the tick began.
void count_hit(RoundOutcome& outcome, const Event& hit, Participants were_safe) {
    const std::optional<Participant> attacker = hit.attacker.participant();
    if (!attacker || attacker == hit.who) return;
    if (!outcome.first_hit) outcome.first_hit = outcome.end.tick;
    outcome.last_hit = outcome.end.tick;
    if (hit.harm != Harm::swing && hit.harm != Harm::stab && hit.harm != Harm::dash) return;
    ++outcome.sword_hits;
    outcome.safe_sword_hits += were_safe.has(*attacker) && outcome.end.hero(*attacker).body.safety > 0 ? 1 : 0;
}

void count_tick(RoundOutcome& outcome, const Events& events, Participants were_safe) {
    for (const Event& event : events) {
        if (event.kind == EventKind::hit) count_hit(outcome, event, were_safe);
        outcome.bombs += event.kind == EventKind::bomb_placed || event.kind == EventKind::fling ? 1 : 0;
        outcome.passes += event.kind == EventKind::fairy_passed ? 1 : 0;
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

Contestant rusher() {
    constexpr Ticks lateness = 15;
    return [](Participant who, const Setup& setup) {
        Style style = single_minded(100);
        style.reaction = lateness;
        return [who, bot = Bot{who, style, setup}, seen = std::deque<Place>{}](const World& world) mutable {
            const Hero& me = world.hero(who);
            seen.push_back(nearest_foe(world, me)->body.place);
            if (std::ssize(seen) > lateness + 1) seen.pop_front();
            const Command wanted = bot.decide(world);
            const Vec apart = seen.front().at - me.body.place.at;
            const Fixed distance = std::max(abs(apart.x), abs(apart.y));
            if (distance > 96_px || !share_plane(me.body.place, seen.front()) ||
                !in_the_open(world, me.body.place, {}, seen.front()))
                return wanted.without(Command::of(Button::bomb, Button::magic, Button::shield));
            const auto way = main_direction(apart);
            const bool stuck = me.pace == 0_px && distance > 36_px;
            Command command = way && !stuck ? Command::of(button_for(*way)) : directions_of(wanted);
            const bool beat = world.tick % 2 == 0;
            command.set(Button::magic, me.haste == 0 && beat);
            command.set(Button::attack, me.haste > 0 || (beat && distance < 36_px));
            return command;
        };
    };
}

Contestant bombless() {
    return [](Participant who, const Setup& setup) {
        Style style = style_of(Skill::hard);
        style.bombs = false;
        return [bot = Bot{who, style, setup}](const World& world) mutable { return bot.decide(world); };
    };
}

Contestant farmer() {
    return [](Participant who, const Setup& setup) {
        Style style = single_minded(0);
        style.timidity = 0;
        style.ambition = 100;
        return [who, bot = Bot{who, style, setup}](const World& world) mutable {
            const Command wanted = bot.decide(world);
            return length(to_rival(world, who)) < 112_px ? directions_of(wanted) : wanted;
        };
    };
}

Contestant hider(Fixed shyness) {
    return [shyness](Participant who, const Setup& setup) {
        Style gathering = style_of(Skill::hard);
        gathering.daring = gathering.ambition = 0;
        gathering.bombs = false;
        Style fleeing = gathering;
        fleeing.timidity = 100;
        return [who, shyness, gatherer = Bot{who, gathering, setup}, runner = Bot{who, fleeing, setup},
                fighter = Bot{who, Skill::hard, setup}](const World& world) mutable {
            // All three watch the whole round, so that each is ready when its turn comes.
            const Command gather = gatherer.decide(world);
            const Command run = runner.decide(world);
            const Command fight = fighter.decide(world);
            const auto is_standing_foe = [&](const Hero& hero) {
                return hero.is_foe_of(world.hero(who)) && !hero.fallen();
            };
            if (std::ranges::count_if(world.heroes, is_standing_foe) <= 1) return fight;
            return length(to_rival(world, who)) < shyness ? run : gather;
        };
    };
}

RoundOutcome play_round(const Setup& setup, const Contestant& one, const Contestant& two) {
    return play_round(setup, {{one, two}});
}

RoundOutcome play_round(const Setup& setup, const PerParticipant<Contestant>& contestants) {
    PerParticipant<Tactic> tactics;
    for (Participant who : setup.roster.participants())
        tactics[who] = contestants[who](who, setup);
    RoundOutcome outcome{make_world(setup)};
    World& world = outcome.end;
    Events events;
    while (world.phase != Phase::over) {
        if (world.phase == Phase::fight)
            outcome.longest_lull = std::max(outcome.longest_lull, ++outcome.fight_length - outcome.last_hit);
        Participants safe;
        Commands commands;
        for (const Hero& hero : world.heroes) {
            safe.set(hero.who, hero.body.safety > 0);
            commands[hero.who] = tactics[hero.who](world);
        }
        step(world, commands, events);
        count_tick(outcome, events, safe);
    }
    outcome.timed_out = std::ranges::any_of(world.heroes, [&](const Hero& hero) {
        const Hero* foe = nearest_foe(world, hero);
        return !hero.fallen() && foe && !foe->fallen();
    });
    return outcome;
}

} // namespace two_swords
