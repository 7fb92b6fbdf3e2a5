// Disks that really fail. Each of these runs some work in a child process, whose limits do not outlast it.
#pragma once

#include <csignal>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace two_swords {

struct ChildOutcome {
    std::string said; // What the work returned.
    int killed_by = 0;
};

inline ChildOutcome in_child(const std::function<std::string()>& work) {
    int ends[2];
    if (pipe(ends) != 0) return {"no pipe"};
    const pid_t child = fork();
    if (child == 0) {
        std::string said;
        try {
            said = work();
        } catch (const std::exception& error) {
            said = error.what();
        }
        _exit(write(ends[1], said.data(), said.size()) < 0 ? 1 : 0);
    }
    close(ends[1]);
    ChildOutcome outcome;
    for (char c = 0; read(ends[0], &c, 1) == 1;)
        outcome.said += c;
    close(ends[0]);
    int status = 0;
    waitpid(child, &status, 0);
    outcome.killed_by = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return outcome;
}

// No file can grow past `room` bytes. A write that tries fails, or with `fatal` is killed part way through.
inline ChildOutcome with_full_disk(std::size_t room, bool fatal, const std::function<std::string()>& work) {
    return in_child([&] {
        std::signal(SIGXFSZ, fatal ? +[](int) { std::raise(SIGKILL); } : SIG_IGN);
        const rlimit limit{room, room};
        return setrlimit(RLIMIT_FSIZE, &limit) == 0 ? work() : "no limit";
    });
}

// Root may write anywhere, so the child first becomes somebody else.
inline ChildOutcome with_read_only(const std::filesystem::path& folder, const std::function<std::string()>& work) {
    using std::filesystem::perms;
    constexpr uid_t nobody = 65534;
    permissions(folder, perms{0555});
    ChildOutcome outcome = in_child([&] { return geteuid() != 0 || setuid(nobody) == 0 ? work() : "still root"; });
    permissions(folder, perms{0755});
    return outcome;
}

} // namespace two_swords
