#include "support/catch.hpp"
#include "support/floor.hpp"

#include <two_swords/progress/adviser.hpp>

namespace two_swords {
namespace {

using namespace buttons;

// A locked door to the east, its key to the south, and a hint.
struct Advised : FloorArena {
    explicit Advised(
        std::vector<FloorObject> objects = {object_at(ObjectKind::door, {2, 0}), object_at(ObjectKind::key, {0, 2}),
                                            object_at(ObjectKind::hint, {0, 0}, {{"text", "Nudge. | Answer."}})})
        : FloorArena{{"1..", "...", "..."}, std::move(objects)} {}

    void play(Button button, Ticks ticks) {
        for (Events events; ticks > 0; --ticks) {
            step(world, {{Command::of(button)}}, events);
            if (const auto hint = adviser.watch(world, events)) heard.push_back(*hint);
        }
    }

    void try_door(int times) {
        for (; times > 0; --times) {
            play(right, 20);
            play(left, 20);
        }
    }

    Adviser adviser;
    std::vector<std::string> heard;
};

} // namespace

TEST_CASE("no hint comes at a first failure, the gentlest after several, and none twice") {
    Advised floor;
    floor.try_door(2);
    CHECK(floor.heard.empty());
    floor.try_door(4);
    CHECK(floor.heard == std::vector<std::string>{"Nudge."});
    floor.try_door(200);
    CHECK(floor.heard == std::vector<std::string>{"Nudge.", "Answer."});
}

TEST_CASE("a long stay in an unsolved room counts as a failure") {
    Advised floor;
    floor.play(up, 30_seconds);
    CHECK(floor.heard.empty());
    floor.play(up, 15_seconds);
    CHECK(floor.heard.size() == 1);
}

TEST_CASE("asking gives the next hint, and then the last again") {
    Advised floor;
    CHECK(floor.adviser.ask(floor.world) == "Nudge.");
    CHECK(floor.adviser.ask(floor.world) == "Answer.");
    CHECK(floor.adviser.ask(floor.world) == "Answer.");
}

TEST_CASE("a room that is solved has no hint") {
    Advised floor;
    floor.play(down, 30);
    floor.play(up, 30);
    CHECK(Adviser::has_advice(floor.world));
    floor.play(right, 20);
    CHECK_FALSE(Adviser::has_advice(floor.world));
}

TEST_CASE("a puzzle is solved once its chest has appeared, opened or not") {
    Advised floor{{object_at(ObjectKind::lever, {0, 2}),
                   object_at(ObjectKind::chest, {2, 0}, {{"needs", "switches"}, {"item", "bow"}}),
                   object_at(ObjectKind::hint, {0, 0}, {{"text", "Nudge."}})}};
    CHECK(Adviser::has_advice(floor.world));
    floor.play(down, 30);
    CHECK_FALSE(Adviser::has_advice(floor.world));
}

TEST_CASE("a ward has hints of its own, on any floor") {
    Advised floor{{enemy_object(EnemyKind::slime, {2, 2}, {{"ward", "fling"}})}};
    CHECK(floor.adviser.ask(floor.world) == row_of(Ward::fling).nudge);
    CHECK(floor.adviser.ask(floor.world) == row_of(Ward::fling).hint);
}

} // namespace two_swords
