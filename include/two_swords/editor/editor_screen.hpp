// The level editor, for mouse and keyboard. docs/editor.md is its manual.
#pragma once

#include <two_swords/ui/screen.hpp>

namespace two_swords {

class EditedLevel;

// On a new arena. It first offers any work that a crash left unsaved.
std::unique_ptr<Screen> make_editor_screen(Context& context);

// On that level. If it has a name, only unsaved work on that same file is offered.
std::unique_ptr<Screen> make_editor_screen_on(Context& context, EditedLevel level);

} // namespace two_swords
