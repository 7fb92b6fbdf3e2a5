// Where a lesson of How to play is acted out: a patch of real terrain, and the few things that its scene can do there.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/world/level.hpp>

namespace two_swords {

constexpr Ticks scene_length = 3_seconds;

// Where a scene is acted. Places are in pixels from the top left of its map, and `ui.age` starts again each loop.
struct LessonStage {
    Ui ui;
    Point corner;

    // Goes from 0 to `to` between two moments.
    int travel(Ticks start, Ticks end, int to) const {
        return to * std::clamp(ui.age - start, 0, end - start) / (end - start);
    }
    bool during(Ticks start, Ticks end) const { return ui.age >= start && ui.age < end; }

    void loop(std::string_view sprite, Point at, const Paint& paint = {}) const;
    // One frame, placed by its origin.
    void still(std::string_view sprite, Point at, int frame) const;
    // Plays the sprite once from `start`, and returns whether it is showing.
    bool once(std::string_view sprite, Point at, Ticks start) const;
    // `count` fairies, one after another from `first`.
    void chain(std::string_view fairy, Point first, Direction way, int count) const;
};

struct LessonScene {
    std::array<std::string_view, 6> map; // As read by stage_level().
    void (*act)(const LessonStage& stage);
};

// The map, with that many cells more on every side.
constexpr int stage_margin = 3;
Level stage_level(const LessonScene& scene);

} // namespace two_swords
