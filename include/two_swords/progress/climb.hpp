// One player's way up a tower, from floor to floor and life to life, alone or with a partner. It is a plain value,
// saved whole, which an Expedition changes.
#pragma once

#include <two_swords/world/world.hpp>

#include <memory>
#include <string>
#include <vector>

namespace two_swords {

constexpr int most_lives = 3; // To set out with.
constexpr int most_lives_held = 9;

struct Tower {
    std::string id; // What saves, passwords and the command line know it by.
    std::string name;
    std::string author;
    std::vector<std::shared_ptr<const Level>> floors; // From the bottom, numbered from 1. Never empty.
};

// With the mod of its first floor, which holds all the way up.
Tuning rules_of(const Tower& tower, const Tuning& tuning);

// What is to be played next, or how the climb ended.
enum class ClimbStage : std::uint8_t { floor, bonus, summit, beaten };
constexpr auto enum_names(ClimbStage) {
    return name_list("floor", "bonus", "summit", "beaten");
}

// The second player. Items, hearts, gems, keys and lives are the climb's, and so nothing goes with them if they leave.
struct Companion {
    std::string name;
    HeroId hero = HeroId::red;
    int fairies = 0;
    int arrows = 0;
    int health_left = 0; // As in Climb.

    bool operator==(const Companion&) const = default;
};

struct ClimbTerms {
    std::string climber; // A profile's name.
    HeroId hero = HeroId::green;
    int lives = most_lives;
    bool bonus_stages = true;
    std::uint64_t seed = 1;
    std::optional<Companion> partner;
    int second_seed = 0; // What rearranges a second climb. 0 for a first.
};

struct Climb {
    std::string climber;
    std::string tower; // Its id.
    std::uint64_t seed = 1;
    bool bonus_stages = true;
    int first_floor = 1; // Higher if it began from a password.

    ClimbStage stage = ClimbStage::floor;
    int floor = 1; // During a bonus stage, the one that follows it.
    int lives = most_lives;
    int attempts = 0;
    Ticks time = 0; // Spent on floors, in all.
    Loadout loadout;
    Carried carried; // With the score and the experience.

    // Of a floor that was left in the middle, so that quitting neither heals nor winds back the clock. 0 for full.
    int health_left = 0;
    Ticks clock_left = 0;

    std::optional<Companion> partner;
    std::optional<Companion> last_partner; // To have climbed with them, which makes it a pair's climb for good.

    int second_seed = 0; // As in ClimbTerms.
    int revisited = 0;   // A floor below theirs that they have gone back to, or 0.

    int floor_in_play() const { return revisited > 0 ? revisited : floor; }
    bool over() const { return stage == ClimbStage::summit || stage == ClimbStage::beaten; }
    bool operator==(const Climb&) const = default;
};

// From a floor above the first, the hero starts with what the floors below would have given.
Climb begin_climb(const Tower& tower, const ClimbTerms& terms, const Tuning& tuning, int first_floor = 1);

// The floor or the bonus stage that is to be played. If the tower has lost floors since, it is the top one.
// `tower` is as the climb has it: see second_climb.hpp.
Setup climb_setup(const Climb& climb, const Tower& tower, const std::shared_ptr<const Tuning>& tuning);

struct QuestEntry {
    std::string title;
    std::string words;
    bool done = false;
};

// The quests that have begun, unfinished ones first.
std::vector<QuestEntry> quest_log(const Tower& tower, const Carried& carried);

} // namespace two_swords
