#include <two_swords/view/hero_look.hpp>

#include <two_swords/world/world.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

std::string costume_name(HeroLook look) {
    constexpr std::array<std::string_view, most_participants> suffixes{"", "_alt", "_third", "_fourth"};
    return fmt::format("{}{}", name_of(look.hero.base()), suffixes.at(look.costume));
}

} // namespace

std::string HeroLook::figure(std::string_view pose) const {
    return fmt::format("{}/{}", skinned_sheet("hero_" + costume_name(*this), hero.skin()), pose);
}
std::string HeroLook::portrait() const {
    return skinned_sheet(costume < 2 ? "portraits" : "more_portraits", hero.skin()) + '/' + costume_name(*this);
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

void learn_skins(Gfx& gfx, const Tuning& rules) {
    for (const Gift& hero : rules.heroes)
        gfx.learn(hero.skin);
    for (const NewEnemy& enemy : rules.new_enemies)
        gfx.learn(enemy.skin);
}

void draw_portrait(const Ui& ui, Point corner, HeroLook look, const Paint& paint) {
    const bool blinking = (ui.age + 53 * static_cast<int>(look.hero.base()) + 120 * look.costume + 20) % 230 < 8;
    ui.gfx.draw(ui.gfx.sprite(look.portrait()), corner, blinking ? 1 : 0, paint);
}

} // namespace two_swords
