// Which of several foes a bot minds. It is the nearest, with a thumb on the scale for the one that it has already and
// for whoever is on its partner. Those are proportions, so a foe at its elbow outweighs any cause far off.
#include "perception.hpp"

#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr Fixed besetting_range = 56_px;
constexpr Fixed elbow_room = 16_px; // Added to every distance, or in a scrum the least step would change its mind.
constexpr Fixed stairs_detour = 48_px;
constexpr int percent_if_minded = 75;
constexpr int percent_if_besetting = 60;

Fixed remoteness(const World& world, const Hero& me, const Hero& foe, bool minded) {
    Fixed distance = length(foe.body.place.at - me.whereabouts().at) + elbow_room;
    if (!me.wisp && !share_plane(me.body.place, foe.body.place)) distance += stairs_detour;
    if (minded) distance = scale(distance, percent_if_minded, 100);
    return besets_partner(world, me, foe) ? scale(distance, percent_if_besetting, 100) : distance;
}

// Spawns are often equally far apart, and such ties must not always go against the same seat.
std::uint64_t grudge(const World& world, const Hero& me, const Hero& foe) {
    return mix(mix(world.seed) + index_of(me.who) * most_participants + index_of(foe.who));
}

} // namespace

bool besets_partner(const World& world, const Hero& me, const Hero& foe) {
    return std::ranges::any_of(world.heroes, [&](const Hero& hero) {
        return hero.is_partner_of(me) && !hero.fallen() && share_plane(hero.body.place, foe.body.place) &&
               length(hero.body.place.at - foe.body.place.at) < besetting_range;
    });
}

const Hero* choose_rival(const World& world, const Hero& me, std::optional<Participant> last) {
    const auto rank = [&](const Hero& foe) {
        return std::pair{remoteness(world, me, foe, foe.who == last), grudge(world, me, foe)};
    };
    const Hero* rival = nullptr;
    for (const Hero& foe : world.heroes)
        if (foe.is_foe_of(me) && !foe.fallen() && !foe.has(Status::vanished) && (!rival || rank(foe) < rank(*rival)))
            rival = &foe;
    return rival;
}

} // namespace two_swords
