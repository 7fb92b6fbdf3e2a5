// --together, on the command line.
#include "simulator.hpp"
#include "support/catch.hpp"
#include "support/sketched_floor.hpp"

namespace two_swords {
namespace {

struct FloorSimulator : Simulator {
    std::string floor = write("floor.tmx", SketchedFloor{{"1...E", "....."}}.text());
};

} // namespace

TEST_CASE("--together puts two partners on a floor, whose climb is recorded and verifies") {
    const FloorSimulator game;
    const std::string script = game.write("walk.script", "1 p1 right\n");
    const std::string replay = game.write("pair.replay", "");
    const Outcome outcome = game.run({"simulate", game.floor, "--together", "--p2", "hero=blue,team=3", "--script",
                                      script, "--ticks", "200", "--record", replay});
    REQUIRE(outcome.status == 0);
    const auto state = nlohmann::json::parse(outcome.out);
    CHECK(state["winners"] == nlohmann::json{1, 2});
    CHECK(state["players"][1]["hero"] == "blue");
    CHECK(nlohmann::json::parse(game.run({"replay", replay, "--verify"}).out) == state);
}

TEST_CASE("without --together a floor has one hero, and with it an arena is refused") {
    const FloorSimulator game;
    CHECK(nlohmann::json::parse(game.run({"simulate", game.floor, "--ticks", "1"}).out)["players"].size() == 1);
    const Outcome outcome = game.attempt({"--together"});
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.err, "--together needs a floor"));
}

} // namespace two_swords
