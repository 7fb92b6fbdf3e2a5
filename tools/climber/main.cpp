// Climbs one floor of the Tower by following a route file, and saves the climb as a replay. It runs from the top of
// the source tree. The exit status is 1 if the route fails or a file is bad, and 2 for bad usage.
#include "route.hpp"

#include <two_swords/content/level_file.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/text/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace two_swords {
namespace {

int run_climber(int argc, char** argv) {
    std::string floor;
    std::string route;
    std::string replay;
    std::string hero = "green";
    bool verbose = false;
    Setup setup{.mode = Mode::tower, .roster = free_for_all(1)};

    CLI::App app{"Climbs a floor of the Tower by following a route."};
    app.add_option("floor", floor, "A .tmx file")->required();
    app.add_option("route", route, "A .route file")->required();
    app.add_option("-o,--output", replay, "Where to save the replay, even of a climb that fails");
    app.add_option("--hero", hero, "Who climbs")->capture_default_str()->check([](const std::string& name) {
        return named<StockHero>(name) ? "" : "must be one of " + all_names<StockHero>();
    });
    app.add_option("--fairies", setup.roster[Participant::one].loadout.fairies, "How many they bring")
        ->check(CLI::Range(0, 10));
    app.add_option("--seed", setup.seed, "The floor's seed")->capture_default_str();
    app.add_flag("-v,--verbose", verbose, "Print where each step leaves the hero");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    setup.level = std::make_shared<const Level>(load_level({floor}, {{}, "."}));
    if (!setup.level->floor) throw FileError{floor, 0, "it is an arena, not a floor of the Tower"};
    setup.tuning = std::make_shared<const Tuning>(load_rules("assets/rules.xml"));
    setup.roster[Participant::one].loadout.hero = named<StockHero>(hero).value_or(StockHero::green);

    Match match{setup, {}};
    int status = 0;
    try {
        follow_route(route, match, verbose);
        fmt::print("{}: {} s\n", setup.level->name, match.world().tick / ticks_per_second);
    } catch (const FileError& error) {
        fmt::print(stderr, "{}\n", error.what());
        status = 1;
    }
    if (!replay.empty()) save_replay(match.recording(), replay);
    return status;
}

} // namespace
} // namespace two_swords

int main(int argc, char** argv) {
    try {
        return two_swords::run_climber(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
