#include "commands.hpp"
#include "dialogs.hpp"

#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/pointer.hpp>

namespace two_swords::editor {
namespace {

constexpr auto ways_of_working = std::to_array<std::pair<const char*, const char*>>({
    {"Left button", "Paint or place"},
    {"Right button", "Erase"},
    {"Middle, or Space", "Pan"},
    {"Wheel", "Zoom"},
    {"Arrows", "Move the cursor"},
    {"Enter", "As the left button"},
    {"Delete", "As the right button"},
});

constexpr std::string_view first_steps =
    "Choose what to paint on the left, and paint what each cell is: the theme does the rest. Floor on the upper plane "
    "makes a plateau, and stairs beside it lead up. Click a problem to go to its cell.";

class EditorHelpScreen final : public Screen {
public:
    explicit EditorHelpScreen(Editor& editor) : context_{editor.context}, commands_{commands_of(editor)} {
        std::erase_if(commands_, [](const EditorCommand& command) { return command.shortcuts.empty(); });
    }

    std::string_view name() const override { return "editor_help"; }
    bool covers() const override { return false; }

    bool handle(const SDL_Event& event) override {
        const auto pointing = pointer_.read(event);
        const bool closes = (pointing && pointing->gesture != Gesture::hover) ||
                            (event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.sym == SDLK_F1);
        if (closes) context_.screens.pop();
        return closes;
    }

    void tick() override {
        if (context_.input.menu().any_button()) context_.screens.pop();
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text};
        const Rect inside = draw_dialog(ui, 620, 324, "The editor").grown(-6);
        ui.text.draw_wrapped(first_steps, {inside.x + 10, inside.y - 2, inside.w - 20, 24}, {.align = Align::centre});
        draw_divider(ui, {inside.x, inside.y + 26}, inside.w);
        int place = 0;
        const auto line = [&](std::string_view icon, std::string_view label, std::string_view key) {
            const Rect area{inside.x + place / per_column * (column + 28), inside.y + 32 + place % per_column * 14,
                            column, 14};
            draw_icon(ui, icon, {area.x + 7, area.centre().y});
            ui.text.draw_in(label, area.moved({18, 0}), {.colour = colours::parchment});
            ui.text.draw_in(key, area, {.colour = colours::gold, .align = Align::right});
            ++place;
        };
        for (const auto& [how, what] : ways_of_working)
            line("", what, how);
        for (const EditorCommand& command : commands_)
            line(command.icon,
                 command.group == Group::planes && command.shortcuts.front().key == SDLK_TAB ? "Other plane"
                                                                                             : command.label,
                 command.shortcuts.front().name());
        // The players' own keys mean other things in the editor.
        const Hint back = hint(context_.input, PlayerAction::bomb, "Back");
        draw_hint_bar(ui, std::vector{back.caps.front().on_pad ? back : Hint{{{"Esc"}}, "Back"}});
    }

private:
    static constexpr int per_column = 18;
    static constexpr int column = 176;

    Context& context_;
    std::vector<EditorCommand> commands_;
    Pointer pointer_;
};

} // namespace

void show_help(Editor& editor) {
    editor.context.screens.push(std::make_unique<EditorHelpScreen>(editor));
}

} // namespace two_swords::editor
