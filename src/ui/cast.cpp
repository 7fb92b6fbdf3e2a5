#include <two_swords/ui/cast.hpp>

#include <two_swords/progress/war.hpp>

namespace two_swords {
namespace {

Cast cast_with(HeroId first, HeroId second) {
    return {{look_of(Participant::one, first, second), look_of(Participant::two, second, first)}};
}

} // namespace

Cast cast_of(const War& war) {
    return cast_with(war.players[Participant::one].hero, war.players[Participant::two].hero);
}

Cast cast_of(const World& world) {
    return cast_with(world.hero(Participant::one).id, world.has_hero(Participant::two)
                                                          ? world.hero(Participant::two).id
                                                          : default_cast[Participant::two].hero);
}

} // namespace two_swords
