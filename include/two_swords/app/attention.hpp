// Whether anybody is looking at the game, and with what in their hands. That decides how much of the desktop it takes:
// the pointer, the screensaver and the speakers.
#pragma once

#include <two_swords/core/ticks.hpp>

#include <SDL_events.h>

namespace two_swords {

class Attention {
public:
    static constexpr Ticks pointer_patience = 2_seconds;
    static constexpr Ticks pad_patience = 120_seconds;

    void handle(const SDL_Event& event);
    void tick();

    // Whether it only tells where the pointer was as the window came under it, which should choose nothing. Ask before
    // handle().
    bool is_arrival(const SDL_Event& event) const { return event.type == SDL_MOUSEMOTION && has_just_entered_; }

    bool is_minimised() const { return minimised_; }
    bool is_pointer_idle() const { return pointer_wait_ == 0; }
    // `watched` is whether the screen shows something that goes on by itself.
    bool wants_screen_awake(bool watched) const { return focused_ && !minimised_ && (watched || pad_wait_ > 0); }

private:
    void handle(const SDL_WindowEvent& event);

    bool minimised_ = false;
    bool has_just_entered_ = false;
    bool focused_ = true;
    Ticks pointer_wait_ = pointer_patience;
    Ticks pad_wait_ = 0; // The desktop does not count a pad as someone being there.
};

} // namespace two_swords
