#include <two_swords/ui/cast.hpp>

#include <two_swords/progress/war.hpp>

namespace two_swords {

Cast cast_of(const Lineup<HeroId>& heroes) {
    Lineup<HeroId> everyone = heroes;
    everyone.resize(most_participants);
    Cast cast;
    for (Participant who : all_participants) {
        if (!heroes.has(who)) everyone[who] = default_cast[who].hero;
        cast[who] = look_of(who, everyone);
    }
    return cast;
}

Cast cast_of(const War& war) {
    Lineup<HeroId> heroes;
    heroes.resize(war.players.size());
    for (Participant who : heroes.participants())
        heroes[who] = war.players[who].hero;
    return cast_of(heroes);
}

Cast cast_of(const World& world) {
    return cast_of(heroes_of(world));
}

} // namespace two_swords
