#include "support/catch.hpp"
#include "support/files.hpp"
#include "war/results/tally_board.hpp"

using namespace two_swords;

namespace {

// Just after a round that player 1 won, and that left them with that score.
TallyBoard board_after_round(Contest contest, int goal, int points, int banked) {
    War war{.terms = {contest, goal}, .history = {{.winner = Participant::one}}};
    war.players[Participant::one] = {.reserve = points, .wins = points};
    war.history[0].showings[Participant::one].banked = banked;
    return {war, Participant::one, canvas.centre(), {40, 320}};
}

} // namespace

TEST_CASE("banked fairies join those that stayed at home, within three seconds however many they are") {
    for (const int banked : {0, 1, 7, 99}) {
        const TallyBoard board = board_after_round(Contest::fairies, 45, 20 + banked, banked);
        CHECK(board.settled(0) == 20);
        CHECK(board.settled(board.duration()) == 20 + banked);
        CHECK(board.duration() <= 3_seconds);
    }
}

TEST_CASE("a piece of the Triad lights up with its last fairy, and the third at the goal") {
    for (const int goal : goals_of(Contest::fairies)) {
        for (int pieces = 1; pieces <= 3; ++pieces) {
            const TallyBoard board = board_after_round(Contest::fairies, goal, goal * pieces / 3, 1);
            CHECK(board.pieces_lit(0) == pieces - 1);
            CHECK(board.pieces_lit(board.duration()) == pieces);
        }
    }
}

TEST_CASE("for every goal, the first point, one in the middle and the last each show on the board") {
    Gfx gfx{shipped_folders()};
    Text text{gfx};
    const auto picture = [&](const TallyBoard& board, Ticks time) {
        gfx.fill(canvas, colours::ink);
        board.draw({gfx, text}, time);
        return gfx.picture();
    };
    for (Contest contest : every<Contest>()) {
        for (const int goal : goals_of(contest)) {
            for (const int points : {1, (goal + 1) / 2, goal}) {
                INFO(points << " of " << goal << " " << name_of(contest));
                const TallyBoard board = board_after_round(contest, goal, points, 1);
                CHECK((picture(board, 0) != picture(board, board.duration())));
            }
        }
    }
}
