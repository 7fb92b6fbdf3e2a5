#pragma once

#include "support/catch.hpp"
#include "support/game/program.hpp"
#include "support/loopback.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

namespace two_swords {

// The real program in a process of its own, with its input and output in pipes.
class Process {
public:
    Process(const Program& program, std::vector<std::string> arguments, int ignored_signal = 0,
            rlim_t largest_file = 0) {
        arguments.insert(arguments.begin(), {TWO_SWORDS_PROGRAM, "--silent", "--data-dir", program.data().string()});
        std::vector<char*> words(arguments.size() + 1);
        std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
        int ends[2];
        REQUIRE(pipe(ends) == 0);
        int input_ends[2];
        REQUIRE(pipe(input_ends) == 0);
        id_ = fork();
        if (id_ == 0) {
            for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ})
                (void)std::signal(signal, signal == ignored_signal ? SIG_IGN : SIG_DFL);
            if (const rlimit limit{largest_file, largest_file}; largest_file > 0) {
                setrlimit(RLIMIT_FSIZE, &limit);
                dup2(ends[1], STDERR_FILENO);
            }
            dup2(ends[1], STDOUT_FILENO);
            dup2(input_ends[0], STDIN_FILENO);
            close(ends[0]);
            close(input_ends[1]);
            execv(words[0], words.data());
            _exit(127);
        }
        close(ends[1]);
        close(input_ends[0]);
        output_ = ends[0];
        input_ = input_ends[1];
        REQUIRE(id_ > 0);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    ~Process() {
        close_output();
        close(input_);
        if (id_ > 0 && kill(id_, SIGKILL) == 0) waitpid(id_, nullptr, 0);
    }

    void send(int signal) const { kill(id_, signal); }
    void close_output() { close(std::exchange(output_, -1)); }

    void type(std::string_view text) const { REQUIRE(write(input_, text.data(), text.size()) == std::ssize(text)); }

    // Empty at the end of the output.
    std::string read_line() const {
        std::string line;
        for (char c = 0; c != '\n' && read(output_, &c, 1) == 1;)
            line += c;
        return line;
    }

    std::string last_line() const {
        std::string last;
        for (std::string line; !(line = read_line()).empty();)
            last = line;
        return last;
    }

    // As a shell gives it: 128 plus the number of a signal that ended it.
    int status() {
        int status = 0;
        REQUIRE(eventually([&] { return waitpid(id_, &status, WNOHANG) == id_; }));
        id_ = 0;
        return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }

private:
    pid_t id_ = 0;
    int input_ = -1;
    int output_ = -1;
};

} // namespace two_swords
