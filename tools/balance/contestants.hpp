// Whoever takes a seat in a balance run, be it a bot or a cheap trick, and playing one round between them.
#pragma once

#include <two_swords/bot/bot.hpp>

#include <functional>

namespace two_swords {

using Tactic = std::function<Command(const World&)>;
using Contestant = std::function<Tactic(Participant, const Setup&)>;

Contestant bot_of(Skill skill);
Contestant idler();
Contestant random_presser();

// Always faces the rival from behind the shield.
Contestant shielder();
// Runs as well as a hard bot does, and uses no other button.
Contestant fleer();
// Chases as well as a hard bot does, and near the rival presses attack on every other tick.
Contestant masher();
// Sees the rival 15 ticks late, runs at them, presses magic and holds attack. With no haste left, it mashes.
Contestant rusher();
// A hard bot that keeps all its fairies.
Contestant bombless();
// Cuts bushes and takes whatever it finds, and leaves the rival alone.
Contestant farmer();
// Gathers, runs from any foe who comes that near, and strikes only those who catch it. With one foe left it is `hard`.
Contestant hider(Fixed shyness);

struct RoundOutcome {
    World end;
    Ticks fight_length = 0;
    bool timed_out = false;
    int bombs = 0;
    int throws = 0;
    int arrows = 0;
    int cuts = 0;
    int passes = 0;
    int shoves = 0;        // By wisps.
    Ticks upper_ticks = 0; // Of all the heroes together.
    int sword_hits = 0;
    int safe_sword_hits = 0;        // By a hero who could not have been hurt in return.
    std::optional<Ticks> first_hit; // Of one hero on the other.
    Ticks last_hit = 0;
    Ticks longest_lull = 0; // Without such a hit, from the start of the fight to its end.

    // 1 for a win, and a half for a draw.
    double points(Participant who) const { return !end.winner() ? 0.5 : end.winner() == who ? 1 : 0; }
};

RoundOutcome play_round(const Setup& setup, const Contestant& one, const Contestant& two);
RoundOutcome play_round(const Setup& setup, const PerParticipant<Contestant>& contestants);

} // namespace two_swords
