// What every row of content must have outside the code.
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/gfx/sprites.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/stamps.hpp>

#include <fmt/format.h>

namespace two_swords {

TEST_CASE("a ware's help follows the rules' numbers") {
    Tuning generous = *shipped_rules();
    generous.shop_arrows = 25;
    CHECK(ware_help(Ware::arrows, generous) == "25 more arrows for your bow.");
}

TEST_CASE("every ware has its pictures, and help whose blanks the rules can fill") {
    SpriteLibrary sprites{shipped_folders()};
    for (Ware ware : every<Ware>()) {
        INFO(name_of(ware));
        CHECK_NOTHROW(sprites.get(row_of(ware).icon));
        CHECK_NOTHROW(sprites.get(fmt::format("items/shop_{}", name_of(ware))));
        CHECK(ware_help(ware, *shipped_rules()).ends_with('.'));
    }
}

TEST_CASE("every status has its pictures, and its loot gives it for as long as the rules say") {
    SpriteLibrary sprites{shipped_folders()};
    for (Status status : every<Status>()) {
        INFO(name_of(status));
        CHECK_NOTHROW(sprites.get(fmt::format("items/status_{}", name_of(status))));
        CHECK_NOTHROW(sprites.get(fmt::format("items/{}", name_of(row_of(status).loot))));
        Arena arena{"1..2"};
        CHECK(arena.p1().give(row_of(status).loot)->time_left(status) == arena.rules().status_ticks[status]);
    }
}

TEST_CASE("the Tiled project offers every loot") {
    const std::string project = read_file("levels/two-swords.tiled-project");
    for (Loot loot : every<Loot>())
        if (is_something(loot)) CHECK_THAT(project, Catch::Contains(fmt::format("\"{}\"", name_of(loot))));
}

TEST_CASE("every enemy has its picture, in each of its variants") {
    SpriteLibrary sprites{shipped_folders()};
    for (EnemyKind kind : every<EnemyKind>())
        for (int variant = 0; variant < count_variants(kind); ++variant)
            CHECK_NOTHROW(sprites.get(enemy_sprite(kind, variant, "walk_down")));
}

} // namespace two_swords
