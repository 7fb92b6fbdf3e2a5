#include "simulator.hpp"

#include "support/maps.hpp"

#include <two_swords/replay/driver.hpp>

using namespace two_swords;

namespace {

std::string repeated(const std::string& line, int times) {
    std::string text;
    while (times-- > 0)
        text += line;
    return text;
}

std::vector<int> ticks_in(const std::vector<nlohmann::json>& states) {
    std::vector<int> ticks(states.size());
    std::ranges::transform(states, ticks.begin(), [](const nlohmann::json& state) { return state["tick"].get<int>(); });
    return ticks;
}

} // namespace

TEST_CASE_METHOD(Simulator, "--drive prints the state before each line, and once more when the input ends") {
    CHECK(ticks_in(states({"--drive"}, "- -\n- -\n")) == std::vector{0, 1, 2, 2});
    CHECK(ticks_in(states({"--drive"}, "")) == std::vector{0, 0});
    CHECK(ticks_in(states({"--drive", "--every", "10"}, "- -\n- -")) == std::vector{0, 10, 20, 20});
}

TEST_CASE_METHOD(Simulator, "--drive reads nothing after a round's last state") {
    CHECK(ticks_in(states({"--drive", "--every", "4", "--ticks", "6"}, "- -\n- -\nnonsense")) == std::vector{0, 4, 6});
    const auto won = states({"--drive", "--every", "9999", "--p2", "health=1,status=poisoned"}, "- -\nnonsense");
    REQUIRE(won.size() == 2);
    CHECK(won.back()["winner"] == 1);
}

TEST_CASE_METHOD(Simulator, "a driven round is the round that a script of the same buttons plays") {
    const auto scripted =
        states({"--ticks", "40", "--script", write("s", "0 p1 right\n0 p2 left\n20 p1 right+attack\n20 p2 -\n")});
    const std::string lines = repeated("right left\n", 20) + repeated("right+attack -\n", 20);
    CHECK(states({"--drive"}, lines).back() == scripted.back());
    CHECK(states({"--drive", "--every", "20"}, "right left\nright+attack -\n").back() == scripted.back());
    CHECK(states({"--drive", "--every", "20"}, "\xEF\xBB\xBF Right\tLEFT \r\nright+attack  -\r\n").back() ==
          scripted.back());
}

TEST_CASE_METHOD(Simulator, "a line has a word for each seat that has no bot") {
    CHECK(states({"--drive", "--p1", "bot=easy"}, "shield\n").back()["players"][1]["action"] == "shield");
    CHECK(states({"--drive", "--p2", "bot=easy"}, "shield\n").back()["players"][0]["action"] == "shield");
    CHECK(states({"--drive", "--every", "9", "--p1", "bot=hard", "--p2", "bot=hard"}, "\n\r\n").back() ==
          states({"--ticks", "18", "--p1", "bot=hard", "--p2", "bot=hard"}).back());
    level = "levels/tower/1-garden-gate.tmx";
    CHECK(states({"--drive"}, "shield\n").back()["players"][0]["action"] == "shield");
}

TEST_CASE_METHOD(Simulator, "driven rounds follow one another until the input ends") {
    const auto all = states({"--drive", "--ticks", "2", "--rounds", "9"}, repeated("- -\n", 3));
    REQUIRE(ticks_in(all) == std::vector{0, 1, 2, 0, 1, 1});
    CHECK(all.back() == states({"--ticks", "1", "--seed", "2"}).back());
}

TEST_CASE_METHOD(Simulator, "a bad line gives its number and the cause, and the round so far is printed and recorded") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"jump -", "unknown button 'jump'"},
        {"right+ -", "unknown button ''"},
        {"right", "expected the buttons of p1 and then p2, as in 'right+attack -', not 'right'"},
        {"- - -", "expected the buttons of p1 and then p2, as in 'right+attack -', not '- - -'"},
        {" \r", "expected the buttons of p1 and then p2, as in 'right+attack -', not an empty line"},
        {std::string{"-\0 -", 4}, "unknown button '-?'"},
        {"- -" + std::string(Driver::longest_line, ' '), "the line is longer than 1024 bytes"},
    }));
    const std::string file = (folder.path() / "round.replay").string();
    const Outcome outcome = attempt({"--drive", "--record", file}, "right -\nright -\n" + line + "\n- -\n");
    CAPTURE(line, outcome.err);
    CHECK(outcome.status == exit_bad_file);
    CHECK(outcome.err.starts_with("standard input:3: error: " + cause));
    const std::string recorded = run({"replay", file, "--verify"}).out;
    CHECK(recorded.starts_with(R"({"tick":2,)"));
    CHECK(outcome.out.ends_with(recorded));
}

TEST_CASE_METHOD(Simulator, "a round cannot be both driven and scripted") {
    CHECK(attempt({"--drive", "--script", write("s", "")}).status == exit_bad_usage);
}

TEST_CASE_METHOD(Simulator, "--map is in the first state, and again when the ground has changed") {
    const auto all = states({"--drive", "--map", "--every", "20"}, "- right\n- attack\n- -\n");
    CHECK(all.at(0)["map"]["cells"][0][1] == "#.........b#");
    CHECK(all.at(0)["map"]["ways"][0][1] == "08cccccccc40");
    CHECK_FALSE(all.at(1).contains("map"));
    CHECK(all.at(2)["map"]["cells"][0][1] == "#..........#");
    CHECK_FALSE(all.at(3).contains("map"));
    CHECK_FALSE(states({"--ticks", "0"}).at(0).contains("map"));
}

TEST_CASE_METHOD(Simulator, "the map lists each way off the stairs on the plane that it leads to") {
    level = write("stairs.tmx", TestMap{{"1F2S.~"}, {"    . "}}.text());
    CHECK(states({"--ticks", "0", "--map"}).at(0)["map"] == nlohmann::json::parse(R"({
        "cells":[["...S#~"], ["   S. "]],
        "ways": [["8cc400"], ["000840"]],
        "springs":[{"x":24,"y":8,"plane":0}]})"));
}

TEST_CASE_METHOD(Simulator, "--variant lies over --rules, may be repeated, and is in the recording") {
    const std::string rules = write("rules.xml", R"(<rules><set name="start_hearts" value="9"/>
        <variant id="sturdy" name="Sturdy"><set name="start_hearts" value="10"/></variant>
        <variant id="wizards" name="Wizards"><set name="magic_charges" value="7"/></variant></rules>)");
    const std::string file = (folder.path() / "round.replay").string();
    const Outcome outcome = run({"simulate", "--variant", "Sturdy", "--variant", "wizards", level, "--rules", rules,
                                 "--ticks", "70", "--record", file});
    REQUIRE(outcome.status == exit_success);
    const auto hero = nlohmann::json::parse(outcome.out)["players"][0];
    CHECK(hero["max_health"] == 40);
    CHECK(hero["magic"] == 7);
    CHECK(run({"replay", file, "--verify"}).out == outcome.out);
}

TEST_CASE_METHOD(Simulator, "an unknown variant is bad usage, and the known ones are listed") {
    const Outcome outcome = run({GENERATE("play", "simulate"), level, "--variant", "swarm", "--variant", "sworm"});
    CHECK(outcome.status == exit_bad_usage);
    CHECK(mentions(outcome.err, "--variant: unknown variant 'sworm'; use one of "));
    CHECK(mentions(outcome.err, "sudden_death"));
}

TEST_CASE_METHOD(Simulator, "the state tells of a fling, and of what it has dealt") {
    const std::string rules = write("rules.xml", R"(<rules><set name="fairies_per_rank" value="2"/>
        <set name="fling_damage" value="5"/><set name="rank_reach" value="2"/></rules>)");
    const auto all = states({"--drive", "--every", "10", "--rules", rules, "--p1", "fairies=4,items=bow"},
                            repeated("right -\n", 4) + "shield+bomb -\n" + repeated("- -\n", 2));
    const auto& before = all.at(0)["players"][0];
    const auto& flinging = all.at(5)["players"][0];
    CHECK(before["items"] == nlohmann::json{{"bow", 1}});
    CHECK(before["dealt"] == nlohmann::json::object());
    CHECK((before["blade_rank"] == 2 && flinging["blade_rank"] == 1));
    CHECK(before["reach"] == flinging["reach"].get<int>() + 2);
    CHECK(flinging["action"] == "toss");
    CHECK((all.at(5)["bombs"].at(0)["flung"] == true && all.at(5)["bombs"].at(0)["owner"] == 1));
    CHECK(all.back()["players"][0]["dealt"] == nlohmann::json{{"blast", 5}});
    CHECK(all.back()["players"][1]["safety"] > 0);
}

TEST_CASE_METHOD(Simulator, "the state has the prize and the clear air, once there are any") {
    level = "tools/plans/arenas/yard.tmx";
    const std::string rules = write("rules.xml", R"(<rules><set name="prize_gear" value="1"/>
        <set name="mist_ticks" value="10"/><set name="mist_closing_ticks" value="1000"/></rules>)");
    const auto first = states({"--rules", rules, "--ticks", "0"}).at(0);
    CHECK((first.at("prize").is_null() && first.at("clear_air").is_null()));
    const auto later = states({"--rules", rules, "--ticks", "510"}).at(0);
    CHECK(later["clear_air"] == nlohmann::json{{"left", 104}, {"top", 72}, {"right", 312}, {"bottom", 216}});
    CHECK((later["prize"]["gear"].is_string() && later["prize"].at("item").is_null()));
}

TEST_CASE_METHOD(Simulator, "the state says who has a beam, and whose shield is fresh") {
    const auto all = states({"--drive", "--every", "600", "--p2", "hero=red"}, "shield -\n");
    const auto& heroes = all.back()["players"];
    CHECK((heroes[0]["beam"] == true && heroes[1]["beam"] == false));
    CHECK((heroes[0]["fresh_shield"] == false && heroes[1]["fresh_shield"] == true));
}
