// A place that particles come from, with the few ways they can leave it.
#pragma once

#include "particles.hpp"

#include <two_swords/core/random.hpp>

namespace two_swords {

class Emitter {
public:
    Emitter(Particles& particles, const RoundArt& art, const Position& at, Ticks tick, Participants hidden_from = {});

    Emitter raised(int by) const;
    Emitter moved(Direction way, int by) const;
    Emitter also_hidden_from(Participants more) const;

    // One animation on the spot, which low detail keeps.
    void flash(Fx fx, Colour tint = white, Colour glow = 0) const;

    // Outward in all directions, at up to `speed` pixels a tick.
    void scatter(Fx fx, int count, int speed, Colour tint = white) const;

    // Up and out, to fall and bounce.
    void debris(Fx fx, int count) const;
    // Up and out, to flutter down.
    void flutter(Fx fx, int count) const;

    // Slowly upward, from anywhere within `reach` pixels.
    void drift(Fx fx, int count, int reach, Colour tint = white) const;

    void say(std::string_view words, Colour colour, std::optional<int> amount = {}) const;

    // Any particle at all; its position and who sees it are filled in.
    void emit(Particle particle, Vec offset = {}) const;

    const RoundArt& art() const { return *art_; }

private:
    Random dice(Fx fx) const;
    void toss(Fx fx, int count, Fixed rise, Fixed gravity) const;

    Particles* particles_;
    const RoundArt* art_;
    Position at_;
    Ticks tick_;
    Participants hidden_from_;
};

} // namespace two_swords
