#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/gfx/gfx.hpp>
#include <two_swords/progress/formation.hpp>

#include <fmt/format.h>

#include <cmath>

namespace two_swords {

TEST_CASE("every fairy settles in the painted well of its own piece of the Triad") {
    Gfx gfx{shipped_folders()};
    const Point middle = canvas.centre();
    const std::vector<Perch> perches = formation(300);
    for (int piece = 0; piece < triad_pieces; ++piece) {
        gfx.fill(canvas, colours::gold);
        gfx.draw(gfx.sprite(fmt::format("honours/lit_p2_{}", piece)), middle);
        const Image image = gfx.picture();
        for (const Perch& perch : perches) {
            const Point at =
                middle + Point{static_cast<int>(std::lround(perch.at.x)), static_cast<int>(std::lround(perch.at.y))};
            REQUIRE((image.at(at.x, at.y) != colours::gold) == (perch.piece == piece));
        }
    }
}

} // namespace two_swords
