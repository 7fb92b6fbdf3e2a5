// Cutting a line into runs that each have one font, script and direction, as SDL2_ttf needs them for shaping, and
// putting those in the order in which they stand on the screen.
#pragma once

#include "fonts.hpp"

#include <string>
#include <vector>

namespace two_swords {

struct TextRun {
    // In the order of reading. In the game's own face a run is a single character, since nothing there joins.
    std::u32string characters;
    TTF_Font* font = nullptr;
    std::uint32_t script = 0; // Its four-letter tag, or 0 in the game's own face.
    bool right_to_left = false;

    bool is_shaped() const { return script != 0; }
};

// From left to right.
std::vector<TextRun> runs_of(std::string_view line, Face face, Fonts& fonts);

// Sets the run's font to shape it, and returns its text as UTF-8.
std::string prepare_to_shape(const TextRun& run);

} // namespace two_swords
