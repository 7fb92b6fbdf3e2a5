// The screen on which a round is fought: countdown, play, pause, and the winner's banner.
#pragma once

#include <two_swords/match/match.hpp>
#include <two_swords/ui/screen.hpp>
#include <two_swords/view/round_view.hpp>

#include <functional>
#include <string>

namespace two_swords {

struct RoundPlan {
    Setup setup;
    Controllers controllers = seated();
    PerParticipant<HudCaption> captions;
    std::string heading; // Shown during the countdown, if there is one.
    std::string quit_warning = "This round will not count.";
    bool teaches = false;  // Newcomers are given tips. For a round that on_over adds to the records.
    bool is_brisk = false; // No call to scour, banner or duellists' button cards: on_finish comes almost at once.

    // Called on the very tick that the round ends, for saving.
    std::function<void(const World& end)> on_over;

    // Called when the round is over and its banner has been shown; it should replace the screen.
    // If empty, the banner offers a rematch instead.
    std::function<void(const World& end)> on_finish;

    // If given, one press plays out the rest unseen, and this is called after on_over; it should replace the screen.
    // For a round of bots.
    std::function<void()> on_skipped;
    // Called when the players call a draw from the pause menu; it should replace the screen.
    // If empty, the round starts again.
    std::function<void()> on_draw_called;

    // Called once with the round so far: when it is over, or else when the screen goes, for whatever reason. A rematch
    // is not recorded.
    std::function<void(const Recording&)> on_recorded;

    // If given, the round goes on from this moment, a rematch comes back to it, and quitting pops the screen.
    std::shared_ptr<const Match> taken_over;
    bool shows_everyone = false;                 // The bots have views too.
    std::string way_back = "Back to the replay"; // What quitting is then called.
};

std::unique_ptr<Screen> make_round_screen(Context& context, RoundPlan plan);

} // namespace two_swords
