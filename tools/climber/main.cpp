// Climbs one floor of the Tower by following a route file, and saves the climb as a replay; or tries the Tower's
// bosses. It runs from the top of the source tree. The exit status is 1 if the route or a trial fails or a file is bad,
// and 2 for bad usage.
#include "route.hpp"
#include "trials.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/content/towers.hpp>
#include <two_swords/progress/expedition.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr Ticks human_lateness = 15;
constexpr int most_mashed_percent = 5;
constexpr int least_won_percent = 80;

struct Request {
    std::string tower;
    int floor = 0;
    std::string route;
    std::string replay;
    std::string hero = "green";
    std::string partner;
    bool equipped = false;
    int fairies = 0;
    int second_seed = 0;
    std::uint64_t seed = 1;
    bool verbose = false;
    int mashes = 200;
    int fights = 30;
};

// Empty-handed, unless it says otherwise, whatever the floor.
Setup setup_for(const Request& request, const Tower& tower, const Tuning& tuning) {
    Climb climb{.seed = request.seed, .floor = request.floor, .second_seed = request.second_seed};
    climb.loadout = {.hero = named<StockHero>(request.hero).value(), .fairies = request.fairies};
    if (request.equipped) {
        climb.loadout.items[Item::bow] = climb.loadout.items[Item::gauntlet] = 1;
        climb.loadout.arrows = tuning.shop_arrows;
    }
    if (!request.partner.empty())
        climb.partner = {.hero = named<StockHero>(request.partner).value(), .arrows = climb.loadout.arrows};
    return Expedition{tower, climb, std::make_shared<const Tuning>(tuning)}.setup();
}

int climb_floor(const Request& request, const Tower& tower, const Tuning& tuning) {
    Match match{setup_for(request, tower, tuning), {}};
    int status = 0;
    try {
        follow_route(request.route, match, request.verbose);
        fmt::print("{}: {} s\n", match.world().level->name, match.world().tick / ticks_per_second);
    } catch (const FileError& error) {
        fmt::print(stderr, "{}\n", error.what());
        status = 1;
    }
    if (!request.replay.empty()) save_replay(match.recording(), request.replay);
    return status;
}

// Returns how many were won.
template <typename Try>
int report_trials(std::string_view label, int count, bool verbose, Try attempt) {
    BossTrial sum;
    int won = 0;
    for (int seed = 1; seed <= count; ++seed) {
        const BossTrial trial = attempt(seed);
        if (verbose)
            fmt::print("    seed {}: {} in {} s, {} health lost\n", seed, trial.won ? "won" : "lost",
                       trial.length / ticks_per_second, trial.health_lost);
        won += trial.won ? 1 : 0;
        sum = {false, sum.length + trial.length, trial.hearts, sum.health_lost + trial.health_lost};
    }
    if (count > 0)
        fmt::print("  {} at {} hearts won {} of {}; on average {} s and {:.1f} hearts lost\n", label, sum.hearts, won,
                   count, sum.length / count / ticks_per_second, 1.0 * sum.health_lost / count / health_per_heart);
    return won;
}

int try_bosses(const Request& request, const Tower& tower, const Tuning& tuning) {
    int status = 0;
    for (int floor = 1; floor <= std::ssize(tower.floors); ++floor) {
        if (!has_boss(*tower.floors[floor - 1]) || (request.floor != 0 && request.floor != floor)) continue;
        fmt::print("Floor {}\n", floor);
        const auto terms = [&](int seed) {
            return TrialTerms{floor, static_cast<std::uint64_t>(seed), !request.partner.empty()};
        };
        const int mashed =
            report_trials("Mashing", request.mashes, false, [&](int seed) { return mash(tower, tuning, terms(seed)); });
        const int won = report_trials("Fighting late", request.fights, request.verbose,
                                      [&](int seed) { return fight_late(tower, tuning, terms(seed), human_lateness); });
        if (mashed > 0 && 100 * mashed >= most_mashed_percent * request.mashes) status = 1;
        if (request.fights > 0 && 100 * won <= least_won_percent * request.fights) status = 1;
    }
    return status;
}

int run_climber(int argc, char** argv) {
    Request request;
    const auto is_hero = [](const std::string& name) {
        return named<StockHero>(name) ? "" : "must be one of " + all_names<StockHero>();
    };
    CLI::App app{"Climbs a floor of the Tower by following a route, or with no route tries its boss."};
    app.add_option("floor", request.floor, "Its number; every boss is tried if it is left out")
        ->check(CLI::Range(1, Floor::highest_number));
    app.add_option("route", request.route, "A .route file");
    app.add_option("--tower", request.tower, "A pack or one floor, in place of the shipped tower");
    app.add_option("-o,--output", request.replay, "Where to save the replay, even of a climb that fails");
    app.add_option("--hero", request.hero, "Who climbs")->capture_default_str()->check(is_hero);
    app.add_option("--partner", request.partner, "Who climbs with them")->check(is_hero);
    app.add_flag("--equipped", request.equipped, "They bring the bow and the gauntlet, as if they had come back down");
    app.add_option("--fairies", request.fairies, "How many they bring")->check(CLI::Range(0, 10));
    app.add_option("--second", request.second_seed, "The seed of a second climb")->check(CLI::Range(1, 9999));
    app.add_option("--seed", request.seed, "The floor's seed")->capture_default_str();
    app.add_option("--mashes", request.mashes, "How many times a boss is mashed at")->capture_default_str();
    app.add_option("--fights", request.fights, "How many times it is fought properly")->capture_default_str();
    app.add_flag("-v,--verbose", request.verbose, "Print where each step leaves the hero, or how each fight went");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    const Tower tower = find_tower(request.tower, {{}, "."}).tower;
    if (request.floor > std::ssize(tower.floors))
        throw std::runtime_error{fmt::format("the tower has no floor {}", request.floor)};
    const Tuning tuning = load_rules("assets/rules.xml");
    return request.route.empty() ? try_bosses(request, tower, tuning) : climb_floor(request, tower, tuning);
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
