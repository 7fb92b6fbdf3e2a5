#include "editor.hpp"

#include "dialogs/form.hpp"

#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

namespace two_swords::editor {

Editor::Editor(Context& game, EditedLevel edited) : context{game}, level{std::move(edited)}, preview{game.gfx, level} {
    tools.symmetry = level.symmetry;
    view.fit(draft().area());
}

void Editor::do_and_tell_of_losses(const std::function<void()>& action) {
    const auto before = std::ssize(draft().objects);
    action();
    if (const int lost = static_cast<int>(before - std::ssize(draft().objects)); lost > 0)
        context.notices.post(fmt::format("That took away {}. Ctrl+Z undoes it.", counted(lost, "object")),
                             "editor/undo");
}

void Editor::take(EditedLevel other) {
    tools.cancel(level.document());
    level.discard_recovery();
    level = std::move(other);
    preview.check_now(level);
    view.fit(draft().area());
    cursor.reset();
    disk_problems.clear();
    last_run.reset();
    study.reset();
    palette_page = 0;
    tools.symmetry = level.symmetry;
    if (std::holds_alternative<TileNumber>(tools.swatch())) tools.take_swatch(TileType{Terrain::wall});
}

bool Editor::attempt(const std::string& failure, const std::function<void()>& step) {
    try {
        step();
        return true;
    } catch (const FileError& error) {
        const std::string line = error.line() > 0 ? fmt::format(", line {}", error.line()) : "";
        tell(context, failure, fmt::format("{}{}: {}", error.file().filename().string(), line, error.cause()));
        return false;
    }
}

} // namespace two_swords::editor
