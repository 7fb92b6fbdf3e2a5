// A hero as they are shown: their portrait and their figure, in the colours that they wear.
#pragma once

#include <two_swords/gfx/widgets.hpp>

#include <string>
#include <string_view>

namespace two_swords {

struct Tuning;
struct World;

constexpr int portrait_size = 64;

struct HeroLook {
    HeroId hero = HeroId::green;
    int costume = 0; // There is one for each participant, in case all choose the same hero.

    // Sprite names. A pose is one such as "idle_down" or "victory".
    std::string figure(std::string_view pose) const;
    std::string portrait() const;
    std::string icon() const;

    bool operator==(const HeroLook&) const = default;
};

// Of those whose heroes look the same, each wears the next costume.
constexpr HeroLook look_of(Participant who, const Lineup<HeroId>& heroes) {
    HeroLook look{heroes[who]};
    for (Participant other : heroes.participants())
        if (other < who && heroes[other].looks_like(look.hero)) ++look.costume;
    return look;
}

// Of anything with a `hero` for each participant.
template <typename T>
constexpr Lineup<HeroId> heroes_of(const Lineup<T>& lineup) {
    Lineup<HeroId> heroes;
    heroes.resize(lineup.size());
    for (Participant who : lineup.participants())
        heroes[who] = lineup[who].hero;
    return heroes;
}

Lineup<HeroId> heroes_of(const World& world);

// So that the new heroes and enemies of those rules are drawn in their skins.
void learn_skins(Gfx& gfx, const Tuning& rules);

// From its top left. It blinks now and then.
void draw_portrait(const Ui& ui, Point corner, HeroLook look, const Paint& paint = {});

} // namespace two_swords
