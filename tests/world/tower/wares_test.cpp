// Stalls, secrets and spare lives.
#include "support/catch.hpp"
#include "support/floor.hpp"

namespace two_swords {
namespace {

using namespace buttons;

Level stall_of(const std::string& item) {
    return floor_level({"1.", ".."}, {object_at(ObjectKind::ware, {1, 0}, {{"item", item}, {"price", "15"}})});
}

FloorArena at_stall(const std::string& item, int gems, Carried carried = {}) {
    FloorArena arena{stall_of(item), std::move(carried)};
    purse(arena.world) = gems;
    arena.p1().face(right);
    return arena;
}

SaleRefusal last_refusal(const FloorArena& arena) {
    return static_cast<SaleRefusal>(arena.last(EventKind::sale_refused).amount);
}

} // namespace

TEST_CASE("a ware is bought by a press of attack, and never by walking into it") {
    FloorArena arena = at_stall("bow", 20);
    arena.p1().walk(right, 16);
    CHECK(purse(arena.world) == 20);
    arena.p1().tap(attack);
    CHECK((arena.p1()->has(Item::bow) && purse(arena.world) == 5));
}

TEST_CASE("nothing is sold to a purse that is too light, or to a hero who has no use for it") {
    FloorArena poor = at_stall("bow", 14);
    poor.p1().tap(attack);
    CHECK(last_refusal(poor) == SaleRefusal::too_dear);
    for (const char* item : {"heart", "arrows"}) {
        FloorArena arena = at_stall(item, 20);
        arena.p1().tap(attack);
        CHECK((last_refusal(arena) == SaleRefusal::no_use && purse(arena.world) == 20));
    }
}

TEST_CASE("supplies are sold again and again, and what lasts only once, even after a restart") {
    FloorArena supplies = at_stall("fairy", 100);
    supplies.p1().tap(attack).tap(attack);
    CHECK(supplies.p1().fairies() == 2);

    FloorArena arena = at_stall("life", 100);
    arena.p1().tap(attack).tap(attack);
    CHECK(arena.world.tower.lives_won == 1);
    FloorArena again = at_stall("life", 100, carried_from(arena.world, {}));
    again.p1().tap(attack);
    CHECK((last_refusal(again) == SaleRefusal::sold_out && again.world.tower.lives_won == 0));
}

TEST_CASE("a secret chest scores more than another") {
    FloorArena arena{{"1."}, {object_at(ObjectKind::chest, {1, 0}, {{"item", "heart"}, {"secret", "true"}})}};
    arena.p1().walk(right, 16);
    CHECK(arena.count(EventKind::secret_found) == 1);
    CHECK(arena.world.tower.score == arena.rules().chest_score + arena.rules().secret_score);
}

} // namespace two_swords
