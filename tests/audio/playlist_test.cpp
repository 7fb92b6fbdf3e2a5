#include "playlist.hpp"
#include "support/catch.hpp"

#include <two_swords/world/level.hpp>

#include <vector>

namespace two_swords {
namespace {

using Pieces = std::vector<Piece>;

// What starts within a second, during which the piece that was playing either goes on or has ended.
Pieces started_by(Playlist& playlist, bool sounding = true) {
    Pieces started;
    for (Ticks tick = 0; tick < 1_seconds; ++tick)
        if (const std::optional<Piece> piece = playlist.tick(sounding || !started.empty())) started.push_back(*piece);
    return started;
}

} // namespace

TEST_CASE("the first piece starts at once, and asking for it again leaves it be") {
    Playlist playlist;
    playlist.ask_for(Music::title);
    CHECK(playlist.tick(false) == Piece{Music::title});
    playlist.ask_for(Music::title);
    CHECK(started_by(playlist).empty());
    CHECK(playlist.gain() == 1);
}

TEST_CASE("one piece fades to nothing before the next starts") {
    Playlist playlist;
    playlist.ask_for(Music::title);
    started_by(playlist);
    playlist.ask_for(Music::glade);
    for (Ticks tick = 0; tick < Playlist::fade_length; ++tick) {
        const float before = playlist.gain();
        CHECK_FALSE(playlist.tick(true));
        CHECK(playlist.gain() < before);
    }
    CHECK(playlist.gain() == 0);
    CHECK(playlist.tick(true) == Piece{Music::glade});
    CHECK(playlist.gain() == 1);
}

TEST_CASE("a sting plays once each time it is asked for") {
    Playlist playlist;
    for (int round = 0; round < 2; ++round) {
        playlist.ask_for(Sting::draw);
        CHECK(started_by(playlist) == Pieces{Sting::draw});
        CHECK(started_by(playlist, false).empty());
    }
}

TEST_CASE("the results' music waits for a sting to finish") {
    Playlist playlist;
    playlist.ask_for(Sting::round_won);
    playlist.ask_for(Music::results);
    CHECK(started_by(playlist) == Pieces{Sting::round_won});
    CHECK(started_by(playlist, false) == Pieces{Music::results});
}

TEST_CASE("moving on from the results cuts the sting short") {
    Playlist playlist;
    playlist.ask_for(Sting::war_won);
    playlist.ask_for(Music::results);
    started_by(playlist);
    playlist.ask_for(Music::title);
    CHECK(started_by(playlist) == Pieces{Music::title});
}

TEST_CASE("a level plays the piece it names, or else its theme's") {
    Level level;
    level.theme = Theme::cavern;
    CHECK(battle_music(level) == Music::cavern);
    level.music = "boss";
    CHECK(battle_music(level) == Music::boss);
    level.music = "no such piece";
    CHECK(battle_music(level) == Music::cavern);
}

} // namespace two_swords
