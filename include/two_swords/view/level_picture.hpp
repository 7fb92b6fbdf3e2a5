// A still picture of a level as a round would begin on it: terrain, scenery, springs, pickups, and the Tower's tiles
// and objects. Nothing here needs a display.
#pragma once

#include <two_swords/gfx/sprites.hpp>
#include <two_swords/view/own_scenery.hpp>
#include <two_swords/view/terrain_painter.hpp>

namespace two_swords {

// The hero who is shown on that player's spawn.
constexpr HeroId stand_in_for(Participant who) {
    return PerParticipant<HeroId>{{HeroId::green, HeroId::blue, HeroId::purple, HeroId::red}}[who];
}

// Keeps the art that it has loaded, for the next level.
class LevelPainter {
public:
    explicit LevelPainter(const Folders& folders) : folders_{folders}, sprites_{folders} {}

    // `area` is in the level's pixels. The picture is `shrink` (1, 2, 4, ...) times smaller.
    Image paint(const Level& level, Rect area, bool with_spawns = false, int shrink = 1);

    // With a hero on each spawn.
    Image paint_whole(const Level& level, int shrink = 1) { return paint(level, pixel_bounds(level), true, shrink); }

private:
    Image paint_piece(const Level& level, Rect area, bool with_spawns);
    void paint_things(Image& picture, const Level& level, Rect area, Plane plane, bool with_spawns);
    void stamp(Image& picture, const std::string& sprite, Point at, int frame = 0);

    Folders folders_;
    SpriteLibrary sprites_;

    // Of the level last painted.
    Theme theme_ = Theme::glade;
    Skin skin_;
    std::shared_ptr<const TerrainArt> terrain_;
    std::shared_ptr<const TileArt> own_art_;
    std::optional<TilePainter> own_tiles_;
    std::map<Spot, SceneryPicture> own_scenery_;
};

// Scaled down to fit that size, keeping its shape, with each pixel the mean of those it stands for. Never scaled up.
Image shrunk_to_fit(const Image& image, int width, int height);

} // namespace two_swords
