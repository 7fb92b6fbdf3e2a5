#include "support/catch.hpp"
#include "support/game/program.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <iostream>

namespace {
int box_words = -1; // One end of a pair of sockets; the test has the other.
} // namespace

// Stands in for SDL's own: a box that shows its words to the test, and stays until the test has read them all.
// NOLINTNEXTLINE(readability-identifier-naming)
int SDL_ShowSimpleMessageBox(Uint32 /*flags*/, const char* /*title*/, const char* message, SDL_Window* /*window*/) {
    char dismissed = 0;
    return write(box_words, message, SDL_strlen(message)) > 0 && read(box_words, &dismissed, 1) == 0 ? 0 : -1;
}

namespace two_swords {
namespace {

// Runs the command as a desktop's menu would, and waits for it to end. Gives the words of the box that it left.
std::string box_left_by(std::vector<std::string> arguments, const char* driver = "x11") {
    const TempFolder data;
    arguments.insert(arguments.begin(), {"--data-dir", data.path().string()});
    std::array<int, 2> ends{};
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
    const pid_t program = fork();
    if (program == 0) {
        close(ends[0]);
        box_words = ends[1];
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        SDL_setenv("SDL_VIDEODRIVER", driver, 1);
        _exit(run_command_line(arguments, "1.2.3", std::cin, std::cerr, std::cerr));
    }
    close(ends[1]);
    int status = 0;
    waitpid(program, &status, 0);
    CHECK(WEXITSTATUS(status) == exit_bad_file);
    std::array<char, 1000> words{};
    const auto length = read(ends[0], words.data(), words.size());
    close(ends[0]);
    return {words.data(), static_cast<std::size_t>(length)};
}

} // namespace

TEST_CASE("a fatal error away from a terminal leaves a message box, which the program does not wait for") {
    CHECK(box_left_by({"replay", "lost.replay"}) == "lost.replay:\nthere is no such file");
}

TEST_CASE("there is no message box from a command that opens no window, or with a driver that shows nothing") {
    CHECK(box_left_by({"replay", "lost.replay", "--verify"}).empty());
    CHECK(box_left_by({"level", "render", "lost.tmx", "-o", "lost.png"}).empty());
    CHECK(box_left_by({"simulate", "lost.tmx"}).empty());
    CHECK(box_left_by({"replay", "lost.replay"}, "dummy").empty());
}

TEST_CASE_METHOD(Program, "a name with an escape character in it is printed as plain text") {
    const std::string map = (folder.path() / "a\x1b[31m.tmx").string();
    CHECK(mentions(run({"level", "new", map}).out, "a?[31m.tmx"));
    CHECK(mentions(run({"level", "pack", map, "-o", map + ".pack"}).out, "a?[31m.tmx.pack"));
    CHECK(mentions(run({"--silent=\x1b[31m"}).err, "?[31m"));
}

} // namespace two_swords
