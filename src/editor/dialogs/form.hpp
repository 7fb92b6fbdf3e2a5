// The editor's dialogs: a few words and a menu in a panel, or a line to type.
#pragma once

#include <two_swords/ui/menu.hpp>

namespace two_swords::editor {

struct FormKey {
    SDL_Keycode key = SDLK_UNKNOWN;
    std::size_t row = 0; // That it chooses.
};

struct Form {
    std::string name; // The screen's.
    std::string title;
    std::string words;
    std::function<std::vector<MenuRow>()> rows;
    std::vector<FormKey> keys;
};

void show(Context& context, Form form);

// A row that closes its form, and then does that.
MenuRow closing_row(Context& context, std::string label, std::string icon, std::function<void()> then = {});

// With only "OK" to choose.
void tell(Context& context, std::string title, std::string words, std::function<void()> then = {});

struct Prompt {
    std::string title;
    std::string help;
    std::string text;
    std::function<void(const std::string&)> on_accept; // Called once the prompt has closed.
    bool is_long = false;                              // It gets several lines, and typing adds to what is there.
};

void prompt(Context& context, Prompt plan);

} // namespace two_swords::editor
