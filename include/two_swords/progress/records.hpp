// What is remembered of everyone who has played: a profile to a name, and how each pair has fared against each other.
// Bots have no profiles.
#pragma once

#include <two_swords/progress/quick_match.hpp>
#include <two_swords/progress/tips.hpp>
#include <two_swords/progress/war.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

// In characters: of a name that is spelt in the game, and of one that is typed into a file.
constexpr int longest_name = 12;
constexpr int longest_kept_name = 40;

// Fit to be a profile's name: no control characters, no spaces at the ends or in a row, and no longer than allowed.
// It may come out empty.
std::string tidy_name(std::string_view typed, int longest = longest_kept_name);

// A player's best in any one round. 0 until there is one.
struct Bests {
    int damage = 0;
    int stolen = 0;
    int banked = 0;
    int gems = 0;
    Ticks quickest_win = 0;

    bool operator==(const Bests&) const = default;
};

struct Profile {
    std::string name;
    HeroId hero = HeroId::green; // The last one played.
    int wars_won = 0;
    int wars_lost = 0;
    int rounds_won = 0;
    int rounds_lost = 0;
    int rounds_drawn = 0;
    Bests bests;         // Of wars only, since a quick match's rounds are no measure of theirs.
    int matches_won = 0; // Quick ones.
    int matches_lost = 0;
    Tips learnt;

    bool operator==(const Profile&) const = default;
};

// What one player has won from another.
struct Victories {
    std::string winner;
    std::string loser;
    int wars = 0;
    int rounds = 0;
    int matches = 0;

    bool operator==(const Victories&) const = default;
};

struct Records {
    std::vector<Profile> profiles; // In the order that they first played.
    std::vector<Victories> head_to_head;
    std::optional<Contenders> last_contenders; // Of the latest quick match, for the next to start from.

    bool operator==(const Records&) const = default;
};

// Null if nobody of that name has played.
const Profile* find_profile(const Records& records, std::string_view name);

Victories victories_over(const Records& records, const std::string& winner, const std::string& loser);

// By wars won, then rounds won, then name.
std::vector<Profile> ranked(const Records& records);

// Call once after each EndRound. If that round ended the war, the war is recorded too.
void record_last_round(Records& records, const War& war);

// The same for a quick match. Its rounds count as any do, but it is not counted among the wars.
void record_quick_round(Records& records, const War& match);

// A newcomer is given tips for this many rounds.
constexpr int rounds_as_newcomer = 3;

// Those that a newcomer has yet to learn. For anyone else, only the `crowd_tips` among those.
Tips tips_to_teach(const Records& records, std::string_view name);

// Does nothing for a name that has no profile.
void record_learning(Records& records, std::string_view name, Tips learnt);

} // namespace two_swords
