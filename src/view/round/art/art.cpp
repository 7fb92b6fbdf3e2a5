#include "art.hpp"

#include <two_swords/view/own_scenery.hpp>
#include <two_swords/view/stamps.hpp>

namespace two_swords {
namespace {

HeroArt find_hero_art(Gfx& gfx, HeroLook look) {
    HeroArt art{.look = look, .victory = &gfx.sprite(look.figure("victory")), .icon = &gfx.sprite(look.icon())};
    for (Move move : every<Move>())
        art.moves[move] = sprite_for_each<Direction>(gfx, look.figure(name_of(move)) + "_");
    return art;
}

std::shared_ptr<const Level> with_skins_learnt(Gfx& gfx, const World& world) {
    gfx.learn(world.level->skin);
    learn_skins(gfx, *world.tuning);
    return world.level;
}

} // namespace

RoundArt::RoundArt(Gfx& gfx, const World& world)
    : level{with_skins_learnt(gfx, world)}, theme{world.level->theme},
      props{sprite_for_each<Prop>(gfx, prop_sprite(*level, ""))}, effects{sprite_for_each<Fx>(gfx, "effects/")},
      icons{sprite_for_each<HudIcon>(gfx, "items/hud_")}, loot{sprite_for_each<Loot>(gfx, "items/", Loot::nothing)},
      statuses{sprite_for_each<Status>(gfx, "items/status_")}, fairies{sprite_for_each<Participant>(gfx, "fairies/")},
      fairy_icons{sprite_for_each<Participant>(gfx, "items/hud_fairy_")},
      rings{sprite_for_each<Participant>(gfx, "effects/ring_")},
      arrows{sprite_for_each<Direction>(gfx, "items/arrow_")},
      burning_arrows{sprite_for_each<Direction>(gfx, "items/burning_arrow_")},
      beams{sprite_for_each<Direction>(gfx, "items/beam_")}, pointers{sprite_for_each<Direction>(gfx, "items/edge_")},
      stray{&gfx.sprite("fairies/stray")}, bomb{&gfx.sprite("items/bomb")}, red_bomb{&gfx.sprite("items/bomb_red")},
      contest{gfx}, crowd{gfx}, tower{gfx, *level, *world.tuning} {
    for (const Hero& hero : world.heroes)
        heroes[hero.who] = find_hero_art(gfx, look_of(hero.who, heroes_of(world)));
    for (const auto& [spot, picture] : own_scenery_of(*world.level)) {
        OwnScenery& own = own_scenery[spot];
        own.sheet = std::make_unique<Sheet>(picture.image);
        own.sprite = {own.sheet.get(), picture.image->bounds(), picture.origin};
    }
}

const Sprite* RoundArt::scenery_at(Spot spot, Prop prop) const {
    const auto own = own_scenery.find(spot);
    return own == own_scenery.end() ? props[prop] : &own->second.sprite;
}

bool RoundArt::suits(const World& world) const {
    return level == world.level && std::ranges::all_of(world.heroes, [&](const Hero& hero) {
               const HeroArt& art = heroes[hero.who];
               return art.icon && art.look == look_of(hero.who, heroes_of(world));
           });
}

} // namespace two_swords
