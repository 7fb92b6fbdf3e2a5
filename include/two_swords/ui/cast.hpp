// The heroes in their colours, for the screens that show the players' own heroes outside a round.
#pragma once

#include <two_swords/view/hero_look.hpp>

namespace two_swords {

struct War;
struct World;

using Cast = PerParticipant<HeroLook>;

// As a new war has them.
constexpr Cast default_cast{{{{HeroId::green}, {HeroId::red}, {HeroId::blue}, {HeroId::yellow}}}};

// Whoever is absent has their default hero.
Cast cast_of(const Lineup<HeroId>& heroes);
Cast cast_of(const War& war);
Cast cast_of(const World& world);

} // namespace two_swords
