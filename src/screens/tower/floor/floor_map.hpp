// The map of a floor: the rooms that have been seen, in small, with what is still to be done in them,
// and a mark for each room that they lead to.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/progress/findings.hpp>
#include <two_swords/world/world.hpp>

namespace two_swords {

class FloorMap {
public:
    // Call when a room is entered, and when one of the floor's objects changes.
    void survey(const World& world);

    // A floor that is too large for the area scrolls with the hero.
    void draw(const Ui& ui, Rect area, const World& world) const;

    const Findings& findings() const { return findings_; }

private:
    struct Landmark {
        Cell cell;
        std::string_view icon;
    };

    void mark_ways_on(const World& world, Cell room);

    Findings findings_;
    std::vector<Cell> rooms_;
    std::vector<Landmark> landmarks_;
};

} // namespace two_swords
