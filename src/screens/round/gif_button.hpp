// The button that saves the end of the last round as a GIF, on the screens that follow it. It is the viewer's too.
#pragma once

#include <two_swords/screens/moments.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/hints.hpp>

#include <memory>

namespace two_swords {

struct GifButton {
    std::shared_ptr<const Recording> round; // With none, there is no button.

    void tick(Context& context) const {
        if (round && context.input.menu().shield) save_moment(context, *round);
    }

    // Before the last of them, which is the way out.
    std::vector<Hint> among(std::vector<Hint> hints, const Context& context) const {
        if (round) hints.insert(hints.end() - 1, hint(context.input, PlayerAction::shield, "Save a GIF"));
        return hints;
    }
};

} // namespace two_swords
