// A dialog that asks yes or no. The cursor starts on no, Back answers no, and the Y and N keys answer at once.
#pragma once

#include <two_swords/ui/screen.hpp>

#include <functional>
#include <string>

namespace two_swords {

struct Question {
    std::string title; // Such as "Quit to the title?"
    std::string words; // What would come of it.
    std::function<void()> on_yes;
};

// Pushes the dialog. It pops itself before calling `on_yes`, so that replace() there replaces the screen that asked.
void ask(Context& context, Question question);

} // namespace two_swords
