// How a hero looks from tick to tick: which picture they show, and how they react to blows. The rules never wait for
// an animation; the animation follows the rules.
#pragma once

#include "round/art/art.hpp"

namespace two_swords {

constexpr Ticks health_shown_ticks = 100;

struct Actor {
    const Sprite* sprite = nullptr;
    int frame = 0;

    Ticks age = 0;     // In this animation.
    Fixed walked;      // Likewise. Feet keep step with the ground at any speed.
    Ticks flash = 0;   // Left of the flash when hit.
    Ticks held = 0;    // Left of the pose that is held when a blow lands.
    Ticks struck = 0;  // Left of the shield's jolt.
    Ticks winded = 0;  // Left of the stagger when the shield is knocked down.
    Ticks riding = 0;  // Left of a ride on a lift, which the rules make in one tick.
    Ticks choking = 0; // Left of the pallor when the mist hurts.

    Ticks health_shown = 0; // Left of the hearts overhead.
    int health_lost = 0;    // To the last harm.
    Colour loss_colour = white;

    Vec slip; // How far from their true place they are still drawn, after a correction.
    Vec slip_before;
    Vec jump; // A correction that the next tick brings.
};

// Once a tick. `running` is false while the world stands still.
void animate(Actor& actor, const World& world, const Hero& hero, const HeroArt& art, bool running);

// Poison and the mist wear a hero down, with none of a blow's flash or jolt.
constexpr bool is_blow(Harm harm) {
    return harm != Harm::poison && harm != Harm::mist;
}

void react(PerParticipant<Actor>& actors, const Event& event);

// How far above their new plane a hero who rides a lift still is; negative on the way up.
int ride_lag(const Actor& actor, const Hero& hero);

// Those who see nothing of this hero.
inline Participants hidden_from(const World& world, const Hero& hero) {
    Participants blind;
    if (hero.has(Status::vanished) && !hero.fallen())
        for (const Hero& watcher : world.heroes)
            blind.set(watcher.who, watcher.is_foe_of(hero));
    return blind;
}

} // namespace two_swords
