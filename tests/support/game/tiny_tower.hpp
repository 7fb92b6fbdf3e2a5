// A tower of three corridors, each climbed by walking right, for tests that go through the real screens.
#pragma once

#include "support/files.hpp"
#include "support/sketched_floor.hpp"

#include <two_swords/content/pack.hpp>

namespace two_swords {

inline std::vector<SketchedFloor> tiny_floors() {
    const SketchedObject opening{"scene",
                                 {{"title", "Dusk"}, {"text", "The lamps went out.|[You] Up I go.|So be it."}}};
    const SketchedObject quest{"quest", {{"title", "Light the lamp"}, {"text", "It is at the top."}, {"ends", "lit"}}};
    const SketchedObject sign{"npc", {{"text", "Press {attack} to read on.|That is all."}}};
    const SketchedObject top{"exit", {{"sets", "lit"}, {"text", "The lamp is lit.|Morning comes."}}};
    return {{{"n1E.", "sq##"}, {{'s', opening}, {'q', quest}, {'n', sign}}},
            {{"1KD.P..E", "^#######"}},
            {{"1e.."}, {{'e', top}}}};
}

// As the pack `tiny`, among the player's own levels.
inline std::filesystem::path install_tiny_tower(const TempFolder& data,
                                                const std::vector<SketchedFloor>& floors = tiny_floors()) {
    Pack pack{"Tiny Tower", "Tess"};
    for (const SketchedFloor& floor : floors) {
        pack.levels.push_back(LevelSource::in_memory(std::to_string(pack.levels.size()) + ".tmx", floor.text()));
        pack.levels.back().packed = shared_files({});
    }
    return data.write("levels/tiny.pack", pack_to_text(pack, "tiny.pack"));
}

} // namespace two_swords
