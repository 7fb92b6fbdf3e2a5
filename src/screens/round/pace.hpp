// Running a world slower or faster than the screen ticks, with the picture still moving smoothly in between.
#pragma once

#include <algorithm>
#include <string>

namespace two_swords {

struct Pace {
    static constexpr int normal = 4;
    static constexpr int slowest = 1;
    static constexpr int fastest = 32;

    int quarters = normal; // Of the normal speed.
    int owed = 0;          // Quarters of a tick.

    // Call once a screen tick, and run that many of the world's.
    int take_ticks() {
        owed += quarters;
        const int due = owed / normal;
        owed %= normal;
        return due;
    }

    // From how far a frame lies between the screen's ticks, to how far between the world's.
    float blend(float of_screen) const {
        if (quarters >= normal) return of_screen;
        return std::min((static_cast<float>(owed) + of_screen * static_cast<float>(quarters)) / normal, 1.0F);
    }

    // Doubles or halves the speed.
    void shift(int step, int most = fastest) {
        quarters = std::clamp(step > 0 ? quarters * 2 : quarters / 2, slowest, most);
    }

    std::string label() const {
        return (quarters < normal ? "1/" + std::to_string(normal / quarters) : std::to_string(quarters / normal)) + "×";
    }
};

} // namespace two_swords
