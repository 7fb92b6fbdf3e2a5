#include "level_commands.hpp"

#include <two_swords/authoring/checker.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/editor/heat_map.hpp>

#include <fmt/format.h>

#include <ostream>

namespace two_swords {
namespace {

constexpr int ticks_between_reports = 100'000;

void require_fit_for_analysis(const LevelReading& reading, const AnalysisRequest& request, const LevelSource& source) {
    reading.problems.throw_if_errors();
    if (reading.level.floor) throw FileError{source.file, 0, "this is a floor of the Tower, and bots play only arenas"};
    if (request.heroes > reading.level.spawns.size())
        throw FileError{
            source.file, 0,
            fmt::format("the arena has spawns for {} heroes, not {}", reading.level.spawns.size(), *request.heroes)};
    if (!request.heatmap.empty()) refuse_to_overwrite_input(request.heatmap, request.file, source, reading.files());
}

} // namespace

void analyse_level(const Folders& folders, const AnalysisRequest& request, std::ostream& out, std::ostream* progress) {
    const LevelSource source = find_level(request.file, folders);
    const LevelReading reading = read_level(source, folders);
    require_fit_for_analysis(reading, request, source);
    const Level& level = reading.level;
    Analyser analyser{std::make_shared<const Level>(level), load_rules(folders.installed / "assets/rules.xml"),
                      request.heroes.value_or(level.spawns.size()), request.rounds.value_or(usual_analysed_rounds)};
    while (!analyser.is_done()) {
        if (progress) *progress << fmt::format("\rRound {}", analyser.played().rounds() + 1) << std::flush;
        analyser.play_on(ticks_between_reports);
    }
    if (progress) *progress << "\r              \r" << std::flush;

    const Cell origin{reading.map.tiles.area.x, reading.map.tiles.area.y};
    const Analysis analysis = conclude(level, analyser.played(), origin);
    if (request.json) {
        out << analysis_json(analysis, origin) << '\n';
    } else {
        out << analysis.verdict << '\n';
        for (const std::string& note : analysis.notes)
            out << note << '\n';
        if (!request.heroes && level.spawns.size() > 2)
            out << "That was with a bot on every spawn; --heroes 2 tries it as a duel.\n";
    }
    if (!request.heatmap.empty()) save_png(picture_of_analysis(analysis, level, folders), request.heatmap);
}

} // namespace two_swords
