// What happened during one tick, for the picture, the sound and the statistics. The rules only ever write these.
#pragma once

#include <two_swords/core/pool.hpp>
#include <two_swords/world/place.hpp>

#include <optional>

namespace two_swords {

enum class Harm : std::uint8_t { swing, stab, dash, beam, arrow, burning_arrow, rock, fire, blast, poison };
constexpr auto enum_names(Harm) {
    return name_list("swing", "stab", "dash", "beam", "arrow", "burning_arrow", "rock", "fire", "blast", "poison");
}

// Beside each kind: whose `seat` it carries, if that is not simply the hero who did it, and what `amount` is.
enum class EventKind : std::uint8_t {
    swing,
    stab,
    dash,
    beam,
    shoot,
    shield_raised,
    hit,          // The victim. Health lost; see also `harm` and `severe`. `direction` is the way the blow travels.
    fall,         // The fallen.
    rise,         // In practice, getting up again.
    clash,        // Nobody. At the point where the blades cross.
    block,        // The blocker; see also `harm`.
    shield_break, // The blocker.
    reflect,      // The blocker.
    shot_stopped, // The shooter. 1 for an arrow, 0 for a beam.
    arrow_lit,
    bomb_placed,
    blast, // The bomb's owner. `height` is above its plane.
    lift,
    toss,
    land,         // A thrown bomb comes down or bounces.
    splash,       // Something sinks.
    rock_pushed,  // At the rock's new cell.
    rock_chipped, // Hits so far.
    rock_broken,
    bush_cut,
    grass_cut,
    ignite, // Nobody. A plant catches fire.
    torch_lit,
    burnt_out,   // Nobody.
    regrown,     // Nobody.
    fairy_born,  // Nobody. At the spring.
    fairy_taken, // The taker. The chain's new length.
    chain_cut,   // The chain's owner. Fairies lost. At the first of them.
    fairy_freed, // The former owner. One for each fairy of a cut.
    chain_bump,  // The hero walks into their own chain.
    drop,        // Loot appears; see `loot`.
    pickup,      // See `loot`. A mystery box gives two: itself, and then what it became.
    haste,
    exorcism,
    charge_returned,
    status_gained, // See `status`.
    status_ended,  // See `status`.
    round_over,    // The winner, or nobody.
};

struct Event {
    EventKind kind = EventKind::swing;
    Place place;
    std::optional<Seat> seat;
    int amount = 0;
    Direction direction = Direction::down;
    Fixed height;
    Harm harm = Harm::swing;
    bool severe = false; // From behind, or while carrying.
    Loot loot = Loot::nothing;
    Status status = Status::triad;
};

// Past the capacity, further events of that tick go unreported; the rules are not affected.
using Events = Pool<Event, 512>;

} // namespace two_swords
