// What is only for show and outlives the tick that caused it: flying bits, flashes, stains, and words that float up.
#pragma once

#include "round/scene/scene.hpp"

#include <two_swords/gfx/text.hpp>

namespace two_swords {

struct Particle {
    const Sprite* sprite = nullptr;
    Position at;
    Vec velocity;
    Fixed rise;
    Fixed gravity;
    Ticks life = 0; // The sprite's own duration if 0. A longer life loops it.
    Tier tier = Tier::air;
    Paint paint;
    std::optional<int> still; // One frame, instead of the animation.
    bool essential = false;   // It tells the player something, so low detail keeps it.
    bool fades = false;
    Colour glow = 0;
    Ticks glare = 0; // How long it starts too bright for reduced flashing.
    Participants hidden_from;

    Ticks age = 0; // It waits unseen while this is negative.
    Position was;
};

struct Callout {
    std::string_view words;
    std::optional<int> amount; // Shown before the words, with its sign.
    Colour colour = colours::bright;
    Position at;
    Participants hidden_from;
    Ticks age = 0;
};

class Particles {
public:
    void add(Particle particle);
    void add(Callout callout);
    void clear();
    void advance(); // Once a tick.

    void put_on(Stage& stage, const Scene& scene) const;
    void draw_callouts(Text& text, const Scene& scene) const;

private:
    Pool<Particle, 768> particles_;
    Pool<Callout, 16> callouts_;
};

} // namespace two_swords
