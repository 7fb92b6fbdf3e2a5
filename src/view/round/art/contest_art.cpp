#include "contest_art.hpp"

namespace two_swords {
namespace {

BladeArt find_blade_art(Gfx& gfx, int rank, Colour colour) {
    const auto stroke = [&](std::string_view name) {
        return sprite_for_each<Direction>(gfx, fmt::format("blades/{}{}_", name, rank));
    };
    return {stroke("swing"), stroke("stab"), stroke("dash"), &gfx.sprite(fmt::format("contest/resting{}", rank)),
            colour};
}

} // namespace

ContestArt::ContestArt(Gfx& gfx)
    : blades{find_blade_art(gfx, 1, 0xff70dcb0), find_blade_art(gfx, 2, 0xffff7fb0),
             find_blade_art(gfx, 3, 0xfff7b538)},
      tokens{sprite_for_each<Token>(gfx, "contest/")}, gear{sprite_for_each<Item>(gfx, "items/shop_")} {
    for (Item item : every<Item>())
        gear_icons[item] = &gfx.sprite(row_of(ware_of(item)).icon);
}

} // namespace two_swords
