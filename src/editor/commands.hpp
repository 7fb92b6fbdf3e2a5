// Everything that the editor can be told to do, each named once with its icon, its key and its words. The toolbar, the
// menu, the keyboard and the help page are all made from this list.
#pragma once

#include "editor.hpp"

#include <SDL.h>

#include <span>

namespace two_swords::editor {

struct Shortcut {
    SDL_Keycode key = SDLK_UNKNOWN;
    bool control = false;
    bool shift = false;

    static Shortcut of(const SDL_Keysym& pressed);
    // "Ctrl+Shift+S"
    std::string name() const;
    bool operator==(const Shortcut&) const = default;
};

// Commands of one group stand together.
enum class Group : std::uint8_t { file, history, toolbox, planes, view, level, playing, menu, keys_only };

struct EditorCommand {
    Group group = Group::keys_only;
    std::string label;
    std::string icon;
    std::vector<Shortcut> shortcuts; // The first is the one that is shown.
    std::string help;
    std::function<void()> run;
    bool is_on = false;
    bool enabled = true;
    bool repeats = false; // While its key is held.
};

// As they stand now.
std::vector<EditorCommand> commands_of(Editor& editor);

// Takes up the tile or object that many places further along.
void step_through_palette(Editor& editor, int step);

void turn_palette_page(Editor& editor, int step);

void show_editor_menu(Editor& editor);

} // namespace two_swords::editor
