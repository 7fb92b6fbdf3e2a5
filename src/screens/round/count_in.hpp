// Three, two, one: before a round begins, and before one that was paused goes on.
#pragma once

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

class Audio;

class CountIn {
public:
    static constexpr Ticks resuming_ticks = 72;

    // One that is long over.
    CountIn() = default;
    explicit CountIn(Ticks length) : length_{length}, left_{length} {}

    // Call on pausing. What is left of a longer count is kept.
    void begin_again();

    bool is_counting() const { return left_ > 0; }

    // Call once a tick. Returns whether the world must stand still for it.
    bool holds(Audio& audio);

    // The number, and then "Fight!" for a moment.
    void draw(const Ui& ui, Point centre) const;

private:
    static constexpr Ticks call_ticks = 36;

    Ticks beat() const;

    Ticks length_ = 0;
    Ticks left_ = -call_ticks; // Below zero during the call.
};

} // namespace two_swords
