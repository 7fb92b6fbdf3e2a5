// The sprites of one view for one frame. They are added in any order, and drawn a plane at a time: what lies on the
// ground, then what stands, from north to south, then what hangs in the air. What is in the sky is drawn last,
// over the terrain and the mist.
#pragma once

#include "round/lens.hpp"

#include <two_swords/gfx/gfx.hpp>
#include <two_swords/view/outlines.hpp>

#include <vector>

namespace two_swords {

class TerrainView;

enum class Tier : std::uint8_t { ground, standing, air, sky };

struct Figure {
    const Sprite* sprite = nullptr;
    Position at;
    int frame = 0;
    Tier tier = Tier::standing;
    Paint paint;
    int forward = 0;     // Sorts it as if it stood this many pixels further south.
    Colour x_ray = 0;    // If set, it shows in this outline through whatever covers it.
    bool walker = false; // Stays in front of the outlines of what passes beneath it.
    int sunk = 0;        // It is drawn this much lower, without the rows that have gone into the ground.
    Colour outline = 0;  // If set, it has a band of this colour round it.
};

class Stage {
public:
    void begin(const Lens& lens);
    void add(const Figure& figure);
    void add_tube_side(Cell cell);
    void sort();

    void draw(Gfx& gfx, TerrainView& terrain, const Level& level, Plane plane) const;
    void draw_walkers(Gfx& gfx, Plane plane, std::optional<Paint> paint = {}) const;

    // Again, the tops of tall things that stand just in front of a bridge, a tube or a thin wall.
    void draw_heads(Gfx& gfx, const Level& level) const;
    void draw_x_rays(Gfx& gfx, const Level& level, bool translucent);
    void draw_sky(Gfx& gfx) const;

private:
    struct Entry {
        Figure figure; // With no sprite, the side of the tube at its position.
        Point point;

        Rect bounds() const;
        void draw(Gfx& gfx) const;
    };

    int canvas_top_of(Cell cell) const;
    void enter(const Entry& entry);
    bool draw_x_ray(Gfx& gfx, const Level& level, const Entry& entry, bool translucent);

    Lens lens_;
    std::vector<Entry> entries_; // What lies on the ground, to which sort() adds the next two.
    std::vector<Entry> standing_;
    std::vector<Entry> air_;
    std::vector<std::int64_t> ranks_; // How far forward each of standing_ is, and below that its index.
    std::vector<Entry> sky_;
    Outlines outlines_;
};

// A sprite's shape, grown by a pixel all round.
void draw_outline(Gfx& gfx, const Sprite& sprite, Point at, int frame, Colour colour);

} // namespace two_swords
