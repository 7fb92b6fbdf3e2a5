// `play --host` and `play --join`, with real processes on loopback.

#include "process.hpp"
#include "support/maps.hpp"

#include <two_swords/net/invitation.hpp>
#include <two_swords/replay/replay_file.hpp>

namespace two_swords {
namespace {

struct TwoPrograms {
    Program host;
    Program guest;
    std::string address = address_in_words(free_address("127.0.0.1").value());
    std::string level = host.write("attic.tmx", TestMap{.lower = {"1.F.2", "....."},
                                                        .extra = properties_text({{"time_limit", "1"},
                                                                                  {"rule.countdown_ticks", "1"},
                                                                                  {"rule.scour_ticks", "5"},
                                                                                  {"rule.crowd_scour_ticks", "5"}}) +
                                                                 crowd_spawns({0, 1}, {4, 1})}
                                                    .text());

    static std::string replay_of(const Program& program) { return (program.folder.path() / "round.replay").string(); }

    static Recording finished_round_at(const Program& program) {
        std::optional<Recording> recording;
        REQUIRE(eventually([&] {
            if (std::filesystem::exists(replay_of(program)))
                recording = load_replay(replay_of(program), shipped_folders());
            return recording && recording->ending.over;
        }));
        return *recording;
    }
};

TEST_CASE_METHOD(TwoPrograms, "a host and a guest play the host's round, and both record the same") {
    Process hosting{host,
                    {"play", level, "--host", address, "--code", "plum", "--seed", "9", "--p1", "bot=hard", "--p2",
                     "fairies=2", "--p3", "bot=easy", "--record", replay_of(host)}};
    const Outcome refused = guest.run({"play", "--join", address, "--code", "pear"});
    CHECK((refused.status == 1 && mentions(refused.err, "not the host's code")));

    Process joining{
        guest,
        {"play", "--join", address, "--code", "plum", "--p1", "hero=yellow,bot=normal", "--record", replay_of(guest)}};
    const Recording hosts = finished_round_at(host);
    const Recording guests = finished_round_at(guest);
    CHECK((hosts.commands == guests.commands && hosts.ending == guests.ending));
    CHECK((guests.setup.seed == 9 && guests.setup.roster.size() == 3));
    CHECK(hosts.setup.roster[Participant::two].loadout == Loadout{.hero = HeroId::yellow, .fairies = 2});
    CHECK(hosts.bots == BotSkills{{Skill::hard, Skill::normal, Skill::easy}});
    CHECK(guest.run({"replay", replay_of(guest), "--verify"}).status == 0);

    CHECK(mentions(guest.run({"play", "--host", address, "--code", "x"}).err, "Another program is using"));
    for (Process* process : {&joining, &hosting}) {
        process->send(SIGTERM);
        CHECK(process->status() == 0);
    }
}

TEST_CASE("the online options are refused if they make no sense") {
    const auto [options, cause] = GENERATE(table<std::vector<std::string>, std::string>({
        {{"--host", "127.0.0.1:5000"}, "--code"},
        {{"--code", "plum"}, "--host or --join"},
        {{"--join", "127.0.0.1:70000", "--code", "plum"}, "a port from 1 to 65535"},
        {{"--join", "127.0.0.1:5000", "--code", " "}, "a code is a word"},
        {{"--join", "127.0.0.1:5000", "--host", "127.0.0.1:5000", "--code", "plum"}, "excludes"},
        {{"--join", "127.0.0.1:5000", "--code", "plum", "--guests", "2"}, "--host"},
        {{"--join", "127.0.0.1:5000", "--code", "plum", "--p1", "bot=wise"}, "unknown bot"},
        {{"--host", "127.0.0.1:5000", "--code", "plum", "--guests", "4"}, "from 1 to 3"},
        {{"--host", "127.0.0.1:5000", "--code", "plum", "--guests", "3", "--p3", "bot=easy"}, "seats for 2, not 3"},
    }));
    std::vector<std::string> arguments = options;
    arguments.insert(arguments.begin(), "play");
    const Outcome outcome = Program{}.run(arguments);
    CAPTURE(options, outcome.err);
    CHECK((outcome.status == 2 && mentions(outcome.err, cause)));
}

} // namespace
} // namespace two_swords
