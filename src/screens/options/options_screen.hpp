// The screen of options for picture, sound and play. Changes take effect at once, and leaving saves them.
#pragma once

#include <two_swords/ui/cast.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Push it; it pops itself.
std::unique_ptr<Screen> make_options_screen(Context& context, const Cast& cast);

} // namespace two_swords
