#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/world/events.hpp>

#include <optional>
#include <vector>

// What the players have already seen and heard of ticks that may be run again. A correction often moves an event by a
// tick or two, so one is known by its kind and whose it is, and not by exactly when or where it was.

namespace two_swords {

class EventMemory {
public:
    // How far an event may move and still be the same one.
    static constexpr Ticks leeway = 10;

    // The guessed ticks are about to be run again.
    void rewind();
    // Each returns whether the event is news.
    bool guess(Ticks tick, const Event& event);
    bool confirm(Ticks tick, const Event& event);
    // Lets go of guesses that can no longer come true.
    void forget_before(Ticks confirmed);

private:
    struct Told {
        Ticks tick = 0;
        EventKind kind = EventKind::swing;
        std::optional<Participant> who;
        int subject = 0;
        bool has_recurred = true; // Since the last rewind.

        bool may_be(Ticks when, const Event& event) const;
    };

    std::vector<Told> told_;
};

} // namespace two_swords
