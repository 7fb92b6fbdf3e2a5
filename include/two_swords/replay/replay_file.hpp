// A recording as a .replay file, which holds its own level and rules. docs/replays.md describes the format.
// Whatever reads one throws FileError if it is cut short, damaged, or from a newer game.
#pragma once

#include <two_swords/content/demo.hpp>
#include <two_swords/match/playback.hpp>
#include <two_swords/platform/folders.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace two_swords {

// A round of one hero or of two foes is written in the first format, so that games which know no other can read it.
constexpr std::uint32_t first_replay_format = 1;
constexpr std::uint32_t replay_format_version = 2;

// What a list of replays shows, which is read without unpacking the rest.
struct ReplaySummary {
    std::string arena;
    Mode mode = Mode::duel;
    PerParticipant<std::string> names;
    Lineup<HeroId> heroes; // As many as played.
    PerParticipant<Team> teams;
    BotSkills bots;
    std::int64_t date = 0;
    Ticks length = 0;
    Recording::Ending ending;
};

ReplaySummary parse_replay_summary(std::string_view bytes, const std::filesystem::path& file);

// `folders` is where the game's own tileset is found, should the level's art use it.
Recording parse_replay(std::string_view bytes, const std::filesystem::path& file, const Folders& folders);
Recording load_replay(const std::filesystem::path& file, const Folders& folders);

// These throw FileError if the level or its art is too large to store, or the file cannot be written.
std::string replay_to_bytes(const Recording& recording, const std::filesystem::path& file);
void save_replay(const Recording& recording, const std::filesystem::path& file);

// Plays on to the end, or to the first hash that differs. There it throws FileError about `file`.
void verify_replay(Playback& playback, const std::filesystem::path& file);

} // namespace two_swords
