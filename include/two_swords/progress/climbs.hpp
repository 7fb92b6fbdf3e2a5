// All that is kept of the Tower between launches: a slot for each profile's unfinished climb of each tower, and the
// hall of fame of those that have ended.
#pragma once

#include <two_swords/progress/climb.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

constexpr int hall_places = 10;

// A tower's hall has a table for each sort of climb.
struct FameTable {
    bool pairs = false;
    bool second = false;

    bool operator==(const FameTable&) const = default;
};

struct Fame {
    std::string climber;
    std::string tower;
    HeroId hero = HeroId::green;
    int score = 0;
    int experience = 0;
    Ticks time = 0;
    int first_floor = 1;
    int floor = 1; // The highest reached.
    bool summit = false;
    std::optional<Companion> partner;
    int second_seed = 0;

    FameTable table() const { return {partner.has_value(), second_seed > 0}; }
    bool operator==(const Fame&) const = default;
};

enum class FameOrder : std::uint8_t { score, experience, time };
constexpr auto enum_names(FameOrder) {
    return name_list("score", "experience", "time");
}

struct Climbs {
    std::vector<Climb> slots; // The latest saved is last.
    std::vector<Fame> hall;

    bool operator==(const Climbs&) const = default;
};

// The latest first. There is more than one only if the same climber has been climbing in two windows.
std::vector<Climb> climbs_of(const Climbs& climbs, std::string_view climber, std::string_view tower);

// Gives an unfinished climb a slot, and one that is over a place in the hall of fame. `replaced` loses its slot, if it
// is of the same climber and tower and is still there unchanged.
void record_climb(Climbs& climbs, Climb climb, const std::optional<Climb>& replaced = {});

Fame fame_of(const Climb& climb);

// A tower's best, at most hall_places. By time, those who climbed more floors come first.
std::vector<Fame> hall_of_fame(const Climbs& climbs, std::string_view tower, FameOrder order, FameTable table = {});

// Whether anybody has, which opens its second climb.
bool has_reached_summit(const Climbs& climbs, std::string_view tower);

} // namespace two_swords
