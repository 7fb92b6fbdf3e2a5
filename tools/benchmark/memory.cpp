// How much memory the game holds through a long evening: every arena and hero, and the screens between rounds.
#include "rig.hpp"
#include "scenes.hpp"
#include "sections.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/screens/war_flow.hpp>

#include <fstream>
#include <numeric>
#include <stdexcept>

namespace two_swords {
namespace {

constexpr int evening_rounds = 200;
constexpr int stretch = 48; // Rounds in which every arena and every hero's every colour comes up.

double resident_mebibytes() {
    std::ifstream status{"/proc/self/status"};
    for (std::string word; status >> word;)
        if (double kibibytes = 0; word == "VmRSS:" && status >> kibibytes) return kibibytes / 1024;
    throw std::runtime_error{"/proc/self/status gives no resident size"};
}

// Only one frame in 30 is drawn, to save time.
void half_a_second(Rig& rig) {
    for (int tick = 1; tick < 30; ++tick)
        rig.game.tick();
    rig.frame();
}

// Returns the most that was resident during it.
double play_round_of_war(Rig& rig, int round, const LevelSource& arena) {
    Context& context = rig.context;
    War war = make_war({}, *context.tuning, round, round % 4 == 3 ? most_participants : 2);
    for (Participant who : war.participants())
        war.players[who].bot = skill_in(four_bots[who]);
    war.players[Participant::one].hero = static_cast<StockHero>(round % count_of<StockHero>);
    war.players[Participant::two].hero = static_cast<StockHero>(round / count_of<StockHero> % count_of<StockHero>);
    const auto campaign = std::make_shared<Campaign>(war, context.tuning);
    for (const auto go_to : {go_to_select, go_to_arena}) {
        go_to(context, campaign);
        half_a_second(rig);
    }

    Level level = load_level(arena, context.folders);
    level.time_limit = 45_seconds;
    if (!go_to_round(context, campaign, std::make_shared<const Level>(std::move(level))))
        throw std::runtime_error{"the war cannot be fought in that arena"};
    double most = 0;
    do {
        half_a_second(rig);
        most = std::max(most, resident_mebibytes());
    } while (context.screens.top().name() != "results");
    return most;
}

} // namespace

void measure_memory(Bench& bench) {
    Rig rig;
    rig.game.open(make_title_screen(rig.context));
    half_a_second(rig);
    const std::vector<CatalogueEntry> arenas = list_arenas(rig.context.folders);
    std::vector<double> peaks;
    peaks.reserve(evening_rounds);
    for (int round = 0; round < evening_rounds; ++round)
        peaks.push_back(play_round_of_war(rig, round, arenas.at(round % arenas.size()).source));

    // Means, since the highest peak of a stretch moves by up to 2 MiB with what its rounds happen to show.
    const double early = std::accumulate(peaks.begin() + stretch, peaks.begin() + 2 * stretch, 0.0) / stretch;
    const double late = std::accumulate(peaks.end() - stretch, peaks.end(), 0.0) / stretch;
    bench.report("most resident in 200 rounds, MiB", std::ranges::max(peaks), at_most(48), "");
    bench.report("most resident in the first, MiB", peaks.front(), at_most(40), "");
    bench.report("growth from the second 48 to the last 48, MiB", late - early, under(1),
                 fmt::format("{:.1f} to {:.1f}", early, late));
}

} // namespace two_swords
