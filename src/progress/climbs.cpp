#include <two_swords/progress/climbs.hpp>

#include <algorithm>
#include <tuple>

namespace two_swords {
namespace {

// Less is better.
std::tuple<int, int, int> fame_rank(const Fame& fame, FameOrder order) {
    if (order == FameOrder::score) return {-fame.score, fame.time, 0};
    if (order == FameOrder::experience) return {-fame.experience, -fame.score, 0};
    const int floors_climbed = fame.floor - fame.first_floor + (fame.summit ? 1 : 0);
    return {-floors_climbed, fame.time, -fame.score};
}

// An entry stays for as long as any of the orders shows it. So does the latest to reach the summit, since that is
// what keeps the second climb open.
void prune_hall(Climbs& climbs, const std::string& tower, FameTable table) {
    const auto is_in_table = [&](const Fame& fame) { return fame.tower == tower && fame.table() == table; };
    std::vector<Fame> shown;
    for (FameOrder order : every<FameOrder>())
        std::ranges::copy(hall_of_fame(climbs, tower, order, table), std::back_inserter(shown));
    const auto latest = std::find_if(climbs.hall.rbegin(), climbs.hall.rend(),
                                     [&](const Fame& fame) { return is_in_table(fame) && fame.summit; });
    if (latest != climbs.hall.rend()) shown.push_back(*latest);
    std::erase_if(climbs.hall,
                  [&](const Fame& fame) { return is_in_table(fame) && std::ranges::find(shown, fame) == shown.end(); });
}

} // namespace

std::vector<Climb> climbs_of(const Climbs& climbs, std::string_view climber, std::string_view tower) {
    std::vector<Climb> found;
    std::copy_if(climbs.slots.rbegin(), climbs.slots.rend(), std::back_inserter(found),
                 [&](const Climb& climb) { return climb.climber == climber && climb.tower == tower; });
    return found;
}

void record_climb(Climbs& climbs, Climb climb, const std::optional<Climb>& replaced) {
    std::erase_if(climbs.slots, [&](const Climb& slot) {
        return slot.climber == climb.climber && slot.tower == climb.tower && (slot == replaced || slot == climb);
    });
    if (!climb.over()) return climbs.slots.push_back(std::move(climb));
    climbs.hall.push_back(fame_of(climb));
    prune_hall(climbs, climb.tower, climbs.hall.back().table());
}

Fame fame_of(const Climb& climb) {
    return {climb.climber,
            climb.tower,
            climb.loadout.hero,
            climb.carried.score,
            climb.carried.experience,
            climb.time,
            climb.first_floor,
            climb.floor,
            climb.stage == ClimbStage::summit,
            climb.last_partner,
            climb.second_seed};
}

std::vector<Fame> hall_of_fame(const Climbs& climbs, std::string_view tower, FameOrder order, FameTable table) {
    std::vector<Fame> hall = climbs.hall;
    std::erase_if(hall, [&](const Fame& fame) { return fame.tower != tower || fame.table() != table; });
    std::ranges::stable_sort(hall, {}, [&](const Fame& fame) { return fame_rank(fame, order); });
    if (hall.size() > hall_places) hall.resize(hall_places);
    return hall;
}

bool has_reached_summit(const Climbs& climbs, std::string_view tower) {
    return std::ranges::any_of(climbs.hall, [&](const Fame& fame) { return fame.tower == tower && fame.summit; });
}

} // namespace two_swords
