#pragma once

#include <two_swords/ui/letter_board.hpp>

#include <functional>
#include <string>
#include <string_view>

// A dialog that asks for a few words, on a letter board.

namespace two_swords {

struct EntryPlan {
    std::string_view name;
    std::string title;
    std::string help;
    Alphabet alphabet;
    std::string words; // To begin with.
    int width = 320;
    int height = 0;
    // Why the words will not do, or nothing if they will. If empty, any will.
    std::function<std::string(const std::string&)> complain;
    std::function<void(const std::string&)> on_done;
};

// Pushes the dialog, which pops itself before it calls back.
void ask_for_words(Context& context, EntryPlan plan);

} // namespace two_swords
