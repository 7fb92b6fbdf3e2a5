// How a floor of the Tower is looked at: one room at a time, enlarged, with darkness all around. While the heroes cross
// to another room, the one that was left is kept as it last stood, and the two slide past side by side.
#pragma once

#include "camera.hpp"
#include "round/scene/scene.hpp"

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/view/terrain_view.hpp>

namespace two_swords {

// One room's picture in a frame.
struct RoomShot {
    const World* world = nullptr;
    const Level* seeming = nullptr; // What the terrain was painted from.
    TerrainView* terrain = nullptr;
    Lens lens;                 // Onto a picture that is not yet enlarged.
    Point shift;               // Of that picture, while it slides.
    std::optional<Vec> travel; // As in Scene.
    int darkness = 0;          // Up to 255, around a teleport.
};

class RoomWindow {
public:
    RoomWindow(Gfx& gfx, const World& world);

    void restart(const World& world);
    void observe(const World& before, const World& world); // Once a tick.

    // How many times a room is enlarged.
    int zoom() const { return zoom_; }

    // What to draw: the running room last.
    Pool<RoomShot, 2> shots(const World& world, const Camera& camera, Blend blend, bool shake);

private:
    // A room's terrain, as cutaway.hpp has it.
    struct Backdrop {
        Backdrop(Gfx& gfx, Level whole);
        void show(const World& world);

        Level level;
        TerrainView terrain;
        std::optional<Cell> room;
    };

    RoomShot shot_of(const World& world, Backdrop& backdrop, const Camera& camera, Blend blend, bool shake) const;

    int zoom_;
    std::unique_ptr<Backdrop> current_;
    std::unique_ptr<Backdrop> previous_;
    World left_behind_;
    bool crossing_seen_ = false; // A seek may land in a crossing whose start was never watched.
    Ticks crossing_was_ = 0;
};

// Fades the room's surroundings into the dark.
void draw_room_gloom(Gfx& gfx, const RoomShot& shot);

// The price of each ware, and a mark over whoever is waiting at a way out.
void draw_room_labels(const Ui& ui, const Scene& scene);

// Along the bottom of `picture`, if there is a boss. `trailing` is the health that it had a moment ago.
void draw_boss_bar(const Ui& ui, const World& world, Rect picture, int trailing);

} // namespace two_swords
