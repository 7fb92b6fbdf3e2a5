// A bout of two bots that nobody is watching. Every tick of it is played, in the background, and each round is saved as
// a watched one would be.
#pragma once

#include "quick/arena_rotation.hpp"

#include <two_swords/progress/tournament.hpp>

namespace two_swords {

class UnseenBout {
public:
    // The saved tournament's next.
    explicit UnseenBout(Context& context);

    void tick();
    bool is_over() const;

private:
    void start_round();

    Context& context_;
    TournamentRound begun_;
    ArenaRotation arenas_;
    Job<War> round_;
};

} // namespace two_swords
