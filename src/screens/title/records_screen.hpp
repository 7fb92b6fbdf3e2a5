// The screen of everyone's wins, losses and bests, and of how each has fared against the others.
#pragma once

#include <two_swords/ui/screen.hpp>

namespace two_swords {

// It is pushed, and pops itself.
std::unique_ptr<Screen> make_records_screen(Context& context);
// The same, open at that profile if there is one.
std::unique_ptr<Screen> make_records_screen_for(Context& context, std::string_view name);

} // namespace two_swords
