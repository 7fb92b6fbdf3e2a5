// How long it is from starting the program to its first frame, which is the title.
#include "rig.hpp"
#include "sections.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace two_swords {
namespace {

Milliseconds time_to_first_frame(std::string program, const ScratchFolder& home) {
    std::string preload = "LD_PRELOAD=" STOP_AT_FIRST_FRAME;
    std::string home_folder = "HOME=" + home.path.string();
    std::string video = "SDL_VIDEODRIVER=dummy";
    std::string audio = "SDL_AUDIODRIVER=dummy";
    const std::array<char*, 5> environment{preload.data(), home_folder.data(), video.data(), audio.data()};
    const std::array<char*, 2> arguments{program.data()};
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = posix_spawnp(&child, program.c_str(), &quiet, nullptr, arguments.data(), environment.data());
    if (status == 0) waitpid(child, &status, 0);
    const auto end = std::chrono::steady_clock::now();
    posix_spawn_file_actions_destroy(&quiet);
    if (status != 0) throw std::runtime_error{program + " did not get as far as a frame"};
    return end - start;
}

Milliseconds median_of(std::vector<Milliseconds> times) {
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

} // namespace

void measure_launch(Bench& bench) {
    const ScratchFolder home;
    std::vector<Milliseconds> ours;
    std::vector<Milliseconds> theirs;
    for (int run = 0; run < 21; ++run) {
        ours.push_back(time_to_first_frame(GAME_PROGRAM, home));
        if (!bench.beside.empty()) theirs.push_back(time_to_first_frame(bench.beside, home));
    }
    const double title = median_of(ours).count();
    if (theirs.empty()) return fmt::print("  the title shows in {:.0f} ms; --beside races another game\n", title);
    const double other = median_of(theirs).count();
    bench.report("time to the title, over the other game's", title / other, at_most(1),
                 fmt::format("{:.0f} ms beside {:.0f} ms", title, other));
}

} // namespace two_swords
