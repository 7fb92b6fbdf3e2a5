#include "simulator.hpp"

using namespace two_swords;

namespace {

// The corridor, with a third and a fourth spawn in the middle.
struct RoomySimulator : Simulator {
    RoomySimulator() {
        std::string map{corridor_map};
        map.insert(map.rfind("</map>"), R"(<objectgroup>
 <object type="spawn" x="72" y="24"><properties><property name="player" value="3"/></properties></object>
 <object type="spawn" x="104" y="24"><properties><property name="player" value="4"/></properties></object>
</objectgroup>)");
        level = write("roomy.tmx", map);
    }

    std::vector<int> teams(Arguments arguments) const {
        arguments.insert(arguments.end(), {"--ticks", "0"});
        const nlohmann::json state = states(std::move(arguments)).at(0);
        std::vector<int> numbers;
        for (const auto& player : state["players"])
            numbers.push_back(player["team"]);
        return numbers;
    }
};

} // namespace

TEST_CASE("a hero who names no team is on one that nobody else has") {
    const RoomySimulator game;
    CHECK(game.teams({}) == std::vector{1, 2});
    CHECK(game.teams({"--p3", ""}) == std::vector{1, 2, 3});
    CHECK(game.teams({"--p1", "team=2"}) == std::vector{2, 1});
    CHECK(game.teams({"--p1", "team=2", "--p3", "team=2", "--p4", "hero=red"}) == std::vector{2, 1, 2, 4});
}

TEST_CASE("winners are the seats of the whole winning team, fallen or not") {
    const RoomySimulator game;
    const std::string doomed = "health=1,status=poisoned";
    const auto last = game.states({"--p1", doomed, "--p2", doomed + ",team=4", "--p3", doomed, "--p4", "team=4"}).at(0);
    CHECK(last["winners"] == nlohmann::json{2, 4});
    CHECK(last["winner"] == 2);
    CHECK(game.states({"--ticks", "1"}).at(0).at("winners").is_null());
    const auto drawn = game.states({"--p1", doomed, "--p2", doomed, "--p3", doomed}).at(0);
    CHECK((drawn["winners"] == nlohmann::json::array() && drawn["winner"] == 0));
}

TEST_CASE("a script and a driver move a third and a fourth hero alike, and the recording verifies") {
    const RoomySimulator game;
    const std::string file = game.write("four.replay", "");
    const auto scripted = game.states({"--p3", "", "--p4", "", "--ticks", "8", "--record", file, "--script",
                                       game.write("s", "0 p3 left\n0 p4 right\n")})
                              .at(0);
    CHECK((scripted["players"][2]["x"] < 72 && scripted["players"][3]["x"] > 104));
    CHECK(game.states({"--p3", "", "--p4", "", "--drive", "--every", "8"}, "- - left right\n").back() == scripted);
    CHECK(nlohmann::json::parse(game.run({"replay", file, "--verify"}).out) == scripted);
    CHECK_THAT(game.attempt({"--p3", "", "--drive"}, "up up\n").err,
               Catch::Contains("the buttons of p1, p2 and then p3, as in 'right+attack - -'"));
}

TEST_CASE("a third hero may be a bot, whose buttons a driver is not asked for") {
    const auto states = RoomySimulator{}.states({"--p3", "bot=hard", "--drive", "--every", "60"}, "- -\n");
    CHECK(states.back()["players"][2]["x"] != 72);
}

TEST_CASE("level check and level list print the same lines for an arena of four as for one of two") {
    const RoomySimulator game;
    CHECK_THAT(game.run({"level", "check", "glade"}).out, Catch::EndsWith("glade.tmx: ok\n"));
    std::filesystem::create_directories(game.data() / "levels");
    std::filesystem::copy(game.level, game.data() / "levels");
    CHECK_THAT(game.run({"level", "list"}).out, Catch::Contains("12x3\n"));
}

TEST_CASE("heroes who cannot play are refused, with the reason") {
    const RoomySimulator game;
    const auto check_refused = [](const auto& outcome, int status, const std::string& words) {
        CHECK(outcome.status == status);
        CHECK_THAT(outcome.err, Catch::Contains(words));
    };
    check_refused(game.attempt({"--p4", ""}), exit_bad_usage, "--p4: there is no third hero");
    check_refused(game.attempt({"--p3", "team=5"}), exit_bad_usage, "--p3: team must be a whole number from 1 to 4");
    check_refused(game.attempt({"--p1", "team=3", "--p2", "team=3"}), exit_bad_usage, "every hero is on team 3");
    check_refused(game.attempt({"--script", game.write("s", "0 p3 up")}), exit_bad_file,
                  "s:1: error: the round has no p3");
    check_refused(Simulator{}.attempt({"--p3", ""}), exit_bad_file, "the arena has spawns for 2 heroes, not 3");
    check_refused(game.run({"simulate", "levels/tower/8-lantern.tmx", "--p3", ""}), exit_bad_file, "need an arena");
}
