// The dialog in which a second player joins a climb: their name, their hero, and who holds what.
#pragma once

#include <two_swords/progress/climb.hpp>
#include <two_swords/ui/screen.hpp>

#include <functional>

namespace two_swords {

class Storage;

struct PartnerPlan {
    std::string climber; // Whom they join.
    HeroId climbers_hero = HeroId::green;
    Heroes heroes;                                   // To choose from.
    std::optional<Companion> expected;               // Offered first.
    std::function<void(const Companion&)> on_joined; // Called once the dialog has gone.
};

void ask_for_partner(Context& context, PartnerPlan plan);

// Everyone who has a saved climb, a place in a hall or a profile, the latest to climb first. Never empty.
std::vector<std::string> known_climbers(const Storage& storage);

} // namespace two_swords
