#include <two_swords/view/hero_look.hpp>

#include <two_swords/world/world.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

std::string costume_name(HeroLook look) {
    constexpr std::array<std::string_view, most_participants> suffixes{"", "_alt", "_third", "_fourth"};
    return fmt::format("{}{}", name_of(look.hero), suffixes.at(look.costume));
}

} // namespace

std::string HeroLook::figure(std::string_view pose) const {
    return fmt::format("hero_{}/{}", costume_name(*this), pose);
}
std::string HeroLook::portrait() const {
    return (costume < 2 ? "portraits/" : "more_portraits/") + costume_name(*this);
}
std::string HeroLook::icon() const {
    return portrait() + "_icon";
}

Lineup<HeroId> heroes_of(const World& world) {
    Lineup<HeroId> heroes;
    heroes.resize(world.heroes.size());
    for (const Hero& hero : world.heroes)
        heroes[hero.who] = hero.id;
    return heroes;
}

void draw_portrait(const Ui& ui, Point corner, HeroLook look, const Paint& paint) {
    const bool blinking = (ui.age + 53 * static_cast<int>(look.hero) + 120 * look.costume + 20) % 230 < 8;
    ui.gfx.draw(ui.gfx.sprite(look.portrait()), corner, blinking ? 1 : 0, paint);
}

} // namespace two_swords
