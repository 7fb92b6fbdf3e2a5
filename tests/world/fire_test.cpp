#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

TEST_CASE("an arrow shot through a lit torch burns the bushes behind it") {
    Arena arena{"##########", //
                "#1..T..bb#", //
                "#......2.#", //
                "##########"};
    arena.p1().give(Item::bow).face(right).double_tap(attack);
    arena.run(3_seconds);
    CHECK(arena.count(Scenery::bush) == 0);
}
