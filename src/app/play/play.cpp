#include "play.hpp"

#include "round_recorder.hpp"

#include <two_swords/authoring/edited_level.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/editor/editor_screen.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/replay/state_json.hpp>
#include <two_swords/screens/lone_floor.hpp>
#include <two_swords/screens/practice_screen.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/screens/tower_screen.hpp>
#include <two_swords/screens/viewer_screen.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>

#include <exception>
#include <ostream>

namespace two_swords {

void play(const RoundRequest& request, const Launch& launch) {
    const Folders& folders = launch.folders;
    const RequestedRound round = prepare_round(request, folders, load_house_rules(folders).tuning, fresh_seed());

    RoundRecorder recorder{request.record};
    run_in_window(launch, [&](Context& context) {
        RoundPlan plan{round.setup, seated(round.bots, round.setup.roster.size())};
        recorder.try_with(Match{plan.setup, plan.controllers}.recording());
        plan.on_recorded = recorder.saver(context);
        return round.setup.level->floor
                   ? make_lone_floor_screen(context, {.setup = round.setup, .on_recorded = plan.on_recorded})
                   : make_round_screen(context, plan);
    });
    recorder.throw_any_failure();
}

void climb(const std::string& pack, const Launch& launch) {
    const std::optional<TowerEntry> named =
        pack.empty() ? std::nullopt : std::optional{find_tower(pack, launch.folders)};
    run_in_window(launch, [&](Context& context) {
        context.screens.push(make_title_screen(context)); // For Back to lead to.
        return named ? make_tower_screen_for(context, *named) : make_tower_screen(context);
    });
}

void replay(const ReplayRequest& request, const Launch& launch, std::ostream& out) {
    Recording recording = load_replay(request.file, launch.folders);
    if (!request.verify)
        return run_in_window(launch,
                             [&](Context& context) { return make_viewer_screen(context, std::move(recording)); });

    Playback playback{std::move(recording)};
    verify_replay(playback, request.file);
    out << state_json(playback.world()) << '\n';
}

void practise(const std::string& level, const Launch& launch) {
    const LevelSource source = find_level(level, launch.folders);
    const PracticePlan plan{std::make_shared<const Level>(load_level(source, launch.folders)), source.file};
    if (plan.level->floor)
        throw FileError{source.file, 0, "this is a floor of the Tower, and practice needs an arena; try 'play'"};
    run_in_window(launch, [&](Context& context) { return make_practice_screen(context, plan); });
}

void edit(const std::string& file, const Launch& launch) {
    const EditedLevel level = open_for_editing(file, launch.folders);
    run_in_window(launch, [&](Context& context) {
        // The name may be a slip for one that is there.
        if (std::error_code ignored; !file.empty() && !exists(level.file(), ignored))
            context.notices.post(as_utf8(level.file().filename().string()) + " is a new file", "editor/new");
        return make_editor_screen_on(context, level);
    });
}

} // namespace two_swords
