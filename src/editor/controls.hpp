// Turns the mouse and the keyboard into the editor's tools and commands.
#pragma once

#include "panels.hpp"

namespace two_swords::editor {

class EditorControls {
public:
    EditorControls(Editor& editor, Panels& panels) : editor_{editor}, panels_{panels} {}

    // Says whether the event was the editor's.
    bool handle(const SDL_Event& event);

    // The cursor and the tool under it, which a pad works too.
    void step(Direction way, bool pans);
    void press_tool(Intent intent);
    void release_tool();

    // Ends whatever is held, when its release will go elsewhere.
    void let_go();

    // Nothing while it is busy on the map.
    std::optional<Point> idle_mouse() const {
        return editor_.tools.is_pressed() || is_panning_ ? std::nullopt : mouse_;
    }

private:
    void move_mouse(Point to);
    void press_mouse(Uint8 button);
    void turn_wheel(const SDL_MouseWheelEvent& wheel);
    void press_key(const SDL_KeyboardEvent& event);
    void release_key(SDL_Keycode key);
    bool use_cursor_key(const SDL_KeyboardEvent& event);
    void run_shortcut(const SDL_KeyboardEvent& event);

    void aim_at_mouse();

    Editor& editor_;
    Panels& panels_;
    std::optional<Point> mouse_;
    std::optional<Uint8> held_button_;
    bool is_panning_ = false;
    bool holds_space_ = false;
    bool holds_alt_ = false;
};

} // namespace two_swords::editor
