// What the How to play pages teach: only what the rules in force have, and with their numbers.
#pragma once

#include "lesson_stage.hpp"

#include <two_swords/saves/bindings.hpp>
#include <two_swords/world/tuning.hpp>

namespace two_swords {

// A few words under a small looping scene.
struct Lesson {
    std::string_view title;
    std::string words;
    const LessonScene* scene = nullptr;
    std::optional<PlayerAction> button;
};

// Something that lies on the ground, and what picking it up does.
struct FindCard {
    std::string_view sprite;
    std::string_view title;
    std::string words;
};

// It has lessons or finds.
struct BookPage {
    std::string_view tab;
    std::string moral;
    std::vector<Lesson> lessons;
    std::vector<FindCard> finds;
};

// `misty` is a variant whose mist is to be taught, though these rules have none.
std::vector<BookPage> book_pages(const Tuning& rules, const Variant* misty = nullptr);

} // namespace two_swords
