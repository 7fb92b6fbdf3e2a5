// Everything that the editor's screen and its dialogs share.
#pragma once

#include "analysis/study.hpp"
#include "map/preview.hpp"
#include "map/viewport.hpp"
#include "tools/toolbox.hpp"

#include <two_swords/match/recording.hpp>
#include <two_swords/ui/context.hpp>

namespace two_swords::editor {

// A play of the level, which can be kept as its demo for as long as the level is as it was then.
struct Run {
    Recording recording;
    Draft draft;
};

// What is being put together in the pack dialog.
struct PackPlan {
    std::string name = "My Pack";
    std::string author;
    std::vector<std::filesystem::path> levels;
    std::filesystem::path file; // Of the pack that is being changed. Empty for a new one.
};

// What a play from the editor starts with.
struct Playtest {
    Loadout in_arena{.fairies = 3};
    Loadout on_floor;
    std::set<std::string> flags;
    bool is_split = true;
    bool together = false;      // On a floor.
    bool awaits_escape = false; // A round or a floor is being played, and Esc is to end it.

    Loadout& loadout_for(const Draft& draft) { return is_tower_floor(draft) ? on_floor : in_arena; }
};

struct Editor {
    Editor(Context& game, EditedLevel edited);

    Context& context;
    EditedLevel level;
    Preview preview;
    Viewport view;
    Toolbox tools;
    std::optional<Cell> cursor;
    std::optional<Point> pointer;       // Where on the canvas the mouse put the cursor, if it did.
    std::vector<Problem> disk_problems; // Of a newer version of the file, that has not been loaded because of them.
    std::optional<Run> last_run;
    PackPlan pack;
    Playtest playtest;
    std::optional<Study> study;
    int palette_page = 0; // 0 is the game's, and the rest are of the author's own tiles.

    const Draft& draft() const { return level.draft(); }
    void change(const std::function<void(Draft&)>& edit) { level.document().change(edit); }

    // For a change that may take objects away where the author is not looking.
    void do_and_tell_of_losses(const std::function<void()>& action);

    Palette palette() const { return palette_for(draft(), palette_page); }

    // In place of the one that is open, whose unsaved work is given up.
    void take(EditedLevel other);

    // Does something with files. If it fails, the author is told why and the answer is false.
    bool attempt(const std::string& failure, const std::function<void()>& step);
};

} // namespace two_swords::editor
