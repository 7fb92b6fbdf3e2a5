// The figures by which the game's speed is judged, in sections that can be run apart.
#pragma once

#include "targets.hpp"

#include <filesystem>
#include <string>

namespace two_swords {

struct Bench {
    int seconds = 20;               // Of play, to each figure for a frame.
    std::string beside;             // Another SDL2 game, to start in a race with this one.
    std::filesystem::path pictures; // Where to save what was measured, if anywhere.
    int misses = 0;

    void report(const std::string& figure, double value, const Target& target, const std::string& detail);
};

// A figure that has no target.
void mention(const std::string& figure, double value, const std::string& detail);

void measure_memory(Bench& bench);
void measure_frames(Bench& bench);
void measure_scrolling(Bench& bench);
void measure_ticks(Bench& bench);
void measure_analysis(Bench& bench);
void measure_picker(Bench& bench);
void measure_launch(Bench& bench);
void measure_online(Bench& bench);

} // namespace two_swords
