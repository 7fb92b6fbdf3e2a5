// A fallen bot's wisp. It keeps on the inner side of a foe, so that its gusts blow them toward the mist.
#include "mind.hpp"

namespace two_swords {

Command haunt(const Turn& turn) {
    if (!turn.rival) return turn.doing("rest", {});
    const Wisp& wisp = *turn.me.wisp;
    const Fixed radius = turn.rules().gust_radius;
    const Vec foe = turn.rival->body.place.at;
    const Vec perch = foe + toward(bearing_of(eye_of_mist(turn.world) - foe).way, radius / 2);
    const Bearing bearing = bearing_of(perch - wisp.place.at);

    // It keeps its way while that still helps, so as to float rather than zigzag.
    Command command;
    if (along(perch - wisp.place.at, wisp.facing) > lattice)
        command.set(button_for(wisp.facing));
    else if (bearing.ahead > lattice * 2)
        command.set(button_for(bearing.way));
    const bool ready = wisp.winded == 0 && !turn.me.buttons.held.has(Button::attack);
    if (ready && bearing.ahead < radius / 2 && turn.mind.random.below(turn.mind.style.hesitation + 1) == 0)
        command.set(Button::attack);
    return turn.doing("haunt", command);
}

} // namespace two_swords
