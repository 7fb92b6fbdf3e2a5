#include "simulator.hpp"

#include "support/arena.hpp"

#include <two_swords/gfx/image.hpp>

using namespace two_swords;

TEST_CASE("simulate prints the state in the released shape, with only keys added, and writes nothing") {
    const Simulator game;
    const auto state =
        game.states({"--variant", "classic", "--ticks", "120", "--script",
                     game.write("s", "0 p1 right\n16 p1 -\n40 p1 bomb\n"), "--p1",
                     "hero=red,fairies=2,status=cursed,health=8,items=bow+badge", "--p2", "items=bow,arrows=3"})
            .at(0);
    CHECK(state["hash"].get<std::string>().size() == 16);
    const auto released = nlohmann::json::parse(R"({"tick":120,"phase":"fight","winner":null,
        "players":[{"hero":"red","x":36,"y":24,"plane":0,"facing":"right","health":8,"max_health":24,
                    "chain":[{"x":24,"y":24,"plane":0}],"gems":0,"arrows":10,"magic":2,
                    "statuses":{"cursed":360},"carrying":null},
                   {"hero":"green","x":152,"y":24,"plane":0,"health":24,"max_health":24,
                    "chain":[],"gems":0,"arrows":3,"magic":2,"statuses":{},"carrying":null}],
        "strays":[],"bombs":[{"x":24,"y":24,"z":0,"plane":0,"fuse":160}],"arrows":[],"pickups":[],
        "scenery":{"bush":1,"rock":0,"tall_grass":0,"torch":0,"lit_torch":0}})");
    for (const auto& change : nlohmann::json::diff(released, state)) {
        CAPTURE(change);
        CHECK((change["op"] == "add" && !change["path"].get<std::string>().ends_with("/-")));
    }
    CHECK_FALSE(std::filesystem::exists(game.data()));
}

TEST_CASE("simulate runs until the round is over, and names the winner") {
    const auto state = Simulator{}.states({"--p2", "health=1,status=poisoned"}).at(0);
    CHECK(state["phase"] == "over");
    CHECK(state["winner"] == 1);
}

TEST_CASE("--every prints no tick twice") {
    const auto ticks_of = [](const std::string& ticks) {
        std::vector<int> printed;
        for (const auto& state : Simulator{}.states({"--ticks", ticks, "--every", "10"}))
            printed.push_back(state["tick"]);
        return printed;
    };
    CHECK(ticks_of("30") == std::vector{10, 20, 30});
    CHECK(ticks_of("25") == std::vector{10, 20, 25});
    CHECK(ticks_of("0") == std::vector{0});
}

TEST_CASE("--rounds counts seeds up from --seed, which is 1 unless given") {
    const Simulator game;
    const auto rounds = game.states({"--ticks", "5", "--rounds", "3"});
    REQUIRE(rounds.size() == 3);
    CHECK(rounds[0] == game.states({"--ticks", "5", "--seed", "1"}).at(0));
    CHECK(rounds[2] == game.states({"--ticks", "5", "--seed", "3"}).at(0));
    CHECK(rounds[0] != rounds[2]);
}

TEST_CASE("--rules changes the installed rules, and the data folder's do not") {
    const Simulator game;
    std::string rules = read_file("assets/rules.xml");
    rules.replace(rules.find("\"start_hearts\" value=\"") + 22, 1, "2");
    const std::string file = game.write("data/assets/rules.xml", rules);
    CHECK(game.states({"--ticks", "0"}).at(0)["players"][0]["max_health"] ==
          shipped_rules()->start_hearts * health_per_heart);
    CHECK(game.states({"--ticks", "0", "--rules", file}).at(0)["players"][0]["max_health"] == 8);
}

TEST_CASE("--screenshot saves a picture of the canvas") {
    const Simulator game;
    const auto file = game.folder.path() / "shot.png";
    game.states({"--ticks", "3", "--screenshot", file.string()});
    CHECK(load_image(file).bounds() == Rect{0, 0, 640, 360});
}

TEST_CASE("a missing or malformed level, script or rules file gives file, line and cause, and status 1") {
    const Simulator game;
    const auto check = [](const Outcome& outcome, const std::string& message) {
        CAPTURE(outcome.err, message);
        CHECK(outcome.status == exit_bad_file);
        CHECK(mentions(outcome.err, message));
        CHECK(outcome.out.empty());
    };
    check(game.run({"simulate", "nowhere.tmx"}), "nowhere.tmx: error: ");
    check(game.run({"play", "nowhere.tmx"}), "nowhere.tmx: error: ");
    check(game.run({"simulate", game.write("bad.tmx", "<map>\n<layer>\n</map>")}), "bad.tmx:2: error: broken XML");
    check(game.attempt({"--script", "nowhere.txt"}), "nowhere.txt: error: there is no such file");
    check(game.attempt({"--script", game.write("bad.txt", "# go\n0 p1 jump\n")}),
          "bad.txt:2: error: unknown button 'jump'");
    check(game.attempt({"--rules", "nowhere.xml"}), "nowhere.xml: error: there is no such file");
    check(game.attempt({"--rules", game.write("bad.xml", "<rules version='1'>\n<set name='x'/></rules>")}),
          "bad.xml:2: error: unknown name 'x'");
}

TEST_CASE("bad usage gives a message and status 2") {
    const Arguments arguments =
        GENERATE(Arguments{"dance"}, Arguments{"simulate"}, Arguments{"level"}, Arguments{"--window", "big"},
                 Arguments{"simulate", "glade", "--ticks", "-1"}, Arguments{"simulate", "glade", "--every", "0"},
                 Arguments{"simulate", "glade", "--seed", "1x"}, Arguments{"play", "--p1", "hero=pink"},
                 Arguments{"play", "--p2", "fairies=100"}, Arguments{"play", "--p2", "red"},
                 Arguments{"play", "--p1", "wings=2"}, Arguments{"simulate", "glade", "--ticks", "1", "--record", ""},
                 Arguments{"level", "check", "glade", ""}, Arguments{"--data-dir", "", "level", "list"});
    CAPTURE(arguments);
    const Outcome outcome = Program{}.run(arguments);
    CHECK(outcome.status == exit_bad_usage);
    CHECK_FALSE(outcome.err.empty());
}

TEST_CASE("a word that is not understood is named, with the commands that could have been meant") {
    const auto complaint = [](const Arguments& arguments) { return Program{}.run(arguments).err; };
    CHECK(mentions(complaint({"plya", "glade"}), "unknown command 'plya'; use one of play, simulate,"));
    CHECK(mentions(complaint({"check", "yard.tmx"}), "level check"));
    CHECK(mentions(complaint({"level", "lsit"}), "unknown command 'lsit'; use one of level list, level new,"));
    CHECK(mentions(complaint({"level"}), "use one of level list, level new,"));
    CHECK(mentions(complaint({"simulate", "glade", "--tick", "5"}), "unknown option '--tick'"));
    CHECK(mentions(complaint({"simulate", "glade", "ruins"}), "'ruins' is one argument too many"));
    CHECK(mentions(complaint({"simulate"}), "LEVEL is required"));
}

TEST_CASE("a replay given for a level is sent to its own command") {
    const Outcome outcome = Program{}.run({"simulate", "tests/replays/tower/1-garden-gate.replay"});
    CHECK(outcome.status == exit_bad_file);
    CHECK(mentions(outcome.err, "`two-swords replay` shows it"));
}

TEST_CASE("output that cannot be written is a failure") {
    const Simulator game;
    std::ostream full_disk{nullptr};
    std::ostringstream err;
    std::istringstream in;
    CHECK(run_command_line({"simulate", game.level, "--ticks", "1"}, "", in, full_disk, err) == exit_bad_file);
    CHECK(mentions(err.str(), "the output could not be written"));
}

TEST_CASE("the common flags are accepted before or after any command") {
    const Program game;
    const Outcome plain = game.run({"level", "list"});
    CHECK(plain.out.starts_with("glade"));
    CHECK(game.run({"-s", "-f", "--window", "800x600", "level", "list"}).out == plain.out);
    CHECK(game.run({"level", "--silent", "list", "--fullscreen", "--window", "800x600"}).out == plain.out);
    CHECK(game.run({"simulate", "--version"}).out == "two-swords 1.2.3\n");
}

TEST_CASE("--help names the data folder") {
    const Program game;
    for (const Arguments& arguments :
         {Arguments{"--help"}, Arguments{"simulate", "--help"}, Arguments{"level", "list", "--help"}}) {
        const Outcome outcome = game.run(arguments);
        CHECK(outcome.status == exit_success);
        CHECK(mentions(outcome.out, game.data().string()));
    }
}
