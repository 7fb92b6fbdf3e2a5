#include <two_swords/ui/cast.hpp>

#include <two_swords/progress/war.hpp>

namespace two_swords {
namespace {

Cast cast_with(HeroId first, HeroId second) {
    return {{look_of(Seat::one, first, second), look_of(Seat::two, second, first)}};
}

} // namespace

Cast cast_of(const War& war) {
    return cast_with(war.players[Seat::one].hero, war.players[Seat::two].hero);
}

Cast cast_of(const World& world) {
    return cast_with(world.hero(Seat::one).id,
                     world.has_hero(Seat::two) ? world.hero(Seat::two).id : default_cast[Seat::two].hero);
}

} // namespace two_swords
