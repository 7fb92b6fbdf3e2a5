// How far a hero can get on a floor of the Tower, and what they can do there, without spending another key. It trusts
// them with every fight and puzzle whose pieces they can reach.
#pragma once

#include "walks.hpp"

#include <two_swords/world/tower/floor.hpp>

#include <map>
#include <memory>
#include <set>

namespace two_swords {

// Those that an object waits for: its room's, or only its group's.
std::vector<int> switches_for(const Floor& floor, const FloorObject& object);

bool room_holds(const Level& level, Cell room, Scenery scenery);

class Foray {
public:
    // `flags`, by index in Floor::flags, are those that may have been set on other floors.
    Foray(const Level& level, Spot start, std::vector<bool> flags, bool paired = false);

    // The locked doors that the hero can walk up to and turn a key in, by index in Floor::objects.
    std::vector<int> locks_in_reach() const;
    void unlock(int door);

    int keys_in_hand() const { return keys_; }
    const std::set<int>& unlocked() const { return unlocked_; }
    bool has_done(int object) const { return done_[object]; }
    bool has_reached(Spot spot) const { return reached_[spot] != 0; }
    bool has_entered(Cell room) const { return rooms_.contains(room); }
    bool has_touched(int object) const { return touched_[object]; }
    bool has_left() const; // By an exit.

    // A place that the hero can get to, but from which they can neither get back to the start nor to an open exit.
    std::optional<Spot> find_point_of_no_return() const;

private:
    // What does not change, and so is shared between copies.
    struct Lookup {
        std::multimap<Spot, int> objects;
        std::set<Spot> fairies; // Springs.
        std::set<Spot> magic;
        std::set<Cell> rooms_with_rocks;
    };

    const Floor& floor() const { return *level_->floor; }
    void go_on();
    void reach(Spot spot);
    void walk_on_from(Spot spot);
    bool ground_allows(Spot from, Direction way, Spot to) const;
    bool objects_allow(Direction way, Spot to);
    bool objects_let_pass(Direction way, Spot to) const;
    std::vector<Spot> steps_from(Spot spot) const;
    bool has_flags(const FloorObject& object) const;
    bool need_is_met(const FloorObject& object) const;
    bool can_do(int index) const;
    void mark_done(int index);
    bool set_flag(std::optional<int> flag);

    const Level* level_;
    Spot start_;
    bool paired_;
    std::shared_ptr<const Lookup> lookup_;
    SpotGrid<std::uint8_t> reached_;
    std::vector<Spot> fresh_;   // Reached, and not yet walked on from.
    std::vector<Spot> waiting_; // Beside something that may yet give way.
    std::set<Cell> rooms_;
    std::set<int> unlocked_;
    std::vector<bool> flags_;
    std::vector<bool> touched_; // Stood on, or walked up to.
    std::vector<bool> done_;
    int keys_ = 0;
    bool has_fairies_ = false;
    bool has_magic_ = false;
};

} // namespace two_swords
