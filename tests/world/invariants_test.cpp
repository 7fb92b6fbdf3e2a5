// The property tests and the long runs of bots are worth only as much as their checker.
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/invariants.hpp"

using namespace two_swords;

TEST_CASE("the invariants notice a tick that breaks them") {
    Arena arena{"1.......", //
                "...2..#o"};
    arena.p1().with_fairies(6).walk(Button::right, 112);
    const World before = arena.world;
    World& after = arena.world;
    Hero& rival = after.hero(Participant::two);
    REQUIRE(broken_invariant(before, after).empty());

    const auto notices = [&](std::string_view words, const std::function<void()>& spoil) {
        spoil();
        const std::string broken = broken_invariant(before, after);
        after = before;
        return broken.find(words) != std::string::npos;
    };
    CHECK(notices("hero is inside", [&] { rival.body.place.at = centre_of({6, 1}); }));
    CHECK(notices("fairy is inside", [&] { after.hero(Participant::one).chain[0].place.at = centre_of({7, 1}); }));
    CHECK(notices("bomb rests inside", [&] { after.bombs.add({.place = {centre_of({7, 1})}}); }));
    CHECK(notices("through a chain", [&] { rival.body.place.at.y = 8_px; }));
    CHECK(notices("off the lattice", [&] { rival.body.place.at = rival.body.place.at - Vec{1_px, 1_px}; }));
    CHECK(notices("lost or made", [&] { after.hero(Participant::one).chain.truncate(5); }));
    CHECK(notices("about carrying", [&] { rival.load = Load::bomb; }));
    CHECK(notices("stands with none", [&] { rival.body.health = 0; }));
    CHECK(notices("out of range", [&] { rival.arrows = -1; }));
    CHECK(notices("during a Triad", [&] { rival.statuses = {{{Status::triad, 1}, {Status::mad, 1}}}; }));
    CHECK(notices("not over", [&] { after.winners.set(Participant::one); }));
}
