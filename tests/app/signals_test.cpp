#include "process.hpp"
#include "support/catch.hpp"
#include "support/devices.hpp"
#include "support/game/program.hpp"

#include <two_swords/authoring/recovery.hpp>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

namespace two_swords {
namespace {

struct Recorder : Program {
    std::string file = (folder.path() / "round.replay").string();
    // It prints far more than a pipe holds, and so cannot finish until the test reads it.
    std::vector<std::string> simulation{"simulate", "glade", "--every", "1", "--ticks", "500", "--record", file};

    Outcome verify() const { return run({"replay", file, "--verify"}); }
};

} // namespace

TEST_CASE_METHOD(Recorder, "a signal closes the window in good order, and the round so far is recorded") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    const char* level = signal == SIGINT ? "glade" : "levels/tower/1-garden-gate.tmx";
    Process game{*this, {"play", level, "--record", file}};
    REQUIRE(eventually([&] { return std::filesystem::remove(file); })); // The copy saved at the start.
    game.send(signal);
    CHECK(game.status() == exit_success);
    CHECK(verify().status == exit_success);
}

TEST_CASE_METHOD(Program, "a signal ends the editor without waiting for an answer, and unsaved work can be recovered") {
    const auto is_work_kept = [&] {
        std::vector<std::string> complaints;
        return find_recoveries(shipped_folders(data()), complaints).size() == 1;
    };
    REQUIRE(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
    tap_key(SDL_SCANCODE_C); // The tool that inserts columns.
    tap_key(SDL_SCANCODE_DOWN);
    tap_key(SDL_SCANCODE_RETURN);

    std::atomic<bool> has_ended = false;
    bool ended_by_signal = false;
    std::thread shutdown{[&] {
        if (eventually(is_work_kept))
            ended_by_signal = std::raise(SIGTERM) == 0 && eventually([&] { return has_ended.load(); });
        for (SDL_Event quit{.type = SDL_QUIT}; !has_ended; SDL_Delay(10))
            SDL_PushEvent(&quit);
    }};
    const Outcome outcome = run({"edit", "--silent"});
    has_ended = true;
    shutdown.join();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);

    CHECK(outcome.status == exit_success);
    CHECK(ended_by_signal);
    CHECK(is_work_kept());
}

TEST_CASE_METHOD(Recorder, "a signal ends a simulation, once the round so far is printed and recorded") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    Process game{*this, simulation};
    game.read_line();
    game.send(signal);
    const std::string last = game.last_line();
    CHECK(game.status() == 128 + signal);
    CHECK_FALSE(mentions(last, R"("tick":500,)"));
    CHECK(verify().out == last);
}

TEST_CASE_METHOD(Recorder, "a simulation whose reader goes away is still recorded") {
    Process game{*this, simulation};
    game.read_line();
    game.close_output();
    CHECK(game.status() == 128 + SIGPIPE);
    CHECK(verify().status == exit_success);
}

TEST_CASE_METHOD(Recorder, "a signal does not wait for a driver who is slow to answer, nor take half a line for one") {
    Process game{*this, {"simulate", "glade", "--drive", "--record", file}};
    game.read_line();
    game.type("right -\nleft sh");
    const std::string asked = game.read_line();
    game.send(SIGTERM);
    CHECK(game.status() == 128 + SIGTERM);
    CHECK(game.last_line() == asked);
    CHECK(verify().out == asked);
}

TEST_CASE_METHOD(Recorder, "a driver who stops reading is not waited for, and the round so far is recorded") {
    const int ignored = GENERATE(0, SIGPIPE);
    Process game{*this, {"simulate", "glade", "--drive", "--record", file}, ignored};
    game.read_line();
    game.close_output();
    game.type("right -\n");
    CHECK(game.status() == (ignored == SIGPIPE ? exit_bad_file : 128 + SIGPIPE));
    CHECK(mentions(verify().out, R"("tick":1,)"));
}

TEST_CASE_METHOD(Recorder, "a signal that was ignored at the start, as under nohup, does not cut a simulation short") {
    Process game{*this, simulation, SIGHUP};
    game.read_line();
    game.send(SIGHUP);
    CHECK(mentions(game.last_line(), R"("tick":500,)"));
    CHECK(game.status() == exit_success);
}

TEST_CASE_METHOD(Recorder, "a recording over the limit on a file's size is a message, and leaves nothing behind") {
    Process game{*this, {"simulate", "glade", "--ticks", "5", "--record", file}, 0, 100};
    CHECK(game.last_line() == file + ": error: cannot be written: File too large\n");
    CHECK(game.status() == exit_bad_file);
    CHECK(std::filesystem::is_empty(folder.path()));
}

} // namespace two_swords
