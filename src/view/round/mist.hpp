// The mist: a drifting veil over all that it has taken, a bank that rolls along its edge, and the words that warn of
// it.
#pragma once

#include "round/scene/scene.hpp"

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

// Over the finished picture of the arena.
void draw_mist(Gfx& gfx, const Scene& scene);
void draw_mist_warning(const Ui& ui, const Scene& scene);

} // namespace two_swords
