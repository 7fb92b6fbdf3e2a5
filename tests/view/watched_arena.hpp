// An arena with a RoundView watching it, for tests that compare pictures.
#pragma once

#include "support/arena.hpp"
#include "support/files.hpp"

#include <two_swords/gfx/text.hpp>
#include <two_swords/view/round_view.hpp>

#include <algorithm>

namespace two_swords {

// Shared by the arenas of one test, since loading sheets and fonts is most of the work.
struct Studio {
    Gfx gfx{shipped_folders()};
    Text text{gfx};
};

// Runs, and shows the view each tick.
inline void run_watched(Arena& arena, RoundView& view, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
        arena.history.clear();
        arena.run(1);
        Events events;
        for (const Event& event : arena.history)
            events.add(event);
        view.observe(arena.world, events);
    }
}

struct WatchedArena : Arena {
    WatchedArena(Studio& studio, Level level, Setup setup = plain_setup())
        : Arena{std::move(level), luckless_rules(), std::move(setup)}, gfx{studio.gfx},
          view{gfx, studio.text, options, world} {}

    void watch(Ticks ticks) { run_watched(*this, view, ticks); }

    // Holds a button for a tick.
    void press(auto player, Button button) {
        player.hold(button);
        watch(1);
        player.release(button);
    }

    Image frame(float blend = 1) {
        view.draw(world, display, blend);
        return gfx.picture();
    }

    Image seen_by(Participant who) {
        const Rect area = pane_area(who, view.watchers(display), options.split);
        Image part{area.w, area.h};
        blit(part, {}, frame(), area);
        return part;
    }

    Gfx& gfx;
    Options options;
    RoundDisplay display;
    RoundView view;
};

inline int differing_pixels(const Image& a, const Image& b) {
    int count = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index)
        count += a.pixels[index] != b.pixels.at(index) ? 1 : 0;
    return count;
}

// Around the pixels that differ.
inline Rect changed_area(const Image& a, const Image& b) {
    Rect area;
    for_each_cell(a.bounds(), [&](Cell at) {
        if (a.at(at.x, at.y) != b.at(at.x, at.y)) area = rect_around(area, {at.x, at.y, 1, 1});
    });
    return area;
}

inline int pixels_in(const Image& image, Colour colour) {
    return static_cast<int>(std::ranges::count(image.pixels, colour));
}

// Bare floor, with the heroes in those cells.
inline Level open_field(Cell first, Cell second, int side = 60) {
    Level level = Level::blank(side, side);
    level.spawns = {Spawn{{first}, Direction::right}, Spawn{{second}, Direction::left}};
    finish(level);
    return level;
}

} // namespace two_swords
