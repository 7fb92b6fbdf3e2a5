// What a bot knows of everything that moves. It glances at the world a few times a second and acts on a glance only
// once that is as old as its reaction time. Nothing else in a bot looks at the rival, so what is left out here, such
// as a vanished hero, cannot sway it. Of several foes it minds one at a time, its rival, and only notes where the
// others are.
#pragma once

#include <two_swords/bot/style.hpp>
#include <two_swords/world/world.hpp>

#include <array>
#include <optional>

namespace two_swords {

// How many cells away small things are noticed. The rival is always known: their own view is on the same screen.
constexpr int sight_range = 15;

struct Sighting {
    Participant who = Participant::one;
    Body body;
    Vec velocity;
    Fixed top_speed;
    Action action = Action::free;
    Ticks action_age = 0;
    Ticks busy = 0; // Left of whatever keeps them from acting.
    int blade_rank = 0;
    Ticks untouchable = 0; // By safety or a Triad.
    bool has_sword = true;
    bool has_missile = false; // A fairy to fling, or an arrow to shoot.
    bool shield_is_stale = false;
    bool stops_dash = false;
    bool has_badge = false;
    bool hasted = false;
    bool besets_partner = false;

    bool is_swinging() const { return action == Action::swing || action == Action::stab; }
};

// A fairy or an item there for the taking, or a spirit to be avoided.
struct Find {
    int id = 0;
    Place place;
    std::optional<Loot> loot; // Nothing for a fairy.
};

// A standing hero other than the rival.
struct Bystander {
    Place place;
    bool is_partner = false;
    int fairies = 0;
};

// A fairy of a bystander's chain that bars the way.
struct Tangle {
    Place place;
    bool is_partners = false;
};

struct Glance {
    Ticks taken = 0;
    std::optional<Sighting> rival;    // Nothing if absent, fallen or vanished.
    Pool<Place, longest_chain> chain; // The rival's, where it is solid.
    std::optional<Prize> prize;       // However far off, since it is marked in every view.
    Pool<Find, 64> finds;
    Pool<Bomb, 16> bombs;
    Pool<Shot, 8> shots; // Those that could strike it.
    Pool<Bystander, most_participants - 1> bystanders;
    Pool<Tangle, 48> tangles;
};

// crowd/targets.cpp
// Whom to mind now, having minded `last` until now. Null if no foe stands in view.
const Hero* choose_rival(const World& world, const Hero& me, std::optional<Participant> last);
bool besets_partner(const World& world, const Hero& me, const Hero& foe);

class Perception {
public:
    explicit Perception(Ticks reaction);

    // Call once a tick, with `now` counting from 0. Returns the newest glance that has sunk in.
    const Glance& perceive(const World& world, Participant who, Ticks now);

private:
    static constexpr Ticks glance_period = 3;

    Ticks reaction_;
    std::optional<Participant> rival_; // As of the newest glance, which has yet to sink in.
    std::array<Glance, slowest_reaction / glance_period + 3> glances_;
};

} // namespace two_swords
