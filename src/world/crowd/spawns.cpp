#include <two_swords/world/spawns.hpp>

#include <two_swords/core/hash.hpp>
#include <two_swords/world/level.hpp>

#include <algorithm>
#include <vector>

namespace two_swords {
namespace {

// Which of the level's spawns each hero takes.
using Deal = PerParticipant<Participant>;

int distance_between_partners(const Setup& setup, const Deal& deal) {
    const auto cell = [&](Participant who) { return setup.level->spawns[deal[who]].spot.cell; };
    int sum = 0;
    for (Participant who : setup.roster.participants())
        for (Participant other : setup.roster.participants())
            if (setup.roster[who].team == setup.roster[other].team)
                sum += std::abs(cell(who).x - cell(other).x) + std::abs(cell(who).y - cell(other).y);
    return sum;
}

std::vector<Deal> closest_deals(const Setup& setup) {
    std::vector<Deal> deals;
    Deal deal{all_participants};
    do {
        deals.push_back(deal);
    } while (std::next_permutation(deal.begin(), deal.begin() + setup.level->spawns.size()));
    const auto spread = [&](const Deal& each) { return distance_between_partners(setup, each); };
    const int least = spread(std::ranges::min(deals, {}, spread));
    std::erase_if(deals, [&](const Deal& each) { return spread(each) > least; });
    return deals;
}

} // namespace

Setup with_spawns_dealt(Setup setup) {
    if (setup.roster.size() <= 2 || setup.level->spawns.size() < setup.roster.size()) return setup;
    const std::vector<Deal> deals = closest_deals(setup);
    const Deal& deal = deals.at(Random{mix(setup.seed ^ hash_text("spawns"))}.below(static_cast<int>(deals.size())));
    Level dealt = *setup.level;
    for (Participant who : dealt.spawns.participants())
        dealt.spawns[who] = setup.level->spawns[deal[who]];
    setup.level = std::make_shared<const Level>(std::move(dealt));
    return setup;
}

} // namespace two_swords
