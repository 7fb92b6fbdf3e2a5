// Measures the game's speed beside a baseline, and prints the figures beside their targets. It runs from the top of
// the source tree. The exit status is 1 if a target is missed or something fails, and 2 for bad usage.
#include "sections.hpp"

#include <CLI/CLI.hpp>
#include <SDL.h>

#include <cstdio>

namespace two_swords {

void mention(const std::string& figure, double value, const std::string& detail) {
    fmt::print("  {:<50}{:>8.2f}  {}\n", figure, value, detail);
    std::fflush(stdout);
}

void Bench::report(const std::string& figure, double value, const Target& target, const std::string& detail) {
    const bool met = target.met(value);
    misses += met ? 0 : 1;
    mention(figure, value, fmt::format("{:<14}{}{}", target.words, detail, met ? "" : "  MISSED"));
}

namespace {

int run_benchmark(int argc, char** argv) {
    // Memory comes first, before the others have left anything in the process.
    const std::vector<std::pair<std::string, void (*)(Bench&)>> sections{
        {"memory", measure_memory}, {"frames", measure_frames},     {"scrolling", measure_scrolling},
        {"ticks", measure_ticks},   {"analysis", measure_analysis}, {"picker", measure_picker},
        {"launch", measure_launch}, {"online", measure_online}};
    Bench bench;
    std::vector<std::string> chosen;
    CLI::App app{"Measures the game's speed beside a baseline, and prints the figures beside their targets."};
    app.add_option("section", chosen, "Which figures; all of them by default")->check(CLI::IsMember(sections));
    app.add_option("--seconds", bench.seconds, "Of play, to each figure for a frame")
        ->check(CLI::Range(1, 600))
        ->capture_default_str();
    app.add_option("--beside", bench.beside, "Another SDL2 game, whose first frame the title must not come after");
    app.add_option("--pictures", bench.pictures, "A folder for a picture of each scene that is measured")
        ->check(CLI::ExistingDirectory);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    for (const auto& [name, run] : sections) {
        if (!chosen.empty() && std::ranges::find(chosen, name) == chosen.end()) continue;
        fmt::print("{}\n", name);
        run(bench);
    }
    return bench.misses == 0 ? 0 : 1;
}

} // namespace
} // namespace two_swords

int main(int argc, char** argv) {
    try {
        return two_swords::run_benchmark(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
