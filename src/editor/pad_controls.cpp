#include "pad_controls.hpp"

#include <two_swords/audio/audio.hpp>

#include <algorithm>

namespace two_swords::editor {

void PadControls::enter() {
    stroke_.reset();
    is_in_use_ = !on_keyboard(editor_.context.input);
}

void PadControls::notice(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN && event.type != SDL_MOUSEBUTTONDOWN) return;
    button_.reset();
    is_in_use_ = false;
}

void PadControls::tick() {
    const Input& input = editor_.context.input;
    const MenuInput pad = input.menu();
    is_in_use_ = is_in_use_ || pad.any();
    if (stroke_ && !input.command(*input.solo()).has(*stroke_)) {
        stroke_.reset();
        controls_.release_tool();
    } else if (pad.pause && !editor_.tools.is_pressed()) {
        show_editor_menu(editor_);
    } else if (button_) {
        work_panels(pad);
    } else {
        work_map(pad);
    }
}

void PadControls::work_map(const MenuInput& pad) {
    if (pad.move) controls_.step(*pad.move, false);
    if (pad.back && editor_.tools.cancel(editor_.level.document())) return;
    if (editor_.tools.is_pressed()) return;
    if (pad.back)
        show_editor_menu(editor_);
    else if (pad.magic)
        go_to_panels();
    else if (pad.confirm)
        press_tool(Intent::make, Button::attack);
    else if (pad.shield && shoulder_step() != 0)
        step_through_palette(editor_, shoulder_step());
    else if (pad.shield && editor_.tools.selection())
        editor_.tools.clear_selected(editor_.level.document());
    else if (pad.shield)
        press_tool(Intent::remove, Button::shield);
}

void PadControls::work_panels(const MenuInput& pad) {
    if (pad.back || pad.magic) {
        editor_.context.audio.play(Cue::back);
        button_.reset();
    } else if (pad.confirm) {
        press_button();
    } else if (const auto next = pad.move ? panels_.button_beside(*button_, *pad.move) : std::nullopt) {
        editor_.context.audio.play(Cue::move);
        button_ = next;
    }
}

void PadControls::press_tool(Intent intent, Button button) {
    stroke_ = button;
    controls_.press_tool(intent);
}

// It starts on what is in hand.
void PadControls::go_to_panels() {
    const std::vector<PaletteEntry> entries = editor_.palette().entries;
    const auto held = std::ranges::find_if(
        entries, [&](const PaletteEntry& entry) { return is_kind_of(editor_.tools.swatch(), entry.swatch); });
    button_ = (held == entries.end() ? entries.front() : *held).area;
    editor_.context.audio.play(Cue::move);
}

// A tile or a tool is taken back to the map. Undo and the like may be wanted again.
void PadControls::press_button() {
    const std::optional<PanelButton> button = panels_.button_at(button_->centre());
    const bool works = button && button->press;
    editor_.context.audio.play(works ? Cue::confirm : Cue::refuse);
    if (!works) return;
    if (button->is_taken_up) button_.reset();
    button->press();
}

// In play both shoulders are Shield, so the action alone cannot tell them apart.
int PadControls::shoulder_step() const {
    const std::optional<Press> press = editor_.context.input.press();
    if (press && press->control == Control{Source::button, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}) return -1;
    return press && press->control == Control{Source::button, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER} ? 1 : 0;
}

std::vector<Hint> PadControls::hints() const {
    const Input& input = editor_.context.input;
    if (button_) return menu_hints(input, "Move", "Choose", "Map");
    return {hint(input, PlayerAction::attack, "Use"), hint(input, PlayerAction::shield, "Erase"),
            hint(input, PlayerAction::magic, "Tiles and tools"), hint(input, PlayerAction::pause, "Menu")};
}

void PadControls::draw(const Ui& ui) const {
    if (!is_in_use_) return;
    const std::vector<Hint> all = hints();
    const int width = hints_width(ui.text, all) + 16;
    const Rect card{map_area.right() - width - 2, map_area.y + 1, width, row_height + 4};
    // It keeps out of the cursor's way.
    if (button_ || !editor_.cursor || intersection(editor_.view.on_canvas(Spot{*editor_.cursor}), card).empty()) {
        draw_frame(ui, card, Frame::small);
        draw_hints(ui, card, all);
    }
    if (!button_) return;
    draw_frame(ui, button_->grown(2), Frame::ring);
    if (const auto button = panels_.button_at(button_->centre()))
        draw_tooltip(ui, {button->area, {button->tip.title, "", button->tip.help}});
}

} // namespace two_swords::editor
