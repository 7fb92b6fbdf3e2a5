// How much of a floor has been found, and how much there is to find.
#pragma once

#include <two_swords/world/world.hpp>

namespace two_swords {

struct Share {
    int found = 0;
    int all = 0;

    bool operator==(const Share&) const = default;
};

struct Findings {
    Share rooms;
    Share chests; // Other than the secret ones.
    Share secrets;
};

// For one who climbs alone it leaves out the rooms that take two, unless they have been there with a partner.
Findings findings_in(const World& world);

} // namespace two_swords
