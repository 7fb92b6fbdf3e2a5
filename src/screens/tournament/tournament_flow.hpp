// The course of a tournament: names are entered and drawn, and then the board, "next up" and a quick match follow each
// other until there is a champion. The tournament itself lives in Storage, so every screen starts from what is saved.
#pragma once

#include "quick/arena_rotation.hpp"

#include <two_swords/progress/tournament_draw.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Whose pad each of the two seats was left with by the last bout, if that is known.
using PadHolders = Lineup<std::optional<Lot>>;

// How the board is come to.
struct BoardArrival {
    bool is_newly_drawn = false; // The names appear one by one.
    bool is_skipping = false;    // The next bout is of bots, and is played out at once.
    PadHolders holders;
};

// For the title: the board of a tournament that is under way, or else the entry of names.
std::unique_ptr<Screen> make_tournament_screen(Context& context);

// Push it. It starts with the names and terms of the last tournament.
std::unique_ptr<Screen> make_tournament_entry_screen(Context& context);

// A dialog that takes one new name after another, and adds them to `entered`, which must outlive it.
std::unique_ptr<Screen> make_tournament_name_screen(Context& context, std::vector<Competitor>& entered);

// The bracket or the queue. Of a tournament that is won, push it over the champion.
std::unique_ptr<Screen> make_tournament_board_screen(Context& context, BoardArrival arrival = {});

// Push these over the board of a tournament that is under way. The first is not for two bots.
std::unique_ptr<Screen> make_next_up_screen(Context& context, PadHolders holders = {});
std::unique_ptr<Screen> make_leavers_screen(Context& context);

// The tournament must have a champion.
std::unique_ptr<Screen> make_champion_screen(Context& context);

// The rest take the place of every screen.

// Draws lots for a new tournament, after asking if that would replace an unfinished one.
void begin_tournament(Context& context, const std::vector<Competitor>& competitors, const TournamentTerms& terms);

// The board, or the champion if there is one.
void go_to_tournament(Context& context, BoardArrival arrival = {});

// Fights the next bout, from the round that it has reached. `arenas` must be ready.
void go_to_bout(Context& context, ArenaRotation arenas);

// If there is no arena to be had, tells the players so.
bool lacks_arenas(Context& context, const ArenaRotation& arenas);

// Someone new to `entered`, with the hero that they last played, or else one that few have.
Competitor newcomer_to(const std::vector<Competitor>& entered, const Context& context, std::string name,
                       std::optional<Skill> bot = std::nullopt);

// Those who have not gone home.
std::vector<Competitor> still_present(const Tournament& tournament);

// The people among the next two.
Participants people_next(const Tournament& tournament);

} // namespace two_swords
