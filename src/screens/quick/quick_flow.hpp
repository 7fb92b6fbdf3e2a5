// The course of a quick match: the lobby, then round and interlude in turn with no menu between, and an ending that
// offers a rematch. It is never saved, and leaves any saved war alone.
#pragma once

#include "arena_rotation.hpp"
#include "round/gif_button.hpp"

#include <two_swords/match/recording.hpp>
#include <two_swords/progress/campaign.hpp>
#include <two_swords/progress/quick_match.hpp>
#include <two_swords/ui/screen.hpp>

#include <functional>

namespace two_swords {

// What a match does differently when it is part of something larger. Each may be left as it is.
struct QuickOccasion {
    std::string name; // Such as "Final", for the heading of each round.
    std::string quit_warning = "The match ends here, and nobody wins it.";
    std::function<void(const War& match)> save_round; // In place of adding it to the records.
    std::function<void()> on_won;                     // In place of the ending. It should replace the screen.
    std::function<void()> on_skipped;                 // As a RoundPlan's.
};

// A match and its rematches, which their screens share.
struct QuickSeries {
    Campaign campaign;
    ArenaRotation arenas;
    PerParticipant<int> matches_won;
    std::vector<std::string> causes; // How each round of this match ended, in words.
    QuickOccasion occasion;
    GifButton gif; // For the latest round.

    const War& match() const { return campaign.war(); }
};

using SharedSeries = std::shared_ptr<QuickSeries>;

// Push it over the title. It starts with whoever played the last quick match.
std::unique_ptr<Screen> make_quick_lobby_screen(Context& context);
std::unique_ptr<Screen> make_quick_lobby_screen_for(Context& context, const Contenders& contenders);

// Each of these takes the place of every screen. For the first, the series' next arena must be ready; online, the host
// goes there in its own time, and takes the guests along.
void go_to_quick_round(Context& context, const SharedSeries& series);
void fight_quick_round(Context& context, const SharedSeries& series, const std::shared_ptr<const Level>& level);

// After the round of that recording has been counted: its deciding blow and the score. It goes on by itself.
std::unique_ptr<Screen> make_quick_interlude_screen(Context& context, SharedSeries series, Recording recording);

// The match must have a victor.
std::unique_ptr<Screen> make_quick_ending_screen(Context& context, SharedSeries series);

// After the interlude of a match that has a victor. This takes the place of every screen.
void go_to_quick_ending(Context& context, const SharedSeries& series);

} // namespace two_swords
