#include "dialogs/dialogs.hpp"
#include "dialogs/form.hpp"
#include "tools/swatch_art.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/screens/library.hpp>
#include <two_swords/screens/lone_floor.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/level_picture.hpp>
#include <two_swords/world/mod.hpp>

#include <algorithm>

namespace two_swords::editor {
namespace {

constexpr Ticks shortest_demo = 1_seconds;

// The cell that is pointed at, on whichever plane a hero could stand there. The planes are drawn at different
// heights, so the mouse may be over a different row of each.
std::optional<Spot> start_at_cursor(const Editor& editor) {
    if (!editor.cursor) return std::nullopt;
    const Level& level = editor.preview.level();
    for (const Plane plane : {editor.tools.plane, stepped(editor.tools.plane, 1)}) {
        const Cell cell = editor.pointer ? editor.view.cell_at(*editor.pointer, plane) : *editor.cursor;
        const Tile& tile = level.tile(cell);
        const Spot spot{cell, tile.is_stairs() ? Plane::lower : plane};
        const bool is_taken = !level.floor && spot == level.spawns[Participant::two].spot;
        const bool is_hazard = tile.feature[plane] == Feature::pit || tile.feature[plane] == Feature::cracked_wall;
        if (tile.has_footing(plane) && !is_solid(tile.scenery[plane]) && !is_hazard && !is_taken) return spot;
    }
    return std::nullopt;
}

void note_run(Editor& editor, Recording recording) {
    if (recording.length() < shortest_demo) return;
    editor.last_run = {std::move(recording), editor.draft()};
    editor.context.notices.post("Press D to keep that run as the level's demo", "ui/icon_screen");
}

Setup playtest_setup(const Editor& editor, Level level, int heroes) {
    auto rules = std::make_shared<const Tuning>(rules_for(level, *editor.context.tuning));
    return {.level = std::make_shared<const Level>(std::move(level)),
            .tuning = std::move(rules),
            .roster = free_for_all(heroes),
            .seed = editor.context.seeds.next()};
}

void play_floor(Editor& editor, Level level) {
    if (const auto start = start_at_cursor(editor)) level.spawns[Participant::one].spot = *start;
    Setup setup = playtest_setup(editor, std::move(level), 1);
    setup.roster = climbers(editor.playtest.together);
    for (Entrant& entrant : setup.roster)
        entrant.loadout = editor.playtest.on_floor;
    setup.carried.flags.assign(editor.playtest.flags.begin(), editor.playtest.flags.end());
    editor.playtest.awaits_escape = true;
    editor.context.screens.push(make_lone_floor_screen(editor.context, {setup, "Back to the editor"}));
}

// Or says why not.
bool get_ready_to_play(Editor& editor) {
    editor.preview.check_now(editor.level);
    const Problem* error = editor.preview.check().reading.problems.first_error();
    if (error)
        tell(editor.context, "Not playable yet", capitalised(error->cause()));
    else
        keep_work_safe(editor);
    return error == nullptr;
}

// Whoever's spawn is under the cursor, or else player 1.
Participant player_at_cursor(const Editor& editor) {
    const auto key = editor.cursor ? object_at(editor.draft(), {*editor.cursor, editor.tools.plane}) : std::nullopt;
    const DraftObject* object = key ? &*editor.draft().objects.at(*key) : nullptr;
    return object && object->type == "spawn" ? participant_in_spawn(*object) : Participant::one;
}

} // namespace

void play(Editor& editor, Partner partner) {
    if (!get_ready_to_play(editor)) return;
    const Level& level = editor.preview.level();
    if (level.floor) return play_floor(editor, level);
    editor.context.screens.push(make_practice_screen(
        editor.context, {.level = std::make_shared<const Level>(level),
                         .start = start_at_cursor(editor),
                         .partner = partner,
                         .loadout = editor.playtest.in_arena,
                         .shows_partner = editor.playtest.is_split,
                         .on_leave = [&editor](Recording run) { note_run(editor, std::move(run)); },
                         .leave_label = "Back to the editor"}));
}

void play_on_every_spawn(Editor& editor) {
    if (!get_ready_to_play(editor)) return;
    const Level& level = editor.preview.level();
    RoundPlan plan{playtest_setup(editor, level, level.spawns.size())};
    for (Participant who : level.spawns.participants()) {
        Loadout& loadout = plan.setup.roster[who].loadout = editor.playtest.in_arena;
        if (who != player_at_cursor(editor)) loadout.hero = stand_in_for(who);
        plan.controllers[who] = who == player_at_cursor(editor) ? Controller{seat_of(who)} : Skill::normal;
    }
    plan.shows_everyone = editor.playtest.is_split;
    editor.playtest.awaits_escape = true;
    plan.way_back = "Back to the editor";
    plan.taken_over = std::make_shared<const Match>(plan.setup, plan.controllers);
    editor.context.screens.push(make_round_screen(editor.context, std::move(plan)));
}

void analyse(Editor& editor, bool as_duel) {
    if (editor.study && editor.study->is_of(editor.draft()) && !as_duel) return editor.study->show_next_heat();
    if (!get_ready_to_play(editor)) return;
    const Level& level = editor.preview.level();
    editor.study.emplace(background_of(editor.context), editor.draft(), level, *editor.context.tuning,
                         as_duel ? 2 : level.spawns.size());
}

bool can_keep_demo(const Editor& editor) {
    return editor.last_run && editor.last_run->draft == editor.draft();
}

// The level is saved first, since its demo goes beside it and must be of what is there.
void keep_demo(Editor& editor) {
    if (editor.level.file() != editor.level.file_on_disk())
        return tell(editor.context, "Not kept", "A level in a pack cannot have a demo.");
    const auto write = [&editor] {
        const std::filesystem::path file = demo_of(editor.level.file());
        if (editor.attempt("Not kept", [&] { save_replay(editor.last_run->recording, file); }))
            editor.context.notices.post("Kept " + file.filename().string(), "ui/icon_screen");
    };
    after_saving(editor, write);
}

} // namespace two_swords::editor
