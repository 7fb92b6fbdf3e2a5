#include "controls.hpp"

#include "dialogs/dialogs.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/input/shortcut_keys.hpp>

#include <algorithm>

namespace two_swords::editor {
namespace {

constexpr int pan_step = 32;

std::optional<Direction> arrow_of(SDL_Keycode key) {
    switch (key) {
    case SDLK_UP: return Direction::up;
    case SDLK_DOWN: return Direction::down;
    case SDLK_LEFT: return Direction::left;
    case SDLK_RIGHT: return Direction::right;
    default: return std::nullopt;
    }
}

std::optional<Intent> intent_of(SDL_Keycode key) {
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER) return Intent::make;
    return key == SDLK_DELETE || key == SDLK_BACKSPACE ? std::optional{Intent::remove} : std::nullopt;
}

} // namespace

bool EditorControls::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_MOUSEMOTION: move_mouse({event.motion.x, event.motion.y}); return true;
    case SDL_MOUSEBUTTONDOWN:
        move_mouse({event.button.x, event.button.y});
        press_mouse(event.button.button);
        return true;
    case SDL_MOUSEBUTTONUP:
        if (held_button_ != event.button.button) return true;
        move_mouse({event.button.x, event.button.y});
        release_tool();
        return true;
    case SDL_MOUSEWHEEL: turn_wheel(event.wheel); return true;
    case SDL_KEYDOWN:
        if (is_global_key(event.key.keysym)) return false;
        press_key(event.key);
        return true;
    case SDL_KEYUP: release_key(event.key.keysym.sym); return true;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) let_go();
        return false;
    default: return false;
    }
}

void EditorControls::let_go() {
    editor_.tools.release(editor_.level.document());
    held_button_.reset();
    is_panning_ = holds_space_ = holds_alt_ = false;
}

void EditorControls::move_mouse(Point to) {
    if (is_panning_ && mouse_) editor_.view.pan(to - *mouse_);
    editor_.view.keep_near(editor_.draft().area());
    mouse_ = to;
    aim_at_mouse();
}

void EditorControls::aim_at_mouse() {
    Toolbox& tools = editor_.tools;
    if (!mouse_) return;
    if (!tools.is_pressed() && !panels_.shows_map_at(*mouse_)) return editor_.cursor.reset();
    const Point on_map{std::clamp(mouse_->x, map_area.x, map_area.right() - 1),
                       std::clamp(mouse_->y, map_area.y, map_area.bottom() - 1)};
    editor_.pointer = on_map;
    editor_.cursor = editor_.view.cell_at(on_map, tools.plane_in_use());
    tools.drag(editor_.level.document(), *editor_.cursor);
}

void EditorControls::press_mouse(Uint8 button) {
    if (held_button_ || editor_.tools.is_pressed()) return;
    if (const auto clicked = panels_.button_at(*mouse_); clicked && button == SDL_BUTTON_LEFT) {
        editor_.context.audio.play(clicked->press ? Cue::move : Cue::refuse);
        if (clicked->press) clicked->press();
        return;
    }
    if (!panels_.shows_map_at(*mouse_) || button > SDL_BUTTON_RIGHT) return;
    held_button_ = button;
    if (button == SDL_BUTTON_MIDDLE || holds_space_ || editor_.view.look == Look::isometric)
        is_panning_ = true;
    else if (holds_alt_)
        editor_.tools.pick(editor_.draft(), *editor_.cursor);
    else
        press_tool(button == SDL_BUTTON_LEFT ? Intent::make : Intent::remove);
}

void EditorControls::turn_wheel(const SDL_MouseWheelEvent& wheel) {
    const Point at = mouse_.value_or(map_area.centre());
    if (panels_.scroll_problems(at, -wheel.y)) return;
    if (palette_area.contains(at)) return turn_palette_page(editor_, -std::clamp(wheel.y, -1, 1));
    editor_.view.zoom(wheel.y, map_area.contains(at) ? at : map_area.centre());
    editor_.view.keep_near(editor_.draft().area());
    aim_at_mouse();
}

void EditorControls::press_key(const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = event.keysym.sym;
    holds_space_ = holds_space_ || key == SDLK_SPACE;
    holds_alt_ = holds_alt_ || key == SDLK_LALT;
    if (use_cursor_key(event)) return;
    if (key == SDLK_ESCAPE && event.repeat == 0 && editor_.tools.cancel(editor_.level.document())) return;
    if (key == SDLK_ESCAPE && event.repeat == 0 && editor_.study) return editor_.study.reset();
    if (!editor_.tools.is_pressed() && (event.keysym.mod & KMOD_LALT) == 0) run_shortcut(event);
}

void EditorControls::release_key(SDL_Keycode key) {
    holds_space_ = holds_space_ && key != SDLK_SPACE;
    holds_alt_ = holds_alt_ && key != SDLK_LALT;
    if (intent_of(key) && !held_button_) release_tool();
}

bool EditorControls::use_cursor_key(const SDL_KeyboardEvent& event) {
    const std::optional<Direction> way = arrow_of(event.keysym.sym);
    const std::optional<Intent> intent = intent_of(event.keysym.sym);
    if (way) step(*way, (event.keysym.mod & KMOD_SHIFT) != 0);
    if (intent && event.repeat == 0 && !editor_.tools.is_pressed()) {
        if (intent == Intent::remove && editor_.tools.selection())
            editor_.tools.clear_selected(editor_.level.document());
        else
            press_tool(*intent);
    }
    return way || intent;
}

void EditorControls::run_shortcut(const SDL_KeyboardEvent& event) {
    const Shortcut pressed = Shortcut::of(event.keysym);
    for (const EditorCommand& command : commands_of(editor_)) {
        if (std::ranges::find(command.shortcuts, pressed) == command.shortcuts.end()) continue;
        if (event.repeat != 0 && !command.repeats) return;
        if (!command.enabled) return editor_.context.audio.play(Cue::refuse);
        command.run();
        // Another plane, tile or zoom may put another cell under the mouse.
        return aim_at_mouse();
    }
}

void EditorControls::step(Direction way, bool pans) {
    Viewport& view = editor_.view;
    const Draft& draft = editor_.draft();
    if (pans || view.look == Look::isometric) {
        view.pan({-step_x(way) * pan_step, -step_y(way) * pan_step});
        view.keep_near(draft.area());
        return aim_at_mouse();
    }
    const Cell cell = editor_.cursor ? next_to(*editor_.cursor, way) : view.cell_at(map_area.centre(), Plane::lower);
    editor_.pointer.reset();
    editor_.cursor = {std::clamp(cell.x, 0, draft.width - 1), std::clamp(cell.y, 0, draft.height - 1)};
    mouse_.reset();
    view.bring_into_view(*editor_.cursor);
    editor_.tools.drag(editor_.level.document(), *editor_.cursor);
}

void EditorControls::press_tool(Intent intent) {
    if (editor_.cursor && editor_.view.look != Look::isometric)
        editor_.tools.press(editor_.level.document(), *editor_.cursor, intent);
}

void EditorControls::release_tool() {
    held_button_.reset();
    is_panning_ = false;
    if (const auto clicked = editor_.tools.release(editor_.level.document())) show_object_properties(editor_, *clicked);
}

} // namespace two_swords::editor
