// Finds the pads that the system shows twice, as it does under Steam Input and other remappers. Nothing in what a pad
// says of itself gives that away, and two people may hold identical pads, so it goes by what they do: a pad that has
// only ever pressed along with another is that one's echo, and stops being so when either presses alone.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/input/pad.hpp>

#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace two_swords {

// How far apart the two reports of one press may be. Either may be the first.
constexpr Ticks echo_lag = 3;

struct PadPress {
    PadId pad = no_pad;
    Control control;
};

class Twins {
public:
    // Returns whether the press counts now. If not, it is held back in case the pad turns out to be someone's own.
    bool hear(const Pad& pad, Control pressed, std::span<const Pad> pads);
    // Returns the presses held back that count after all.
    std::vector<PadPress> tick(std::span<const Pad> pads);

    bool is_echo(PadId pad) const;
    // The same, but not for want of evidence: it has been seen to press along with another.
    bool has_echoed(PadId pad) const;
    // It must show again that it is no echo.
    void forget(PadId pad);

private:
    struct Recent {
        PadPress press;
        std::vector<PadId> witnesses; // The other pads that were plugged in.
        Ticks age = 0;
    };

    void weigh(const Recent& recent, std::span<const Pad> pads);
    bool is_repeated(const Pad& pad, Control pressed, const Pad& by) const;

    std::vector<Recent> recent_;
    std::set<PadId> heard_;
    std::map<PadId, Control> held_back_;
    // By pair, the lower id first. Once below zero the two are told apart, and stay so however alike they play.
    std::map<std::pair<PadId, PadId>, int> likeness_;
};

} // namespace two_swords
