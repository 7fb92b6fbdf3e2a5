// Works the editor from a pad. On the map it has the cursor and the mouse's two buttons; Magic takes it to the palette
// and the toolbar, where it has whatever a click can do.
#pragma once

#include "controls.hpp"

#include <two_swords/ui/hints.hpp>

namespace two_swords::editor {

class PadControls {
public:
    PadControls(Editor& editor, Panels& panels, EditorControls& controls)
        : editor_{editor}, panels_{panels}, controls_{controls} {}

    void enter();
    // It steps aside for the mouse and the keyboard.
    void notice(const SDL_Event& event);
    void tick();
    void draw(const Ui& ui) const;

private:
    void work_map(const MenuInput& pad);
    void work_panels(const MenuInput& pad);
    void press_tool(Intent intent, Button button);
    void go_to_panels();
    void press_button();
    int shoulder_step() const;
    std::vector<Hint> hints() const;

    Editor& editor_;
    Panels& panels_;
    EditorControls& controls_;
    std::optional<Button> stroke_; // Held for as long as the tool is pressed.
    std::optional<Rect> button_;   // Of the panels, while it is there and not on the map.
    bool is_in_use_ = false;
};

} // namespace two_swords::editor
