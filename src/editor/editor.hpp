// Everything that the editor's screen and its dialogs share.
#pragma once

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

    const Draft& draft() const { return level.draft(); }
    void change(const std::function<void(Draft&)>& edit) { level.document().change(edit); }

    // In place of the one that is open, whose unsaved work is given up.
    void take(EditedLevel other);

    // Does something with files. If it fails, the author is told why and the answer is false.
    bool attempt(const std::string& failure, const std::function<void()>& step);
};

} // namespace two_swords::editor
