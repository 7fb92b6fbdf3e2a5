// Floors of the Tower drawn as text, for tests. To the symbols of arena.hpp these add:
//
//   x  pit    *  spikes    c  crumbling    %  cracked wall    L  lift    A V < >  slides up, down, left and right
#pragma once

#include "support/arena.hpp"

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {

using TextRows = std::vector<std::string_view>;
using ObjectTexts = decltype(FloorObject::properties);

// An arena that may have the features above.
Level featured_level(const TextRows& rows);

FloorObject object_at(ObjectKind kind, Cell cell, ObjectTexts properties = {}, std::string name = "");
FloorObject enemy_object(EnemyKind kind, Cell cell, ObjectTexts properties = {});

// Its rooms are `room_width` wide, or as wide as the map, and as high as the map.
Level floor_level(const TextRows& rows, std::vector<FloorObject> objects = {}, int room_width = 0, int number = 1);

// An arena on a floor, where beaten enemies drop nothing.
class FloorArena : public Arena {
public:
    explicit FloorArena(Level level, Carried carried = {});
    FloorArena(const TextRows& rows, std::vector<FloorObject> objects, int room_width = 0)
        : FloorArena{floor_level(rows, std::move(objects), room_width)} {}

    static FloorArena for_two(Level level) { return FloorArena{std::move(level), plain_setup({Team::one, Team::one})}; }

    // Walks that way until the hero is standing in the next room. Returns false if they never are.
    bool cross(Button way);

    // Of the running room. Both throw if there is none.
    const Fixture& fixture(Cell cell) const;
    Enemy& enemy(int index = 0);

    int enemies() const { return world.tower.enemies.size(); }
    Cell hero_cell() const { return cell_of(world.hero(Participant::one).body.place.at); }
    bool wait_for(EnemyStance stance);

private:
    FloorArena(Level level, Setup setup);
};

} // namespace two_swords
