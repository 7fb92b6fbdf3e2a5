#include "support/catch.hpp"
#include "support/floor.hpp"
#include "tower/floor/staging.hpp"

namespace two_swords {
namespace {

Staging staged(const FloorArena& arena, std::string_view text) {
    Staging staging{arena.world, std::nullopt};
    staging.direct(pages_of(text, true).at(0).directions);
    for (Ticks tick = 0; tick < 20_seconds && staging.is_busy(); ++tick)
        staging.tick();
    REQUIRE_FALSE(staging.is_busy());
    return staging;
}

FloorArena with_boss() {
    return FloorArena{{"......", "1.....", "......"}, {enemy_object(EnemyKind::warden, {4, 1})}};
}

} // namespace

TEST_CASE("directions are taken out of a scene's words, and buttons and other braces are left in") {
    const SpokenPage page =
        pages_of("[Warden] {Warden walks 4, 2} Press {attack} {warden flies}. {you faces up}", true).at(0);
    CHECK(page.words == "Press {attack} {warden flies}.");
    REQUIRE(page.directions.size() == 2);
    CHECK((page.directions[0].who == "warden" && page.directions[0].cell == Cell{4, 2}));
    CHECK(page.directions[1].way == Direction::up);
    CHECK(pages_of("{you waits}", false).at(0).words == "{you waits}");
}

TEST_CASE("figures walk as they are directed, and are back in their places when the scene is over") {
    const FloorArena arena = with_boss();
    Staging staging =
        staged(arena, "{warden walks 2 0} {you walks 99 2} {warden strikes} {warden roars} {you strikes}");
    CHECK(staging.world().tower.enemies[0].body.place.at == centre_of({2, 0}));
    CHECK(staging.world().heroes[0].body.place.at == centre_of({5, 2}));

    staging.wind_up();
    for (Ticks tick = 0; tick < 2_seconds && !staging.is_over(); ++tick)
        staging.tick();
    CHECK(staging.is_over());
    CHECK(staging.world().tower.enemies[0].body.place == arena.world.tower.enemies[0].body.place);
    CHECK(staging.world().heroes[0].body.place == arena.world.heroes[0].body.place);
}

TEST_CASE("a boss that has been beaten can be brought back on for a scene, and nobody who is not there holds it up") {
    FloorArena arena = with_boss();
    arena.enemy().body.health = 0;
    arena.run(1);
    CHECK(staged(arena, "{warden kneels} {nobody walks 1 1} {warden appears} {warden appears}")
              .world()
              .tower.enemies.size() == 1);
    CHECK(staged(arena, "{warden appears} {warden vanishes}").world().tower.enemies.empty());
}

TEST_CASE("a beaten boss comes back clear of the hero who felled it") {
    const std::string row(10, '.');
    FloorArena arena{{row, row, row, "....1.....", row, row, row, row}, {enemy_object(EnemyKind::warden, {4, 4})}};
    const Place fell = arena.enemy().body.place;
    arena.enemy().body.health = 0;
    arena.run(1);
    Staging staging{arena.world, fell};
    staging.direct(pages_of("{warden appears}", true).at(0).directions);
    staging.tick();
    REQUIRE(staging.world().tower.enemies.size() == 1);
    const Vec hero = arena.world.hero(Participant::one).body.place.at;
    CHECK(length(staging.world().tower.enemies[0].body.place.at - hero) > pixels(2 * tile_size));
}

} // namespace two_swords
